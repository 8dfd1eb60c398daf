/** The questions about counting cards that the question box answers. */

import { forAddress } from "../../blackjack/scripts/games.js";
import { takeHand } from "../../blackjack/scripts/hand-slots.js";
import { rulesOf, takeTable } from "../../blackjack/scripts/rule-slots.js";
import { query } from "../../common/scripts/address.js";
import { given, listed } from "../../common/scripts/search/answers.js";
import * as figures from "./figures.js";
import { studiesOf } from "./sources.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Question} Question
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 */

const COUNTING = "counting|count|running_count|index|index_list|system";

/**
 * The table of the question: the named game that has all its rules and the fewest others, or else those rules as they are.
 * Rules that the book does not count stay unused.
 * @param {Words} words
 * @param {any} phrases
 * @returns {import("./figures.js").Place | undefined} Nothing, if the book counts no table at all.
 */
function takePlace(words, phrases) {
  const [{ offers, baseline }, before] = [phrases, new Set(words.used)];
  const asked = takeTable(words, phrases);
  const named = (/** @type {string} */ game) => ({ game, rules: { ...baseline, ...offers.games[game].rules }, name: phrases.names[game] });
  const oddities = (/** @type {import("./sources.js").Table} */ { rules }) => Object.keys(rules).filter((rule) => rules[rule] !== baseline[rule]).length;
  const [fitting] = /** @type {string[]} */ (phrases.order)
    .filter((game) => phrases.families[game] === asked.game)
    .map(named)
    .filter(({ rules }) => Object.entries(asked.given).every(([rule, value]) => rules[rule] === value))
    .sort((one, other) => oddities(one) - oddities(other));
  if (fitting) return fitting;
  const rules = rulesOf({ given: asked.given }, phrases);
  const said = Object.keys(phrases.rules).filter((rule) => rule in asked.given || phrases.off[rule] !== rules[rule] || rule === "surrender");
  if (!asked.game && studiesOf({ rules }, offers).length) return { rules, name: listed(...said.map((rule) => phrases.rules[rule][rules[rule]])) };
  words.used = before;
  return phrases.order.length ? named(phrases.order[0]) : undefined;
}

/**
 * The table, the system and the count.
 * @param {Words} words
 * @param {any} phrases
 * @returns {import("./figures.js").Counted | undefined}
 */
function takeCounted(words, phrases) {
  const table = takePlace(words, phrases);
  const [system, isRunning] = [words.value("system"), words.has("running_count")];
  const count = words.number("count|running_count") ?? words.match("number", (token) => token.isSigned)?.[0].number;
  return table && {
    table,
    studies: studiesOf(table, phrases.offers),
    system: phrases.systems.find((/** @type {any} */ each) => each.system === system) ?? phrases.systems[0],
    count,
    isRunning,
  };
}

/** @param {Words} words @param {any} phrases */
function playSlots(words, phrases) {
  // The count goes first, so that its number is no card.
  const signed = words.match(
    "number",
    (token) => token.isSigned && !words.has("count|running_count") && !words.beside(token, -1)?.is("article|card"),
  )?.[0].number;
  const hand = takeHand(words);
  words.takeDenial("action|surrender");
  const counted = takeCounted(words, phrases);
  return counted && hand?.shown.length === 1 ? { ...counted, count: counted.count ?? signed, hand } : undefined;
}

/** A bankroll and a unit, each by its word or else by its size. @param {Words} words @param {any} phrases */
function tripSlots(words, phrases) {
  const spread = words.number("spread") ?? words.match("payout", ({ numbers }) => numbers[0] === 1)?.[0].numbers[1];
  const [percent, units] = [words.number("penetration"), words.number("units")];
  const [hours, pace] = [words.number("hours"), words.number("pace")];
  const counted = takeCounted(words, phrases);
  const amounts = words
    .takeAll("amount|number")
    .map(({ number }) => number)
    .sort((one, other) => one - other);
  const isUnit = amounts.length === 1 && (units !== undefined || !words.has("bankroll|ruin|ruin_term"));
  const unit = amounts.length > 1 || isUnit ? amounts[0] : units && 1;
  const bankroll = units ? units * Number(unit) : isUnit ? undefined : amounts.at(-1);
  const trip = given({ unit, bankroll, spread, hours, pace, penetration: percent && Number((percent / 100).toFixed(6)) });
  return amounts.length > 2 || !counted ? undefined : { ...counted, trip };
}

