/** The cards that a reader types, in either language. */

import { plain } from "../../common/scripts/letters.js";

/** @typedef {{text: string, unknown?: boolean, absent?: boolean, tooMany?: boolean, copies?: number}} Fault */

const NAMES = { J: "j w jack walet jopek", Q: "q d queen dama", K: "k king krol", A: "a ace as" };
const CARDS = new Map(Object.entries(NAMES).flatMap(([card, names]) => names.split(" ").map((name) => [name, card])));
const LONGEST_QUOTE = 20;

/** Each card as it was typed. Letters need no space between them, as in "KQ9". @param {string} text */
export const wordsIn = (text) =>
  (text.match(/\d+|[^\d\s,;+-]+/g) ?? []).flatMap((word) => (/^[jwqdka]+$/i.test(word) ? [...word] : [word]));

/** @param {string} word */
const cardCalled = (word) => (/^([2-9]|10)$/.test(word) ? word : CARDS.get(plain(word)));

/**
 * @param {string[]} words
 * @param {import("./hands.js").Pack} pack
 * @returns {{cards: string[], fault?: Fault}}
 */
export function readCards(words, pack) {
  /** @type {string[]} */
  const cards = [];
  for (const word of words) {
    const [card, text] = [cardCalled(word), word.slice(0, LONGEST_QUOTE)];
    if (!card) return { cards, fault: { text, unknown: true } };
    const copies = pack.find((each) => each.card === card)?.copies;
    if (!copies) return { cards, fault: { text, absent: true } };
    cards.push(card);
    if (cards.filter((each) => each === card).length > copies) return { cards, fault: { text, tooMany: true, copies } };
  }
  return { cards };
}
