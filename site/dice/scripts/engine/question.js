/** A comparison of rolls, and the ways for any question to hold. */

import { Distribution } from "./distribution.js";
import { bracketed, Formula } from "./roll.js";
import { madeOf, productWork } from "./size.js";

/**
 * @typedef {import("./size.js").Setting} Setting
 * @typedef {import("./roll.js").Roll} Roll
 * @typedef {{fewest: bigint, most: bigint, outOf: bigint}} Bounds
 *   The ways for a question to hold. The two differ only where a tail could change the answer.
 */

/** Where the left side less the right must lie. For ≠, where it must not. @type {Record<string, number[]>} */
const MARGINS = {
  ">": [1, Infinity],
  ">=": [0, Infinity],
  "<": [-Infinity, -1],
  "<=": [-Infinity, 0],
  "=": [0, 0],
  "≠": [0, 0],
};

/**
 * The ways of `left` that pass all of `right` by from `low` to `high`.
 * @type {(left: Distribution, right: number[], low: number, high: number) => bigint}
 */
function surely(left, right, low, high) {
  if (low === Infinity || high === -Infinity) return 0n;
  return left.within(low === -Infinity ? low : low + right[1], high === Infinity ? high : high + right[0]);
}

/** From a question's odds as a roll of 1 or 0. @param {Distribution} odds @returns {Bounds} */
export const boundsOf = (odds) => ({ fewest: odds.within(1, 1), most: odds.outOf - odds.within(0, 0), outOf: odds.outOf });

/** @type {(comparison: string, number: number, last?: number) => number[]} */
const margins = (comparison, number, last) => (last === undefined ? MARGINS[comparison] : [0, last - number]);

/** @type {(total: number, comparison: string, number: number, last?: number) => boolean} */
export function passes(total, comparison, number, last) {
  const [low, high] = margins(comparison, number, last);
  return (low <= total - number && total - number <= high) !== (comparison === "≠");
}

/** @type {(comparison: string, right: Roll, last?: number) => string} */
export function spelledTest(comparison, right, last) {
  // Without its brackets, this sum would be read as a range.
  const [, low, high] = `${right}`.match(/^(\d+)-(\d+)$/) ?? [];
  const against = comparison === "=" && Number(low) < Number(high) ? `(${right})` : bracketed(right);
  return `${comparison}${against}${last === undefined ? "" : `..${last}`}`;
}

/** A roll against another, or within a range: `3d6=10..12` has a `last` of 12. */
export class Question extends Formula {
  asks = true;

  /** @param {Roll} left @param {string} comparison @param {Roll} right @param {number} [last] */
  constructor(left, comparison, right, last) {
    super([left, right]);
    this.left = left;
    this.comparison = comparison;
    this.right = right;
    this.last = last;
  }

  spelled() {
    // Without the space, the comparison would be the test of an explosion.
    return bracketed(this.left).replace(/(?<=[\dF\]}]x)$/, " ") + spelledTest(this.comparison, this.right, this.last);
  }

  /** @param {Roll[]} parts */
  rebuilt([left, right]) {
    return new Question(left, this.comparison, right, this.last);
  }

  /** @param {number[]} parts */
  value([left, right]) {
    return Number(passes(left, this.comparison, right, this.last));
  }

  /** @param {Setting} setting */
  size(setting) {
    const [left, right] = [this.left.size(setting), this.right.size(setting)];
    const size = madeOf([left, right], [0, 1], [0, 1], right.cases * (40 + 2 * productWork(left.bits, right.bits)));
    const width = Math.max(left.top, right.top, this.last ?? right.top) - Math.min(left.low, right.low) + 2;
    return size.but({ reach: size.reach && Math.max(size.reach, width) });
  }

  /** @param {Setting} setting */
  odds(setting) {
    const [left, right] = this.parts.map((side) => side.rememberedOdds(setting));
    const [low, high] = margins(this.comparison, right.lowest, this.last);
    let [inside, outside] = [0n, 0n];
    for (const { span, ways } of right.pieces()) {
      inside += ways * surely(left, span, low, high);
      outside += ways * (surely(left, span, -Infinity, low - 1) + surely(left, span, high + 1, Infinity));
    }
    const holds = Number(this.comparison !== "≠");
    return Distribution.of([[holds, inside], [1 - holds, outside]], left.outOf * right.outOf, [0, 1]);
  }
}
