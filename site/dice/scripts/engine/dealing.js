/**
 * The joint odds of some measures of a pool, without listing its hands. Go through the faces once,
 * and at each choose how many of the dice that are left show it.
 */

import { comb, combinations, lcm, log2, pow, product, range, sum, zeros } from "./counts.js";
import { hasTail, heldOf, outline, waysOf } from "./heaps.js";
import { keptPlaces } from "./keeping.js";
import { productWork, Size, totalOver } from "./size.js";
import { Face, faceOrder } from "./symbols.js";

/**
 * @typedef {import("./heaps.js").Heap} Heap
 * @typedef {import("./measures.js").Measure} Measure
 * @typedef {{face: Face, weights: bigint[]}} Shared A face, with its ways in each heap.
 */

/** The work of carrying one state past one face, and of each measure in it. */
const [CARRYING, MEASURING] = [25, 8];

/** The ways for each state of some measures. @extends {Map<string, {state: any[], ways: bigint}>} */
class States extends Map {
  /** @param {any[]} state @param {bigint} ways */
  add(state, ways) {
    const key = state.join(" ");
    const found = this.get(key);
    if (found) found.ways += ways;
    else this.set(key, { state, ways });
    return this;
  }
}

/** @param {number[]} numbers */
const timesAll = (numbers) => numbers.reduce((all, number) => all * number, 1);

/** Each face in order. Those that every measure counts alike are one, unless a keep goes by their order. @param {Heap[]} heaps @param {Measure[]} measures */
function facesOf(heaps, measures) {
  const all = heaps.flatMap(({ faces, tail }, at) => {
    const last = faces[faces.length - 1][0].worth;
    const listsTail = tail && measures.every(({ lastNamed = Infinity }) => lastNamed <= last);
    return [...faces.map(([face, ways]) => ({ face, ways, at })), ...(listsTail ? [{ face: new Face(last + 1), ways: tail, at }] : [])];
  });
  const merges = measures.every(({ adds }) => adds) && !heaps.some(({ keeps }) => keeps?.length);
  /** @type {Map<string, Shared>} */
  const merged = new Map();
  for (const { face, ways, at } of all.sort((a, b) => faceOrder(a.face, b.face))) {
    const seen = `${merges ? measures.map(({ adds }) => adds?.(face)) : face}`;
    const shared = merged.get(seen) ?? { face, weights: zeros(heaps.length) };
    shared.weights[at] += ways;
    merged.set(seen, shared);
  }
  return [...merged.values()];
}

/**
 * What one heap can do at one face. `shown` and `below` count only the dice that are kept.
 * @param {Heap} heap @param {number} count @param {number} left
 * @param {bigint} weight Of this face. @param {bigint} later Of all the faces after it.
 */
function choicesOf({ keeps = [], isDeck }, count, left, weight, later) {
  const [{ first, end }, placed] = [keptPlaces(count, keeps), count - left];
  const keptOf = (/** @type {number} */ dice) => Math.max(Math.min(dice, end) - first, 0);
  const fewest = isDeck ? Math.max(left - Number(later), 0) : later ? 0 : left;
  const most = isDeck ? Math.min(left, Number(weight)) : weight ? left : 0;
  const [from, each] = isDeck ? [Number(weight), 1n] : [left, weight];
  let following = comb(from, fewest) * pow(each, fewest);
  return range(fewest, most + 1).map((dice) => {
    const ways = following;
    following = (ways * each * BigInt(from - dice)) / BigInt(dice + 1);
    return { left: left - dice, ways, shown: keptOf(placed + dice) - keptOf(placed), below: keptOf(placed) };
  });
}

/** @param {Heap[]} heaps @param {number[]} counts @param {Shared[]} faces @param {Measure[]} measures */
function withCounts(heaps, counts, faces, measures) {
  const held = totalOver([...heaps.keys()], (at) => heldOf(heaps[at], counts[at]));
  const later = heaps.map((_, at) => sum(faces.map(({ weights }) => weights[at])));
  let byLeft = new Map([[`${counts}`, new States().add(measures.map(({ start }) => start), 1n)]]);
  for (const { face, weights } of faces) {
    weights.forEach((weight, at) => (later[at] -= weight));
    /** @type {typeof byLeft} */
    const following = new Map();
    for (const [lefts, states] of byLeft) {
      const each = lefts.split(",").map((left, at) => choicesOf(heaps[at], counts[at], Number(left), weights[at], later[at]));
      for (const choice of combinations(each)) {
        const [left, ways] = [`${choice.map((one) => one.left)}`, product(choice.map((one) => one.ways))];
        const [shown, below] = [totalOver(choice, (one) => one.shown), totalOver(choice, (one) => one.below)];
        const into = following.get(left) ?? new States();
        following.set(left, into);
        for (const before of states.values()) {
          into.add(measures.map((measure, at) => measure.step(before.state[at], face, shown, below, held)), before.ways * ways);
        }
      }
    }
    byLeft = following;
  }
  const outOf = product(heaps.map((heap, at) => (heap.isDeck ? comb(Number(waysOf(heap)), counts[at]) : pow(waysOf(heap), counts[at]))));
  return { states: byLeft.get(`${counts.map(() => 0)}`) ?? new States(), outOf };
}

