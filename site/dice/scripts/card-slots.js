/** From the words of a question to the form for drawing cards. */

import { takeSign } from "./event-slots.js";

/** @typedef {import("../../common/scripts/search/tokens.js").Words} Words */

/** @type {Record<string, string>} */
const CONDITIONS = { "=": "exactly", ">=": "at-least", "<=": "at-most", ">": "more-than", "<": "less-than" };
const [POKER_DECK, OPENING_HAND, MAGIC_DECK] = [52, 7, 60];
/** A bare number of cards above this is a deck, and no hand. */
const LARGEST_HAND = 20;

/** How many cards of a poker deck are wanted: the aces, the hearts, or "a king or a queen". @param {Words} words */
function takeKind(words) {
  const tokens = words.all("kind");
  // A word that is not understood, in a list of cards, may be another card.
  const isListed = (/** @type {import("../../common/scripts/search/tokens.js").Token} */ token) =>
    [-1, 1].some((side) => words.beside(token, side)?.is("or") && words.beside(token, 2 * side)?.is("kind"));
  words.doubt(words.all().filter((token) => token.isUnknown && isListed(token)));
  // "Ace" and "aces" are one kind.
  const kinds = [...new Map(tokens.map((token) => [token.word.slice(0, 3), Number(token.value("kind"))])).values()];
  if (kinds.length < 2) return words.number("kind");
  // In "a face card: jack, queen or king" the ranks only explain. Two ranks, or two suits, share no card.
  const isExplained = kinds.includes(12) && kinds.every((size) => size === 12 || size === 4);
  const areApart = words.has("or") && new Set(kinds).size === 1;
  if (!isExplained && !areApart) return Number(words.take("kind")?.value("kind"));
  words.use(...tokens);
  return isExplained ? 12 : kinds.length * kinds[0];
}

/** The largest first. @param {Words} words @param {string} concept */
const bySize = (words, concept) => words.all(concept).sort((one, other) => other.number - one.number);

/** @param {Words} words */
function takeDeck(words) {
  return words.number("deck") ?? words.match("cards|number", ({ number }) => number > LARGEST_HAND)?.[0].number;
}

/** Of two numbers of lands, the larger is in the deck. Players of Magic call four copies "a 4-of". @param {Words} words */
function takeCopies(words) {
  const [most] = bySize(words, "lands|copies");
  return most ? Number(words.use(most)[0]?.value("lands|copies")) : words.match("number among")?.[0].number;
}

/** @param {Words} words */
function takeDrawn(words) {
  const [cards] = words.use(bySize(words, "cards")[0]);
  const drawn = cards ?? words.match("drawing number", (_, number) => !words.beside(number, 1)?.is("kind"))?.[1];
  const isOpening = words.takeAll("opening_hand").length > 0;
  return drawn?.number ?? (isOpening ? OPENING_HAND : undefined);
}

/**
 * So many cards of one kind, from a deck. With no number of cards drawn, only the wanted ones are.
 * @param {Words} words
 * @returns {import("./ready-slots.js").Ready | undefined}
 */
export function cardsSlots(words) {
  // In "the deck has 4 queens, can I draw two" the first number only says what is known.
  const [size] = words.find("number kind", ({ number }, token) => token.is(`kind=${number}`)) ?? [];
  if (words.all("number").some(({ number }) => number < size?.number)) words.use(size);
  const [kind, deck] = [takeKind(words), takeDeck(words)];
  const [copies, drawn] = [kind ?? takeCopies(words), takeDrawn(words)];
  const counter = words.all("lands|copies")[0] ?? words.all("number")[0];
  const sign = counter && takeSign(words, counter);
  // "Not a single ace".
  words.use(words.find("none number=1")?.[1]);
  const wanted = words.takeAll("none").length ? 0 : (words.use(counter)[0]?.number ?? (words.take("all") ? drawn : 1));
  if (!copies || wanted === undefined) return undefined;
  if (!drawn) words.takeAll("streak");
  const hand = drawn ?? Math.max(wanted, 1);
  const condition = CONDITIONS[sign ?? (!wanted || (counter && wanted < hand) ? "=" : ">=")];
  const state = { deck: deck ?? (kind ? POKER_DECK : MAGIC_DECK), copies, drawn: hand, condition, wanted };
  return { ready: "cards", state, shown: Object.keys(state), wanted: "hand", pick: ({ figures }) => (figures ? [figures.question] : []) };
}
