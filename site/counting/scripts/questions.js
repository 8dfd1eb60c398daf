/** The questions about counting cards that the question box answers. */

import { takeHand } from "../../blackjack/scripts/hand-slots.js";
import { takeTable } from "../../blackjack/scripts/rule-slots.js";
import { query } from "../../common/scripts/address.js";
import { given } from "../../common/scripts/search/answers.js";
import * as figures from "./figures.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Question} Question
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 */

const COUNTING = "counting|count|running_count|index|index_list|system";

/**
 * The counted game that has all the rules of the question and the fewest others, its system and its count.
 * Where no counted game has those rules, they stay unused.
 * @param {Words} words
 * @param {any} phrases
 * @returns {import("./figures.js").Counted}
 */
function takeCounted(words, phrases) {
  const before = new Set(words.used);
  const table = takeTable(words, phrases);
  const oddities = (/** @type {any} */ { rules }) => Object.keys(rules).filter((rule) => rules[rule] !== phrases.baseline[rule]).length;
  const fitting = phrases.games.filter((/** @type {any} */ { rules }) =>
    Object.entries(table.given).every(([rule, value]) => (rules[rule] ?? phrases.baseline[rule]) === value),
  );
  const [game] = table.game ? [] : fitting.sort((/** @type {any} */ one, /** @type {any} */ other) => oddities(one) - oddities(other));
  if (!game) words.used = before;
  const [system, isRunning] = [words.value("system"), words.has("running_count")];
  const count = words.number("count|running_count") ?? words.match("number", (token) => token.isSigned)?.[0].number;
  return {
    game: game ?? phrases.games[0],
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
  return hand?.shown.length === 1 ? { ...counted, count: counted.count ?? signed, hand } : undefined;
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
  const trip = given({ unit, bankroll, spread, hours, pace, penetration: percent && percent / 100 });
  return amounts.length > 2 ? undefined : { ...counted, trip };
}

/** @param {import("./figures.js").Counted} asked */
const studyPage = ({ game }) => `blackjack/counting/${game.game}/`;

/** The card of all the index plays. @param {import("./figures.js").Counted} asked */
const cardPage = (asked) =>
  studyPage(asked) + (asked.game.indexed.includes(asked.system.system) ? `${asked.system.system}/indices/` : "#card");

/** A question that gives none of the planner's choices opens it as it is. @param {any} asked @param {any} phrases */
function plannerPage(asked, phrases) {
  const isUsual = !Object.keys(asked.trip).length && asked.game === phrases.games[0] && asked.system === phrases.systems[0];
  return `blackjack/bankroll/${isUsual ? "" : query(figures.plannerState(asked, phrases))}`;
}

/** @type {Question[]} */
export const QUESTIONS = [
  { cue: COUNTING, also: "index action should best", slots: playSlots, page: cardPage, answer: figures.indexPlay },
  { cue: `insurance ${COUNTING}`, also: "index should card=A", slots: takeCounted, page: cardPage, answer: figures.insurance },
  {
    cue: "count edge|value",
    also: "index",
    slots: takeCounted,
    page: (asked) => `${studyPage(asked)}#counts`,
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
];
