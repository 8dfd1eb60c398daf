/** Plain words for the notation of "so many of so many", which is hard to read for someone who asked in words. */

import { filled } from "../../common/scripts/search/answers.js";
import { shown } from "./spelling.js";

const OF_DICE = /^(?<total>\d+)d(?<sides>\d+)cs(?<test>[<>=]+)(?<face>\d+)(?<sign>[<>=]+)(?<count>\d+)$/;
const OF_THROWS = /^repeat\((?<total>\d+),\((?<event>[^;]*)\)\)(?<sign>[<>=]+)(?<count>\d+)$/;

/**
 * Such as "Heads: exactly 2 of 3". Nothing, for a question of another shape.
 * @param {string} text
 * @param {boolean | undefined} isCoin
 * @param {any} phrases
 */
export function countedInWords(text, isCoin, { counted, words }) {
  const found = (text.match(OF_DICE) ?? text.match(OF_THROWS))?.groups;
  if (!found) return undefined;
  const { event, sides, test, face, sign } = found;
  const dice = () => filled(counted.dice, { die: shown(`1d${sides}`).slice(1), faces: filled(words[`face${test}`], { number: face }) });
  const what = event ? filled(counted.throws, { event: shown(event) }) : isCoin ? counted.sides[face] : dice();
  return `${what}: ${filled(counted.signs[sign], found)}`;
}
