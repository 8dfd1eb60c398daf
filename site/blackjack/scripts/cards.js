/** Cards as people type them. A card is "A", or "2" to "10"; its face is as it was dealt, such as "K♦". */

import { plain } from "../../common/scripts/letters.js";
import { cardView } from "../../common/scripts/pieces.js";

/** @type {Record<string, string>} */
const SUITS = { s: "♠", h: "♥", d: "♦", c: "♣", "♤": "♠", "♡": "♥", "♢": "♦", "♧": "♣" };
/** In the order of a count system's tags. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
/** The Polish jack and queen are W and D. */
const RANK = "10|[a2-9tjqkwd]";
const CARD = new RegExp(`(${RANK})([shdc♠♥♦♣♤♡♢♧])?`, "g");

/** Each rank's sign, and its names: in English, then the stem in Polish. */
const NAMES = [
  ["a", "ace", "as"],
  ["2", "two", "dwoj"],
  ["3", "three", "troj"],
  ["4", "four", "czwor"],
  ["5", "five", "piat"],
  ["6", "six", "szost"],
  ["7", "seven", "siodem"],
  ["8", "eight", "osem"],
  ["9", "nine", "dziewiat"],
  ["10", "ten", "dziesiat"],
  ["j", "jack", "walet"],
  ["q", "queen", "dam"],
  ["k", "king", "krol"],
].map(([sign, english, polish]) => ({
  sign,
  one: new RegExp(`\\b(?:${english}|${polish}(?:a|e|ie|owi|k[ae]|ce)?)\\b`, "g"),
  many: new RegExp(`\\b(?:${english}e?s|${polish}(?:y|ow|ek|ki))\\b`, "g"),
}));

/**
 * Names of cards as their signs: "ace" is "a", and "eights" is "8s".
 * @param {string} folded
 */
const inSigns = (folded) =>
  NAMES.reduce((text, { sign, one, many }) => text.replace(one, sign).replace(many, `${sign}s`), folded);

/**
 * Read cards such as "A 7", "a7", "10/K", "Ad 7♣" or "ace and 7", alike in both languages.
 * A D that follows a rank is its suit, except in "KD" and the like, which would be only one card.
 * @param {string} text
 * @returns {{cards: string[], faces: string[], unread?: string}}
 */
export function readCards(text) {
  const parted = text.replace(/^\s*(10|[2-9ATJQKWD])D\s*$/, "$1 D").replace(/\s(?=[♠♥♦♣♤♡♢♧])/g, "");
  const typed = parted.split(/[\s,;+/\\|&-]+/).filter((word) => !/^(?:and|i|)$/i.test(word));
  const signs = typed.map((word) => inSigns(plain(word)));
  // Between spaces, the k and t of "10k 7t" could be Polish suits or further cards.
  const isUnclear = (/** @type {string} */ word) => typed.length > 1 && /^\d+[kt]$/.test(word);
  const found = signs.flatMap((word) => [...word.matchAll(CARD)]);
  return {
    cards: found.map(([, rank]) => rank.replace(/[tjqkwd]/, "10").toUpperCase()),
    faces: found.map(([, rank, suit = ""]) => rank.toUpperCase() + (SUITS[suit] ?? suit)),
    unread: typed.find((_, at) => signs[at].replace(CARD, "") || isUnclear(signs[at])),
  };
}

/**
 * A hand's total, in which an ace counts as eleven where that does not bust it.
 * @param {string[]} cards
 */
export function totalOf(cards) {
  const hard = cards.reduce((sum, card) => sum + (card === "A" ? 1 : Number(card)), 0);
  return cards.includes("A") && hard <= 11 ? { kind: "soft", total: hard + 10 } : { kind: "hard", total: hard };
}

/**
 * How a hand's suits go together, as the tables spell it.
 * @param {string[]} faces
 * @returns {string | undefined} Nothing, if that turns on a suit that was not given.
 */
export function suitsOf(faces) {
  const suits = faces.flatMap((face) => face.match(/[♠♥♦♣]/) ?? []);
  if (new Set(suits).size > 1) return "mixed";
  if (suits.length === faces.length) return suits[0] === "♠" ? "spades" : "same";
}

/**
 * A hand as the tables spell it: aces first, then from high to low.
 * @param {string[]} cards
 */
export function handName(cards) {
  const order = (/** @type {string} */ card) => (card === "A" ? 11 : Number(card));
  return [...cards].sort((a, b) => order(b) - order(a)).join(",");
}

/**
 * The row of the chart that a hand goes by.
 * @param {string[]} cards
 */
export function rowOf(cards) {
  const { kind, total } = totalOf(cards);
  return cards.length === 2 && cards[0] === cards[1] ? `pair ${cards[0]}` : `${kind} ${total}`;
}

/** A card's view, with its own suit, if one was typed. @param {string} face @param {number} place */
export function faceView(face, place) {
  const [, rank, suit] = /** @type {RegExpMatchArray} */ (face.match(/^(.*?)([♠♥♦♣])?$/));
  return cardView(rank, place, suit);
}
