/** The questions about blackjack that the question box answers. */

import { given } from "../../common/scripts/search/answers.js";
import { totalOf } from "./cards.js";
import { cellName } from "./chart.js";
import * as figures from "./figures.js";
import { pointsOf, sidesOf, takeHand } from "./hand-slots.js";
import { isGiven, pageAt, rulesOf, takeTable } from "./rule-slots.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Question} Question
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 */

const BLACKJACK = "blackjack|dealt_blackjack|dealer|game|shuffler";

/**
 * A question that is asked at some table. Its own slots go first, and the rules take what is left.
 * @param {Pick<Question, "cue" | "also"> & {slots?: (words: Words) => object | boolean | undefined, figure: import("./figures.js").LookUp, place?: (asked: any) => object}} declared
 * @returns {Question}
 */
const atATable = ({ cue, also = "", slots = () => ({}), figure, place = () => ({}) }) => ({
  cue,
  also: `${also} by_the_book`,
  slots(words, phrases) {
    const own = slots(words);
    return own ? { ...Object(own), ...takeTable(words, phrases) } : undefined;
  },
  page: (asked, phrases) => pageAt(rulesOf(asked, phrases), phrases, place(asked)),
  answer: figures.atItsTable(figure, place),
});

/** A number alone is no hand: something must say that it is played. @param {Words} words */
function handSlots(words) {
  const hand = takeHand(words);
  const isPlayed = hand && (hand.shown.length || hand.total || hand.isForEach || words.has("action|pair|soft|hard|own_17|surrender") || words.has(BLACKJACK));
  // Neither "the chance of busting on 15" nor "the soft 17 rule" asks how to play.
  if (words.has("bust|rules") && !words.has("should") && !(hand?.shown.length && !words.has("bust"))) return undefined;
  // "How often do I get 16 against 10" does not ask for the play.
  if (!words.has("action|best|surrender")) words.doubt(words.all("chance"));
  return isPlayed ? { hand } : undefined;
}

/** The upcard, or the total, that the dealer starts from, and how the dealer ends. @param {Words} words */
function dealerSlots(words) {
  const ending = words.match("ends ~ number", (_, { number }) => number >= 17 && number <= 21)?.[1];
  const end = words.takeAll("bust").length ? "bust" : words.takeAll("natural|dealt_blackjack").length || words.find("dealer blackjack") ? "natural" : ending?.number;
  const { mine, dealers } = sidesOf(words);
  if (!end || (ending && end !== ending.number) || (mine.tokens.length && dealers.tokens.length)) return undefined;
  const side = dealers.tokens.length ? dealers : mine;
  const upcard = side.faces.length === 1 && !side.total && !side.kind ? side.faces[0].replace(/^[KQJ]/, "10").replace(/\W/, "") : undefined;
  const total = side.faces.length > 1 || upcard ? undefined : pointsOf(side);
  if (upcard || total) words.use(...side.tokens);
  const order = end === "bust" && !upcard && !total && words.has("most|least|best|worst") ? (words.has("least") ? "fewestBusts" : "mostBusts") : undefined;
  if (order) words.takeAll("best|worst");
  return { end, upcard, total, order, kind: side.kind ?? "hard" };
}

/** The table goes by the hard total of two cards, whatever the dealer shows. @param {Words} words */
function ownBustSlots(words) {
  words.match("compare=> number=21");
  const hand = takeHand(words);
  const { kind, total } = hand?.cards ? totalOf(hand.cards) : { kind: hand?.row?.split(" ")[0], total: Number(hand?.row?.split(" ")[1]) };
  return kind === "hard" && !hand?.shown.length && { total };
}

/** "The chance of a blackjack" is about the hand. "Blackjack odds" and "my chances at blackjack" are about the game. @param {Words} words */
function isAboutNatural(words) {
  const isTheGame = /\b(?:odds|(?:at|in|playing|w) (?:bj|black))/i.test(words.text);
  return !words.has("edge|dealer|effect") && (words.has("natural|dealt_blackjack") || !isTheGame);
}

