/** A real board's transition matrix, applied move by move. */

import { axes, canvasIn, percentTicks, setFigures, wholeTicks } from "../../common/scripts/drawing.js";
import { experiment } from "../../common/scripts/experiment.js";

/**
 * @typedef {object} Chain
 * @property {number[]} squares The square of each state. The first state is the start.
 * @property {number[][]} entries Of the matrix: from a state, to a state, with a chance.
 * @property {number[]} longRun By square.
 * @property {string[]} names By square.
 */

/** The chance of each square after so many moves. @param {Chain} chain @param {number} moves */
function chancesAfter({ squares, entries, longRun }, moves) {
  let states = squares.map((_, state) => Number(state === 0));
  for (let move = 0; move < moves; move++) {
    const next = squares.map(() => 0);
    for (const [from, to, p] of entries) next[to] += states[from] * p;
    states = next;
  }
  const chances = longRun.map(() => 0);
  states.forEach((p, state) => (chances[squares[state] - 1] += p));
  return chances;
}

/** @param {HTMLElement} root */
export function start(root) {
  experiment(root, ({ moves }, /** @type {Chain} */ chain) => {
    const chances = chancesAfter(chain, Number(moves));
    const chance = Math.max(...chances);
    const at = chances.indexOf(chance);
    function draw() {
      const [last, top] = [chances.length, 1.05 * Math.max(chance, ...chain.longRun)];
      const { bars, line } = axes(canvasIn(root), {
        across: [0.5, last + 0.5],
        up: [0, top],
        xTicks: wholeTicks(1, last),
        yTicks: percentTicks(0, top),
      });
      bars(
        chances.map((p, at) => [at + 1, p]),
        "fill-1",
      );
      line(
        chain.longRun.flatMap((p, at) => [
          [at + 0.5, p],
          [at + 1.5, p],
        ]),
        "line-2",
      );
      setFigures(
        canvasIn(root),
        chances.map((p, at) => [at + 1, p, chain.longRun[at]]),
      );
    }
    return { moves, chance, square: at + 1, name: chain.names[at], draw };
  });
}
