/** From what was typed to what is asked. */

import { attempt, RollError } from "./engine/faults.js";
import { Joined } from "./engine/logic.js";
import { read } from "./engine/notation.js";
import { charted, planned } from "./engine/odds.js";
import { asOneRoll } from "./engine/separate-rolls.js";
import { inNotation, NAMES_A_TOTAL, onlyLooksLikeNotation } from "./phrases.js";

/**
 * @typedef {import("./engine/size.js").NamedDice} NamedDice
 * @typedef {{text: string, dialect: string}} Source
 * @typedef {Source & ReturnType<typeof read> & {roll: import("./engine/roll.js").Roll, work: number, aboutTotal?: boolean}} Reading
 *   `roll` is the one to chart. With `aboutTotal`, words have said that the total is meant, and so ruled out other readings.
 */

/** In words, "snake eyes or doubles" is about one roll. Dice that were typed twice stay two rolls. @param {Source} source */
function asPhrase({ text, dialect }) {
  const [plain, aboutTotal] = [inNotation(text), NAMES_A_TOTAL.test(text)];
  const found = read(plain, dialect);
  const { asked } = found;
  const typedTwice = /[dkw]\d.*[dkw]\d/is.test(text);
  const oneRoll = !typedTwice && asked instanceof Joined && (asked.word === "or" || plain.includes("alike(")) && asOneRoll(asked);
  if (!oneRoll) return { text: plain, dialect, aboutTotal, ...found };
  return { text: `${oneRoll.named}`, dialect: "oddsbook", aboutTotal, ...read(`${oneRoll.named}`) };
}

/** Notation, or else a phrase. A fault is that of the text as it was typed. @param {Source} source */
export function understood({ text, dialect }) {
  const asTyped = attempt(() => ({ text, dialect, ...read(text, dialect) }));
  if (!(asTyped instanceof RollError) && !onlyLooksLikeNotation(text)) return asTyped;
  const phrase = attempt(() => asPhrase({ text, dialect }));
  return phrase instanceof RollError ? asTyped : phrase;
}

/** @param {Source} source @param {NamedDice} dice @returns {Reading | RollError} */
export function readingOf(source, dice) {
  const found = understood(source);
  if (found instanceof RollError) return found;
  return attempt(() => ({ ...found, work: planned(found.asked, dice).size.work, roll: charted(found.asked, dice) }));
}
