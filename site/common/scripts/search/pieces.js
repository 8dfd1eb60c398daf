/** Text cut into pieces: rolls, numbers, words and signs. Each letter is in one piece, so 2d6 is never a card too. */

import { readAmountOrZero } from "../amounts.js";
import { plain } from "../letters.js";

/**
 * @typedef {object} Piece
 * @property {"roll" | "number" | "face" | "faces" | "word" | "sign"} kind A face is a number as a noun, such as "szóstka" or "8s".
 * @property {string} word In lower case, without diacritics.
 * @property {number} start Its place in the text.
 * @property {number} end
 * @property {number} [number]
 *
 * @typedef {Map<string, [Piece["kind"], number]>} Numerals By their words. One that ends in a star is a stem.
 */

const DIE = String.raw`(?:\d+|n)?[dkw](?:\d+|%|f(?![a-z])|\[[^\]]*\]|\{[^}]*\})`;
const MODIFIER = String.raw`k\d+|[kd][hl]\d*|(?:r[ro]?|x|c[sf]|f|min|max)[<>=]*\d+|x(?=cs|k)|!`;
const BRACKETS = String.raw`(?:[a-z]{2,})?\((?=[^)<>=]*\d*[dk]\d)(?![^()]*[<>=≤≥]|[-+])(?:[^()]|\([^()]*\))*\)`;
const TERM = `(?:${DIE}(?:${MODIFIER})*|${BRACKETS})`;
/** In "d20 +5%" and "d6 - 4+" the number is no part of the roll. */
const ADDED = String.raw`\d+(?![\d%]|\+(?!\s*\w)|[.,]\d)`;
const ROLL = String.raw`(?<![a-z\d])(?:\d+[-+*])?${TERM}(?:\s*[-+*/]\s*(?:${TERM}|${ADDED})|\s+plus\s+${TERM})*`;
/** A comma more often parts two cards, as in "10,2", than it starts a fraction. */
const DIGITS = String.raw`[1-9]\d{0,2}(?:,\d{3}|\.000| \d00)+(?!\d)|\d+\.\d+|0,\d+|\d+,\d+(?= ?(?:%|z[lł]|godz|h\b|proc|tys))|\d+`;
/** The plus of "+1d4" is no sign of the 1. */
const SIGN = String.raw`(?:(?:(?<!\d)\+|(?<!\w)-|(?<=\btc)-)(?!\d+[dk]\d))`;
const PIECE = new RegExp(
  [
    String.raw`(?<roll>${ROLL})(?:s\b)?`,
    String.raw`(?<digits>${SIGN}?(?:${DIGITS}))(?:(?<plural>s\b)|(?<thousands>k\b))?`,
    String.raw`(?<word>\p{L}+)`,
    // A hyphen beside a letter only parts words.
    String.raw`(?<![a-z])-(?![a-z])|(?<!\w)-(?=[dk]\d)|[^\s_-]`,
  ].join("|"),
  "gu",
);

/**
 * The text as the vocabulary spells it, and where in the text each of its letters came from.
 * @param {string} text
 */
function folded(text) {
  const letters = text.split("").map((letter) => plain(letter).replace(/['’`]/, "").replace("−", "-"));
  return { letters: letters.join(""), places: [...letters.flatMap((each, at) => Array(each.length).fill(at)), text.length] };
}

/** The word itself, and then its stems from the longest. @param {string} word */
export const stemsOf = (word) => [word, ...[...word].map((_, cut) => `${word.slice(0, word.length - cut)}*`)];

/** @param {RegExpExecArray} found @param {Numerals} numerals @returns {Omit<Piece, "start" | "end">} */
function pieceOf({ 0: whole, groups: { roll, digits, plural, thousands, word } = {} }, numerals) {
  if (roll) return { kind: "roll", word: roll.replace(/\s+plus\s+/g, "+") };
  if (digits) {
    const size = readAmountOrZero(digits.replace(/^[-+]/, "").replace(/\.(?=000)/g, ""));
    return { kind: plural ? "faces" : "number", word: whole, number: (digits[0] === "-" ? -size : size) * (thousands ? 1000 : 1) };
  }
  const [kind, number] = stemsOf(word ?? "")
    .map((stem) => numerals.get(stem))
    .find(Boolean) ?? [word ? "word" : "sign"];
  return { kind, word: whole, number };
}

/** "Twenty four" and "2 thousand" are one number each. @param {Piece[]} pieces @param {Piece} next */
function withCompounds(pieces, next) {
  const [last, { number: added = NaN }] = [pieces.at(-1), next];
  if (last?.kind !== "number" || next.kind !== "number" || /\d/.test(next.word)) return [...pieces, next];
  const { number: first = NaN } = last;
  const isSum = !/\d/.test(last.word) && first >= 20 && first % 10 === 0 && added < (first % 100 ? 10 : 100);
  const number = added === 1000 || next.word === "hundred" ? first * added : isSum ? first + added : undefined;
  return number === undefined
    ? [...pieces, next]
    : [...pieces.slice(0, -1), { ...last, end: next.end, number, word: `${last.word} ${next.word}` }];
}

/**
 * @param {string} text
 * @param {Numerals} numerals
 * @param {string} suffixes The words that Polish glues to a number, between bars.
 * @returns {Piece[]}
 */
export function piecesOf(text, numerals, suffixes) {
  const { letters, places } = folded(text);
  const compounds = [...letters.matchAll(new RegExp(`[a-z]+(?=${suffixes})`, "g"))].filter(([number]) => numerals.has(number));
  const cuts = compounds.map(({ 0: number, index }) => index + number.length);
  const pieces = [0, ...cuts].flatMap((from, at) =>
    [...letters.slice(from, cuts[at]).matchAll(PIECE)].map((found) => ({
      ...pieceOf(found, numerals),
      start: places[from + found.index],
      end: places[from + found.index + found[0].length - 1] + 1,
    })),
  );
  return pieces.reduce(withCompounds, /** @type {Piece[]} */ ([]));
}
