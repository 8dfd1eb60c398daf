/** A flat bettor's chance of being ahead. Its twin is `after_rounds` in engine/exact/many_rounds.py. */

import { sum } from "../../common/scripts/arithmetic.js";

/**
 * Count the total S in steps. While |S| < 2K, the sign of S - 1/2 is the mean, over the K angles
 * t = π(k + 1/2)/K, of sin(t(S - 1/2)) / sin(t/2). The expectation of that sine comes from a power
 * of one round's characteristic function. K is so large that under 1e-15 of the chance lies beyond.
 * @param {{result: number[], p: number[]}} round Each result, and its chance.
 * @param {number} steps How many steps make a bet, so that every result is a whole number of them.
 * @param {number} rounds
 */
export function chanceAhead({ result, p }, steps, rounds) {
  const whole = sum(p);
  const outcomes = result.map((won, at) => ({ won: Math.round(won * steps), chance: p[at] / whole }));
  /** @param {(won: number) => number} value */
  const expected = (value) => outcomes.reduce((total, { won, chance }) => total + chance * value(won), 0);

  const mean = expected((won) => won);
  const spread = Math.sqrt(rounds * expected((won) => (won - mean) ** 2));
  const most = Math.max(...outcomes.map(({ won }) => Math.abs(won)));
  const angles = Math.ceil((Math.abs(rounds * mean) + 10 * spread + 10 * most) / 2);
  let sign = 0;
  for (let k = 0; k < angles; k++) {
    const t = (Math.PI * (k + 0.5)) / angles;
    const [real, imaginary] = [expected((won) => Math.cos(t * won)), expected((won) => Math.sin(t * won))];
    const phase = rounds * Math.atan2(imaginary, real) - t / 2;
    sign += (Math.hypot(real, imaginary) ** rounds * Math.sin(phase)) / Math.sin(t / 2);
  }
  return (1 + sign / angles) / 2;
}
