/** What the question box answers about a side bet: its edge, how often it wins, and what counting it wins. */

import { query } from "../../common/scripts/address.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, given, listed } from "../../common/scripts/search/answers.js";
import { featured, loadBet, shoeOf } from "./bets.js";
import { byTag, countsOf } from "./counts.js";
import { odds, withSums } from "./odds.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{bets: string[], shoe: Record<string, any>, pays: number[], payTable?: string, wins: boolean, system?: string}} Asked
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
 * When a counter makes the bet, and what that wins.
 * @param {Record<string, any>} row Of `side_bet_counts`.
 * @param {string[]} cards
 * @param {any} phrases
 */
function counterOf(row, cards, phrases) {
  const dealt = filled(phrases.dealt, { share: say.chance(row.penetration) });
  if (row.never) return { answer: phrases.never, dealt };
  const count = say.fixed(row.from_count ?? row.up_to_count, 0, true);
  const tags = row.system === "own" ? byTag(row.tags, cards).map((each) => `${each.cards}: ${say.fixed(each.tag, 0, true)}`) : [];
  const start = row.start_count && filled(phrases.start, { count: say.fixed(row.start_count, 0, true) });
  const win = filled(phrases.counterWins, { share: say.percent(row.p_bet, 1), win: say.number(row.win_per_100, 2) });
  return { answer: filled(row.from ? phrases.orMore : phrases.orLess, { count }), detail: listed(row.upcard && filled(phrases.onlyAgainst, row), win, ...tags, start), dealt };
}

/**
 * @param {string} key
 * @param {Asked} asked
 * @param {any} phrases
 * @returns {Promise<import("../../common/scripts/search/answers.js").Answer>}
 */
async function answerTo(key, { shoe: typed, pays, payTable, wins, system }, phrases) {
  const [bet, { name, onDealer, where }, choices] = [await loadBet(key), phrases.bets[key], { ...phrases.usual, ...typed }];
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
  const counts = system ? await countsOf(key, { ...choices, pay_table: table.pay_table }) : undefined;

  const { edge, p_win } = odds(bet.combinations, shoe.full, withSums(bet, new Map(table.pays)));
  /** @type {[string, boolean][]} Each part of the reading, and whether the question gave it. */
  const parts = [
    [where, true],
    [filled(phrases.decks, choices), "decks" in typed],
    [typed.deck ? phrases.spanish : "", true],
    [onDealer ? phrases.soft_17[choices.soft_17] : "", "soft_17" in typed],
    [filled(phrases.pays, { pays: table.pays.map(([, pay]) => say.number(pay, 9)).join(" / ") }), isNamed],
    [wins || system ? filled(phrases.withEdge, { edge: say.percent(edge) }) : filled(phrases.wins, { chance: say.percent(p_win, 1) }), true],
  ];
  const [detail, rules] = [true, false].map((said) => listed(...parts.map(([text, wasGiven]) => wasGiven === said && text)));
  if (counts) {
    const count = system === "own" ? counts.own : counts.hiLo;
    const counter = count ? counterOf(count.usual, shoe.cards, phrases) : { answer: phrases.never, detail: phrases.rankless, dealt: "" };
    const assumed = filled(phrases.assumed, { rules: listed(rules, counter.dealt) });
    const asked = filled(system === "own" ? phrases.ownCount : phrases.hiLo, { bet: name });
    return { question: asked, answer: counter.answer, detail: listed(counter.detail, detail), assumed, page: `${page}#removal` };
  }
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
    cue: "bet countable|hi_lo",
    also: "countable win should side_bet best",
    slots: (words) => ({ system: words.takeAll("hi_lo").length ? "hi-lo" : "own", ...betSlots(words) }),
    page: ({ bets }) => `blackjack/side-bets/${bets[0]}/#removal`,
    answer: (asked, phrases) => Promise.all(asked.bets.map((key) => answerTo(key, asked, phrases))),
  },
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
