/** The questions about blackjack that the question box answers. */

import { given } from "../../common/scripts/search/answers.js";
import { cellName } from "./chart.js";
import * as figures from "./figures.js";
import { dealerSlots, ownBustSlots, takeHand } from "./hand-slots.js";
import { pageAt, rulesOf, takeTable } from "./rule-slots.js";
import { goalSlots, habitCost, habitSlots, mistakeCost, mistakeSlots, streakChances, streakSlots, systemChances } from "./play-questions.js";
import { BLACKJACK, differenceSlots, edgeSlots, isAboutNatural, moneySlots, resultSlots, RESULTS } from "./table-slots.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Question} Question
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 */

/**
 * A question that is asked at some table. Its own slots go first, and the rules take what is left.
 * @param {object} declared
 * @param {string} declared.cue
 * @param {string} [declared.also]
 * @param {string} [declared.event]
 * @param {(words: Words) => unknown} [declared.slots] Any object that it gives is part of what is asked, and its `implied` rules
 *   hold unless others are typed. A falsy value refuses the words.
 * @param {import("./figures.js").LookUp} declared.figure
 * @param {(asked: any) => object} [declared.place] Where in the explorer there is more.
 * @returns {Question}
 */
const atATable = ({ cue, also = "", event, slots = () => true, figure, place = () => ({}) }) => ({
  cue,
  event,
  also: `${also} by_the_book`,
  slots(words, phrases) {
    const own = slots(words);
    if (!own) return undefined;
    const [{ implied, ...asked }, table] = [Object(own), takeTable(words, phrases)];
    return { ...asked, ...table, given: { ...implied, ...table.given } };
  },
  page: (asked, phrases) => pageAt(rulesOf(asked, phrases), phrases, place(asked)),
  answer: figures.atItsTable(figure, place),
});

/** Whether the hand has been doubled already. In "I doubled on 11", that 11 has not. @param {Words} words */
function takeDoubled(words) {
  // "Should I hit after doubling" has the words of a rule.
  const said = words.take("doubled") ?? (words.has("should") && words.has("game") && words.take("draw_after_double=true"));
  if (!said) return false;
  const [next, after] = [1, 2].map((places) => words.beside(said, places));
  const hand = /^(on|na|a|an|my|with)$/.test(next?.word ?? "") ? after : next;
  return !hand?.is("number|face|faces|card|cards|written_cards|soft|hard|pair");
}

/** A number alone is no hand: something must say that it is played. @param {Words} words */
function playSlots(words) {
  const hand = takeHand(words);
  if (!hand) return undefined;
  const hasUpcard = Boolean(hand.shown.length || hand.total || hand.isForEach);
  // Neither "the chance of busting on 15" nor "the soft 17 rule" asks how to play.
  if (!words.has("should") && (words.has("bust") || (words.has("rules") && !hasUpcard))) return undefined;
  // Nor does "how often do I get 16 against 10".
  if (!words.has("action|best|surrender")) words.doubt(words.all("chance"));
  // "Should I not split" has the answer of "should I split".
  words.takeDenial("action|surrender|stop");
  // In a named variant, a total's play may go by its number of cards.
  const held = words.has("game|hole_card=hidden") && !hand.cards ? words.number("held") : undefined;
  const isDoubled = takeDoubled(words);
  return (hasUpcard || words.has(`action|pair|soft|hard|own_17|surrender|${BLACKJACK}`)) && { hand, held, isDoubled };
}

/** @param {Words} words */
function valueSlots(words) {
  const hand = takeHand(words);
  return hand?.shown.length === 1 && { hand, actions: words.takeAll("action").map((token) => token.value("action")) };
}

/** The hand lookup for the very cards, and else the chart. @param {{hand: import("./hand-slots.js").Hand, game?: string, isDoubled?: boolean}} asked */
function atTheHand({ hand: { row, faces, shown }, game, isDoubled }) {
  if (isDoubled) return { hash: "#strategy" };
  if (faces && game && !shown.length) return { page: "hand/", state: { cards: faces.join(" ") } };
  if (shown.length !== 1 || row === "soft 12") return { hash: "#strategy" };
  if (faces) return { page: "hand/", state: { cards: faces.join(" "), upcard: shown[0] } };
  return { state: { cell: cellName(`${row}`, shown[0]) }, hash: "#chosen" };
}

/** The explorer has no field for rounds, so they are the pace of one hour. @param {any} asked */
const atTheMoney = ({ bet, pace, hours, rounds }) => ({
  state: given({ bet, pace: rounds ?? pace, hours: rounds ? 1 : hours }),
  hash: "#money",
});
/** @param {string} hash @returns {(asked: any) => object} */
const atTheStreaks =
  (hash) =>
  ({ length, bet, bankroll, goal, limit, pace, hours, rounds }) => ({
    page: "streaks/",
    state: given({ streak: length, bet, bankroll, goal, limit, pace: rounds ?? pace, hours: rounds ? 1 : hours }),
    hash,
  });
const ABOUT_COST = "cost edge lose hourly effect own_play chart value mean how_many should giving_up";
const atTheDealer = () => ({ hash: "#dealer" });
const atTheBusts = () => ({ hash: "#busts" });