/** A question that gives none of the planner's choices opens it as it is. @param {any} asked @param {any} phrases */
function plannerPage({ trip = {}, ...asked }, phrases) {
  const isUsual = !Object.keys(trip).length && asked.table.game === phrases.order[0] && asked.system === phrases.systems[0];
  const { game, rules } = asked.table;
  const table = game ? { game } : forAddress(rules, phrases.offers);
  return `blackjack/bankroll/${isUsual && game ? "" : query({ ...table, ...figures.plannerState({ ...asked, trip }, phrases) })}`;
}

/** A named game has a page of its own. Any other table has the same in the planner. @param {any} asked @param {any} phrases */
const studyPage = (asked, phrases) => (asked.table.game ? `blackjack/counting/${asked.table.game}/` : plannerPage(asked, phrases));

/** The card of all the index plays. @param {any} asked @param {any} phrases */
const cardPage = (asked, phrases) =>
  studyPage(asked, phrases) +
  (phrases.offers.games[asked.table.game]?.ways.includes(`${asked.system.system}+indices`) ? `${asked.system.system}/indices/` : "#card");

/** @type {Question[]} */
export const QUESTIONS = [
  { cue: COUNTING, also: "index action should best", slots: playSlots, page: cardPage, answer: figures.indexPlay },
  { cue: `insurance ${COUNTING}`, also: "index should card=A", slots: takeCounted, page: cardPage, answer: figures.insurance },
  {
    cue: "count edge|value|break_even",
    also: "index break_even",
    slots: takeCounted,
    page: (asked, phrases) => `${studyPage(asked, phrases)}#counts`,
    answer: figures.edgeAtCount,
  },
  {
    cue: "ruin|ruin_term",
    also: "bankroll chance lose ruin",
    slots(words, phrases) {
      const asked = tripSlots(words, phrases);
      // A flat bettor's ruin is another question than a counter's.
      const isCounter = words.has(`${COUNTING}|spread|ruin_term`);
      return isCounter && asked?.trip.bankroll && asked.trip.unit ? { ...asked, wanted: "ruin" } : undefined;
    },
    page: plannerPage,
    answer: figures.trip,
  },
  {
    cue: `earn|win|value hourly ${COUNTING}|spread`,
    also: "bankroll mean win value",
    slots(words, phrases) {
      const asked = tripSlots(words, phrases);
      return asked?.trip.unit ? { ...asked, wanted: "win" } : undefined;
    },
    page: plannerPage,
    answer: figures.trip,
  },
  {
    cue: "score",
    also: "index best how_many",
    slots(words, phrases) {
      const asked = words.has("define") && !words.has("decks|penetration|game") ? undefined : tripSlots(words, phrases);
      return asked && words.has(`decks|penetration|spread|game|soft_17|${COUNTING}`) ? { ...asked, wanted: "score" } : undefined;
    },
    page: plannerPage,
    answer: figures.trip,
  },
  {
    cue: "penetration",
    also: "should win earn edge effect",
    slots(words, phrases) {
      const asked = tripSlots(words, phrases);
      return asked && words.has(`${COUNTING}|earn|spread`) ? { ...asked, wanted: "score" } : undefined;
    },
    page: plannerPage,
    answer: figures.trip,
  },
  { cue: "practice counting|count|running_count|system", also: "best should index", page: () => "blackjack/trainer/count/" },
  { cue: "practice index|index_list", also: "best should index index_list", page: () => "blackjack/trainer/indices/" },
  {
    cue: "bankroll|ruin|ruin_term|spread|kelly|units",
    also: "bankroll ruin ruin_term kelly percent hourly win lose best length rounds flat",
    slots: tripSlots,
    page: plannerPage,
  },
  { cue: `earn|win|hourly|ahead ${COUNTING}`, also: "hourly win ahead", slots: tripSlots, page: plannerPage },
  {
    cue: "index_list|index",
    also: "chart index index_list best",
    slots: (words, phrases) => (words.has("define") ? undefined : takeCounted(words, phrases)),
    page: cardPage,
  },
  {
    cue: "counting|system decks|soft_17|surrender|payout|hole_card|game",
    also: "should win edge best",
    slots(words, phrases) {
      const asked = tripSlots(words, phrases);
      return asked && (!asked.table.game || words.has("should|pays_off")) ? { ...asked, wanted: "score" } : undefined;
    },
    page: plannerPage,
    answer: figures.trip,
  },
];
