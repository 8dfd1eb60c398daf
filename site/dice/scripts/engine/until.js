/**
 * `until`: how many rolls it takes for their sum to reach a total. A roll of 0 is a miss, and any
 * other a move. First find how many moves it takes. Then each waits for a geometric number of misses.
 */

import { changes, convolve, log2, shareOf, sum, zeros } from "./counts.js";
import { Distribution, mixture, point } from "./distribution.js";
import { RollError } from "./faults.js";
import { Roll } from "./roll.js";
import { fractionsWork, productWork, Size, totalOver } from "./size.js";
import { NOWHERE } from "./spans.js";
import { hasStandIn } from "./stand-ins.js";
import { RARITY } from "./throw.js";

/** @typedef {import("./size.js").Setting} Setting */

/** The rates at which Chernoff's bound is tried, from the steepest. */
const RATES = Array.from({ length: 42 }, (_, step) => 2 ** (2 - step));
const STEEPEST_EXPONENT = 50;

/**
 * All that it can take. If there is no end to them, enough to leave next to nothing.
 * @type {(one: Distribution, total: number, least: number) => number}
 */
function rollsToList(one, total, least) {
  if (total <= 0) return 0;
  if (one.span[0] > 0) return Math.ceil(total / one.span[0]);
  if (sum(one.items().map(([face, ways]) => BigInt(face) * ways)) <= 0n) throw new RollError("endless");
  const share = shareOf(one.outOf);
  const chances = one.items().map(([face, ways]) => [face, share(ways)]);
  let best = Infinity;
  for (const rate of RATES.filter((each) => -each * one.lowest < STEEPEST_EXPONENT)) {
    const shrinking = totalOver(chances, ([face, chance]) => chance * Math.exp(-rate * face));
    const rolls = shrinking > 0 && shrinking < 1 ? (RARITY + rate * total) / -Math.log(shrinking) : Infinity;
    if (rolls > best) break;
    best = rolls;
  }
  if (best === Infinity) throw new RollError("large");
  return Math.max(Math.ceil(best), least);
}

/**
 * `finishing[m]` ways, out of those of m moves, first reach the total at the last of them.
 * It is `unsure` if a roll in the tail might reach the total or not.
 * @param {Distribution} one @param {number} total @param {number} most
 */
function movesTo(one, total, most) {
  const [moving, finishing] = [Distribution.of(one.items().filter(([face]) => face)), [0n]];
  let [short, lowest, unsure] = [[1n], 0, false];
  for (let going = 1n; going && finishing.length <= most; going = sum(short)) {
    const tailReaches = lowest + one.beyond[0] >= total;
    unsure ||= !tailReaches;
    lowest += moving.lowest;
    short = lowest < total ? convolve(short, moving.ways, total - lowest) : [];
    finishing.push(going * (moving.outOf + (tailReaches ? one.tail : 0n)) - sum(short));
  }
  return { finishing, unsure };
}

/** Horner's rule, where one more move multiplies by x / (1 - misses x). @type {(one: Distribution, total: number, rolls: number) => Distribution} */
function rollsTo(one, total, rolls) {
  const [{ finishing, unsure }, misses] = [movesTo(one, total, rolls), one.ways[-one.lowest] ?? 0n];
  let ways = misses ? zeros(rolls + 1) : finishing;
  for (const finished of misses ? finishing.slice(1).reverse() : []) {
    let waiting = 0n;
    ways = [0n, ...[finished, ...ways.slice(1, -1)].map((each) => (waiting = waiting * misses + each))];
  }
  let outOf = 1n;
  /** @type {[number, bigint][]} */
  const scaled = [];
  for (let count = ways.length - 1; count > 0; count--, outOf *= one.outOf) scaled.push([count, ways[count] * outOf]);
  return Distribution.of(scaled, outOf, [unsure ? 1 : ways.length, Infinity]);
}

/** A roll, and a total. The total is rolled once, and one of 0 or less takes no rolls. */
export class Until extends Roll {
  spelled() {
    return `until(${this.parts})`;
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Until(parts);
  }

  /** Where no roll takes anything away, all that reach the total by themselves are alike. @param {number} total @param {Setting} setting */
  #one(total, setting) {
    const short = this.parts[0].rememberedOdds({ ...setting, length: 0 });
    const one = short.tail ? this.parts[0].rememberedOdds(setting) : short;
    return (one.span[0] >= 0 && total > 0 ? one.combined(point(total), Math.min) : one).reduced();
  }

  /** How many rolls must be listed depends on the odds of one, so those are worked out. @param {Setting} setting */
  size(setting) {
    const [roll, total] = this.parts.map((part) => part.size(setting));
    if (roll.work > setting.spareWork || hasStandIn(this.parts[0])) throw new RollError("large");
    const [one, target] = [this.#one(total.top, setting), Math.max(total.top, 0)];
    const rolls = rollsToList(one, target, setting.length);
    const endless = target > 0 && (one.span[0] <= 0 || total.span[1] === Infinity);
    const leastMove = one.items().find(([face]) => face)?.[0] ?? 1;
    const steps = leastMove < 0 ? rolls : Math.min(rolls, Math.ceil(target / leastMove));
    const [width, oneBits] = [target - Math.min(leastMove, 0) * rolls, log2(one.outOf)];
    const bits = rolls * oneBits;
    const adding = width * (changes(one.ways.slice(0, width)).size + 5) + (one.span[0] <= 0 ? rolls : 0);
    const each = (steps * adding + 5 * rolls) * productWork(bits, oneBits) + 30 * roll.totals;
    // The work for a rolled total goes as its square, and most are well below the highest.
    const share = total.settled ? 1 : (1 + (2 * Math.max(total.low, 0)) / Math.max(target, 1)) / 3;
    const fewest = Number(total.span[0] > 0);
    return new Size({
      span: [fewest, endless ? Infinity : rolls],
      low: fewest,
      high: rolls,
      bits: total.bits + bits,
      work: roll.work + total.work + total.cases * share * each + fractionsWork(rolls, bits),
      even: false,
      reach: Math.max(endless ? rolls + 1 : 0, total.reach, roll.reach && target + roll.reach),
    });
  }

  /** @param {Setting} setting */
  odds(setting) {
    const totals = this.parts[1].odds(setting);
    const cases = totals.items().map(([total, ways]) => {
      const one = this.#one(total, setting);
      const rolls = rollsToList(one, total, setting.length);
      return { ways, odds: rolls ? rollsTo(one, total, rolls) : point(0) };
    });
    return mixture(cases, totals.outOf, totals.tail ? [Number(totals.beyond[0] > 0), Infinity] : NOWHERE);
  }
}
