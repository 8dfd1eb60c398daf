/** The values of hitting and of standing on each total, against one upcard. */

import { axes, canvasIn, setFigures, ticks } from "../../common/scripts/drawing.js";
import { experiment } from "../../common/scripts/experiment.js";
import { say } from "../../common/scripts/numbers.js";

/** @param {HTMLElement} root */
export function start(root) {
  experiment(root, ({ upcard }, /** @type {Record<string, {total: number, hit: number, stand: number}[]>} */ charts) => {
    const cells = charts[upcard];
    function draw() {
      const up = [-0.8, 0.8];
      const { line } = axes(canvasIn(root), {
        across: [cells[0].total - 0.3, cells[cells.length - 1].total + 0.3],
        up,
        xTicks: cells.map(({ total }) => [total, say.whole(total)]),
        yTicks: ticks(up[0], up[1]).map((value) => [value, say.fixed(value, 1, true)]),
      });
      line(
        cells.map(({ total, hit }) => [total, hit]),
        "line-1",
      );
      line(
        cells.map(({ total, stand }) => [total, stand]),
        "line-2 dashed",
      );
      setFigures(
        canvasIn(root),
        cells.map(({ total, hit, stand }) => [total, hit, stand]),
      );
    }
    return { upcard, standFrom: cells[cells.findLastIndex(({ hit, stand }) => hit > stand) + 1].total, draw };
  });
}
