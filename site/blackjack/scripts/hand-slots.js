/** The hand that a question is about: the player's cards or total, and what the dealer shows. */

import { readCards, totalOf } from "./cards.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{faces: string[], kind?: string, total?: number, tokens: Token[]}} Side Its cards as they were typed, or its total.
 * @typedef {{row?: string, cards?: string[], faces?: string[], shown: string[], total?: string, isForEach?: boolean}} Hand
 *   A row of the chart, such as "hard 16", or else the very cards; and the dealer's cards or total.
 */

const CARD = "number|face|card|cards|written_cards";
const VERSUS = "versus|dealer";

/**
 * A small "a" is more often an English article, or a Polish "and", than an ace. "As" is an ace only in Polish.
 * @param {Token} token
 * @param {Words} words
 */
function isAce(token, words) {
  if (token.is("ace_in_polish")) return document.documentElement.lang === "pl" || token.text === "As";
  const [before, next, after] = [-1, 1, 2].map((places) => words.beside(token, places));
  if (!next || next.is("stop|versus|and|till") || next.start === token.end) return true;
  if (before?.is(VERSUS)) return !next.is(`${CARD}|dealer|soft|hard|pair|article`) && (next.matters || token.text === "A");
  // "A 7 vs 9" is an ace and a seven, and "a 5 and a 6" has no ace.
  const isBeforeCard = next.is(`${CARD}|article`) && !(next.number > 10) && !after?.is("and");
  return token.text === "A" ? isBeforeCard || !next.is(`${CARD}|soft|hard|pair`) : !before && isBeforeCard && Boolean(after?.is(`${VERSUS}|onto|stop`));
}

/** Before the upcard, "8d" and "6/5" are cards and no rules. @param {Token} token @param {Words} words */
function isCardsLikeARule(token, words) {
  const [before, next] = [-1, 1].map((places) => words.beside(token, places));
  const isAmongCards = token.is("decks") ? /^\d+d$/i.test(token.text) && (next?.is("versus") ? !(Number(before?.number) > 10) : next?.is("written_cards|faces") || before?.is("versus")) : false;
  return isAmongCards || (token.is("payout") && /^\d+\s*[-/]\s*\d+$/.test(token.text) && next?.is(`${VERSUS}|onto`) && !before?.is(CARD));
}

/** The cards that a token stands for. None, for a number that is no card. @param {Token} token @param {Words} words */
function facesOf(token, words) {
  if (token.is("card|cards")) return [token.value("card|cards")];
  if (token.is("article|ace_in_polish")) return isAce(token, words) ? ["A"] : [];
  if (token.is("written_cards") || isCardsLikeARule(token, words)) return readCards(token.text).faces;
  if (!token.is("number|face")) return [];
  if (token.number >= 2 && token.number <= 10 && Number.isInteger(token.number)) return [`${token.number}`];
  // "88" is two eights.
  return /^[2-9]{2}$/.test(token.word) && !words.beside(token, -1)?.is("hard|soft") ? [...token.word] : [];
}

/**
 * Adds a token to one side's cards or total.
 * @param {Side} side
 * @param {Token} token
 * @param {Words} words
 */
function addTo(side, token, words) {
  const [faces, before] = [facesOf(token, words), side.tokens.at(-1)];
  const isPlural = token.is("faces|cards") && before === words.beside(token, -1);
  if (token.is("soft|hard")) side.kind = token.is("soft") ? "soft" : "hard";
  else if (isPlural && before?.is("number") && before.number <= 4 && side.faces.length && /[a-z]/.test(before.word + token.word.slice(-2, -1))) {
    // "Two eights" and "three 7s".
    side.faces.splice(-1, 1, ...Array(before.number).fill(faces[0]));
  } else if (faces.length) side.faces.push(...(token.is("faces") && side.faces.length && /^\d+s$/.test(token.word) ? [`${faces[0]}♠`] : faces));
  else if (token.is("number|face") && token.number > 10 && token.number <= 21 && (side.total ?? token.number) === token.number) side.total = token.number;
  else return;
  side.tokens.push(token);
}

/** @param {Side} side */
const isEmpty = ({ faces, total }) => !faces.length && total === undefined;

