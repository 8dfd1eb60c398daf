/** The bankroll's likely range over a trip. */

import { axes, headingsOf, setFigures, ticks } from "../../common/scripts/drawing.js";
import { say } from "../../common/scripts/numbers.js";

const POINTS = 40;
/** The chance of ending below each band, the outer one first. */
export const TAILS = [0.05, 0.25];

/**
 * @param {SVGElement} svg
 * @param {number} hours
 * @param {(hours: number, chance: number) => number} money The percentile after so long.
 */
export function drawRange(svg, hours, money) {
  // The range opens quickly at first, so the points lie closer there.
  const times = Array.from({ length: POINTS + 1 }, (_, at) => hours * ((at || 0.01) / POINTS) ** 2);
  const percentile = (/** @type {number} */ chance) => times.map((time) => money(time, chance));
  const bands = TAILS.map((tail) => [percentile(tail), percentile(1 - tail)]);
  const [low, high] = [Math.min(...bands[0][0]), Math.max(...bands[0][1])];
  const { x, y, add, line } = axes(svg, {
    across: [0, hours],
    up: [low, high],
    xTicks: ticks(0, hours, 0, 5).map((time) => [time, say.number(time)]),
    yTicks: ticks(low, high).map((amount) => [amount, say.brief(amount)]),
  });
  const points = (/** @type {number[]} */ amounts) => amounts.map((amount, at) => `${x(times[at])} ${y(amount)}`);
  for (const [lower, upper] of bands) {
    add("path", { d: `M${[...points(lower), ...points(upper).reverse()].join("L")}Z`, class: "band" });
  }
  const median = percentile(0.5);
  line(times.map((time, at) => [time, median[at]]), "line-1");
  const [[lowest, highest], [lower, upper]] = bands;
  const percentiles = [...TAILS, 0.5, 1 - TAILS[1], 1 - TAILS[0]].map((chance) => say.percent(chance, 0));
  setFigures(svg, times.map((time, at) => [time, lowest[at], lower[at], median[at], upper[at], highest[at]]), headingsOf(svg, percentiles));
}
