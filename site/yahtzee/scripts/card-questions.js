/** The questions about a whole score card that the question box answers. The pages declare those about its means. */

import { query } from "../../common/scripts/address.js";
import { given } from "../../common/scripts/search/answers.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 */

/** The faces of a die, and how many of a face keep an upper subtotal on course for the bonus. */
const [SIDES, PAR] = [6, 3];

/** The figures come only when a question needs them. */
const figures = () => import("./card-figures.js");

/** The dice on the table: "3 3 4 5 1", "33451", or "three 4s, a 2 and a 6". @param {Words} words @param {number} most */
export function takeFaces(words, most = Infinity) {
  /** @type {string[]} */
  const faces = [];
  for (const token of words.all("number|face")) {
    const next = words.beside(token, 1);
    if (words.used.has(token) || !/^[1-6]+$/.test(`${token.number}`) || faces.length >= most) continue;
    // In "1 2 3 4 1, sixes or chance" the last number is a die, and no count of sixes.
    const room = most - faces.length;
    const isCount = token.is("number") && next?.is("faces") && !words.used.has(next) && room > 1 && token.number <= Math.min(SIDES, room);
    faces.push(...(isCount ? Array(token.number).fill(`${words.use(next)[0]?.number}`) : `${token.number}`));
    words.use(token);
  }
  return faces;
}

/** @param {Words} words */
async function takeCard(words) {
  const [cards, key] = [await (await figures()).loadCards(), words.value("card")];
  return key ? cards.find(({ card }) => card === key) : cards[0];
}

/**
 * The box that a word names. The game's own name is a box only if it stands among others, or twice.
 * @type {(token: Token, words: Words, card: any, phrases: any) => any}
 */
function boxOf(token, words, card, { goals }) {
  const [before, next] = [words.beside(token, -1), words.beside(token, 1)];
  const isListed = [before, next].some((each) => each?.is("open|filled|and|or"));
  if (token.is("game") && token === words.tokens.find((each) => each.is("game")) && !isListed) return undefined;
  if (token.is("chance") && !(/^(chance|szans[ae])$/.test(token.word) && !/^(of|to|na|that)$/.test(next?.word ?? ""))) return undefined;
  const goal = goals[token.value("goal")];
  const alike = token.value("alike") ?? goal?.alike;
  return card.boxes.find((/** @type {any} */ box) =>
    token.is("faces") ? box.face === token.number : alike ? box.alike === alike : box.box === (goal?.goal.replace("-", "_") ?? "chance"),
  );
}

/** The dice, and the keys of the boxes that are named. @param {Words} words @param {any} card @param {any} phrases */
function takeDiceAndBoxes(words, card, phrases) {
  const isUncounted = (/** @type {Token} */ token) => !words.beside(token, -1)?.is("number");
  const upperBoxes = words.has("open|filled|or") ? words.use(...words.all("faces").filter(isUncounted)) : [];
  const faces = takeFaces(words, phrases.turn.dice);
  const tokens = [...upperBoxes, ...words.all("faces|goal|alike|chance")].filter((token) => boxOf(token, words, card, phrases));
  return { faces, named: words.use(...tokens).map((token) => boxOf(token, words, card, phrases).box) };
}

/** @param {Words} words @param {any} phrases */
async function positionSlots(words, phrases) {
  // "Five twos" alone is a goal, and not the dice on the table.
  const mayBeOnTable = !words.has("faces") || words.has("keep|scoring|should|best|left|having|or");
  const card = phrases.hasCards && mayBeOnTable && (await takeCard(words));
  if (!card) return undefined;
  const upper = words.number("upper");
  const { faces, named } = takeDiceAndBoxes(words, card, phrases);
  // The "only" of "only one roll left" says nothing of the boxes.
  const [areOpen, areFilled] = ["open", "filled"].map(
    (concept) => named.length > 0 && words.all(concept).some((token) => !(token.is("only") && words.beside(token, 1)?.is("left"))),
  );
  // Otherwise the boxes are a choice that the reader is weighing, or else a goal to play for.
  const isForScore = (areOpen || areFilled || !named.length || words.has("scoring|or")) && !words.all("chance").length;
  if (faces.length !== phrases.turn.dice || !isForScore || (areOpen && areFilled)) return undefined;
  if (areOpen) words.take("last_turn");
  const done = card.boxes.filter((/** @type {any} */ { box }) => (areOpen ? !named.includes(box) : areFilled && named.includes(box)));
  const filled = done.map((/** @type {any} */ { box }) => box);
  const scored = card.yahtzee_bonus > 0 && filled.includes(card.yahtzee_box) && Boolean(words.take("number=50"));
  const par = done.reduce((/** @type {number} */ sum, /** @type {any} */ { face }) => sum + PAR * face, 0);
  const left = words.number("left") ?? (words.has("scoring") && !words.has("keep") ? 0 : phrases.turn.rolls - 1);
  return { card, faces, left, filled, scored, upper: upper ?? par, isPar: upper === undefined };
}

/** @param {Words} words @param {any} phrases */
async function scoreSlots(words, phrases) {
  const card = phrases.hasCards && (await takeCard(words));
  const [before, score, , after] = words.match("compare? number scoring? bound?", (_, { number }) => number > 2 * SIDES) ?? [];
  const compare = /** @type {Token | undefined} */ (before ?? after)?.value("compare|bound") ?? ">=";
  // In "13 turns" the number counts something else.
  const next = score && words.beside(score, 1);
  words.doubt(next?.isUnknown ? [next] : []);
  // 33451 is a throw.
  return card && score?.number < 10_000 && !words.has("upper_bonus|upper") ? { card, score: score.number, compare } : undefined;
}

/** @type {import("../../common/scripts/search/answers.js").Question[]} */
export const CARD_QUESTIONS = [
  {
    cue: "game|card|keep|scoring number|face",
    also: "game keep scoring best should throws=1 mean turn scratch",
    slots: positionSlots,
    page: ({ card, faces, left, filled, scored, upper }) =>
      `yahtzee/card/${query(given({ rules: card.card, filled: filled.join(",") || undefined, scored: scored ? "yes" : undefined, upper, faces: faces.join(" "), rolls_left: left }))}`,
    answer: async (asked, phrases) => (await figures()).advice(asked, phrases),
  },
  {
    cue: "game|card number",
    also: "game scoring whole_game best",
    event: "number|scoring|compare",
    slots: scoreSlots,
    page: ({ card, score }) => `yahtzee/scores/${query({ score, rules: card.card })}`,
    answer: async (asked, phrases) => (await figures()).scoreChance(asked, phrases),
  },
];
