/** What a roll can ask of a hand of dice or cards. Each measure goes through the faces once, from the lowest. */

import { passes } from "./question.js";
import { corners, times } from "./spans.js";

/**
 * @typedef {import("./symbols.js").Face} Face
 * @typedef {import("./spans.js").Span} Span
 * @typedef {{dice: Span, worths: Span, faces: Face[]}} Outline What is known of a hand before it is dealt.
 *
 * @typedef {object} Measure
 * @property {any} start Its state before any face. States that are equal as strings are the same.
 * @property {(state: any, face: Face, shown: number, below: number, held: number) => any} step
 *   Of a hand of `held` dice, `shown` show this face, and `below` a face before it.
 * @property {(outline: Outline) => Span} span
 * @property {(state: any) => any} [result] Without it, the result is the state.
 * @property {(outline: Outline) => number} [states] About how many it can be in, unless that is one for each result.
 * @property {(face: Face) => number} [adds] For a count: what one die with this face adds.
 * @property {number} [lastNamed] For a count: it adds the same for every face past this.
 */

/** @param {(face: Face) => number} adds @param {number} lastNamed */
const counting = (adds, lastNamed) => ({
  start: 0,
  adds,
  lastNamed,
  /** @type {Measure["step"]} */
  step: (count, face, shown) => count + shown * adds(face),
});

/** How many dice pass a test. A face with no number passes none. @type {(comparison: string, against: number, last?: number) => Measure} */
export const passing = (comparison, against, last) => ({
  ...counting(({ number }) => Number(number !== undefined && passes(number, comparison, against, last)), Math.max(against, last ?? 0)),
  span: ({ dice }) => [0, dice[1]],
});

/** How many times a symbol shows. @param {string} symbol @returns {Measure} */
export function showing(symbol) {
  const adds = (/** @type {Face} */ { symbols }) => symbols.filter((each) => each === symbol).length;
  return { ...counting(adds, -Infinity), span: ({ dice, faces }) => [0, times(dice[1], Math.max(...faces.map(adds)))] };
}

/** The sum of the `most` highest or lowest dice. @type {(most: number, highest: boolean) => Measure} */
export const total = (most, highest) => ({
  start: 0,
  step: (sum, face, shown, below, held) =>
    sum + face.worth * Math.max(Math.min(shown, most - (highest ? held - below - shown : below)), 0),
  span: ({ dice, worths }) => corners(times, dice.map((count) => Math.min(count, most)), worths),
});

/** The most dice that show one face. @type {Measure} */
export const ALIKE = {
  start: 0,
  step: (most, _, shown) => Math.max(most, shown),
  span: ({ dice }) => [Math.min(dice[0], 1), dice[1]],
};

/** The most numbers in a row. Its state is the longest run, the open one, and that one's end. @type {Measure} */
export const RUN = {
  start: [0, 0, 0],
  step(state, { number }, shown) {
    const [longest, open, end] = state;
    if (number === undefined || (open && end === number)) return state;
    const length = end === number - 1 ? open : 0;
    if (shown) return [Math.max(longest, length + 1), length + 1, number];
    return length ? state : [longest, 0, 0];
  },
  result: ([longest]) => longest,
  span: ({ dice, worths, faces }) => [
    Math.min(dice[0], Number(faces.every(({ number }) => number !== undefined))),
    Math.min(dice[1], worths[1] - worths[0] + 1),
  ],
  states(outline) {
    const [low, high] = this.span(outline);
    return 1 + (high - low + 1) ** 2 / 3;
  },
};

/**
 * How many show each face. It is the last resort, since no two hands share a state.
 * Of the faces that do not show it keeps enough to tell that the pool has each symbol and numbers.
 * @type {Measure}
 */
export const WHOLE_HAND = {
  start: [],
  step(/** @type {import("./symbols.js").Faces} */ hand, face, shown) {
    const needless = !shown && !face.symbols.length && hand.some(([{ number }]) => number !== undefined);
    return needless ? hand : [...hand, [face, BigInt(shown)]];
  },
  span: () => [0, Infinity],
};
