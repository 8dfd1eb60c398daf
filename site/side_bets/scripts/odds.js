/** What a pay table makes of a bet. `engine/odds.py` is its twin. */

import { sum } from "../../common/scripts/arithmetic.js";
import { LOSE } from "./pays.js";

/**
 * @typedef {Map<string, number>} Pays What one unit wins, for each outcome that the table has.
 * @typedef {string[][]} Combinations For each kind of deal, all the outcomes that it makes, best first.
 * @typedef {{full: number[], cards: string[], without: number[][]}} Shoe Their chances: when full, and less each of the cards.
 */

/** Anything smaller is rounding error. */
export const NOTHING = 1e-10;

/**
 * The best outcome that the table has and the cards make.
 * @param {string[]} made
 * @param {Pays} pays
 */
export const paidAs = (made, pays) => made.find((outcome) => pays.has(outcome));

/**
 * These pays, and one for each sum that they leave out: what its parts win together.
 * @param {Pick<import("./bets.js").Bet, "outcomes" | "combinations">} bet
 * @param {Pays} pays
 * @returns {Pays}
 */
export function withSums({ outcomes, combinations }, pays) {
  /** @param {string} part */
  const payOf = (part) => pays.get(paidAs(combinations.find(([best]) => best === part) ?? [], pays) ?? "") ?? LOSE;
  const all = new Map(pays);
  for (const { outcome, sum_of } of outcomes) {
    const won = (sum_of?.split(" ") ?? []).map(payOf).filter((pay) => pay !== LOSE);
    if (won.length && !pays.has(outcome)) all.set(outcome, sum(won));
  }
  return all;
}

/**
 * @param {Combinations} combinations
 * @param {number[]} chances
 * @param {Pays} pays
 */
export function odds(combinations, chances, pays) {
  const paid = combinations.map((made) => paidAs(made, pays) ?? "");
  /** @param {(pay: number, outcome: string) => number | boolean} value */
  const meanOf = (value) => sum(paid.map((outcome, at) => chances[at] * Number(value(pays.get(outcome) ?? LOSE, outcome))));
  const mean = meanOf((pay) => pay);
  return {
    chances: new Map([...pays.keys()].map((key) => [key, meanOf((_, outcome) => outcome === key)])),
    edge: -mean,
    sd: Math.sqrt(meanOf((pay) => (pay - mean) ** 2)),
    p_win: Math.min(meanOf((pay) => pay > 0), 1),
  };
}

/**
 * What the player gains when one card of each rank leaves the shoe.
 * @param {Combinations} combinations
 * @param {Shoe} shoe
 * @param {Pays} pays
 */
export function effectsOfRemoval(combinations, { full, without }, pays) {
  const { edge } = odds(combinations, full, pays);
  const effects = without.map((chances) => edge - odds(combinations, chances, pays).edge);
  return effects.map((effect) => (Math.abs(effect) > NOTHING ? effect : 0));
}

/**
 * Each outcome that is paid in place of a lower one which would have paid more, with that one.
 * @param {Combinations} possible
 * @param {Pays} pays
 */
export function underpaid(possible, pays) {
  return possible.flatMap((made) => {
    const [best, ...lower] = made.filter((outcome) => pays.has(outcome));
    return lower.filter((each) => Number(pays.get(each)) > Number(pays.get(best))).map((each) => [best, each]);
  });
}
