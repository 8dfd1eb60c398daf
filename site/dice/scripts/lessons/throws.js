/** One run of throws: the first few as dice, and the estimate as it settles. */

import { axes, canvasIn, percentTicks, setFigures } from "../../../common/scripts/drawing.js";
import { experiment } from "../../../common/scripts/experiment.js";
import { say } from "../../../common/scripts/numbers.js";
import { dieView } from "../../../common/scripts/pieces.js";
import { firstThrows, runningShares } from "./chance.js";

/** @param {SVGElement} svg @param {number[][]} shares @param {number} p */
function drawRun(svg, shares, p) {
  const decades = Math.round(Math.log10(shares[shares.length - 1][0]));
  const top = Math.max(2 * p, ...shares.map(([, share]) => share));
  const powers = [...Array(decades + 1).keys()].filter((power) => decades <= 4 || power % 2 === 0);
  const { line } = axes(svg, {
    across: [0, decades * 1.06],
    up: [0, top],
    xTicks: powers.map((power) => [power, say.brief(10 ** power)]),
    yTicks: percentTicks(0, top),
  });
  line(
    [0, decades].map((power) => [power, p]),
    "line-2 dashed",
  );
  line(
    shares.map(([throws, share]) => [Math.log10(throws), share]),
    "line-1",
  );
  setFigures(
    svg,
    shares.map((row) => [...row, p]),
  );
}

/** @param {HTMLElement} root */
export function start(root) {
  experiment(root, (state, trial) => {
    const [seed, throws] = [Number(state.seed), Number(state.throws)];
    const first = firstThrows(trial, seed, trial.few).map((dice) => ({ dice, isHit: dice[0] + dice[1] === trial.total }));
    const [firstHits, shares] = [first.filter(({ isHit }) => isHit).length, runningShares(trial, seed, throws)];
    return {
      first: first.map(({ dice, isHit }) => ({ dice: dice.map(dieView), attributes: { class: isHit ? "throw marked" : "throw" } })),
      firstHits,
      firstShare: firstHits / trial.few,
      throws,
      share: shares[shares.length - 1][1],
      draw: () => drawRun(canvasIn(root), shares, trial.p),
    };
  });
}
