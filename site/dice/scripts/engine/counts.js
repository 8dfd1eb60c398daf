/** Lists of counts, one for each total in a row: the arithmetic under every distribution. */

/** @param {bigint[]} ways */
export const sum = (ways) => ways.reduce((total, count) => total + count, 0n);

/** @type {(length: number) => bigint[]} */
export const zeros = (length) => new Array(Math.max(length, 0)).fill(0n);

/** @type {(first: number, end: number) => number[]} Without `end`. */
export const range = (first, end) => Array.from({ length: end - first }, (_, at) => first + at);

/** @param {bigint[]} ways */
export function accumulate(ways) {
  let total = 0n;
  return ways.map((count) => (total += count));
}

/** @type {(a: bigint, b: bigint) => bigint} */
export function gcd(a, b) {
  while (b) [a, b] = [b, a % b];
  return a;
}

/** @param {bigint[]} counts */
export const lcm = (counts) => counts.reduce((least, count) => (least / gcd(least, count)) * count, 1n);

/** @param {bigint[]} counts */
export const product = (counts) => counts.reduce((all, count) => all * count, 1n);

/** How far a count must be shifted to fit a float. @param {bigint} count */
const excessBits = (count) => Math.max(4 * count.toString(16).length - 900, 0);

/** @param {bigint} count */
export const log2 = (count) => Math.log2(Number(count >> BigInt(excessBits(count)))) + excessBits(count);

/** Gives a count out of so many as a float. @param {bigint} outOf */
export function shareOf(outOf) {
  const shift = BigInt(excessBits(outOf));
  return (/** @type {bigint} */ ways) => Number(ways >> shift) / Number(outOf >> shift);
}

/**
 * Every way to take one item from each list. The last list changes fastest.
 * @template Item
 * @param {Item[][]} lists
 */
export const combinations = (lists) =>
  lists.reduce((all, list) => all.flatMap((chosen) => list.map((item) => [...chosen, item])), /** @type {Item[][]} */ ([[]]));

/** @type {(base: bigint, exponent: number) => bigint} */
export const pow = (base, exponent) => base ** BigInt(exponent);

/** @type {(from: number, chosen: number) => bigint} */
export const comb = (from, chosen) =>
  range(0, Math.min(chosen, from - chosen)).reduce((ways, at) => (ways * BigInt(from - at)) / BigInt(at + 1), BigInt(chosen <= from));

/**
 * Where a count differs from the one before, and by how much. A fair die has two.
 * @param {bigint[]} ways
 */
export function changes(ways) {
  /** @type {Map<number, bigint>} */
  const steps = new Map();
  [...ways, 0n].forEach((count, at) => {
    const step = count - (at ? ways[at - 1] : 0n);
    if (step) steps.set(at, step);
  });
  return steps;
}

/** @type {(totals: bigint[], ways: bigint[], start?: number) => void} */
export function addInto(totals, ways, start = 0) {
  while (totals.length < start + ways.length) totals.push(0n);
  ways.forEach((count, at) => (totals[start + at] += count));
}

/**
 * The ways to make each of the first `length` sums: a running sum over the second's changes.
 * @type {(first: bigint[], second: bigint[], length?: number) => bigint[]}
 */
export function convolve(first, second, length = Infinity) {
  if (!first.length || !second.length) return [];
  const sums = zeros(Math.min(first.length + second.length - 1, length));
  for (const [start, step] of changes(second.slice(0, sums.length))) {
    const count = Math.min(first.length, sums.length - start);
    for (let at = 0; at < count; at++) sums[start + at] += step * first[at];
  }
  return accumulate(sums);
}

/**
 * The ways for `count` such dice to make each of their first `length` sums, from P'f = nf'P.
 * @type {(ways: bigint[], count: number, length: number) => bigint[]}
 */
export function power(ways, count, length) {
  const steps = changes(ways);
  const backs = new Set([...steps.keys()].flatMap((at) => [at, at + 1]).filter(Boolean));
  const terms = [...backs].map((back) => {
    const [here, before] = [steps.get(back) ?? 0n, steps.get(back - 1) ?? 0n];
    const constant = BigInt(count) * (BigInt(back) * here - BigInt(back - 2) * before);
    return { back, constant, slope: here - before };
  });
  const sums = [pow(ways[0], count)];
  for (let total = 1; total < length; total++) {
    let found = 0n;
    for (const { back, constant, slope } of terms) {
      if (back > total) break;
      found += (constant - slope * BigInt(total - back)) * sums[total - back];
    }
    sums.push(found / (BigInt(total) * ways[0]));
  }
  return sums;
}
