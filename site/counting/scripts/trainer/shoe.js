/** A shoe that is dealt a few cards at a time, and the questions that it puts to a counter. */

import { RANKS } from "../../../blackjack/scripts/cards.js";
import { sum } from "../../../common/scripts/arithmetic.js";

/**
 * @typedef {{kind: "running", cards: string[], right: number, isFresh: boolean, decksLeft: number}} Running
 * @typedef {{kind: "true", running: number, right: number, decksLeft: number}} True
 */

const DECK = RANKS.flatMap((rank) => Array(rank === "10" ? 16 : 4).fill(rank));
const TEN_SPOTS = 4;
/** The share of the shoe that is dealt, and how many deals there are to each question about the true count. */
const [DEALT, TRUE_EVERY] = [0.75, 4];

/**
 * @param {number[]} tags The ace's first.
 * @param {number} decks
 * @param {number} together How many cards are dealt at a time.
 * @param {boolean} isSpanish Then the ten-spots are missing, and count as dealt.
 * @returns {Generator<Running | True, never>}
 */
export function* questionsOf(tags, decks, together, isSpanish) {
  const countOf = (/** @type {string[]} */ cards) => sum(cards.map((rank) => tags[RANKS.indexOf(rank)]));
  for (;;) {
    const left = Array.from({ length: decks }, () => DECK).flat();
    const missing = left.sort().splice(left.indexOf("10"), isSpanish ? TEN_SPOTS * decks : 0);
    let running = countOf(DECK) * (1 - decks) + countOf(missing);
    for (let deal = 1; left.length > (1 - DEALT) * decks * DECK.length; deal++) {
      const cards = Array.from({ length: together }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
      // A player judges the discards to the nearest half deck.
      const decksLeft = Math.max(Math.round((2 * left.length) / DECK.length), 1) / 2;
      running += countOf(cards);
      yield { kind: "running", cards, right: running, isFresh: deal === 1, decksLeft };
      if (!countOf(DECK) && deal % TRUE_EVERY === 0) yield { kind: "true", running, right: Math.floor(running / decksLeft), decksLeft };
    }
  }
}

/** A count as it is typed, such as "-3", "+2" or "1,5". @param {string} typed */
export function readCount(typed) {
  const plain = typed.trim().replace(/^[−–]/, "-").replace(",", ".");
  return /^[+-]?(\d+(\.\d+)?|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}