/** A named game has a page of its own. @param {import("./rule-slots.js").Table} asked @param {any} phrases */
function chartPage(asked, phrases) {
  const rules = rulesOf(asked, phrases);
  const isThisTable = (/** @type {object} */ own) =>
    Object.entries({ ...phrases.rare, ...own }).every(([rule, value]) => rules[rule] === value);
  const named = Object.keys(phrases.named).find((game) => isThisTable(phrases.named[game]));
  return named ? `blackjack/games/${named}/#strategy` : pageAt(rules, phrases, { hash: "#strategy" });
}

/** @type {Question[]} */
export const QUESTIONS = [
  atATable({
    cue: "",
    also: "action best should chart me effect amount players",
    slots: playSlots,
    figure: figures.play,
    place: atTheHand,
  }),
  atATable({ cue: "value", also: "mean best", slots: valueSlots, figure: figures.values, place: atTheHand }),
  atATable({
    cue: "chance number held=2",
    slots: (words) => ({ total: words.number("number") }),
    figure: figures.dealt,
    place: atTheBusts,
  }),
  atATable({
    cue: "dealer",
    also: "chance shown",
    event: "bust|ends|natural|dealt_blackjack",
    slots: dealerSlots,
    figure: figures.dealerEnds,
    place: atTheDealer,
  }),
  atATable({ cue: "bust", also: "action=hit chance me", event: "bust", slots: ownBustSlots, figure: figures.ownBust, place: atTheBusts }),
  atATable({
    cue: "natural|dealt_blackjack|blackjack chance",
    also: "throws=1 natural rounds=1 held=2 card=A card=10 number=10",
    event: "natural|dealt_blackjack|blackjack",
    slots: isAboutNatural,
    figure: figures.natural,
    place: atTheDealer,
  }),
  atATable({
    cue: "insurance",
    also: "edge should value card=A lose",
    slots(words) {
      words.takeDenial("insurance");
      return !words.has("define") || words.has("edge|should|chance|value");
    },
    figure: figures.insurance,
    place: atTheDealer,
  }),
  atATable({
    cue: "always|never action cost|lose|effect|edge|giving_up",
    also: ABOUT_COST,
    slots: mistakeSlots,
    figure: mistakeCost,
    place: () => ({ page: "my-chart/" }),
  }),
  atATable({
    cue: "habit|never habit|cost|lose|effect|edge|giving_up",
    also: ABOUT_COST,
    slots: habitSlots,
    figure: habitCost,
    place: ({ habit, bet, pace }) => ({ page: "my-chart/", state: given({ habit, bet, pace }) }),
  }),
  atATable({
    cue: "streak|straight|losing_run|winning_run lose|win|losing_run|winning_run",
    also: "chance streak straight how_many",
    event: "lose|win|streak",
    slots: streakSlots,
    figure: streakChances,
    place: atTheStreaks("#streak"),
  }),
  atATable({
    cue: "martingale|doubling_up|broke",
    also: "chance should win lose progression doubling_up broke goal table_limit edge effect",
    slots: goalSlots,
    figure: systemChances,
    place: atTheStreaks("#goal"),
  }),
  { cue: "losing_run|winning_run", also: "chance how_many length", slots: takeTable, page: (asked, phrases) => pageAt(rulesOf(asked, phrases), phrases, { page: "streaks/" }) },
  {
    cue: "practice",
    also: "chart by_the_book best should soft hard pair action",
    slots: takeTable,
    page: (asked, phrases) => pageAt(rulesOf(asked, phrases), phrases, { page: "trainer/" }),
  },
  atATable({ cue: "ahead", also: "chance win", slots: moneySlots, figure: figures.ahead, place: atTheMoney }),
  atATable({ cue: "win chance rounds|hours", slots: moneySlots, figure: figures.ahead, place: atTheMoney }),
  atATable({
    cue: "cost|lose|value hourly|hours|rounds|pace",
    also: "lose value mean hourly how_many",
    slots: (words) => !words.has("chance") && moneySlots(words),
    figure: figures.cost,
    place: atTheMoney,
  }),
  atATable({
    cue: `${Object.keys(RESULTS).join("|")} ${BLACKJACK}|push|decks`,
    also: "chance rounds=1",
    event: "win|push|lose",
    slots: resultSlots,
    figure: figures.round,
    place: () => ({ hash: "#swings" }),
  }),
  {
    cue: "",
    also: "effect cost should edge versus or lose by_the_book how_many",
    slots: differenceSlots,
    page: (asked, phrases) => pageAt(rulesOf(asked, phrases), phrases),
    answer: figures.difference,
  },
  { ...atATable({ cue: "", also: "edge value chance mean", figure: figures.edge }), asks: "edge|value|how_many", slots: edgeSlots },
  { cue: "chart|by_the_book", also: "best chart by_the_book should", slots: takeTable, page: chartPage },
  { cue: "action|surrender should", also: "action pair cards card faces soft hard", slots: takeTable, page: chartPage },
  {
    cue: "dealer|bust chance|ends|distribution",
    also: "bust distribution",
    slots: takeTable,
    page: (asked, phrases) => pageAt(rulesOf(asked, phrases), phrases, atTheDealer()),
  },
];
