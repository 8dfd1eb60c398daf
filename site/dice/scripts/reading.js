/** From notation to what is asked. */

import { attempt, RollError } from "./engine/faults.js";
import { read } from "./engine/notation.js";
import { charted, planned } from "./engine/odds.js";

/**
 * @typedef {import("./engine/size.js").NamedDice} NamedDice
 * @typedef {{text: string, dialect: string}} Source
 * @typedef {Source & {aboutTotal?: boolean, unused?: string, others?: string[]}} Worded What words came to. With `aboutTotal` they have
 *   ruled out the other readings of the notation. They may leave some words `unused`, and have `others` of their own.
 * @typedef {Worded & ReturnType<typeof read> & {roll: import("./engine/roll.js").Roll, work: number}} Reading `roll` is the one to chart.
 */

/** @param {Source} source */
export const understood = (source) => attempt(() => ({ ...source, ...read(source.text, source.dialect) }));

/** @param {Source} source @param {NamedDice} dice @returns {Reading | RollError} */
export function readingOf(source, dice) {
  const found = understood(source);
  if (found instanceof RollError) return found;
  return attempt(() => ({ ...found, work: planned(found.asked, dice).size.work, roll: charted(found.asked, dice) }));
}
