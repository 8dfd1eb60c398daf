/** The questions about Yahtzee and matching dice that the question box answers. */

import { query } from "../../common/scripts/address.js";
import { filled, given } from "../../common/scripts/search/answers.js";
import { CARD_QUESTIONS, takeFaces } from "./card-questions.js";
import { chances, holds } from "./figures.js";

/** @typedef {import("../../common/scripts/search/tokens.js").Words} Words */

const FACES = ["1", "2", "3", "4", "5", "6"];

/** The goals of so many alike. @param {number | undefined} count @param {any} phrases @returns {string[]} */
const alike = (count, { goals }) => Object.keys(goals).filter((key) => goals[key].alike === `${count}` && !goals[key].face);

/** "Yahtzee" is the game where a goal is named beside it, and otherwise the goal. @param {Words} words @param {any} phrases */
function takeGoals(words, phrases) {
  const named = words.takeAll("goal");
  const [count, others] = [words.number("alike"), named.filter((token) => !token.is("game"))];
  return count ? alike(count, phrases) : [...new Set((others.length ? others : named).flatMap((token) => token.values("goal")))];
}

/**
 * Dice that are not named are taken to be of no use: other faces for so many alike, and repeats for a straight.
 * @type {(faces: string[], goal: any, dice: number) => string[]}
 */
function padded(faces, goal, dice) {
  const isHeldFor = goal.run
    ? new Set(faces).size === faces.length && faces.length > 2
    : new Set(faces).size === 1 && faces.length > 1 && /^\d+$/.test(goal.alike);
  const others = goal.run ? Array(dice).fill(faces[0]) : FACES.filter((face) => face !== faces[0]);
  return isHeldFor ? [...faces, ...others].slice(0, dice) : faces;
}

/** @param {Words} words @param {any} phrases @returns {import("./figures.js").Held | undefined} */
function holdSlots(words, phrases) {
  const typed = takeFaces(words);
  const isGoalAlone = words.all("goal").length === 1 && words.all("goal")[0].is("game") && !words.has("chance|aim");
  const left = words.number("left") ?? (words.has("chance") ? words.number("throws") : undefined);
  const named = takeGoals(words, phrases);
  const goals = isGoalAlone ? [] : named;
  const faces = typed.length < phrases.turn.dice && goals.length === 1 ? padded(typed, phrases.goals[goals[0]], phrases.turn.dice) : typed;
  const isHeld = faces.length === phrases.turn.dice && (faces === typed || words.has("left|keep"));
  // With no goal, the score card has the answer.
  return isHeld && (goals.length || !phrases.hasCards)
    ? { goals, faces, left, wantsChance: words.has("chance") && goals.length > 0, isPadded: faces !== typed }
    : undefined;
}

/** @param {Words} words @param {any} phrases @returns {import("./figures.js").Thrown | undefined} */
function chanceSlots(words, phrases) {
  const [, count, rolled] = words.match("roll", ({ word }) => /^\d*[dk]\d+$/.test(word))?.[0].word.match(/(\d*).(\d+)/) ?? [];
  const [whole, named] = [words.number("whole"), takeGoals(words, phrases)];
  const dice = Number(count) || words.number("dice") || whole;
  // "Double" alone is more often blackjack's.
  if (words.has("distribution") || (words.has("double") && !words.has("chance|throws|rolling|dice"))) return undefined;
  const rerolls = words.number("left");
  const all = words.takeAll("all_alike").length ? (words.match("number")?.[0].number ?? dice) : whole;
  const goals = named.length && !whole ? named : alike(all, phrases);
  const tries =
    (rerolls && rerolls + 1) ??
    words.number("throws") ??
    words.match("times", ({ number }) => number > 1 && words.has("within"))?.[0].number;
  return goals.length
    ? {
        goals,
        dice: dice ?? all,
        sides: Number(rolled) || words.number("sides"),
        tries,
        isTurn: words.takeAll("turn|keep").length > 0 || Boolean(rerolls),
      }
    : undefined;
}

/** "Five sixes", or "a Yahtzee of sixes". One face is as likely as another. @param {Words} words @param {any} phrases */
function faceSlots(words, phrases) {
  const [counted, named] = words.match("number|goal=yahtzee ~ faces", ({ number = 2 }, face) => number > 1 && face.number <= 6) ?? [];
  const count = counted?.number ?? phrases.turn.dice;
  const goal = Object.values(phrases.goals).find(({ face, alike }) => face && alike === `${count}`);
  const rerolls = words.number("left");
  const tries = (rerolls && rerolls + 1) ?? words.number("throws");
  words.take(`dice=${phrases.turn.dice}`);
  const isTurn = words.takeAll("turn|keep").length > 0 || Boolean(rerolls) || Number(tries) > 1;
  // In "I have four 5s, and two rolls left" they are on the table, and the goal is another.
  if (!named || !goal || (count < phrases.turn.dice && words.has("left|keep|having"))) return undefined;
  return { goal: { ...goal, name: filled(phrases.ofFace, { count, face: named.number }) }, tries, isTurn };
}

/** @type {import("../../common/scripts/search/answers.js").Question[]} */
export const QUESTIONS = [
  ...CARD_QUESTIONS,
  {
    cue: "faces turn|game|keep|left",
    also: "compare=>= bound=>= chance game",
    event: "faces|number",
    slots: faceSlots,
    page: () => "yahtzee/#goals",
    answer: async ({ goal, ...asked }, phrases) => (await chances(goal, { ...asked, dice: phrases.turn.dice }, phrases)).reverse(),
  },
  {
    cue: "goal|alike|game|keep number|face",
    also: "keep best should throws=1",
    slots: holdSlots,
    page: ({ faces, left }) => `yahtzee/${query(given({ faces: faces.join(" "), rolls_left: left }))}`,
    answer: holds,
  },
  {
    cue: "goal|alike|all_alike|whole",
    also: "compare=>= bound=>= chance times=1 from_jail",
    event: "goal|alike|all_alike|whole",
    asks: "chance|throws|turn",
    slots: chanceSlots,
    page: ({ dice, sides, tries, isTurn }, { choices }) =>
      isTurn || !dice
        ? "yahtzee/#goals"
        : `dice/matching/${query(given({ dice, sides, tries: choices.tries.includes(tries) ? tries : undefined }))}`,
    async answer(asked, phrases) {
      const found = (await Promise.all(asked.goals.map((/** @type {string} */ key) => chances(phrases.goals[key], asked, phrases)))).flat();
      return found.length ? found : [{ missing: phrases.unlisted }];
    },
  },
];
