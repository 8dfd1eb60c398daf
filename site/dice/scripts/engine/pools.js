/** The part of the tree that is many like dice. Their number may itself be rolled. */

import { mixture } from "./distribution.js";
import { MOST, RollError } from "./faults.js";
import { isFair, kept, spelledKeep } from "./keeping.js";
import { keptChains, topFace } from "./kept-chains.js";
import { Constant, Roll } from "./roll.js";
import { productWork, Size } from "./size.js";
import { corners, hull, NOWHERE, times } from "./spans.js";
import { Throw } from "./throw.js";

/**
 * @typedef {import("./size.js").Setting} Setting
 * @typedef {import("./faces.js").OneDie} OneDie
 */

/**
 * Of `keep` dice that vary no more than `spread` dice would, before their work; and of one.
 * @type {(thrown: Throw, count: number, keep: number, spread: number, least: number) => Size[]}
 */
function sizes(thrown, count, keep, spread, least) {
  const first = thrown.size();
  const [low, width] = [keep * first.low, spread * (first.high - first.low)];
  const extra = first.extra && keep ? Math.max(first.extra, least - width - 1) : 0;
  const reach = extra && width + extra + 1;
  const one = reach ? thrown.size(reach) : first;
  const [span, changes] = [corners(times, one.span, [keep, keep]), count === 1 ? one.changes : Infinity];
  return [one.but({ span, low, high: low + width, extra, bits: count * one.bits, changes, reach }), one];
}

/** Of a number of dice or cards. @param {Roll} count @param {Setting} setting */
export function sizeOfCount(count, setting) {
  const size = count.size(setting);
  if (size.span[0] < 0 || size.top > MOST.dice) throw new RollError(size.span[0] < 0 ? "negative" : "large");
  return size;
}

export class LikeDice extends Roll {
  /** @param {Roll} count @param {OneDie} die @param {import("./keeping.js").Keep[]} keeps */
  constructor(count, die, keeps = []) {
    super([count]);
    this.count = count;
    this.die = die;
    this.keeps = keeps;
  }

  spelled() {
    return `${this.count instanceof Constant ? this.count : `(${this.count})`}d${this.die}${this.keeps.map(spelledKeep).join("")}`;
  }

  /** @param {Roll[]} parts @returns {Roll} */
  rebuilt([count]) {
    return new /** @type {typeof LikeDice} */ (this.constructor)(count, this.die, this.keeps);
  }
}

/** The sum of them all. */
export class Dice extends LikeDice {
  /** @param {Setting} setting @returns {{roll: Roll, count: number}} */
  addend(setting) {
    const count = this.count instanceof Constant && !this.keeps.length ? this.count.value : 0;
    if (count < 1 || count > MOST.dice || this.die.throw(setting.dice).again) return { roll: this, count: 1 };
    return { roll: new Dice(new Constant(1), this.die), count };
  }

  /** How many of so many dice go into the total. @param {number} count */
  counted(count) {
    return count;
  }

  /** With `count` dice. @param {Throw} thrown @param {number} count @param {number} least @returns {Size} */
  sizeOf(thrown, count, least) {
    const [size, one] = sizes(thrown, count, count, count, least);
    if (size.extra && !thrown.worths.length) {
      const last = this.sizeOf(new Throw({ stop: thrown.stop }), count, 0);
      return size.but({ bits: one.bits + count * thrown.size().bits, work: last.work + count * one.work });
    }
    const passes = count > 1 ? Math.min(2 * one.changes, size.totals / 2) : 0;
    return size.but({ work: size.work + size.totals * (2 + passes) * (2 + productWork(size.bits, one.bits)) });
  }

  /** @param {Throw} thrown @param {number} count @param {number} length */
  oddsOf(thrown, count, length) {
    return thrown.total(length, count);
  }

  /** @param {import("./spans.js").Span} counts @param {Throw} thrown */
  #spanOf(counts, thrown) {
    return corners(times, counts.map((count) => this.counted(count)), thrown.span);
  }

  /** @param {Setting} setting */
  size(setting) {
    const thrown = this.die.throw(setting.dice);
    const count = sizeOfCount(this.count, setting);
    if (this.count instanceof Constant) return this.sizeOf(thrown, this.count.value, setting.length);
    const [few, many] = [count.low, count.top].map((dice) => this.sizeOf(thrown, dice, setting.length));
    const [low, high] = hull([few.low, few.top], [many.low, many.top]);
    const each = many.work + many.totals * (3 + productWork(many.bits, many.bits + count.bits));
    const reach = Math.max(count.reach, many.reach);
    return new Size({
      span: this.#spanOf(count.span, thrown),
      low,
      high,
      bits: count.bits + many.bits,
      work: count.work + ((count.cases + Number(count.settled)) * each) / 2,
      even: false,
      reach: reach && Math.max(reach, high - low + 1),
    });
  }

  /** @param {Setting} setting */
  odds(setting) {
    const thrown = this.die.throw(setting.dice);
    /** @param {number} count */
    const ofCount = (count) =>
      this.oddsOf(thrown, count, thrown.again ? this.sizeOf(thrown, count, setting.length).totals : 0);
    if (this.count instanceof Constant) return ofCount(this.count.value);
    const counts = this.count.odds(setting);
    const cases = counts.items().map(([count, ways]) => ({ ways, odds: ofCount(count) }));
    return mixture(cases, counts.outOf, counts.tail ? this.#spanOf(counts.beyond, thrown) : NOWHERE);
  }
}

/** The sum of the highest or the lowest, after one keep or drop. */
export class Kept extends Dice {
  number = this.keeps[0].number;
  highest = this.keeps[0].highest;
  drops = this.keeps[0].drops;

  /** @param {number} count */
  counted(count) {
    return this.drops ? Math.max(count - this.number, 0) : Math.min(count, this.number);
  }

  /** @param {Throw} thrown @param {number} count @param {number} least @returns {Size} */
  sizeOf(thrown, count, least) {
    const [keep, endless] = [this.counted(count), thrown.again && thrown.size().extra];
    const [size, one] = sizes(thrown, count, keep, endless && this.highest && keep ? count : keep, least);
    if (!thrown.again && isFair(thrown.stop)) {
      return size.but({ work: size.work + one.totals * keep * (keep + 5) * productWork(size.bits, keep) });
    }
    if (topFace(thrown, keep)) {
      const last = this.sizeOf(new Throw({ stop: thrown.stop }), count, 0);
      const [pools, passes] = [this.highest ? count : keep, 2 * count + ((keep - 1) * last.totals) / 2];
      const adding = pools * size.totals * passes * productWork(size.bits, last.bits);
      return size.but({ work: size.work + (adding + (count * keep * last.work) / 4) });
    }
    const faces = endless ? size.totals : one.totals;
    const useful = endless && this.highest ? faces / Math.max(keep, 1) : faces;
    const passes = 2 + (Math.max(keep - 2, 0) * Math.min(one.changes + 1, faces)) / (endless ? 8 : 4);
    const adding = useful * passes * size.totals * productWork(size.bits / 2, one.bits);
    return size.but({ work: size.work + (adding + faces * (keep + 10) * productWork(size.bits, size.bits / 8)) });
  }

  /** @param {Throw} thrown @param {number} count @param {number} length */
  oddsOf(thrown, count, length) {
    const keep = this.counted(count);
    const top = topFace(thrown, keep);
    if (top) return keptChains(thrown.stop, top, count, keep, this.highest, length);
    return kept(thrown.total(length), count, keep, this.highest, length);
  }
}
