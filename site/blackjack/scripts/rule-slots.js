/** The table that a question is about: the rules that it gives, and those that are assumed. */

import { query } from "../../common/scripts/address.js";
import { filled, listed } from "../../common/scripts/search/answers.js";
import { forAddress } from "./games.js";
import { clashesIn, usualOf } from "./offers.js";

/**
 * @typedef {import("./games.js").Rules} Rules
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{game?: string, given: Rules}} Table A named variant, and the rules that were typed.
 */

/**
 * Takes one value for each rule. A second value stays unused.
 * @param {Words} words
 * @param {any} phrases
 * @returns {Table}
 */
export function takeTable(words, { off, baseline }) {
  const values = Object.keys(baseline).map((rule) => [rule, words.value(rule)]);
  /** @type {Rules} */
  const given = Object.fromEntries(values.filter(([, value]) => value));
  const [cards, ...pays] = words.value("paying_charlie")?.split(":") ?? [];
  if (cards) Object.assign(given, { charlie: cards, charlie_pays: pays.join(":") });
  // A rule set's name gives its list of bonuses last.
  const [named, bonuses] = words.text.match(/\bbonus-([\w-]+)/i) ?? [];
  if (named) words.use(...words.tokens.filter(({ start }) => start >= words.text.indexOf(named)));
  if (bonuses) given.bonuses = bonuses;
  // In the whole name of a rule set, a rule that is left out is off. Elsewhere it is assumed.
  const isName = /\dto\d/.test(words.text) && Object.keys(baseline).every((rule) => rule in off || rule in given);
  return { game: words.value("game"), given: { ...(isName && off), ...given } };
}

/** @param {Table} table */
export const isGiven = ({ game, given }) => Boolean(game) || Object.keys(given).length > 0;

/**
 * All of its rules. One that was only assumed gives way to one that was asked for.
 * @param {Table} table
 * @param {any} phrases
 * @returns {Rules}
 */
export function rulesOf({ game, given }, phrases) {
  const rules = { ...phrases.baseline, ...(game && usualOf(phrases.games[game].offers)), ...given };
  for (const clash of phrases.clashes) {
    if (clashesIn(clash, rules) && !(clash.rule in given)) rules[clash.rule] = clash.off;
  }
  return rules;
}

/**
 * The game and the rules that the question gave, and the rules that were assumed.
 * @param {Rules} rules
 * @param {Table} table
 * @param {any} phrases
 */
export function inWords(rules, { game, given }, phrases) {
  const [said, assumed] = [true, false].map((isSaid) =>
    Object.keys(phrases.rules)
      .filter((rule) => rule in given === isSaid && (isSaid || phrases.rare[rule] !== rules[rule]))
      .map((rule) => phrases.rules[rule][rules[rule]]),
  );
  return {
    detail: listed(game && phrases.games[game].name, ...said),
    assumed: assumed.length ? filled(phrases.assumed, { rules: listed(...assumed) }) : "",
  };
}

/**
 * The explorer, or the hand lookup, at these rules.
 * @param {Rules} rules
 * @param {any} phrases
 * @param {{page?: string, state?: object, hash?: string}} [place]
 */
export const pageAt = (rules, phrases, { page = "", state, hash = "" } = {}) =>
  `blackjack/${page}${query({ ...forAddress(rules, { off: phrases.rare }), ...state })}${hash}`;
