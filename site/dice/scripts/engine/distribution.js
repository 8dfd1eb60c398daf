/** The exact distribution of a roll, and the operations that make one from others. */

import { accumulate, convolve, gcd, lcm, pow, power, range, sum } from "./counts.js";
import { added, corners, finiteEnd, hull, isSomewhere, NOWHERE, rises, times } from "./spans.js";

/**
 * @typedef {import("./spans.js").Span} Span
 * @typedef {[total: number, ways: bigint]} Item
 */

/** The ways for each total, as they are added up. @extends {Map<number, bigint>} */
export class Tally extends Map {
  /** @param {number} total @param {bigint} ways */
  add(total, ways) {
    if (ways) this.set(total, (this.get(total) ?? 0n) + ways);
  }
}

/**
 * At least `ways[i]` out of `outOf` give the total `lowest + i`. The ways that are left over are an
 * exploding roll's `tail`, and lie in `beyond`. So outside it every count is exact.
 */
export class Distribution {
  /** @type {bigint[] | undefined} */
  #running;

  /** @param {number} lowest @param {bigint[]} ways @param {bigint} outOf @param {Span} beyond */
  constructor(lowest, ways, outOf, beyond = NOWHERE) {
    this.lowest = lowest;
    this.highest = lowest + ways.length - 1;
    this.ways = ways;
    this.outOf = outOf;
    this.beyond = beyond;
    this.span = hull([lowest, this.highest], beyond);
    this.tail = isSomewhere(beyond) ? outOf - sum(ways) : 0n;
  }

  /** @param {Iterable<Item>} items A total may come more than once. */
  static of(items, outOf = 0n, beyond = NOWHERE) {
    const tally = new Tally();
    for (const item of items) tally.add(...item);
    const totals = tally.size ? [...tally.keys()].sort((a, b) => a - b) : [finiteEnd(beyond)];
    const ways = range(totals[0], totals[totals.length - 1] + 1).map((total) => tally.get(total) ?? 0n);
    const listed = sum(ways);
    return new Distribution(totals[0], ways, outOf || listed, outOf > listed ? beyond : NOWHERE);
  }

  /** Each total that can come up, with its ways. @returns {Item[]} */
  items() {
    return this.ways.flatMap((ways, at) => (ways ? [/** @type {Item} */ ([this.lowest + at, ways])] : []));
  }

  /** The same as spans, and last the tail. */
  pieces() {
    const listed = this.items().map(([total, ways]) => ({ span: [total, total], ways }));
    return this.tail ? [...listed, { span: this.beyond, ways: this.tail }] : listed;
  }

  /** The ways that are sure to lie between these. @param {number} low @param {number} high */
  within(low, high) {
    const running = (this.#running ??= accumulate([0n, ...this.ways]));
    const [first, last] = [Math.max(low, this.lowest), Math.min(high, this.highest)];
    const found = first <= last ? running[last + 1 - this.lowest] - running[first - this.lowest] : 0n;
    return low <= this.beyond[0] && this.beyond[1] <= high ? found + this.tail : found;
  }

  negated() {
    return new Distribution(-this.highest, [...this.ways].reverse(), this.outOf, [-this.beyond[1], -this.beyond[0]]);
  }

  /** One that explodes is listed for `length` totals. @param {Distribution} other */
  plus(other, length = Infinity) {
    const [lowest, whole] = [this.lowest + other.lowest, this.ways.length + other.ways.length - 1];
    const tails = hull(added(this.beyond, other.span), added(other.beyond, this.span));
    const { listed, beyond } = cut(lowest, whole, tails, length);
    return new Distribution(lowest, convolve(this.ways, other.ways, listed), this.outOf * other.outOf, beyond);
  }

  /** The sum of so many such rolls. @param {number} count @returns {Distribution} */
  summed(count, length = Infinity) {
    if (count < 2) return count ? this : point(0);
    if (!this.ways.some(Boolean)) return unlisted(corners(times, this.span, [count, count]));
    const [lowest, whole] = [count * this.lowest, count * (this.ways.length - 1) + 1];
    const tails = added(this.beyond, corners(times, this.span, [count - 1, count - 1]));
    const { listed, beyond } = cut(lowest, whole, tails, length);
    return new Distribution(lowest, power(this.ways, count, listed), pow(this.outOf, count), beyond);
  }

  /** @param {Distribution} other @param {import("./spans.js").Operation} operation */
  combined(other, operation) {
    return this.joined(other, (first, second) => corners(operation, first, second));
  }

  /** `spanned` says where the result lies. @param {Distribution} other @param {(first: Span, second: Span) => Span} spanned */
  joined(other, spanned) {
    const [tally, pieces] = [new Tally(), other.pieces()];
    let beyond = NOWHERE;
    for (const mine of this.pieces()) {
      for (const theirs of pieces) {
        const span = spanned(mine.span, theirs.span);
        if (span[0] === span[1]) tally.add(span[0], mine.ways * theirs.ways);
        else beyond = hull(beyond, span);
      }
    }
    return Distribution.of(tally, this.outOf * other.outOf, beyond);
  }

  /** The same, over the least common denominator. */
  reduced() {
    const common = this.ways.reduce((found, ways) => gcd(ways, found), this.outOf);
    return new Distribution(this.lowest, this.ways.map((ways) => ways / common), this.outOf / common, this.beyond);
  }
}

/** @param {number} total */
export const point = (total) => new Distribution(total, [1n], 1n);

/** A total of which only its span is known. @param {Span} span */
export const unlisted = (span) => Distribution.of([], 1n, span);

/**
 * How many of `whole` totals to list, and where the tail then lies.
 * @type {(lowest: number, whole: number, beyond: Span, length: number) => {listed: number, beyond: Span}}
 */
export function cut(lowest, whole, beyond, length) {
  if (whole <= length || !rises(beyond)) return { listed: whole, beyond };
  return { listed: length, beyond: [Math.min(beyond[0], lowest + length), Infinity] };
}

/**
 * Each case with its ways out of `outOf`. Any other ways lie in `otherwise`.
 * @param {{ways: bigint, odds: Distribution}[]} cases
 * @param {bigint} outOf
 */
export function mixture(cases, outOf, otherwise = NOWHERE) {
  const possible = cases.filter(({ ways }) => ways);
  const common = lcm(possible.map(({ odds }) => odds.outOf));
  const tally = new Tally();
  for (const { ways, odds } of possible) {
    const scale = ways * (common / odds.outOf);
    odds.ways.forEach((count, at) => tally.add(odds.lowest + at, scale * count));
  }
  return Distribution.of(tally, outOf * common, possible.reduce((span, { odds }) => hull(span, odds.beyond), otherwise));
}
