/** Keeping among dice whose explosions are dice of their own: `count` that stopped, and any higher ones. */

import { comb, log2, pow, range, sum } from "./counts.js";
import { Distribution, mixture, point } from "./distribution.js";
import { RollError } from "./faults.js";
import { kept } from "./keeping.js";
import { Dice, Kept } from "./pools.js";
import { productWork, Size } from "./size.js";
import { Throw } from "./throw.js";

/** A die on which only the faces that explode count. @param {Throw} thrown */
const exploded = (thrown) => new Throw({ ...thrown, stop: Distribution.of([[0, thrown.stop.outOf]]) });

/**
 * The number of dice that show a face is negative binomial. `rest[n]` is what the lower faces add,
 * once n dice are taken.
 * @type {(stop: Distribution, again: Distribution, count: number, keep: number) => Distribution}
 */
function highest(stop, again, count, keep) {
  const rest = range(0, keep + 1).map((taken) => kept(stop, count, keep - taken, true));
  let others = stop.outOf + again.outOf;
  for (const [face, ways] of again.items()) {
    const either = others;
    others -= ways;
    for (const taken of range(0, keep)) {
      const [places, runs] = [keep - taken, count + taken];
      const shares = range(0, places).map(
        (n) => comb(runs + n - 1, n) * pow(ways, n) * pow(others, runs) * pow(either, places - 1 - n),
      );
      const outOf = pow(either, runs + places - 1);
      const cases = [...shares, outOf - sum(shares)].map((share, n) => ({
        ways: share,
        odds: rest[taken + n].plus(point(n * face)),
      }));
      rest[taken] = mixture(cases, outOf);
    }
  }
  return rest[0];
}

/** Its count is a plain number, and it never drops the highest. */
export class KeptWithExtra extends Kept {
  /** @param {Throw} thrown @param {number} count @param {number} least */
  sizeOf(thrown, count, least) {
    const { stop, again } = thrown;
    if (!again || again.lowest < stop.highest) throw new RollError("kept-extra");
    const last = super.sizeOf(new Throw({ stop, even: false }), count, 0);
    if (this.drops) return new Dice(this.count, this.die).sizeOf(exploded(thrown), count, least).plus(last);
    if (!this.highest) return last;
    const [keep, faces, low, high] = [this.number, again.items().length, last.low, this.number * again.highest];
    const bits = last.bits + faces * (count + keep) * log2(again.outOf + stop.outOf);
    const mixing = faces * keep ** 2 * (high - low + 20) * (3 + productWork(bits, bits / faces));
    return new Size({ span: [low, high], low, high, bits, work: keep * last.work + mixing, even: false });
  }

  /** @param {Throw} thrown @param {number} count @param {number} length */
  oddsOf(thrown, count, length) {
    if (thrown.again && this.highest && !this.drops) return highest(thrown.stop, thrown.again, count, this.number);
    const last = kept(thrown.stop, count, this.counted(count), this.highest);
    return this.drops ? exploded(thrown).total(length, count).plus(last, length) : last;
  }
}
