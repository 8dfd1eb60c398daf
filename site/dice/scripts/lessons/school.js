/** Many runs of throws, and the bell that their estimates make. */

import { axes, canvasIn, evenly, percentTicks, setFigures, wholeTicks } from "../../../common/scripts/drawing.js";
import { experiment } from "../../../common/scripts/experiment.js";
import { bell, hitsOfEach } from "./chance.js";

const [PUPILS, MOST_BARS] = [1000, 30];

/** @param {SVGElement} svg @param {number[]} hits @param {number} throws @param {number} p @param {number} error */
function drawPile(svg, hits, throws, p, error) {
  const [least, most] = [Math.min(...hits), Math.max(...hits)];
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const counts = Array(Math.floor((most - least) / width) + 1).fill(0);
  for (const each of hits) counts[Math.floor((each - least) / width)]++;
  const step = width / throws;
  const expected = (/** @type {number} */ share) => hits.length * step * bell(share, p, error);
  const piles = counts.map((count, at) => [(least + at * width + (width - 1) / 2) / throws, count]);
  const [low, high] = [piles[0][0] - step / 2, piles[piles.length - 1][0] + step / 2];
  const top = 1.05 * Math.max(expected(p), ...counts);
  const { bars, line } = axes(svg, { across: [low, high], up: [0, top], xTicks: percentTicks(low, high, 5), yTicks: wholeTicks(0, top) });
  bars(piles, "fill-1", 0.42 * step);
  line(
    evenly(low, high).map((share) => [share, expected(share)]),
    "line-2 dashed",
  );
  setFigures(
    svg,
    piles.map(([share, count]) => [share, count, expected(share)]),
  );
}

/** @param {HTMLElement} root */
export function start(root) {
  experiment(root, (state, trial) => {
    const each = Number(state.each);
    const [hits, error] = [hitsOfEach(trial, Number(state.school), PUPILS, each), Math.sqrt((trial.p * (1 - trial.p)) / each)];
    const margin = trial.interval * error;
    const within = hits.filter((count) => Math.abs(count / each - trial.p) <= margin).length;
    return { each, margin, within, pupils: PUPILS, draw: () => drawPile(canvasIn(root), hits, each, trial.p, error) };
  });
}
