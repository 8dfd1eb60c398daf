/** Tells a query about dice from the others, which need not wait for the engine to load. */

import { load } from "../../common/scripts/data.js";
import { gist, isFormOf } from "../../common/scripts/search/words.js";
import { inNotation } from "./phrases.js";

const A_DIE = /(?<![a-z])n?[dkw]\s*[\d%f{[]|draw\s*\(/i;
/** The calculator reads this as one die against another. A book with matching dice says more. */
const DOUBLES = /^(?!.*\s(?:or|and|lub|albo)\s).*(?:doubles|dublet)/i;
/** In "k6 na 10" no six-sided die can reach the target, so it is a king and a six in blackjack. */
const A_KING = /^\s*k[2-9]\s+[a-z.]+\s+10\s*\??$/i;

/**
 * The roll whose name this is, such as "advantage", whole or in another form of the word.
 * @param {string} text
 * @param {string[][]} names
 */
function namedRoll(text, names) {
  const typed = gist(text);
  /** @param {string[]} name */
  const isTyped = (name) => name.length === typed.length && name.every((word, at) => isFormOf(typed[at], word));
  return names.find(([, ...both]) => both.map(gist).some(isTyped))?.[0];
}

/** @type {import("../../common/scripts/search/answers.js").Answering} */
export async function answersTo(text, phrases) {
  const roll = namedRoll(text, (await load("dice/index")).names) ?? text;
  if (text && !A_DIE.test(inNotation(roll))) return [];
  const answers = await (await import("./search.js")).answersToRoll(roll, phrases);
  return answers.map((answer) => ({ ...answer, spare: DOUBLES.test(text) || A_KING.test(text) }));
}
