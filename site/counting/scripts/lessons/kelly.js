/** Players who bet one share of their money on a bent coin, toss after toss. */

import { axes, canvasIn, headingsOf, setFigures, ticks, wholeTicks } from "../../../common/scripts/drawing.js";
import { experiment } from "../../../common/scripts/experiment.js";
import { say } from "../../../common/scripts/numbers.js";
import { picker } from "../../../common/scripts/random.js";

/** An odd number, so that one of them is in the middle. */
const PLAYERS = 15;
/** The chart's floor, as a power of ten. A player below it has next to nothing. */
const FLOOR = -2;
const FINE = 1e6;

/** @param {SVGElement} svg @param {number[][]} paths @param {number[]} middle */
function drawPaths(svg, paths, middle) {
  const [tosses, top] = [middle.length - 1, Math.log10(Math.max(...paths.flat())) + 0.3];
  const low = Math.max(FLOOR, Math.floor(Math.log10(Math.min(...paths.flat()))));
  const { line } = axes(svg, {
    across: [0, tosses],
    up: [low, top],
    xTicks: wholeTicks(0, tosses),
    yTicks: ticks(low, top, 1).map((power) => [power, say.brief(10 ** power)]),
  });
  const points = (/** @type {number[]} */ path) => path.map((chips, toss) => [toss, Math.max(low, Math.log10(chips))]);
  for (const path of paths) line(points(path), "line-5 faint");
  line(
    [0, tosses].map((toss) => [toss, Math.log10(middle[0])]),
    "line-2 dashed",
  );
  line(points(middle), "line-1");
  const rows = middle.map((_, toss) => [toss, ...paths.map((path) => path[toss])]);
  setFigures(
    svg,
    rows,
    headingsOf(
      svg,
      paths.map((_, at) => String(at + 1)),
    ),
  );
}

/** @param {HTMLElement} root */
export function start(root) {
  experiment(root, (state, /** @type {{p: number, tosses: number, bankroll: number}} */ { p, tosses, bankroll }) => {
    const [pick, share] = [picker(Number(state.seed)), Number(state.share) / 100];
    const paths = Array.from({ length: PLAYERS }, () => {
      const path = [bankroll];
      for (let toss = 0; toss < tosses; toss++) path.push(path[toss] * (pick(FINE) < p * FINE ? 1 + share : 1 - share));
      return path;
    });
    const middle = [...paths].sort((one, other) => one[tosses] - other[tosses])[(PLAYERS - 1) / 2];
    const ahead = paths.filter((path) => path[tosses] > bankroll).length;
    return { share, ahead, players: PLAYERS, middle: middle[tosses], draw: () => drawPaths(canvasIn(root), paths, middle) };
  });
}