/**
 * Goes through the tokens, and follows whose cards they speak of.
 * @param {Words} words
 */
export function sidesOf(words) {
  /** @type {Side[]} */
  const [mine, dealers] = [{ faces: [], tokens: [] }, { faces: [], tokens: [] }];
  let side = mine;
  for (const token of words.all()) {
    // The Polish "i" is "and", where the English is the player.
    const isMe = token.is("me|action") && !(token.is("and") && document.documentElement.lang === "pl");
    if (token.is("dealer") && side === mine && mine.tokens.length === 1 && mine.tokens[0] === words.beside(token, -1) && token.word === "krupiera") {
      // "Szóstka krupiera" names its owner after the card.
      Object.assign(dealers, mine);
      Object.assign(mine, { faces: [], tokens: [], total: undefined });
    } else if (token.is("versus")) side = side === dealers && !isEmpty(dealers) ? mine : dealers;
    else if (token.is("dealer") || (token.is("him|onto|shown") && !isEmpty(mine) && isEmpty(dealers))) side = isEmpty(dealers) ? dealers : side;
    else if (!isEmpty(dealers) && isEmpty(mine) && (isMe || token.is("stop|with|onto"))) side = mine;
    if (token.is("shown") && isEmpty(dealers) && !words.all(CARD).some(({ start }) => start > token.start) && mine.faces.length) {
      // "With a 6 showing".
      dealers.faces.push(...mine.faces.splice(-1));
      dealers.tokens.push(...mine.tokens.splice(-1));
    }
    addTo(side, token, words);
  }
  return { mine, dealers };
}

/** @param {string[]} faces */
const cardsOf = (faces) => readCards(faces.join(" ")).cards;

/** A side's total, from a number that was typed or from a lone card. @param {Side} side */
export const pointsOf = ({ total, faces }) => total ?? (faces.length === 1 && /^\d+$/.test(faces[0]) ? Number(faces[0]) : undefined);

/** @param {Side} mine @param {boolean} isPair Whether words say so. @returns {Omit<Hand, "shown"> | undefined} */
function heldBy(mine, isPair) {
  const { kind, total, tokens } = mine;
  const faces = mine.faces.length === 1 && (isPair || tokens.at(-1)?.is("faces|cards")) ? [mine.faces[0], mine.faces[0]] : mine.faces;
  if (faces.length < 2) {
    const points = faces.length && total ? undefined : pointsOf(mine);
    return points && points >= (kind === "soft" ? 12 : 4) ? { row: `${kind ?? "hard"} ${points}` } : undefined;
  }
  const [cards, held] = [cardsOf(faces), totalOf(cardsOf(faces))];
  return (total ?? held.total) === held.total && (kind ?? held.kind) === held.kind && held.total <= 21 ? { cards, faces } : undefined;
}

/**
 * Takes the hand, if the words have a whole one.
 * @param {Words} words
 * @returns {Hand | undefined}
 */
export function takeHand(words) {
  const { mine, dealers } = sidesOf(words);
  // In "blackjack 12 4" the card after the total is the dealer's.
  if (mine.total && mine.faces.length === 1 && isEmpty(dealers) && words.has("blackjack") && mine.tokens.at(-1)?.number !== mine.total) dealers.faces = mine.faces.splice(0);
  const own17 = isEmpty(mine) && (!isEmpty(dealers) || words.has("should") || words.tokens.every((token) => token.is("own_17|stop"))) && words.all("own_17")[0];
  const held = own17 ? { row: "soft 17" } : heldBy(mine, words.has("pair|action=split"));
  if (!held) return undefined;
  words.use(...mine.tokens, ...dealers.tokens, own17 || undefined, ...words.all("pair|versus|dealer"));
  // Several upcards, as in "against a 2 or a 3", get the whole row of the chart.
  if (dealers.faces.length > 1 && words.tokens.some((token) => token.is("or") && token.start > dealers.tokens[0].start && token.start < Number(dealers.tokens.at(-1)?.start))) return { ...held, shown: [], isForEach: true };
  const points = pointsOf(dealers);
  return { ...held, shown: dealers.total ? [] : cardsOf(dealers.faces), total: points ? `${dealers.kind ?? "hard"} ${points}` : undefined };
}
