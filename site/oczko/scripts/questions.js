/** The questions about oczko that the question box answers. */

import { query } from "../../common/scripts/address.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, given, listed } from "../../common/scripts/search/answers.js";
import { readCards } from "./cards.js";
import { chartFor, gamesFor, packFor } from "./games.js";
import { TARGET } from "./hands.js";
import { takeHand } from "./held.js";
import { valuesOf } from "./values.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {import("../../common/scripts/search/answers.js").Question<Asked>} Question
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {import("./games.js").Rules} Rules
 * @typedef {import("./held.js").Held} Held
 * @typedef {Held & {typed: Rules}} Asked With the rules that the question gives.
 * @typedef {(rules: Rules, phrases: any, asked: Asked) => Promise<Answer>} LookUp
 */

/** "3 cards" is a hand and no pack, so it is left over. */
const SMALLEST_PACK = 12;

/** @param {Words} words @param {any} phrases @returns {Rules} */
function takeRules(words, { usual, said }) {
  const isHand = (/** @type {string} */ deck) => Number(deck) < SMALLEST_PACK && !said.deck[deck];
  const rules = Object.keys(usual).filter((rule) => rule !== "deck" || !words.all(rule).some((token) => isHand(token.value(rule))));
  return given(Object.fromEntries(rules.map((rule) => [rule, words.value(rule)])));
}

/** @param {Rules} rules @param {any} phrases */
const inWords = (rules, phrases) => Object.entries(rules).map(([rule, value]) => phrases.said[rule][value]);

/**
 * A question about a game with some house rules.
 * @param {Omit<Question, "slots" | "page">} question
 * @param {string} place Its section of the page.
 * @param {LookUp} lookUp
 * @param {{take?: (words: Words) => Held | undefined, assumes?: string[]}} [options] What else it needs of the words, and the only
 *   rules that it assumes.
 * @returns {Question}
 */
const underRules = (question, place, lookUp, { take = () => ({}), assumes } = {}) => ({
  ...question,
  slots(words, phrases) {
    // There, "oczko" is a pip.
    if (words.has("some_dice|dice|roll|rolling")) return undefined;
    const [typed, held] = [takeRules(words, phrases), take(words)];
    return held && { typed, ...held };
  },
  page: ({ typed, cards }, { usual }) => `oczko/${query(given({ ...usual, ...typed, cards: cards?.join(" ") }))}#${cards ? "hand" : place}`,
  async answer(asked, phrases) {
    const { typed } = asked;
    if (!inWords(typed, phrases).every(Boolean)) return [{ question: phrases.name, missing: phrases.unlisted, page: "oczko/#rules" }];
    const left = Object.entries(phrases.usual).filter(([rule]) => !(rule in typed) && (assumes?.includes(rule) ?? true));
    const assumed = Object.fromEntries(left);
    const found = await lookUp({ ...assumed, ...typed }, phrases, asked);
    const rules = listed(...inWords(assumed, phrases));
    return [{ ...found, question: listed(found.question, ...inWords(typed, phrases)), assumed: rules && filled(phrases.assumed, { rules }) }];
  },
});

/**
 * The player's choice with these cards, or else the chart's at this total.
 * @param {Rules} rules
 * @param {any} phrases
 * @param {Held} held
 * @returns {Promise<Answer & {stand?: number, choice?: any}>} Without a choice, it has an answer or says what is missing.
 */
async function choiceAt(rules, phrases, { cards, total }) {
  if (!cards) {
    const question = filled(phrases.withTotal, { total });
    const line = (await chartFor(rules)).find((row) => row.total === total);
    if (line) return { question, stand: line.stand, choice: line };
    if (total === TARGET) return { question, answer: phrases.plays.stand, detail: rules.player_21 === "wins" && phrases.wins };
    return Number(total) > TARGET ? { question, answer: phrases.bust } : { question, missing: phrases.undealt };
  }
  const pack = await packFor(rules);
  if (readCards(cards, pack).fault) return { question: phrases.name, missing: phrases.undealt };
  const { stand, choice, wins, isBust, ...hand } = valuesOf(cards, pack, rules);
  const question = filled(phrases.withCards, { cards: cards.map((card) => phrases.letters[card] ?? card).join(" "), total: hand.total });
  if (choice) return { question, stand, choice };
  return { question, answer: isBust ? phrases.bust : phrases.plays.stand, detail: wins && phrases.wins };
}

/** @type {LookUp} */
async function play(rules, phrases, held) {
  const { stand = 0, choice, ...found } = await choiceAt(rules, phrases, held);
  if (!choice) return found;
  const gains = { stand: say.percent(stand, 1, true), draw: say.percent(choice.draw, 1, true) };
  return { ...found, answer: phrases.plays[choice.play], detail: filled(phrases.gains, gains) };
}

