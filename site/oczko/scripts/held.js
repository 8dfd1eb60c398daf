/** The player's hand in a question: its cards, or only its total. */

import { TARGET } from "./hands.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{cards?: string[], total?: number}} Held
 */

const [LOWEST_PIPS, HIGHEST_PIPS] = [2, 10];
const [MOST_ALIKE, HIGHEST_TOTAL] = [4, 31];
const NAMED = "card|cards|face|number";
const ANY_CARD = `${NAMED}|ace|letter`;

/** The nearest token on one side that does more than join a list. @param {Token} token @param {Words} words @param {number} step @returns {Token | undefined} */
function neighbour(token, words, step) {
  const next = words.beside(token, step);
  return next && (next.text === "," || next.is("and")) ? neighbour(next, words, step) : next;
}

/** Whether a word that has other senses, such as "as" or "w", is a card here. @param {Token} token @param {Words} words */
function isCardHere(token, words) {
  if (token.word === "as") return document.documentElement.lang === "pl";
  const isBesideACard = [-1, 1].some((step) => neighbour(token, words, step)?.is(ANY_CARD));
  return /^[ADWd]$/.test(token.text) && isBesideACard;
}

/** As the "w" of "k w 6", which may be a jack. @param {Token} token @param {Words} words */
function mayBeACard(token, words) {
  const [before, after] = [-1, 1].map((step) => neighbour(token, words, step));
  const isArticle = token.text === "a" && words.beside(token, 1)?.is(NAMED) && !words.beside(token, -1)?.is(ANY_CARD);
  if (token.text.length > 1 || isArticle) return false;
  const endsAList = words.beside(token, 1)?.is("stop") ?? true;
  return (before?.is(ANY_CARD) && (endsAList || after?.is(ANY_CARD))) || (after?.is(ANY_CARD) && /^[a-z]$/.test(after.text));
}

/** @param {Token} token */
const cardOf = (token) => token.value("card|cards|letter") ?? (token.is("ace") ? "A" : `${token.number}`);

/** @param {string} card */
const isCard = (card) => !/\d/.test(card) || (/^\d+$/.test(card) && Number(card) >= LOWEST_PIPS && Number(card) <= HIGHEST_PIPS);

/**
 * Nothing, unless the words clearly give one hand, and it is the player's.
 * @param {Words} words
 * @returns {Held | undefined}
 */
export function takeHand(words) {
  if (words.all("other|versus").length) return undefined;
  /** @type {string[]} */
  const cards = [];
  const isCount = (/** @type {Token} */ { number }) => Number.isInteger(number) && number > 1 && number <= MOST_ALIKE;
  for (let alike; (alike = words.match("number cards|faces", isCount));) cards.push(...Array(alike[0].number).fill(cardOf(alike[1])));
  // "Kings" does not say how many.
  if (words.all("cards|faces").length) return undefined;
  const single = words.use(...words.all().filter((token) => token.is(NAMED) || isCardHere(token, words)));
  // In "4 blotki" the number counts something that we do not know.
  const counts = single.some((token) => token.is("number") && words.beside(token, 1)?.isUnknown);
  if (counts || words.all("ace|letter").some((token) => mayBeACard(token, words))) return undefined;
  cards.push(...single.map(cardOf));
  if (cards.length > 1) return cards.every(isCard) ? { cards } : undefined;
  const total = Number(cards[0]);
  // "Dziesiątka" is one card, and "piętnastka" a total.
  const isTotal = Number.isInteger(total) && total > 0 && total <= HIGHEST_TOTAL && (single[0].is("number") || total > HIGHEST_PIPS);
  // In "oczko 21" the number is more of the game's name, and in "oczko 24" a pack.
  return isTotal && (total < TARGET || words.has("action|should")) ? { total } : undefined;
}
