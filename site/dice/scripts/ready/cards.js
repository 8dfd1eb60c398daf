/** So many of a kind in a hand of cards. */

import { range } from "../engine/counts.js";
import { MOST } from "../engine/faults.js";
import { SIGNS } from "../spelling.js";
import { MOST_ROWS } from "./rows.js";

const MOST_HANDS = 15;

/** @type {import("./rows.js").Writer} */
export function cards(state) {
  const [deck, copies, drawn] = [state.deck, state.copies, state.drawn].map(Number);
  if (copies > deck || drawn > deck) return { refused: copies > deck ? "copies" : "drawn" };
  const wantedIn = (/** @type {number} */ hand) => `count(draw(${hand},{wanted:${copies},other:${deck - copies}}),wanted)`;
  const [roll, test] = [wantedIn(drawn), `${SIGNS[state.condition]}${state.wanted}`];
  /** So many numbers from 0 to `last`, with `middle` among them. @type {(middle: number, last: number, count: number) => number[]} */
  function around(middle, last, count) {
    const first = Math.max(Math.min(middle - Math.floor(count / 2), last + 1 - count), 0);
    return range(first, Math.min(first + count, last + 1));
  }
  const hands = around(drawn - 1, Math.min(deck, MOST.dice) - 1, MOST_HANDS).map((before) => before + 1);
  return {
    figures: { question: roll + test, roll },
    tables: (solved) => ({
      hands: hands.map((label) => ({ label, question: wantedIn(label) + test })),
      rows: around(Math.round(solved.roll.mean), Math.min(copies, drawn), MOST_ROWS).map((label) => ({ label, question: `${roll}=${label}` })),
    }),
    more: () => state,
  };
}