/**
 * The ways for each list of results, as its `state`. Any ways that are left over lie in a tail.
 * @param {Heap[]} heaps @param {Measure[]} measures @param {import("./size.js").Setting} setting
 */
export function deal(heaps, measures, setting) {
  const [faces, counts] = [facesOf(heaps, measures), heaps.map(({ count }) => count.odds({ ...setting, length: 0 }))];
  const cases = combinations(counts.map((odds) => odds.items())).map((each) => ({
    ways: product(each.map(([, ways]) => ways)),
    ...withCounts(heaps, each.map(([count]) => count), faces, measures),
  }));
  const [common, results] = [lcm(cases.map(({ outOf }) => outOf)), new States()];
  for (const { ways, states, outOf } of cases) {
    const scale = ways * (common / outOf);
    for (const each of states.values()) {
      results.add(measures.map(({ result }, at) => result?.(each.state[at]) ?? each.state[at]), scale * each.ways);
    }
  }
  return { results: [...results.values()], outOf: common * product(counts.map(({ outOf }) => outOf)) };
}

/** How many states are carried past a face, in all; and how many hands there are. @param {Heap[]} heaps @param {Measure[]} measures @param {number} states */
function carriedBy(heaps, measures, states) {
  const faces = facesOf(heaps, measures);
  const toCome = heaps.map((_, at) => faces.filter(({ weights }) => weights[at]).length);
  const [met, hands] = [heaps.map(() => 0), heaps.map(() => 1)];
  let carried = 0;
  for (const { weights } of faces) {
    const before = timesAll(hands);
    let [lefts, choices] = [1, 1];
    heaps.forEach(({ isKnown, isDeck, countSize }, at) => {
      const [dice, weight] = [isKnown ? 0 : countSize.top, Number(weights[at])];
      lefts *= met[at] && toCome[at] ? dice + 1 : 1;
      if (!weight || !--toCome[at]) return;
      const most = isDeck ? Math.min(dice, weight) : dice;
      choices *= most / 2 + 1;
      hands[at] *= Math.min((dice + ++met[at]) / met[at], most + 1);
    });
    carried += Math.min(before, (lefts * states) / 2 + 1) * choices;
  }
  return { carried, hands: timesAll(hands) };
}

/** The work of `deal`, as a `size` with no totals; and at most how many `cases` it gives. @param {Heap[]} heaps @param {Measure[]} measures */
export function dealingSize(heaps, measures) {
  const listed = outline(heaps, true);
  const states = timesAll(measures.map((each) => each.states?.(listed) ?? each.span(listed)[1] - each.span(listed)[0] + 1));
  const [{ carried, hands }, unknown] = [carriedBy(heaps, measures, states), heaps.filter(({ isKnown }) => !isKnown)];
  const deals = timesAll(unknown.map(({ countSize }) => countSize.cases));
  const bits = totalOver(unknown, (heap) => heap.countSize.bits + heap.countSize.top * log2(waysOf(heap)));
  const each = CARRYING + MEASURING * measures.length + 2 * productWork(bits / 2, bits / 8);
  const work = ((deals + 1) / 2) * carried * each + totalOver(unknown, ({ countSize }) => countSize.work);
  const even = unknown.every((heap) => heap.even && heap.countSize.settled);
  return { size: new Size({ span: [0, 0], low: 0, high: 0, bits, work, even }), cases: Math.min(states, hands * deals) };
}

/** Of a total that any one of these measures may give. @param {Heap[]} heaps @param {Measure[]} measures @param {Size} dealing */
export function measuredSize(heaps, measures, dealing) {
  const [span, [low, high]] = [false, true].map((listed) => {
    const ends = measures.flatMap((measure) => measure.span(outline(heaps, listed)));
    return [Math.min(...ends), Math.max(...ends)];
  });
  return dealing.but({ span, low, high, reach: heaps.some(hasTail) ? high - low + 1 : 0 });
}