/** @type {LookUp} */
async function risk(rules, phrases, held) {
  const { choice, question, answer, detail, missing } = await choiceAt(rules, phrases, held);
  if (!choice) return { question, answer, detail, missing };
  return { question: listed(question, phrases.risk), answer: say.percent(choice.p_bust, 1) };
}

/** @type {LookUp} */
async function whenToStop(rules, phrases) {
  const [game] = await gamesFor(rules);
  return { question: phrases.whenToStop, answer: filled(game.also_stop ? phrases.stopOn : phrases.stopFrom, game), detail: phrases.otherwise };
}

/** @param {number} gain The player's. @param {any} phrases */
const favoured = (gain, phrases) => filled(gain < 0 ? phrases.banker : phrases.player, { share: say.percent(Math.abs(gain)) });

/** @type {LookUp} */
async function advantage(rules, phrases) {
  const [{ gain }] = await gamesFor(rules);
  return { question: phrases.advantage, answer: favoured(gain, phrases), detail: phrases.perStake };
}

/** Of equally fair games, that with the fewest changes. @type {LookUp} */
async function fairest(rules, phrases) {
  const free = Object.keys(phrases.usual).filter((rule) => !(rule in rules));
  const changes = (/** @type {Rules} */ game) => free.filter((rule) => game[rule] !== phrases.usual[rule]).length;
  const [game] = (await gamesFor(rules)).sort((one, other) => Math.abs(one.gain) - Math.abs(other.gain) || changes(one) - changes(other));
  const chosen = Object.fromEntries(free.map((rule) => [rule, game[rule]]));
  return {
    question: phrases.fairest,
    answer: favoured(game.gain, phrases),
    detail: filled(phrases.fairer, { rules: listed(...inWords({ ...rules, ...chosen }, phrases)) }),
    page: `oczko/${query(given({ ...rules, ...chosen }))}#rules`,
  };
}

/** Both sides' chances, so that it does not matter whose was asked for. @type {LookUp} */
async function chances(rules, phrases) {
  const [{ p_win, p_lose, p_push }] = await gamesFor(rules);
  return {
    question: phrases.chances,
    answer: filled(phrases.shares, { win: say.percent(p_win, 1), lose: say.percent(p_lose, 1) }),
    detail: p_push > 0 && filled(phrases.returned, { share: say.percent(p_push, 1) }),
  };
}

/** The tables count a tie only where it returns the stake. @type {LookUp} */
async function ties(rules, phrases) {
  const returning = { ...rules, ties: "push" };
  if (rules.ties !== "push") return { question: phrases.ties, missing: phrases.noTies, page: `oczko/${query(returning)}#rules` };
  const [{ p_push }] = await gamesFor(rules);
  return { question: phrases.ties, answer: say.percent(p_push), chance: p_push };
}

/** @type {LookUp} */
async function twoAces(rules, phrases) {
  const [{ p_two_aces }] = await gamesFor(rules);
  return { question: phrases.twoAces, answer: say.chance(p_two_aces), chance: p_two_aces };
}

/** The hand of a question that asks for no chance. @param {Words} words */
function takeHandToPlay(words) {
  words.doubt(words.all("chance|mean|how_many"));
  return takeHand(words);
}

/** Nothing, if it is about any other side's play. @param {Words} words */
const isAboutThePlayer = (words) => (words.all("other|chance|mean").length ? undefined : {});

/** @param {Words} words */
const takeTwoAces = (words) => (words.take("persian") || words.match("number=2 cards=A") ? {} : undefined);

/** @param {Words} words */
const asksForRules = (words) => (words.has("fairest|make") || (words.has("which") && words.has("rules")) ? {} : undefined);

/** @type {Question[]} */
export const QUESTIONS = [
  underRules({ cue: "game", also: "action should best", asks: "action|should|best" }, "chart", play, { take: takeHandToPlay }),
  underRules({ cue: "game bust chance|about", also: "action" }, "chart", risk, { take: takeHand }),
  underRules({ cue: "game action|chart", also: "action should best" }, "chart", whenToStop, { take: isAboutThePlayer }),
  underRules({ cue: "game fair|fairest", also: "banker rules which make" }, "fair", fairest, { take: asksForRules, assumes: ["deck"] }),
  underRules({ cue: "game edge|fair", also: "edge banker should best" }, "rules", advantage),
  underRules({ cue: "game win|lose chance", also: "win lose banker" }, "rules", chances),
  underRules({ cue: "game tie chance", event: "tie", also: "tie" }, "rules", ties),
  underRules({ cue: "game|persian chance", event: "persian" }, "game", twoAces, { take: takeTwoAces, assumes: ["deck"] }),
];
