/** The question about a side bet that the question box answers: its edge, or how often it wins. */

import { query } from "../../common/scripts/address.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, given, listed } from "../../common/scripts/search/answers.js";
import { featured, loadBet, shoeOf } from "./bets.js";
import { odds, withSums } from "./odds.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{bets: string[], shoe: Record<string, any>, pays: number[], payTable?: string, wins: boolean}} Asked
 *   One name may stand for two bets, as "Over/Under 13" does.
 */

/** @param {Words} words */
function takeShoe(words) {
  const spanishDecks = words.number("spanish_decks");
  const isSpanish = words.takeAll("deck=spanish|game=spanish-21").length || spanishDecks;
  return given({ decks: spanishDecks ?? words.value("decks"), deck: isSpanish ? "spanish" : undefined, soft_17: words.value("soft_17") });
}

/** @param {Words} words @returns {Asked} */
function betSlots(words) {
  const bets = words.take("bet")?.values("bet") ?? [];
  const payTable = words
    .match("versus number", (v, number) => v.end === number.start)
    ?.map(({ word }) => word)
    .join("");
  const shoe = takeShoe(words);
  // "25:1" and "25 to 1" are one pay, where "6/5" among others is two.
  const pays = words
    .takeAll("number|payout")
    .flatMap(({ numbers, text }) => (numbers[1] === 1 ? [numbers[0]] : (text.match(/[\d.]+/g) ?? []).map(Number)));
  return { bets, shoe, pays, payTable, wins: words.has("hit_rate|win") && !words.has("edge") };
}

/**
 * @param {string} key
 * @param {Asked} asked
 * @param {any} phrases
 * @returns {Promise<import("../../common/scripts/search/answers.js").Answer>}
 */
async function answerTo(key, { shoe: typed, pays, payTable, wins }, phrases) {
  const [bet, { name, onDealer }, choices] = [await loadBet(key), phrases.bets[key], { ...phrases.usual, ...typed }];
  const sorted = (/** @type {number[]} */ numbers) => `${[...numbers].sort((one, other) => one - other)}`;
  const isTyped = (/** @type {import("./bets.js").PayTable} */ each) =>
    payTable
      ? each.pay_table === payTable
      : sorted(each.pays.map(([, pay]) => pay)) === sorted(pays.length > 1 ? pays : each.pays.map(() => pays[0]));
  const isNamed = Boolean(payTable) || pays.length > 0;
  const table = isNamed ? bet.payTables.find(isTyped) : featured(bet.payTables, choices);
  const [question, shoe] = [filled(wins ? phrases.howOften : phrases.edge, { bet: name }), shoeOf(bet, choices)];
  if (!shoe) return { question, missing: phrases.unlisted };
  const page = `blackjack/side-bets/${key}/${query({ ...choices, ...(table && { pay_table: table.pay_table }) })}`;
  if (!table) return { question, detail: phrases.own, page };

  const { edge, p_win } = odds(bet.combinations, shoe.full, withSums(bet, new Map(table.pays)));
  /** @type {[string, boolean][]} Each part of the reading, and whether the question gave it. */
  const parts = [
    [filled(phrases.decks, choices), "decks" in typed],
    [typed.deck ? phrases.spanish : "", true],
    [onDealer ? phrases.soft_17[choices.soft_17] : "", "soft_17" in typed],
    [filled(phrases.pays, { pays: table.pays.map(([, pay]) => say.number(pay, 9)).join(" / ") }), isNamed],
    [wins ? filled(phrases.withEdge, { edge: say.percent(edge) }) : filled(phrases.wins, { chance: say.percent(p_win, 1) }), true],
  ];
  const [detail, rules] = [true, false].map((said) => listed(...parts.map(([text, wasGiven]) => wasGiven === said && text)));
  return {
    question,
    answer: say.percent(wins ? p_win : edge),
    chance: wins ? p_win : undefined,
    detail,
    assumed: rules && filled(phrases.assumed, { rules }),
    page,
  };
}

/** @type {import("../../common/scripts/search/answers.js").Question<Asked>[]} */
export const QUESTIONS = [
  {
    cue: "bet",
    also: "edge value win should side_bet hit_rate cost",
    event: "win|hit_rate",
    asks: "edge|value|should|chance|hit_rate|win|how_many",
    slots: betSlots,
    page: ({ bets }) => `blackjack/side-bets/${bets[0]}/`,
    answer: (asked, phrases) => Promise.all(asked.bets.map((key) => answerTo(key, asked, phrases))),
  },
];
