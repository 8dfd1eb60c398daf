/** What a ready question writes from its form. Python's `lookups.py` writes the same for the tables. */

import { range } from "../engine/counts.js";

/**
 * @typedef {{mean: number, sd: number, bounds?: import("../engine/question.js").Bounds}} Solved
 * @typedef {{label: string | number, question?: string, roll?: string, chance?: number}} Row
 *   One that has its `chance` already needs no work.
 *
 * @typedef {object} Written
 * @property {Record<string, string | false>} figures Each in notation. The form always shows `question`, and any `roll`.
 * @property {{name: "casualties", of: string[], wounds: number}} [task] More work for the worker, on some of the figures.
 * @property {(solved: Record<string, Solved>, done?: any) => Record<string, Row[]>} tables `done` is what the task gave.
 * @property {(solved: Record<string, Solved>, done?: any) => object} [more] Anything else for the page.
 *
 * @typedef {(state: Record<string, string>, rolls: Record<string, import("../engine/roll.js").Roll>) => Written | {refused: string}} Writer
 *   `rolls` has the fields that take a roll or a question. `refused` is a key of the question's own faults.
 */

export const MOST_ROWS = 10;
/** A count further than so many standard deviations above the mean has no row. */
const FAR_ABOVE = 5;

/** Some counts around the mean, from 1 up. @param {Solved} solved */
export function countsAround({ mean, sd }) {
  const step = Math.max(Math.round(sd / 2), 1);
  const first = Math.max(Math.round(mean / step) - MOST_ROWS / 2, 1);
  return range(first, first + MOST_ROWS).map((at) => at * step).filter((count, at) => !at || count <= mean + FAR_ABOVE * sd);
}

/** @param {string} roll @param {Solved} solved @returns {Row[]} */
export const atLeast = (roll, solved) => countsAround(solved).map((label) => ({ label, question: `${roll}>=${label}` }));

/** A chance that is not certain stays below 1, though a float could not show the difference. @param {number} chance */
export const shortOfCertain = (chance) => Math.min(chance, 1 - Number.EPSILON);

/** A roll that is never less than nothing. @param {object} roll */
export const notNegative = (roll) => (/[-F[]/.test(`${roll}`) ? `max(${roll},0)` : `${roll}`);

/** @param {number} number */
export const signed = (number) => (number ? `${number > 0 ? "+" : ""}${number}` : "");
