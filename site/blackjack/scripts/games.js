/** Finding a rule set in the shards. */

import { load, records } from "../../common/scripts/data.js";
import { nearTo } from "./offers.js";

/**
 * @typedef {Record<string, string>} Rules Spelled as in the address.
 * @typedef {object} Found
 * @property {any} game Its row of the edges.
 * @property {import("./chart.js").Chart} chart
 * @property {object[]} exceptions
 * @property {boolean} no_exceptions
 * @property {string | false} shoeKey Of its shoe, if the classic tables have that.
 * @property {boolean} classicDealer Whether those tables hold for its dealer.
 * @property {boolean} classic Whether it is in the classic tables.
 * @property {boolean} variant
 */

export const loadIndex = () => load("blackjack/index");

/**
 * The rules among a form's values.
 * @param {Record<string, string>} state
 * @param {{choices: object}} index
 * @returns {Rules}
 */
export function rulesIn(state, { choices }, prefix = "") {
  return Object.fromEntries(Object.keys(choices).map((rule) => [rule, state[prefix + rule]]));
}

/**
 * An address need not name a rare rule that is off.
 * @param {Rules} rules
 * @param {{off: Rules}} index
 */
export const forAddress = (rules, { off }) =>
  Object.fromEntries(Object.entries(rules).filter(([rule, value]) => off[rule] !== value));

/**
 * @param {Rules} rules
 * @returns {Promise<Found | null>} Nothing, if the book does not have these rules.
 */
export async function findGame(rules) {
  const index = await loadIndex();
  const named = (/** @type {string[]} */ names) => names.map((rule) => rules[rule]).join("_");
  if (!index.shards.includes(named(index.shardRules))) return null;
  const shard = await load(`blackjack/games/${named(index.shardRules)}`);
  const [game] = records(shard.games, { id: named(Object.keys(index.choices)) });
  if (!game) return null;
  return {
    game,
    chart: shard.charts[game.chart_key],
    exceptions: shard.exceptions[game.play_key],
    no_exceptions: !shard.exceptions[game.play_key].length,
    shoeKey: shard.shoe,
    classicDealer: shard.classicDealer,
    classic: !game.family,
    variant: Boolean(game.family),
  };
}

/** Whether a total has one play for two cards and one for any more, as in the classic game. @param {Found} found @param {Rules} rules */
export const isPlain = ({ classic }, rules) => classic && rules.charlie === "0" && rules.double_any_cards === "false";

/**
 * The rule set in the book that is most like one that is not.
 * @param {Rules} wanted
 * @param {import("./offers.js").Games} games
 * @param {import("./offers.js").Clash[]} clashes
 */
export async function findNearest(wanted, games, clashes) {
  for (const { game, rules } of nearTo(wanted, games, clashes, (await loadIndex()).baseline)) {
    const found = await findGame(rules);
    const changes = Object.fromEntries(Object.entries(rules).filter(([rule, value]) => wanted[rule] !== value));
    if (found) return { game, rules, changes, found };
  }
}

/**
 * The rows of one shard of a table that have these values.
 * @param {string} shard
 * @param {Record<string, string>} where
 */
export async function rowsOf(shard, where) {
  return records(await load(`blackjack/${shard}`), where);
}

/**
 * The values of splitting a pair, if the game allows it.
 * @param {any} game
 * @param {Rules} rules
 * @param {{hand: string, upcard: string}} where
 */
export async function splitOf({ split_file, split_key }, rules, where) {
  return rules.split_hands === "1" ? undefined : (await rowsOf(`splits/${split_file}`, { split_key, ...where }))[0];
}
