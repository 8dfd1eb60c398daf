/** The sum of the dice that are kept. Each way of finding it takes each face as the last one kept. */

import { accumulate, addInto, comb, convolve, pow, range, zeros } from "./counts.js";
import { cut, Distribution, Tally } from "./distribution.js";
import { added, corners, hull, NOWHERE, times } from "./spans.js";

/**
 * Keep `number` dice at the `highest` end or the other. With `drops`, keep all but so many.
 * @typedef {{number: number, highest: boolean, drops: boolean}} Keep
 */

/** @param {Keep} keep */
export const spelledKeep = ({ number, highest, drops }) => `${drops ? "d" : "k"}${highest !== drops ? "h" : "l"}${number}`;

/** The dice that are left after each keep in turn, counted from the lowest. @param {number} count @param {Keep[]} keeps */
export function keptPlaces(count, keeps) {
  let [first, end] = [0, count];
  for (const { number, highest, drops } of keeps) {
    const left = drops ? Math.max(end - first - number, 0) : Math.min(end - first, number);
    [first, end] = highest ? [end - left, end] : [first, first + left];
  }
  return { first, end, left: end - first };
}

/**
 * For 1, 2, ... places left, the ways to pick the better dice and to throw all the others.
 * @type {(count: number, keep: number) => (weight: bigint, worse: bigint) => bigint[]}
 */
function fillingsFor(count, keep) {
  const dropped = count - keep;
  const choices = range(1, keep + 1).map((n) => [comb(count, keep - n), comb(dropped + n, n)]);
  return (weight, worse) => {
    let [enough, oneOrder] = [pow(weight + worse, dropped), pow(worse, dropped + 1)];
    let justShort = oneOrder;
    return choices.map(([beating, orders]) => {
      enough = (weight + worse) * enough - justShort;
      oneOrder *= weight;
      justShort = orders * oneOrder;
      return beating * enough;
    });
  };
}

/** @type {(sides: number, count: number, keep: number) => bigint[]} */
function highestOfFair(sides, count, keep) {
  const fillings = fillingsFor(count, keep);
  const byFace = range(0, sides).map((face) => fillings(1n, BigInt(face)));
  let totals = zeros(keep * sides);
  for (let better = keep - 1; better >= 0; better--) {
    for (let n = 0, factor = 1n; n <= better; factor = (-factor * BigInt(better - n)) / BigInt(++n)) {
      byFace.forEach((ways, face) => {
        totals[keep * face + better + n * (sides - 1 - face)] += factor * ways[keep - 1 - better];
      });
    }
    if (better) totals = accumulate(totals);
  }
  return totals.slice(0, keep * (sides - 1) + 1);
}

/** @type {(die: Distribution, count: number, keep: number, highest: boolean, length: number) => bigint[]} */
function ofUneven(die, count, keep, highest, length) {
  const [fillings, totals] = [fillingsFor(count, keep), zeros(length)];
  let below = 0n;
  die.ways.forEach((weight, at) => {
    const worse = highest ? below : die.outOf - below - weight;
    below += weight;
    const start = highest ? keep * at : at;
    const room = length - start;
    if (!weight || room <= 0) return;
    const better = highest ? [0n, ...die.ways.slice(at + 1)] : die.ways.slice(0, at);
    let ways = zeros(0);
    fillings(weight, worse).forEach((filling, more) => {
      ways = convolve(ways, better, room);
      const place = highest ? 0 : more * at;
      if (place < room) addInto(ways, [filling], place);
    });
    addInto(totals, ways, start);
  });
  return totals;
}

/** @param {Distribution} die */
export const isFair = (die) => die.outOf === BigInt(die.ways.length) && die.ways.every(Boolean);

/**
 * Of `count` like dice. Any tail of theirs must lie above their listed faces.
 * @type {(die: Distribution, count: number, keep: number, highest: boolean, length?: number) => Distribution}
 */
export function kept(die, count, keep, highest, length = Infinity) {
  if (keep === 0 || keep === count) return die.summed(keep, length);
  const [lowest, whole, outOf] = [keep * die.lowest, keep * (die.ways.length - 1) + 1, pow(die.outOf, count)];
  if (isFair(die)) {
    const ways = highestOfFair(die.ways.length, count, keep);
    return new Distribution(lowest, highest ? ways : ways.reverse(), outOf);
  }
  const tails = added(die.beyond, corners(times, die.span, [keep - 1, keep - 1]));
  const { listed, beyond } = cut(lowest, whole, tails, length);
  return new Distribution(lowest, ofUneven(die, count, keep, highest, listed), outOf, beyond);
}

/** @type {(values: number[], keep: number) => number} */
export const sumOfHighest = (values, keep) =>
  [...values]
    .sort((a, b) => Number(a < b) - Number(a > b))
    .slice(0, keep)
    .reduce((total, value) => total + value, 0);

/**
 * The ways for the last roll kept to show `face`, by how far the better ones pass it in all.
 * @type {(face: number, rolls: Distribution[], keep: number) => bigint[]}
 */
function excessOver(face, rolls, keep) {
  /** By how many rolls beat the face, and how many reach it. */
  const noStates = () => range(0, keep).map(() => range(0, keep + 1).map(() => zeros(0)));
  let states = noStates();
  states[0][0] = [1n];
  for (const roll of rolls) {
    const at = face - roll.lowest;
    const [worse, level] = [roll.within(-Infinity, face - 1), roll.ways[at] ?? 0n];
    const better = keep > 1 ? [...zeros(Math.max(1, -at)), ...roll.ways.slice(Math.max(at + 1, 0))] : [];
    const following = noStates();
    for (const [beating, byReaching] of states.entries()) {
      for (const [reaching, ways] of byReaching.entries()) {
        const more = Math.min(reaching + 1, keep);
        addInto(following[beating][reaching], ways.map((each) => worse * each));
        addInto(following[beating][more], ways.map((each) => level * each));
        if (beating + 1 < keep) addInto(following[beating + 1][more], convolve(ways, better));
      }
    }
    states = following;
  }
  const excess = zeros(0);
  for (const byReaching of states) addInto(excess, byReaching[keep]);
  return excess;
}

/**
 * Of unlike rolls. One whose tail is sure to be dropped leaves no doubt.
 * @type {(rolls: Distribution[], keep: number) => Distribution}
 */
export function highestOf(rolls, keep) {
  const tally = new Tally();
  for (const face of new Set(rolls.flatMap((roll) => roll.items().map(([total]) => total)))) {
    excessOver(face, rolls, keep).forEach((ways, excess) => tally.add(keep * face + excess, ways));
  }
  const tails = rolls.map(({ tail, beyond }, at) => {
    const others = rolls.filter((_, place) => place !== at).map(({ span }) => span);
    const least = sumOfHighest([beyond[0], ...others.map(([low]) => low)], keep);
    return tail ? [least, beyond[1] + sumOfHighest(others.map(([, high]) => high), keep - 1)] : NOWHERE;
  });
  return Distribution.of(tally, rolls.reduce((product, { outOf }) => product * outOf, 1n), hull(...tails));
}
