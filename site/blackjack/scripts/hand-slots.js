/** The cards that a question is about: the player's hand or total, and what the dealer shows. */

import { readCards, totalOf } from "./cards.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{faces: string[], kind?: string, total?: number, tokens: Token[]}} Side Its cards as they were typed, or its total.
 * @typedef {{row?: string, cards?: string[], faces?: string[], shown: string[], total?: string, isForEach?: boolean, upcards?: string[]}} Hand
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
  return token.text === "A"
    ? isBeforeCard || !next.is(`${CARD}|soft|hard|pair`)
    : !before && isBeforeCard && Boolean(after?.is(`${VERSUS}|onto|stop`));
}

/** Among other cards, "8d" is an eight of diamonds and no eight decks, and "6/5" is no payout. @param {Token} token @param {Words} words */
function isCardsLikeARule(token, words) {
  const [before, next] = [-1, 1].map((places) => words.beside(token, places));
  if (token.is("payout")) return /^\d+\s*[-/]\s*\d+$/.test(token.text) && next?.is(`${VERSUS}|onto`) && !before?.is(CARD);
  if (!/^\d+d$/i.test(token.text)) return false;
  return next?.is("versus") ? !(Number(before?.number) > 10) : next?.is("written_cards|faces") || before?.is("versus");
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
 * Adds a token to one side's cards or total, if it is part of either.
 * @param {Side} side
 * @param {Token} token
 * @param {Words} words
 */
function addTo(side, token, words) {
  const [faces, before = token] = [facesOf(token, words), side.tokens.at(-1)];
  const isInDigits = /^\d+s$/.test(token.word);
  // "Two eights" and "three 7s" count cards, but "2 8s" is a two and an eight of spades.
  const isCounted = token.is("faces|cards") && before === words.beside(token, -1) && before.is("number") && before.number <= 4;
  const isTotal = token.is("number|face") && token.number > 10 && token.number <= 21 && (side.total ?? token.number) === token.number;
  if (token.is("soft|hard")) side.kind = token.is("soft") ? "soft" : "hard";
  else if (isCounted && !(isInDigits && /\d/.test(before.word))) side.faces.splice(-1, 1, ...Array(before.number).fill(faces[0]));
  else if (faces.length) side.faces.push(...(isInDigits && side.faces.length ? [`${faces[0]}♠`] : faces));
  else if (isTotal) side.total = token.number;
  else return;
  side.tokens.push(token);
}

/** @param {Side} side */
const isEmpty = ({ faces, total }) => !faces.length && total === undefined;

/** @returns {Side} */
const emptySide = () => ({ faces: [], tokens: [], total: undefined });

/** Whether a token gives the card before it to the dealer: "a 6 showing", "szóstka krupiera". @param {Token} token @param {Words} words */
function claimsTheLastCard(token, words) {
  const isLast = !words.all(CARD).some(({ start }) => start > token.start);
  const [before, next] = [-1, 1].map((places) => words.beside(token, places));
  const isOwned = token.is("dealers_own") && before?.is(CARD) && (!next?.is(CARD) || (before.is("face|card") && !token.is("dealer")));
  return token.is("shown") ? isLast : Boolean(isOwned);
}

/**
 * Whose cards come after this token.
 * @param {Token} token
 * @param {{mine: Side, dealers: Side}} sides
 * @param {Side} current
 */
function sideAfter(token, { mine, dealers }, current) {
  if (token.is("versus")) return current === dealers && !isEmpty(dealers) ? mine : dealers;
  if (isEmpty(dealers)) return token.is("dealer") || (token.is("him|onto|shown") && !isEmpty(mine)) ? dealers : current;
  // The Polish "i" is "and", where the English is the player.
  const isMe = token.is("me|action") && !(token.is("and") && document.documentElement.lang === "pl");
  return isEmpty(mine) && (isMe || token.is("stop|with|onto")) ? mine : current;
}

/** Goes through the tokens, and follows whose cards they speak of. @param {Words} words */
function sidesOf(words) {
  const [mine, dealers] = [emptySide(), emptySide()];
  let side = mine;
  for (const token of words.all()) {
    if (isEmpty(dealers) && mine.faces.length && claimsTheLastCard(token, words)) {
      dealers.faces.push(...mine.faces.splice(-1));
      dealers.tokens.push(...mine.tokens.splice(-1));
    } else side = sideAfter(token, { mine, dealers }, side);
    // "No ace" is said of the player's hand wherever it stands.
    addTo(token.is("hard") && token.size > 1 ? mine : side, token, words);
  }
  return { mine, dealers };
}

/** @param {string[]} faces */
const cardsOf = (faces) => readCards(faces.join(" ")).cards;

/** A side's total, from a number that was typed or from a lone card. @param {Side} side */
const pointsOf = ({ total, faces }) => total ?? (faces.length === 1 && /^\d+$/.test(faces[0]) ? Number(faces[0]) : undefined);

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

/** The plus of "6+5" only joins two cards. @param {Side} side @param {Words} words */
function takePluses({ tokens }, words) {
  words.use(...words.between(tokens[0], tokens[tokens.length - 1]).filter(({ word }) => word === "+"));
}

/**
 * Takes the hand, if the words have a whole one.
 * @param {Words} words
 * @returns {Hand | undefined}
 */
export function takeHand(words) {
  const { mine, dealers } = sidesOf(words);
  // In "blackjack 12 4" the card after the total is the dealer's.
  const endsInACard = mine.total && mine.faces.length === 1 && mine.tokens.at(-1)?.number !== mine.total;
  if (endsInACard && isEmpty(dealers) && words.has("blackjack")) dealers.faces = mine.faces.splice(0);
  // "Hit soft 17" is the player's hand where it is no rule among others.
  const isPlayers17 = !isEmpty(dealers) || words.has("should") || words.tokens.every((token) => token.is("own_17|stop"));
  const own17 = isEmpty(mine) && isPlayers17 ? words.take("own_17") : undefined;
  const held = own17 ? { row: "soft 17" } : heldBy(mine, words.has("pair|action=split") && !words.takeDenial("pair"));
  if (!held) return undefined;
  words.use(...mine.tokens, ...dealers.tokens, ...words.all("pair|versus|dealer"));
  if (held.cards) takePluses(mine, words);
  // Several upcards, as in "against a 2 or a 3", get the whole row of the chart.
  const [first, last] = [dealers.tokens[0], dealers.tokens.at(-1)];
  if (last && words.between(first, last).some((token) => token.is("or"))) return { ...held, shown: [], isForEach: true, upcards: cardsOf(dealers.faces) };
  const points = pointsOf(dealers);
  return { ...held, shown: dealers.total ? [] : cardsOf(dealers.faces), total: points ? `${dealers.kind ?? "hard"} ${points}` : undefined };
}

/**
 * Takes so many of the player's cards, which need not be one hand, and the dealer's upcard.
 * @param {Words} words
 * @param {number} count
 */
export function takeCards(words, count) {
  const { mine, dealers } = sidesOf(words);
  if (mine.faces.length !== count || dealers.faces.length !== 1 || mine.total || dealers.total) return undefined;
  words.use(...mine.tokens, ...dealers.tokens, ...words.all("versus|dealer"));
  takePluses(mine, words);
  return { cards: cardsOf(mine.faces), faces: mine.faces, upcard: cardsOf(dealers.faces)[0] };
}

/** How the dealer is to end: with a `bust`, with a `natural` or on a total. Nothing, if the words give two. @param {Words} words */
function takeEnding(words) {
  const total = words.match("ends ~ compare==? ~ number", (_, __, { number }) => number >= 17 && number <= 21)?.[2].number;
  const isBust = words.takeAll("bust").length > 0;
  if (isBust) words.takeAll("peeked");
  const isNatural = !isBust && (words.takeAll("natural|dealt_blackjack").length > 0 || Boolean(words.find("dealer blackjack")));
  const endings = [total, isBust && "bust", isNatural && "natural"].filter(Boolean);
  return endings.length === 1 ? endings[0] : undefined;
}

/** How the dealer ends, from an upcard or a total. With neither, the upcards may be wanted in `order`. @param {Words} words */
export function dealerSlots(words) {
  const [end, { mine, dealers }] = [takeEnding(words), sidesOf(words)];
  if (!end || (mine.tokens.length && dealers.tokens.length)) return undefined;
  const side = dealers.tokens.length ? dealers : mine;
  const [upcard] = side.faces.length === 1 && !side.total && !side.kind ? cardsOf(side.faces) : [];
  const total = side.faces.length > 1 || upcard ? undefined : pointsOf(side);
  if (upcard || total) {
    words.use(...side.tokens);
    return { end, upcard, total, kind: side.kind ?? "hard" };
  }
  if (end !== "bust" || !words.has("most|least|best|worst")) return { end };
  words.takeAll("best|worst");
  return { end, order: words.has("least") ? "fewestBusts" : "mostBusts" };
}

/** The chance of a bust goes by the hard total of two cards, and by no upcard. @param {Words} words */
export function ownBustSlots(words) {
  words.match("compare=> number=21");
  const hand = takeHand(words);
  const [kind, total] = hand?.cards ? Object.values(totalOf(hand.cards)) : (hand?.row?.split(" ") ?? []);
  return kind === "hard" && !hand?.shown.length && { total: Number(total) };
}
