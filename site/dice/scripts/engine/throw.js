/** One die of a pool, ready to be thrown: its faces, and those on which it explodes. */

import { changes, log2, pow, zeros } from "./counts.js";
import { Distribution } from "./distribution.js";
import { RollError } from "./faults.js";
import { productWork, Size } from "./size.js";

/**
 * What a die counts for, where that is not its face. Past `lastNamed` the rule no longer changes.
 * @typedef {import("./spans.js").Span} Span
 * @typedef {{lastNamed: number, of: (die: Distribution) => Distribution, ofSpan: (span: Span) => Span}} Worth
 */

export const RARITY = 30;
const SHARE = 0.8;

/**
 * The first `length` totals of throwing `count` dice, each until a face of `stop` comes up.
 * @type {(stop: Distribution, again: Distribution, length: number, count?: number) => Distribution}
 */
function chains(stop, again, length, count = 1) {
  const [faces, outOf, last] = [again.items(), stop.outOf + again.outOf, stop.summed(count)];
  const scale = pow(outOf, Math.floor((length - 1) / again.lowest));
  const ways = zeros(length).map((_, at) => scale * (last.ways[at] ?? 0n));
  for (let die = 0; die < count; die++) {
    for (let at = again.lowest; at < length; at++) {
      ways[at] += faces.reduce((sum, [face, each]) => (face <= at ? sum + each * ways[at - face] : sum), 0n) / outOf;
    }
  }
  return new Distribution(last.lowest, ways, scale * pow(outOf, count), [last.lowest + length, Infinity]);
}

export class Throw {
  /**
   * @param {{stop: Distribution, again?: Distribution, separate?: boolean, worths?: Worth[], even?: boolean}} fields
   *   `again` has the faces that explode, on one scale with `stop`. With `separate`, each explosion
   *   is a die of its own. `worths` are what is done to a whole chain.
   */
  constructor({ stop, again, separate = false, worths = [], even = true }) {
    this.stop = stop;
    this.again = again;
    this.separate = separate;
    this.worths = worths;
    this.even = even;
  }

  /** @param {Worth} worth @returns {Throw} */
  countedAs(worth) {
    if (this.again && !this.separate) return new Throw({ ...this, worths: [...this.worths, worth] });
    return new Throw({ ...this, stop: worth.of(this.stop), again: this.again && worth.of(this.again) });
  }

  /** The faces that explode, but for those that add nothing: they are only rerolls. */
  get adding() {
    if (this.again && this.again.lowest < 0) throw new RollError("against");
    const faces = this.again?.items().filter(([face]) => face) ?? [];
    return faces.length ? Distribution.of(faces) : undefined;
  }

  get span() {
    const chain = [this.stop.lowest, this.adding ? Infinity : this.stop.highest];
    return this.worths.reduce((span, worth) => worth.ofSpan(span), chain);
  }

  /** @param {number} length */
  #chainLength(length) {
    const named = Math.max(0, ...this.worths.map((worth) => worth.lastNamed - this.stop.lowest + 2));
    return named + (this.span[1] === Infinity ? length : 1);
  }

  /** What so many such dice add up to, with all their explosions. @param {number} length */
  total(length, count = 1) {
    const { stop, adding, worths } = this;
    if (adding && count && !worths.length) return chains(stop, adding, length, count);
    const one = adding ? chains(stop, adding, this.#chainLength(length)) : stop;
    return worths.reduce((die, worth) => worth.of(die), one).summed(count, length);
  }

  size(length = 1) {
    const { stop, adding, span, even } = this;
    const [[low, top], steps] = [span, changes(stop.ways).size];
    if (!adding) {
      return new Size({ span, low, high: top, bits: log2(stop.outOf), changes: steps, work: stop.ways.length, even });
    }
    const [outOf, listed, faces] = [stop.outOf + adding.outOf, this.#chainLength(length), adding.items().length];
    const throws = Math.floor((listed - 1) / adding.lowest) + 1;
    const bits = throws * log2(outOf);
    const work = listed * (faces + 5 + 20 * this.worths.length) * productWork(bits);
    const most = Math.min(faces === 1 ? throws * steps : Infinity, listed + 1);
    const common = { span, low, bits, work, even: false };
    if (top < Infinity) return new Size({ ...common, high: top, changes: Math.min(most, top - low + 2) });
    const chance = Number(adding.outOf) / Number(outOf);
    const rate = (SHARE * Math.log(1 / chance)) / adding.highest;
    const high = stop.highest + Math.ceil(Math.log((1 - chance) / (1 - chance ** (1 - SHARE))) / rate);
    return new Size({ ...common, high: Math.max(high, low), extra: Math.ceil(RARITY / rate), changes: most });
  }
}
