/** The questions about dice that the question box answers. The engine is loaded only for notation, or for an answer. */

import { query } from "../../common/scripts/address.js";
import { cardsSlots } from "./card-slots.js";
import { eventSlots } from "./event-question.js";
import { spelled, takePool } from "./pool-slots.js";
import { attackSlots, bestDieSlots, tenAgainSlots, triesSlots, wargameSlots, wildDieSlots } from "./ready-slots.js";
import { joinedInEnglish, onlyLooksLikeNotation } from "./spelling.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Question} Question
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 */

const figures = () => import("./figures.js");
export const prepare = figures;

/** @param {string} text */
const calculatorFor = (text) => `dice/${query({ q: text })}`;

/** A text that is notation from end to end. @param {"own" | "other"} kind Whose notation. @returns {Question} */
const inNotation = (kind) => ({
  cue: "",
  standing: kind === "own" ? undefined : "spare",
  async slots(words) {
    if (!(words.has("roll") || /draw\s*\(/i.test(words.text)) || onlyLooksLikeNotation(words.text)) return undefined;
    const asked = await (await figures()).notationIn(joinedInEnglish(words.text), kind);
    return asked && words.use(...words.all()) && asked;
  },
  page: ({ text }) => calculatorFor(text),
  answer: async (asked, phrases) => (await figures()).notationAnswers(asked, phrases),
});

/** Dice in words. Matching dice give way to a subject that has tables of them. @param {boolean} isAlike @returns {Question} */
const inWords = (isAlike) => ({
  cue: "",
  also: "mean chance rolling total two_dice_game",
  standing: isAlike ? "spare" : undefined,
  forAnyGame: true,
  slots(words) {
    // A roll alone is notation.
    const asked = words.tokens.every((token) => token.is("roll")) ? undefined : eventSlots(words);
    return Boolean(asked?.isAlike) === isAlike ? asked : undefined;
  },
  page: ({ texts }) => calculatorFor(texts[0]),
  answer: async (asked, phrases) => (await figures()).wordedAnswers(asked, phrases),
});

/** @param {string} cue @param {(words: Words) => import("./ready-slots.js").Ready | undefined} slots @returns {Question} */
const ready = (cue, slots) => ({
  cue,
  also: "mean chance rolling damage darkness wargame",
  event: "attack|check",
  slots,
  page: ({ ready: name, state }) => `dice/${name}/${query(state)}`,
  answer: async (asked, phrases) => (await figures()).readyAnswers(asked, phrases),
});

/** The questions that a calculator's field takes too. */
export const WORDED = [
  ready("ac|dc roll", attackSlots),
  ready("wound_on", wargameSlots),
  ready("wild_die", wildDieSlots),
  ready("darkness|again", tenAgainSlots),
  ready("blades", bestDieSlots),
  ready("kind|copies|lands|deck drawing|deck|opening_hand|cards", cardsSlots),
  inWords(false),
  inWords(true),
];

/** "Oczko" is a card game too. It is a pip only where dice are spoken of, or in "jedno oczko". @param {Words} words */
const namesTheCardGame = (words) =>
  words.has("pip_or_game") && !words.has("dice|some_dice|rolling|sides|throws") && !words.find("number=1 pip_or_game");

/** @param {Question} question @returns {Question} */
const unlessOfCards = (question) => ({
  ...question,
  slots: (words, phrases) => (namesTheCardGame(words) ? undefined : question.slots?.(words, phrases)),
});

/** @type {Question[]} */
const OF_DICE = [
  inNotation("own"),
  ...WORDED,
  {
    cue: "throws|times|tries|attacks|drop_rate",
    also: "chance drop_rate tries",
    event: "drop_rate|check|getting",
    slots: triesSlots,
    page: (state) => `dice/tries/${query(state)}`,
    answer: async (asked, phrases) => (await figures()).triesAnswers(asked, phrases),
  },
  inNotation("other"),
  {
    cue: "roll|dice|some_dice|coin|coins|named|fate",
    also: "distribution chance",
    standing: "spare",
    slots(words) {
      const pool = takePool(words);
      return { roll: pool && (pool.count || pool.written) ? spelled(pool) : undefined };
    },
    page: ({ roll }) => (roll ? calculatorFor(roll) : "dice/"),
  },
];

export const QUESTIONS = OF_DICE.map(unlessOfCards);
