/** The questions about War that the question box answers. */

import { query } from "../../common/scripts/address.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, given, listed } from "../../common/scripts/search/answers.js";
import { rowsFor } from "./games.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{typed: Record<string, string>, aces?: number}} Asked The rules that the question gives.
 * @typedef {(game: Record<string, any>, phrases: any, asked: Asked, rules: Record<string, any>) => Answer | Promise<Answer | undefined>} LookUp
 */

const ACES = 4;

/** Whether the last person named in these tokens is the opponent. Nothing, if none is named. @param {Words["tokens"]} tokens */
const isOpponent = (tokens) => tokens.findLast((token) => token.is("me|him"))?.is("him");

/** The aces of the player whose win is asked about. Either may be the opponent. @param {Words} words */
function takeAces(words) {
  const { tokens } = words;
  const [atAces, atWin] = ["aces", "win"].map((concept) => tokens.findIndex((token) => token.is(concept)));
  const isWinFirst = atWin < atAces;
  const opponentWins = Boolean(isOpponent(tokens.slice(isWinFirst ? 0 : atAces + 1, atWin + 1)));
  // In "my son wins with 3 aces" they are the winner's.
  const opponentHolds = isOpponent(tokens.slice(isWinFirst ? atWin + 1 : 0, atAces + 1)) ?? (isWinFirst && opponentWins);
  const aces = Number(words.number("aces"));
  // "He has one ace and I have three".
  words.match(`me ~ number=${ACES - aces}`);
  return opponentHolds === opponentWins ? aces : ACES - aces;
}

/**
 * A question about a game with some house rules.
 * @param {string} cue
 * @param {string} also
 * @param {LookUp} lookUp
 * @returns {import("../../common/scripts/search/answers.js").Question<Asked>}
 */
const underRules = (cue, also, lookUp) => ({
  cue: `game ${cue}`,
  also: `${also} players=2`,
  asks: cue || "length",
  slots: (words, { usual }) => ({
    typed: given(Object.fromEntries(Object.keys(usual).map((rule) => [rule, words.value(rule)]))),
    aces: cue === "aces" ? takeAces(words) : undefined,
  }),
  page: ({ typed, aces }, { usual }) =>
    `war/${query({ ...usual, ...typed })}${Object.keys(typed).length || aces !== undefined ? "#rules" : ""}`,
  async answer(asked, phrases) {
    const rules = { ...phrases.usual, ...asked.typed };
    const [game] = await rowsFor("games", rules);
    const found = game && (await lookUp(game, phrases, asked, rules));
    if (!found) return [{ missing: phrases.unlisted }];
    // Whether a game can loop is answered for every order of the won cards.
    const named = Object.entries(rules).filter(([rule]) => cue !== "endless" || rule !== "return_order");
    const [said, assumed] = [true, false].map((wasGiven) =>
      named.map(([rule, value]) => rule in asked.typed === wasGiven && phrases.said[rule][value]),
    );
    return [{ ...found, question: listed(found.question, ...said), assumed: filled(phrases.assumed, { rules: listed(...assumed) }) }];
  },
});

/** @type {(...given: Parameters<LookUp>) => Promise<Answer>} */
const loops = async (_, phrases, __, rules) => {
  const orders = Object.keys(phrases.said.return_order);
  const games = await Promise.all(orders.map((order) => rowsFor("games", { ...rules, return_order: order })));
  const looping = games.flat().filter((game) => game.p_unfinished);
  const shares = looping.map((game) => `${phrases.said.return_order[game.return_order]}: ${say.estimate(game.p_unfinished)}`);
  if (!looping.length) return { question: phrases.forEver, answer: phrases.noLoop, detail: phrases.allEnded };
  return { question: phrases.forEver, answer: phrases.canLoop, detail: filled(phrases.shares, { shares: shares.join("; ") }) };
};

/** @type {LookUp} */
const length = (game, phrases) =>
  game.median_minutes
    ? {
        question: phrases.question,
        answer: filled(phrases.minutes, { minutes: say.number(game.median_minutes, 2) }),
        detail: listed(phrases.median, filled(phrases.mean, { minutes: say.fixed(game.mean_minutes, 1) })),
      }
    : { question: phrases.question, answer: filled(phrases.loops, { share: say.estimate(game.p_unfinished) }), detail: phrases.endless };

/** @type {(...given: Parameters<LookUp>) => Promise<Answer | undefined>} */
const withAces = async (_, phrases, { aces }, rules) => {
  const [row] = await rowsFor("aces", { ...rules, aces: Number(aces) });
  return (
    row && {
      question: filled(phrases.aces, { aces }),
      answer: say.percent(row.p_win, 1),
      detail: filled(phrases.simulated, { error: say.points(row.p_win_se, 1) }),
    }
  );
};

/** @type {LookUp} */
const tricks = (game, phrases) =>
  game.mean_tricks
    ? {
        question: phrases.tricks,
        answer: say.fixed(game.mean_tricks, 1),
        detail: filled(phrases.simulated, { error: say.fixed(game.mean_tricks_se, 1) }),
      }
    : length(game, phrases, { typed: {} }, {});

export const QUESTIONS = [
  underRules("", "length median mean", length),
  underRules("endless", "length none", loops),
  underRules("aces", "win chance", withAces),
  underRules("tricks", "length mean", tricks),
];
