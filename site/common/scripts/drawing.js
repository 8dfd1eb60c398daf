/** The frame of a chart that is drawn in the browser. Vega would be ten times the rest of a page. */

import { addShape, part, parts } from "./dom.js";
import { say } from "./numbers.js";

const [RIGHT, TOP, BOTTOM] = [340, 8, 164];
const [LEAST_MARGIN, TITLE_WIDTH, LETTER_WIDTH] = [58, 24, 7];

/** Round numbers from `low` to `high`. @param {number} low @param {number} high */
export function ticks(low, high, least = 0, count = 6) {
  const rough = Math.max((high - low) / count, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, at) => (first + at) * step);
}

/** @param {number} low @param {number} high @returns {[number, string][]} */
export const wholeTicks = (low, high) => ticks(low, high, 1).map((value) => [value, say.whole(value)]);

/** @param {number} low @param {number} high @returns {[number, string][]} */
export const percentTicks = (low, high, count = 6) => ticks(low, high, 0, count).map((share) => [share, `${say.number(100 * share)}%`]);

/** Enough places from `low` to `high` to draw a smooth curve through. @param {number} low @param {number} high */
export const evenly = (low, high, steps = 80) => Array.from({ length: steps + 1 }, (_, at) => low + ((high - low) * at) / steps);

/**
 * Clear the chart and draw its axes, whose titles are in its `data-x` and `data-y`.
 * @param {SVGElement} svg
 * @param {object} frame
 * @param {number[]} frame.across The values at its left and right.
 * @param {number[]} frame.up Those at its bottom and top.
 * @param {[number, string][]} frame.xTicks
 * @param {[number, string][]} frame.yTicks
 * @param {string} [frame.xTitle]
 */
export function axes(svg, { across: [left, right], up: [bottom, top], xTicks, yTicks, xTitle = svg.dataset.x }) {
  const margin = Math.max(LEAST_MARGIN, ...yTicks.map(([, label]) => TITLE_WIDTH + LETTER_WIDTH * label.length));
  const x = (/** @type {number} */ value) => (margin + ((value - left) / (right - left)) * (RIGHT - margin)).toFixed(2);
  const y = (/** @type {number} */ value) => (BOTTOM - ((value - bottom) / (top - bottom)) * (BOTTOM - TOP)).toFixed(2);

  /** @param {string} name @param {object} attributes */
  const add = (name, attributes, text = "") => addShape(svg, name, attributes, text);

  svg.replaceChildren();
  for (const [value, label] of yTicks) {
    add("path", { d: `M${margin} ${y(value)}H${RIGHT}`, class: "rule" });
    add("text", { x: margin - 4, y: y(value), dy: 3, class: "end" }, label);
  }
  for (const [value, label] of xTicks) add("text", { x: x(value), y: BOTTOM + 16 }, label);
  add("text", { x: (margin + RIGHT) / 2, y: BOTTOM + 33 }, xTitle);
  add("text", { transform: `translate(11 ${BOTTOM / 2}) rotate(-90)` }, svg.dataset.y);

  /** @param {number[][]} points @param {string} style */
  const line = (points, style) => add("path", { d: `M${points.map(([at, up]) => `${x(at)} ${y(up)}`).join("L")}`, class: style });
  /** @param {number[][]} points @param {string} style @param {number} half Half of a bar's width. */
  const bars = (points, style, half = 0.42) =>
    add("path", { d: points.map(([at, up]) => `M${x(at - half)} ${y(0)}V${y(up)}H${x(at + half)}V${y(0)}`).join(""), class: style });
  return { x, y, add, line, bars };
}

/** The chart's `<figure>`. @param {SVGElement} svg @returns {any} */
const frameOf = (svg) => svg.closest("figure");

/**
 * The headings for a chart's figures: its axes' titles, and each series in its key.
 * @param {SVGElement} svg
 * @param {string[]} [series] If they are not those of its key.
 */
export function headingsOf(svg, series = parts(frameOf(svg), ".legend li").map((each) => each.textContent.trim())) {
  return [svg.dataset.x ?? "", ...(series.length ? series.map((name) => `${svg.dataset.y}: ${name}`) : [svg.dataset.y ?? ""])];
}

/**
 * Give the figures that a reader gets by saving the chart as CSV.
 * @param {SVGElement} svg
 * @param {(string | number | null)[][]} rows
 */
export function setFigures(svg, rows, headings = headingsOf(svg)) {
  frameOf(svg).dataset.figures = JSON.stringify([headings, ...rows]);
}

/** @param {ParentNode} root @returns {SVGElement} */
export const canvasIn = (root) => part(root, "svg.drawn");