/** "How much do I lose" asks for the edge, and "how often" for the rounds that are lost. @param {Words} words */
const isAboutLosing = (words) => words.has("lose") && words.has("how_many|mean") && !/how (?:many|often)|rozda[nń]|jak cz/i.test(words.text);

/** A bet, and how long it is played. @param {Words} words */
function moneySlots(words) {
  const [pace, hours, rounds] = ["pace", "hours", "rounds"].map((concept) => words.number(concept));
  const bet = words.number("amount") ?? (words.match("betting ~ number")?.[1] ?? words.match("number ~ betting|table")?.[0])?.number;
  const isPace = rounds && !pace && (hours || words.has("hourly"));
  return given({ bet, hours, pace: isPace ? rounds : pace, rounds: isPace ? undefined : rounds });
}

/** @param {any} asked */
const moneyPlace = ({ bet, pace, hours, rounds }) => ({ state: given({ bet, pace: rounds ?? pace, hours: rounds ? 1 : hours }), hash: "#money" });

/**
 * Two values of one rule, as in "3:2 vs 6:5"; or rules whose effect is asked, against the usual ones.
 * @param {Words} words
 * @param {any} phrases
 */
function differenceSlots(words, phrases) {
  const [table, { given: other }] = [takeTable(words, phrases), takeTable(words, phrases)];
  const isEffect = words.has("effect|cost|worth") && !words.has("amount|hourly|hours");
  if (Object.keys(other).length) {
    if (!words.has("versus|or|effect|till|from") && !/\b(?:than|instead|zamiast|niż)/.test(words.text)) return undefined;
    // In "6:5 rather than 3:2" the usual rule is what the other is measured from.
    const isUsual = isEffect && Object.entries(other).every(([rule, value]) => phrases.baseline[rule] === value);
    const first = Object.fromEntries(Object.keys(other).map((rule) => [rule, table.given[rule]]));
    return isUsual ? { ...table, given: { ...table.given, ...other }, other: first, isEffect } : { ...table, other, isEffect };
  }
  const changes = Object.entries(table.given).filter(([rule, value]) => rulesOf({ ...table, given: {} }, phrases)[rule] !== value);
  const [[rule, value] = []] = Object.entries(table.given);
  if (!isEffect || !rule || Object.keys(table.given).length > 1 + Number("decks" in table.given && rule !== "decks") + Number(rule === "decks")) return undefined;
  const changed = changes.findLast(([each]) => each !== "decks") ?? changes[0];
  if (changed) return { ...table, given: given({ ...table.given, [changed[0]]: undefined }), other: Object.fromEntries([changed]), isEffect };
  // The usual table has this rule already, so its worth is measured from a table without it.
  return value === "true" ? { ...table, given: { ...table.given, [rule]: "false" }, other: { [rule]: value }, isEffect } : undefined;
}

/** A named game has a page of its own. @param {import("./rule-slots.js").Table} asked @param {any} phrases */
function chartPage(asked, phrases) {
  const rules = rulesOf(asked, phrases);
  const named = Object.keys(phrases.named).find((game) => Object.entries({ ...phrases.rare, ...phrases.named[game] }).every(([rule, value]) => rules[rule] === value));
  return named ? `blackjack/games/${named}/#strategy` : pageAt(rules, phrases, { hash: "#strategy" });
}

/** The hand lookup for the very cards, and else the chart. @param {{hand: import("./hand-slots.js").Hand}} asked */
function handPlace({ hand: { row, faces, shown } }) {
  if (shown.length !== 1 || row === "soft 12") return { hash: "#strategy" };
  return faces ? { page: "hand/", state: { cards: faces.join(" "), upcard: shown[0] } } : { state: { cell: cellName(`${row}`, shown[0]) }, hash: "#chosen" };
}

const atTheDealer = () => ({ hash: "#dealer" });
const RESULTS = { win: "p_win", push: "p_push", lose: "p_loss", sd: "sd", variance: "variance" };

