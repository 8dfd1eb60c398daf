/** The questions about Blackjack Switch that the question box answers. */

import { rowOf } from "../../blackjack/scripts/cards.js";
import { cellInWords, cellName, cellsOf, playInWords, playsInWords, rowInWords } from "../../blackjack/scripts/chart.js";
import { takeCards, takeHand } from "../../blackjack/scripts/hand-slots.js";
import { query } from "../../common/scripts/address.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, given, listed } from "../../common/scripts/search/answers.js";
import { RULES, adviceOn, findTable } from "./tables.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {import("../../common/scripts/search/answers.js").Question} Question
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{table: import("./tables.js").Table, rules: import("./tables.js").Rules, phrases: any}} Setting
 */

/** What every table of the game has. */
const ALWAYS = "switch_game dealer_22=push payout=1:1 hole_card=peek double_on=any double_after_split=true surrender=none by_the_book";

/** @param {Words} words */
const takeRules = (words) => ({ typed: given(Object.fromEntries(RULES.map((rule) => [rule, words.value(rule)]))) });

/** @param {string} hash @returns {Question["page"]} */
const pageAt = (hash) => ({ typed, state }) => `blackjack/switch/${query({ ...typed, ...state })}${hash}`;

/**
 * A question that is asked at some table. Its own slots go first, and the rules take what is left.
 * @param {{cue: string, also: string, asks?: string, hash: string}} declared
 * @param {(words: Words) => object | undefined | false} slots
 * @param {(asked: any, setting: Setting) => Answer | undefined | Promise<Answer | undefined>} lookUp
 * @returns {Question}
 */
const atATable = ({ cue, also, asks, hash }, slots, lookUp) => ({
  cue,
  asks,
  also: `${also} ${ALWAYS}`,
  slots(words) {
    const own = slots(words);
    return own ? { ...own, ...takeRules(words) } : undefined;
  },
  page: pageAt(hash),
  async answer(asked, phrases) {
    const rules = { ...phrases.usual, ...asked.typed };
    const table = await findTable(rules);
    if (!table) return [{ missing: phrases.unlisted, page: "blackjack/switch/#rules" }];
    const found = await lookUp(asked, { table, rules, phrases });
    const [said, assumed] = [true, false].map((isTyped) => listed(...RULES.map((rule) => rule in asked.typed === isTyped && phrases.said[rule][rules[rule]])));
    return found ? [{ ...found, detail: listed(found.detail, phrases.game, said), assumed: assumed && filled(phrases.assumed, { rules: assumed }) }] : [];
  },
});

/** @param {Words} words */
function dealSlots(words) {
  const dealt = takeCards(words, 4);
  words.takeDenial("switching|stop");
  return dealt && { ...dealt, state: { cards: dealt.faces.join(" "), upcard: dealt.upcard } };
}

/** @param {any} asked @param {Setting} setting */
async function advice({ cards, faces, upcard }, { rules, phrases }) {
  const found = await adviceOn(cards, upcard, rules);
  const hands = filled(phrases.hands, { one: faces.slice(0, 2).join(","), other: faces.slice(2).join(",") });
  return (
    found && {
      question: cellInWords(hands, upcard, phrases.words),
      answer: phrases.decisions[found.decision],
      detail: found.gain > 0 && filled(phrases.gain, { gain: say.percent(found.gain, 1) }),
    }
  );
}

/** One hand of two cards, or a total. @param {Words} words */
function playSlots(words) {
  const hand = takeHand(words);
  const isPlain = hand && hand.shown.length < 2 && (hand.shown.length > 0 || !hand.total) && (hand.cards?.length ?? 2) === 2;
  return isPlain && !words.has("chance") && { row: hand.row ?? rowOf(hand.cards ?? []), upcard: hand.shown[0] };
}

/** @param {any} asked @param {Setting} setting */
function play({ row, upcard }, { table, phrases: { words, byUpcard, afterwards } }) {
  const [hand, cells] = [rowInWords(row, words), cellsOf(table.chart)];
  const own = [...cells.values()].filter((cell) => cell.hand === row);
  if (!own.length) return undefined;
  if (!upcard) return { question: filled(byUpcard, { hand }), answer: playsInWords(own, words), detail: afterwards };
  return { question: cellInWords(hand, upcard, words), answer: playInWords(cells.get(cellName(row, upcard))?.play ?? "", words), detail: afterwards };
}

/** @param {any} _ @param {Setting} setting */
const edge = (_, { table: { game }, phrases }) => ({ question: phrases.edge, answer: say.percent(game.edge_basic, 3) });

/** @param {Words} words */
const isAboutTheEdge = (words) => !words.has("returned|effect|chart") && {};

/** @type {Question[]} */
export const QUESTIONS = [
  atATable({ cue: "switch_game|switching", also: "switching should best effect", hash: "#advice" }, dealSlots, advice),
  atATable({ cue: "switch_game", also: "action should best chart", hash: "#strategy" }, playSlots, play),
  atATable({ cue: "switch_game", also: "edge value odds mean how_many", asks: "edge|value|odds|how_many", hash: "#rules" }, isAboutTheEdge, edge),
  { cue: "switch_game chart|by_the_book", also: `best should chart ${ALWAYS}`, slots: takeRules, page: pageAt("#thumb") },
  { cue: "switch_game", also: ALWAYS, slots: takeRules, page: pageAt(""), standing: "spare" },
];
