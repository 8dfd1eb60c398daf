/** The totals of more and more dice, beside the bell curve. */

import { axes, canvasIn, evenly, percentTicks, setFigures, wholeTicks } from "../../../common/scripts/drawing.js";
import { experiment } from "../../../common/scripts/experiment.js";
import { bell } from "./chance.js";

/** @param {HTMLElement} root */
export function start(root) {
  experiment(root, ({ dice }, /** @type {{mean: number, sd: number, chances: number[][]}[]} */ pools) => {
    const { mean, sd, chances } = pools[Number(dice) - 1];
    const rows = chances.map(([total, p]) => [total, p, bell(total, mean, sd)]);
    function draw() {
      const [low, high] = [rows[0][0] - 0.5, rows[rows.length - 1][0] + 0.5];
      const top = 1.05 * Math.max(bell(mean, mean, sd), ...chances.map(([, p]) => p));
      const { bars, line } = axes(canvasIn(root), {
        across: [low, high],
        up: [0, top],
        xTicks: wholeTicks(low, high),
        yTicks: percentTicks(0, top),
      });
      bars(chances, "fill-1");
      line(
        evenly(low, high).map((total) => [total, bell(total, mean, sd)]),
        "line-2 dashed",
      );
      setFigures(canvasIn(root), rows);
    }
    return { dice, gap: Math.max(...rows.map(([, p, curve]) => Math.abs(p - curve))), draw };
  });
}
