/** Real cards for a row or a column of the chart. */

import { sum } from "../../../common/scripts/arithmetic.js";
import { cardView } from "../../../common/scripts/pieces.js";
import { RANKS, rowOf, totalOf } from "../cards.js";
import { pick } from "./picking.js";

/** @typedef {{cards: string[], chance: number}} Deal Its chance is about right in any shoe. */

/** @param {Deal[]} deals @returns {Deal[]} */
const withOneMore = (deals) =>
  deals.flatMap(({ cards, chance }) => RANKS.map((rank) => ({ cards: [...cards, rank], chance: (chance * (rank === "10" ? 4 : 1)) / 13 })));

const ONE = withOneMore([{ cards: [], chance: 1 }]);
const TWO = withOneMore(ONE).filter(({ cards }) => totalOf(cards).total < 21);
/** Whether anybody would hit it. @param {Deal} deal */
const isHit = ({ cards }) => (rowOf(cards).startsWith("hard") ? totalOf(cards).total <= 13 : /^soft 1[3-7]/.test(rowOf(cards)));
const THREE = withOneMore(TWO.filter(isHit));
/** @type {Record<string, Deal[] | undefined> | undefined} */
let ofFour;

/** @param {Deal[]} deals @param {(cards: string[]) => string} nameOf @returns {Record<string, Deal[] | undefined>} */
function byName(deals, nameOf) {
  /** @type {Record<string, Deal[]>} */
  const groups = {};
  for (const deal of deals) (groups[nameOf(deal.cards)] ??= []).push(deal);
  return groups;
}

/** The hands of two cards, and of three, that go by each row. */
export const [OF_TWO, OF_THREE] = [TWO, THREE].map((deals) => byName(deals, rowOf));

/**
 * The hands of so many cards that go by a row. Any card after the second was drawn to a low total.
 * @param {string} row
 * @param {number} cards Up to four.
 */
export function ofCards(row, cards) {
  if (cards < 4) return (cards === 2 ? OF_TWO : OF_THREE)[row];
  ofFour ??= byName(withOneMore(THREE.filter(isHit)), rowOf);
  return cards === 4 ? ofFour[row] : undefined;
}

/** What the dealer shows in each column: an upcard, or two cards with that total. */
export const SHOWN = { ...byName(ONE, ([card]) => card), ...byName(TWO, (cards) => Object.values(totalOf(cards)).join(" ")) };

/** @param {Deal[]} deals */
export const chanceOf = (deals) => sum(deals.map(({ chance }) => chance));

/** A ten-valued card is any of those that the deck has. @param {string} rank */
export function faceOf(rank, isSpanish = false) {
  const face = rank === "10" ? pick(["10", "J", "Q", "K"].slice(Number(isSpanish))) : rank;
  return cardView(face, pick([0, 1, 2, 3]));
}

/** The views of one of these deals' cards. @param {Deal[]} deals */
export const dealtFrom = (deals, isSpanish = false) => pick(deals, ({ chance }) => chance).cards.map((rank) => faceOf(rank, isSpanish));
