/** What a roll will take, known before any of it is worked out. */

import { RollError } from "./faults.js";
import { added } from "./spans.js";

/**
 * @typedef {import("./spans.js").Span} Span
 * @typedef {Record<string, {faces: [face: number | string, weight: number][], even: boolean}>} NamedDice
 * @typedef {{dice: NamedDice, length: number, spareWork: number, byValue: boolean,
 *   knownOdds: Map<string, import("./distribution.js").Distribution>}} Setting Python's `Setting` says what each field is.
 */

const MOST_TOTALS = 250_000;
export const MOST_TOTAL = 1e12;
/** In products of two short numbers. */
export const [MOST_WORK, LITTLE_WORK] = [150_000_000, 3_000_000];
/** The work of one step of arithmetic on plain numbers. */
export const STEP = 10;

/** @param {NamedDice} dice @returns {Setting} */
export const settingFor = (dice) => ({ dice, length: 0, spareWork: LITTLE_WORK, byValue: true, knownOdds: new Map() });

/** @param {number} bits */
export const productWork = (bits, otherBits = 0) => 1 + (bits + otherBits) / 2000 + (bits * otherBits) / 200_000;

/** Putting each chance in lowest terms. @type {(totals: number, bits: number) => number} */
export const fractionsWork = (totals, bits) => 2 * totals * productWork(bits, bits);

/** Throws a `RollError` if the work, or the number of totals, is over a limit. Python's `Size` says what each field is. */
export class Size {
  /**
   * @param {{span: Span, low: number, high: number, extra?: number, bits?: number, changes?: number,
   *   work?: number, even?: boolean, reach?: number, settled?: boolean}} fields
   */
  constructor({ span, low, high, extra = 0, bits = 0, changes = Infinity, work = 0, even = true, reach = 0, settled = false }) {
    this.span = span;
    this.low = low;
    this.high = high;
    this.extra = extra;
    this.bits = bits;
    this.changes = changes;
    this.work = work;
    this.even = even;
    this.reach = reach;
    this.settled = settled;
    this.top = high + extra;
    this.totals = this.top - low + 1;
    /** How many totals it can have once the named rolls are known. */
    this.cases = settled ? 1 : this.totals;
    const tooWide = this.totals > MOST_TOTALS || Math.max(-low, this.top) > MOST_TOTAL;
    if (tooWide || work + (this.totals * bits) / 20 > MOST_WORK) throw new RollError("large");
  }

  /** @param {Partial<Size>} changed @returns {Size} */
  but(changed) {
    return new Size({ ...this, ...changed });
  }

  negated() {
    return this.but({ span: [-this.span[1], -this.span[0]], low: -this.top, high: -this.low, extra: 0 });
  }

  /** Of the same roll, which may be worked out in either of two ways. @param {Size} other */
  orElse(other) {
    const most = (/** @type {"top" | "bits" | "work" | "reach"} */ field) => Math.max(this[field], other[field]);
    return this.but({ high: most("top"), extra: 0, bits: most("bits"), work: most("work"), reach: most("reach") });
  }

  /** @param {Size} other */
  plus(other) {
    const passes = Math.min(other.changes, other.totals + 1);
    const work = this.totals * passes * productWork(this.bits, other.bits) + other.totals;
    const listed = [this.low + other.low, this.high + other.high];
    return madeOf([this, other], added(this.span, other.span), listed, work, Math.max(this.extra, other.extra));
  }
}

/** @type {<Part>(parts: Part[], measure: (part: Part) => number) => number} */
export const totalOver = (parts, measure) => parts.reduce((total, part) => total + measure(part), 0);

/**
 * Of a roll that takes these independent parts, and `work` besides.
 * @type {(parts: Size[], span: Span, listed: Span, work: number, extra?: number) => Size}
 */
export function madeOf(parts, span, [low, high], work, extra = 0) {
  const [reach, settled] = [Math.max(...parts.map((part) => part.reach)), parts.every((part) => part.settled)];
  return new Size({
    span,
    low,
    high,
    extra,
    bits: totalOver(parts, (part) => part.bits),
    work: (settled ? STEP : work) + totalOver(parts, (part) => part.work),
    even: parts.every((part) => part.even),
    reach: reach && Math.max(reach, high + extra - low + 1),
    settled,
  });
}
