/** A pool as heaps of like dice, or of cards from one deck, which is what `dealing.js` works on. */

import { sum } from "./counts.js";
import { Distribution } from "./distribution.js";
import { Named } from "./faces.js";
import { RollError } from "./faults.js";
import { Repeat } from "./functions.js";
import { keptPlaces } from "./keeping.js";
import { Dice, LikeDice, sizeOfCount } from "./pools.js";
import { Constant, Sum } from "./roll.js";
import { totalOver } from "./size.js";
import { hasStandIn } from "./stand-ins.js";
import { Face } from "./symbols.js";
import { Throw } from "./throw.js";

/**
 * @typedef {import("./size.js").Setting} Setting
 * @typedef {import("./roll.js").Roll} Roll
 * @typedef {{count: Roll, countSize: import("./size.js").Size, faces: import("./symbols.js").Faces, tail?: bigint,
 *   keeps?: import("./keeping.js").Keep[], isDeck?: boolean, even: boolean, isKnown?: boolean}} Heap
 *   Python's `Heap` says what each field is.
 */

/** @param {Heap} heap */
export const waysOf = ({ faces, tail = 0n }) => sum(faces.map(([, ways]) => ways)) + tail;

/** @param {Heap} heap */
export const hasTail = ({ tail, countSize }) => Boolean(tail || countSize.reach);

/** How many of so many dice are kept. @param {Heap} heap @param {number} count */
export const heldOf = ({ keeps = [] }, count) => (count === Infinity ? count : keptPlaces(count, keeps).left);

/** @param {Distribution} odds @returns {import("./symbols.js").Faces} */
const numbered = (odds) => odds.items().map(([number, ways]) => [new Face(number), ways]);

/** An estimate works out the faces of one die several times, so that must take little work. @param {import("./size.js").Size} one @param {Setting} setting */
function checkAffordable(one, setting) {
  if (one.work > setting.spareWork / 10) throw new RollError("large");
}

/** Each roll is one die, whose faces are its totals. @param {Repeat} pool @param {Setting} setting @returns {Heap[]} */
function ofRepeats({ parts: [count, roll] }, setting) {
  if (hasStandIn(roll)) throw new RollError("large");
  const ownLength = { ...setting, length: 0 };
  const size = roll.size(ownLength);
  checkAffordable(size, setting);
  const one = roll.rememberedOdds(ownLength);
  if (one.tail && one.beyond[0] <= one.highest) throw new RollError("pool");
  return [{ count, countSize: sizeOfCount(count, setting), faces: numbered(one), tail: one.tail, even: size.even }];
}

/** Explosions into dice of their own give two heaps: the dice that stop, and the others. @param {LikeDice} pool @param {Setting} setting @returns {Heap[]} */
function ofDice({ count, die, keeps }, setting) {
  const [heap, marked] = [{ count, countSize: sizeOfCount(count, setting), keeps }, die.markedFaces?.(setting.dice)];
  if (marked) return [{ ...heap, faces: marked, even: !(die instanceof Named) || setting.dice[die.name].even }];
  const thrown = die.throw(setting.dice);
  const { stop, again, separate, even } = thrown;
  if (!(again && separate)) {
    const length = thrown.size().totals;
    checkAffordable(thrown.size(length), setting);
    const one = again ? thrown.total(length) : stop;
    return [{ ...heap, faces: numbered(one), tail: one.tail, even }];
  }
  if (keeps.length || !heap.countSize.settled) throw new RollError("inside-extra");
  const [none, one] = [stop, again].map(({ outOf }, explosions) => new Distribution(explosions, [outOf], outOf));
  const extra = new Dice(count, { throw: () => new Throw({ stop: none, again: one, even: false }) });
  return [
    { ...heap, faces: numbered(stop), even: false },
    { count: extra, countSize: sizeOfCount(extra, { ...setting, length: 0 }), faces: numbered(again), even: false },
  ];
}

/** A pool with a `heaps` method says itself what they are. @param {Roll & {heaps?: (setting: Setting) => Heap[]}} pool @param {Setting} setting @returns {Heap[]} */
export function heapsOf(pool, setting) {
  if (pool instanceof LikeDice) return ofDice(pool, setting);
  if (pool instanceof Repeat) return ofRepeats(pool, setting);
  if (pool.heaps) return pool.heaps(setting);
  const together = pool instanceof Sum && pool.terms.every(({ sign, roll }) => sign > 0 && !(roll instanceof Constant));
  if (!together) throw new RollError("pool");
  return pool.parts.flatMap((part) => heapsOf(part, setting));
}

/** Of the hands that are `listed`, or else of every hand. @param {Heap[]} heaps @param {boolean} listed @returns {import("./measures.js").Outline} */
export function outline(heaps, listed) {
  const faces = heaps.flatMap((heap) => heap.faces.map(([face]) => face));
  const worths = faces.map(({ worth }) => worth).sort((a, b) => a - b);
  const countsOf = (/** @type {Heap} */ { countSize }) => (listed ? [countSize.low, countSize.top] : countSize.span);
  const dice = [0, 1].map((end) => totalOver(heaps, (heap) => heldOf(heap, countsOf(heap)[end])));
  const endless = !listed && heaps.some(({ tail }) => tail);
  return { dice, worths: [worths[0], endless ? Infinity : worths[worths.length - 1]], faces };
}
