/** The arithmetic of the lessons on dice. */

import { picker } from "../../../common/scripts/random.js";

/**
 * Two dice of so many `sides`, the `total` that is counted, and its exact chance `p`.
 * @typedef {{sides: number, total: number, p: number}} Trial
 */

/** Of a run's shares, so many are kept for each tenfold of throws. */
const POINTS_A_DECADE = 30;

/** The height of the bell curve. @param {number} at @param {number} mean @param {number} sd */
export const bell = (at, mean, sd) => Math.exp(-(((at - mean) / sd) ** 2) / 2) / (sd * Math.sqrt(2 * Math.PI));

/** The first throws of a seed's run. @param {Trial} trial @param {number} seed @param {number} count */
export function firstThrows({ sides }, seed, count) {
  const pick = picker(seed);
  return Array.from({ length: count }, () => [pick(sides) + 1, pick(sides) + 1]);
}

/**
 * The share of hits so far, at ever wider steps, and at the end.
 * @param {Trial} trial @param {number} seed @param {number} throws
 * @returns {number[][]} Each as the throws and the share.
 */
export function runningShares({ sides, total }, seed, throws) {
  const pick = picker(seed);
  const shares = [];
  for (let made = 1, hits = 0, next = 1; made <= throws; made++) {
    if (pick(sides) + pick(sides) + 2 === total) hits++;
    if (made < next && made < throws) continue;
    shares.push([made, hits / made]);
    next = made * 10 ** (1 / POINTS_A_DECADE);
  }
  return shares;
}

/** The hits of each pupil. @param {Trial} trial @param {number} seed @param {number} pupils @param {number} throws */
export function hitsOfEach({ sides, total }, seed, pupils, throws) {
  const pick = picker(seed);
  return Array.from({ length: pupils }, () => {
    let hits = 0;
    for (let made = 0; made < throws; made++) if (pick(sides) + pick(sides) + 2 === total) hits++;
    return hits;
  });
}
