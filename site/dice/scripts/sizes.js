/** A table across sizes: a roll with an N in it, for each N, against each target. */

import { say } from "../../common/scripts/numbers.js";
import { range } from "./engine/counts.js";
import { attempt, RollError } from "./engine/faults.js";
import { read } from "./engine/notation.js";
import { MOST_WORK } from "./engine/size.js";
import { readingOf } from "./reading.js";
import { chanceView } from "./views.js";

const MOST_SIZES = 30;
const PLACE = /(?<!MI)N|(?<![a-z])n(?=[dkw][\d%f{[])/g;

/** @param {number} size */
export const withSize = (size) => (/** @type {string} */ text) => text.replace(PLACE, String(size));

/** Whether the text is a roll only once its N is a number. @param {import("./reading.js").Source} source */
export function hasSizes({ text, dialect }) {
  const isRead = (/** @type {string} */ each) => !(attempt(() => read(each, dialect)) instanceof RollError);
  return !isRead(text) && [1, 6, 12, 100].some((size) => isRead(withSize(size)(text)));
}

/**
 * The roll for each N that makes sense of it. Nothing, if the text has no N.
 * @param {import("./reading.js").Source} source
 * @param {{from: string, to: string}} state
 * @param {import("./engine/size.js").NamedDice} dice
 */
export function sizesOf({ text, dialect }, { from, to }, dice) {
  if (!hasSizes({ text, dialect })) return undefined;
  const [first, last] = [from, to].map((end) => (/^\s*\d+\s*$/.test(end) ? Number(end) : NaN));
  if (!(first <= last && last - first < MOST_SIZES)) return { badRange: MOST_SIZES };
  const all = range(first, last + 1).map((size) => ({ size, reading: readingOf({ text: withSize(size)(text), dialect }, dice) }));
  const readings = all.flatMap(({ size, reading }) => (reading instanceof RollError ? [] : [{ size, ...reading }]));
  const faults = all.flatMap(({ size, reading }) => (reading instanceof RollError ? [{ size, kind: reading.kind }] : []));
  if (readings.reduce((work, reading) => work + reading.work, 0) > MOST_WORK) return { fault: new RollError("large") };
  if (!readings.length) return { fault: new RollError(faults[0].kind) };
  return { readings, leftOut: faults[0] && { sizes: faults.map(({ size }) => size).join(", "), kind: faults[0].kind } };
}

/** In percent. What is only nearly impossible, or nearly certain, says so. @param {number} chance */
function cellOf(chance) {
  const rounded = Math.round(1000 * chance);
  const near = (rounded === 0 && chance > 0 && `<${say.points(0.001, 1)}`) || (rounded === 1000 && chance < 1 && `>${say.points(0.999, 1)}`);
  return { text: near || say.points(chance, rounded % 1000 ? 1 : 0), heat: { style: `--heat:${chance}` } };
}

/** @param {{size: number}[]} readings @param {ReturnType<import("./workshop.js").Tasks["grid"]>} grid */
export const sizesView = (readings, { rows, columns }) => ({
  columns: columns.map(({ mean, sd, bounds }, at) => ({ ...readings[at], mean, sd, ...(bounds && chanceView(bounds)) })),
  asked: Boolean(columns[0].bounds),
  rows: rows.map(({ target, chances }) => ({ target, cells: chances.map(cellOf) })),
});