/** @type {Question[]} */
export const QUESTIONS = [
  atATable({
    cue: "",
    also: "action best should chart me effect none amount players",
    slots: handSlots,
    figure: figures.play,
    place: handPlace,
  }),
  atATable({
    cue: "value",
    also: "mean best",
    slots(words) {
      const hand = takeHand(words);
      return hand?.shown.length === 1 && { hand, actions: words.takeAll("action").map((token) => token.value("action")) };
    },
    figure: figures.values,
    place: handPlace,
  }),
  atATable({
    cue: `chance number held=2`,
    slots: (words) => ({ total: words.number("number") }),
    figure: figures.dealt,
    place: () => ({ hash: "#busts" }),
  }),
  atATable({ cue: "dealer", also: "chance shown", slots: dealerSlots, figure: figures.dealerEnds, place: atTheDealer }),
  atATable({ cue: "bust", also: "action=hit chance me", slots: ownBustSlots, figure: figures.ownBust, place: () => ({ hash: "#busts" }) }),
  atATable({
    cue: "natural|dealt_blackjack|blackjack chance",
    also: "throws=1 natural rounds=1 held=2 card=A card=10 number=10",
    slots: isAboutNatural,
    figure: figures.natural,
    place: atTheDealer,
  }),
  atATable({
    cue: "insurance",
    also: "edge should value card=A lose none",
    slots: (words) => !words.has("define") || words.has("edge|should|chance|value"),
    figure: figures.insurance,
    place: atTheDealer,
  }),
  atATable({ cue: "ahead", also: "chance win", slots: moneySlots, figure: figures.ahead, place: moneyPlace }),
  atATable({ cue: "win chance rounds|hours", slots: moneySlots, figure: figures.ahead, place: moneyPlace }),
  atATable({
    cue: "cost|lose|value hourly|hours|rounds|pace",
    also: "lose value mean hourly how_many",
    slots: (words) => !words.has("chance") && moneySlots(words),
    figure: figures.cost,
    place: moneyPlace,
  }),
  atATable({
    cue: `${Object.keys(RESULTS).join("|")} ${BLACKJACK}|push|decks`,
    also: "chance rounds=1",
    slots: (words) => (words.has("chance|sd|variance|how_many") && !isAboutLosing(words) ? { wanted: Object.entries(RESULTS).flatMap(([concept, name]) => (words.takeAll(concept).length ? [name] : [])) } : undefined),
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
  {
    ...atATable({ cue: "", also: "edge value chance mean", figure: figures.edge }),
    asks: "edge|value|how_many",
    slots(words, phrases) {
      const table = takeTable(words, phrases);
      if (isAboutLosing(words) && !words.has("amount|hourly")) words.takeAll("lose");
      const [isAsked, isRoll] = [words.has("edge|value") || isAboutLosing(words) || /\bodds\b/i.test(words.text), [...words.used].every((token) => token.is("roll|compare"))];
      const isAboutEdge = isGiven(table) ? (isAsked || !words.has("define")) && !isRoll : isAsked && (words.has(`${BLACKJACK}|by_the_book`) || (words.has("how_many") && words.has("edge|table")));
      // "When to surrender" asks for the chart.
      const isAboutPlay = words.has("should") && !isAsked && Object.keys(table.given).join() === "surrender";
      return isAboutEdge && !isAboutPlay ? { ...table, returned: words.has("returned"), isByCards: words.takeAll("composition").length > 0 } : undefined;
    },
  },
  { cue: "chart|by_the_book", also: "best chart by_the_book should", slots: takeTable, page: chartPage },
  { cue: "action|surrender", also: "action should pair cards card faces soft hard", slots: (words, phrases) => (words.has("should") ? takeTable(words, phrases) : undefined), page: chartPage },
  { cue: "dealer|bust chance|ends|distribution", also: "bust distribution", slots: takeTable, page: (asked, phrases) => pageAt(rulesOf(asked, phrases), phrases, atTheDealer()) },
];
