/** The frame of a chart that is drawn in the browser. Vega would be ten times the rest of a page. */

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
  function add(name, attributes, text = "") {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, name));
    for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
    element.textContent = text;
  }

  svg.replaceChildren();
  for (const [value, label] of yTicks) {
    add("path", { d: `M${margin} ${y(value)}H${RIGHT}`, class: "rule" });
    add("text", { x: margin - 4, y: y(value), dy: 3, class: "end" }, label);
  }
  for (const [value, label] of xTicks) add("text", { x: x(value), y: BOTTOM + 16 }, label);
  add("text", { x: (margin + RIGHT) / 2, y: BOTTOM + 33 }, xTitle);
  add("text", { transform: `translate(11 ${BOTTOM / 2}) rotate(-90)` }, svg.dataset.y);
  return { x, y, add };
}
