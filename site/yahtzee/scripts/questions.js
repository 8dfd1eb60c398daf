/** The questions about Yahtzee and matching dice that the question box answers. */

import { query } from "../../common/scripts/address.js";
import { given } from "../../common/scripts/search/answers.js";
import { chances, holds } from "./figures.js";

/** @typedef {import("../../common/scripts/search/tokens.js").Words} Words */

const FACES = ["1", "2", "3", "4", "5", "6"];

/** The goals of so many alike. @param {number | undefined} count @param {any} phrases @returns {string[]} */
const alike = (count, { goals }) => Object.keys(goals).filter((key) => goals[key].alike === `${count}`);

/** "Yahtzee" is the game where a goal is named beside it, and otherwise the goal. @param {Words} words @param {any} phrases */
function takeGoals(words, phrases) {
  const named = words.takeAll("goal");
  const [count, others] = [words.number("alike"), named.filter((token) => !token.is("game"))];
  return count ? alike(count, phrases) : [...new Set((others.length ? others : named).flatMap((token) => token.values("goal")))];
}

/** The dice on the table: "3 3 4 5 1", "33451", or "three 4s, a 2 and a 6". @param {Words} words */
function takeFaces(words) {
  const faces = [];
  for (const token of words.all("number|face")) {
    const next = words.beside(token, 1);
    if (words.used.has(token) || !/^[1-6]+$/.test(`${token.number}`)) continue;
    const isCount = token.is("number") && next?.is("faces") && token.number <= FACES.length;
    faces.push(...(isCount ? Array(token.number).fill(`${words.use(next)[0]?.number}`) : `${token.number}`));
    words.use(token);
  }
  return faces;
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
  return isHeld ? { goals, faces, left, wantsChance: words.has("chance") && goals.length > 0, isPadded: faces !== typed } : undefined;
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

/** @type {import("../../common/scripts/search/answers.js").Question[]} */
export const QUESTIONS = [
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
