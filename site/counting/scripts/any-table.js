/** Counting at a table that was not simulated. Its twin is engine/any_table.py. */

import { sum } from "../../common/scripts/arithmetic.js";

/** @typedef {Record<string, number>} Step A row of `counting_steps`. */

const PARTS = ["frequency", "win", "square"];

/**
 * An anchor's steps, moved to another rule set.
 * @param {Step[]} anchor
 * @param {Record<string, number>} ruleSet Its row of `counting_rule_sets`.
 * @returns {Step[]}
 */
export const moved = (anchor, { shift_0, shift_1, shift_2, sd_ratio }) =>
  anchor.map((step) => ({
    ...step,
    win: step.win + step.frequency * (shift_0 + shift_1 * step.count + shift_2 * step.count ** 2),
    square: step.square * sd_ratio ** 2,
    square_onward_se: step.square_onward_se * sd_ratio ** 2,
  }));

/**
 * With errors that are at least those of a measured miss, in bets a round.
 * @param {Step[]} steps
 * @param {number} miss
 * @returns {Step[]}
 */
export const allowingFor = (steps, miss) =>
  steps.map((step, at) => {
    const onward = sum(steps.slice(at).map(({ frequency }) => frequency));
    return { ...step, win_onward_se: Math.max(step.win_onward_se, miss * onward) };
  });

/**
 * On the straight line between two runs.
 * @param {Step[]} low
 * @param {Step[]} high
 * @param {number} share Of the way from the one to the other.
 * @returns {Step[]}
 */
export function between(low, high, share) {
  const counts = [...new Set([...low, ...high].map(({ count }) => count))].sort((one, other) => one - other);
  /** @param {(steps: Step[]) => number | undefined} figure */
  const blended = (figure) => (1 - share) * (figure(low) ?? 0) + share * (figure(high) ?? 0);
  return counts.map((count) => {
    const figures = PARTS.flatMap((part) => [
      [part, blended((steps) => steps.find((step) => step.count === count)?.[part])],
      [`${part}_onward_se`, blended((steps) => steps.find((step) => step.count >= count)?.[`${part}_onward_se`])],
    ]);
    return { count, ...Object.fromEntries(figures) };
  });
}
