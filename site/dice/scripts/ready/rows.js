/** What a ready question writes from its form. Python's `lookups.py` writes the same for the tables. */

import { range } from "../engine/counts.js";

/**
 * @typedef {{mean: number, sd: number, bounds?: import("../engine/question.js").Bounds}} Solved
 * @typedef {{label: string | number, question: string, roll?: string, chance?: number}} Row
 *   One that has its `chance` already needs no work.
 *
 * @typedef {object} Written
 * @property {Record<string, string | false>} figures Each in notation. The form always shows `question`, and any `roll`.
 * @property {(solved: Record<string, Solved>) => Record<string, Row[]>} tables
 * @property {(solved: Record<string, Solved>) => object} [more] Anything else for the page.
 *
 * @typedef {(state: Record<string, string>, rolls: Record<string, import("../engine/roll.js").Roll>) => Written | {refused: string}} Writer
 *   `rolls` has the fields that take a roll or a question. `refused` is a key of the question's own faults.
 */

export const MOST_ROWS = 10;

/** The rows for at least each of some counts around the mean. @param {string} roll @param {Solved} solved @returns {Row[]} */
export function atLeast(roll, { mean, sd }) {
  const step = Math.max(Math.round(sd / 2), 1);
  const first = Math.max(Math.round(mean / step) - MOST_ROWS / 2, 1);
  return range(first, first + MOST_ROWS).map((at) => ({ label: at * step, question: `${roll}>=${at * step}` }));
}

/** A roll that is never less than nothing. @param {object} roll */
export const notNegative = (roll) => (/[-F[]/.test(`${roll}`) ? `max(${roll},0)` : `${roll}`);

/** @param {number} number */
export const signed = (number) => (number ? `${number > 0 ? "+" : ""}${number}` : "");
