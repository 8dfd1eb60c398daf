/** `mod`, `abs` and `repeat`. */

import { mixture, point } from "./distribution.js";
import { RollError } from "./faults.js";
import { Formula, Roll } from "./roll.js";
import { fractionsWork, madeOf, productWork } from "./size.js";
import { corners, NOWHERE, times } from "./spans.js";

/**
 * @typedef {import("./size.js").Setting} Setting
 * @typedef {import("./spans.js").Span} Span
 */

/** @type {(number: number, divisor: number) => number} */
const remainder = (number, divisor) => ((number % divisor) + divisor) % divisor || 0;

/** @type {(number: Span, divisor: Span) => Span} */
function remainders([low, high], [least, most]) {
  if (low === high && least === most) return [remainder(low, least), remainder(low, least)];
  if (least < 0) return [least + 1, 0];
  return [0, low >= 0 ? Math.min(most - 1, high) : most - 1];
}

/** What a division that is rounded down leaves, so it has the sign of the divisor. */
export class Remainder extends Formula {
  spelled() {
    return `mod(${this.parts})`;
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Remainder(parts);
  }

  /** @param {number[]} parts */
  value([number, divisor]) {
    if (!divisor) throw new RollError("zero");
    return remainder(number, divisor);
  }

  /** @param {Setting} setting */
  size(setting) {
    const [roll, divisor] = this.parts.map((part) => part.size(setting));
    if (divisor.span[0] <= 0 && divisor.span[1] >= 0) throw new RollError("zero");
    const listed = remainders([roll.low, roll.top], [divisor.low, divisor.top]);
    const work = roll.cases * divisor.cases * (20 + productWork(roll.bits, divisor.bits));
    return madeOf([roll, divisor], remainders(roll.span, divisor.span), listed, work);
  }

  /** @param {Setting} setting */
  odds(setting) {
    const [roll, divisor] = this.parts.map((part) => part.odds(setting));
    return roll.joined(divisor, remainders);
  }
}

/** @param {Span} span */
const distances = ([low, high]) => [Math.max(low, -high, 0), Math.max(-low, high)];

export class Absolute extends Formula {
  spelled() {
    return `abs(${this.parts})`;
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Absolute(parts);
  }

  /** @param {number[]} parts */
  value([number]) {
    return Math.abs(number);
  }

  /** @param {Setting} setting */
  size(setting) {
    const roll = this.parts[0].size(setting);
    return madeOf([roll], distances(roll.span), distances([roll.low, roll.top]), 20 * roll.totals);
  }

  /** @param {Setting} setting */
  odds(setting) {
    return this.parts[0].odds(setting).joined(point(0), distances);
  }
}

/** A count, and a roll: the sum of so many independent rolls. */
export class Repeat extends Roll {
  spelled() {
    return `repeat(${this.parts})`;
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Repeat(parts);
  }

  /** @param {Setting} setting */
  size(setting) {
    const [count, one] = this.parts.map((part) => part.size(setting));
    if (count.span[0] < 0) throw new RollError("negative");
    const [low, high] = corners(times, [count.low, count.top], [one.low, one.high]);
    const [totals, bits] = [high - low + one.extra + 1, count.top * one.bits];
    const each = totals * (5 + Math.min(2 * one.changes, one.totals + 1)) * (2 + productWork(bits, one.bits));
    const work = (each * (count.cases + 1)) / 2 + fractionsWork(totals, bits);
    const size = madeOf([count, one], corners(times, count.span, one.span), [low, high], work, one.extra);
    return size.but({ bits: count.bits + bits, even: false, settled: false });
  }

  /** @param {Setting} setting */
  odds(setting) {
    const [counts, one] = [this.parts[0].odds(setting), this.parts[1].rememberedOdds(setting).reduced()];
    const length = one.tail ? this.size(setting).totals : Infinity;
    const cases = counts.items().map(([count, ways]) => ({ ways, odds: one.summed(count, length) }));
    return mixture(cases, counts.outOf, counts.tail ? corners(times, counts.beyond, one.span) : NOWHERE);
  }
}
