/** The calculator's chart. */

import { axes, percentTicks, ticks } from "../../common/scripts/drawing.js";
import { say } from "../../common/scripts/numbers.js";

/** @typedef {import("./solving.js").Bar} Bar */

const [MOST_PARTED_BARS, LONGEST_LABEL] = [70, 28];
const COLOURS = [2, 3, 4, 5];
const DASHES = ["", "5 2", "2 2"];

/** The attributes of the line for the nth roll that is laid over the first. @param {number} number */
export const lineStyle = (number) => ({
  stroke: `var(--chart-${COLOURS[number % COLOURS.length]})`,
  "stroke-dasharray": DASHES[number % DASHES.length],
  "stroke-width": 1.5,
  fill: "none",
});

/** Totals such as those of 3d6*5 lie apart, and their bars are as wide as that. @param {Bar[]} bars */
const gapOf = (bars) => (bars.length > 1 ? Math.min(...bars.slice(1).map(({ first }, at) => first - bars[at].last)) : 1);

/** The bars, parted wherever totals cannot come up. @param {Bar[]} bars */
function runsOf(bars) {
  const gap = gapOf(bars);
  const starts = [...bars.keys()].filter((at) => !at || bars[at].first - bars[at - 1].last > gap);
  return starts.map((start, at) => bars.slice(start, starts[at + 1]));
}

/**
 * @param {SVGElement} svg
 * @param {Bar[][]} series The first is drawn as bars, and the others as lines.
 * @param {string} label
 * @param {(total: number) => boolean} isFavourable
 */
export function drawChart(svg, series, label, isFavourable) {
  const [[bars], all] = [series, series.flat()];
  const gap = gapOf(bars);
  const low = Math.min(...all.map(({ first }) => first)) - gap / 2;
  const high = Math.max(...all.map(({ last }) => last)) + gap / 2;
  const top = Math.max(...all.map(({ chance }) => chance));
  const room = Math.min(6, 24 / say.fixed(Math.max(-low, high)).length);
  const { x, y, add } = axes(svg, {
    across: [low, high],
    up: [0, top],
    xTicks: ticks(low, high, 1, room).map((total) => [total, say.fixed(total)]),
    yTicks: percentTicks(0, top),
    xTitle: label.length > LONGEST_LABEL ? svg.dataset.x : `${svg.dataset.x}: ${label}`,
  });

  const half = Math.max(gap * (high - low > MOST_PARTED_BARS * gap ? 0.5 : 0.42), (high - low) / 600);
  /** @param {Bar} bar */
  const outline = ({ first, last, chance }) => `M${x(first - half)} ${y(0)}V${y(chance)}H${x(last + half)}V${y(0)}`;
  for (const marked of [false, true]) {
    const d = bars.filter(({ first }) => isFavourable(first) === marked).map(outline).join("");
    add("path", { d, class: marked ? "favourable fill-1" : "other" });
  }
  /** @param {Bar} bar */
  const point = ({ first, last, chance }) => `${x((first + last) / 2)} ${y(chance)}`;
  /** A total on its own is a dash. @param {Bar[]} run */
  const stroke = (run) => `M${run.map(point).join("L")}${run.length > 1 ? "" : "m-2.5 0h5"}`;
  series.slice(1).forEach((line, number) => add("path", { d: runsOf(line).map(stroke).join(""), ...lineStyle(number) }));
}
