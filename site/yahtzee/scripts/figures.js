/** The figures that answer a question about a goal: its chance in a pool or in a turn, or what to hold for it. */

import { query } from "../../common/scripts/address.js";
import { say } from "../../common/scripts/numbers.js";
import { filled } from "../../common/scripts/search/answers.js";
import { chancesIn, holdsFor } from "./goals.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {{goals: string[], faces: string[], left?: number, wantsChance: boolean, isPadded: boolean}} Held
 *   With no `goals`, every one is meant. `isPadded` says that useless dice stand in for those that were not named.
 * @typedef {{goals: string[], dice?: number, sides?: number, tries?: number, isTurn: boolean}} Thrown
 */

/** Of the dice in a turn of Yahtzee. */
const SIDES = 6;

/**
 * @param {Held} asked
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function holds({ goals, faces, left: given, wantsChance, isPadded }, phrases) {
  const left = given ?? phrases.turn.rolls - 1;
  if (left < 1 || left >= phrases.turn.rolls) return [];
  const rows = (await holdsFor(faces, left)).filter(({ key, met }) => (goals.length ? goals.includes(key) : !met));
  return rows.map(({ goal, keep, met, chance }) => {
    const hold = filled(met ? phrases.met : keep ? phrases.keep : phrases.none, { dice: keep });
    const [answer, detail] = wantsChance && !met ? [chance, hold] : [hold, chance];
    return { question: filled(phrases.from, { goal, faces: faces.join(" "), left }), answer, detail, assumed: isPadded && phrases.padded };
  });
}

/**
 * Several throws may be with holds or without, so a turn's dice get both answers. With no number
 * of throws, a goal gets its chance in one and in the usual few.
 * @param {Record<string, any>} goal
 * @param {Thrown} asked
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function chances(goal, asked, phrases) {
  const { choices, usual, turn } = phrases;
  const fewest = `${goal.run ?? goal.alike}`.split("+").reduce((sum, size) => sum + Number(size), 0);
  const [dice, sides] = [asked.dice ?? Math.max(usual.dice, fewest), asked.sides ?? usual.sides];
  const isTurn = dice === turn.dice && sides === SIDES;

  /** @param {string} phrase @param {number} tries @param {Record<string, any>[]} rows @param {string} page */
  function answer(phrase, tries, [row], page) {
    const question = filled(phrase, { goal: goal.name, dice, sides, tries });
    return [{ question, answer: row?.chance ?? say.chance(0), chance: row?.p ?? 0, detail: row?.fraction, page }];
  }

  /** @param {number} tries */
  async function thrown(tries) {
    const pool = { dice, sides, tries };
    if (Object.entries(pool).some(([name, value]) => !choices[name].includes(value))) return [];
    const rows = await chancesIn(`matches/${sides}`, { goal: goal.goal, dice, tries });
    const page = `dice/matching/${query(/** @type {any} */ (pool))}`;
    return answer(tries > 1 ? phrases.tries : phrases.once, tries, rows, page);
  }

  /** @param {number} rolls */
  async function held(rolls) {
    if (!isTurn || rolls < 2 || rolls > turn.rolls) return [];
    return answer(phrases.held, rolls, await chancesIn("goals", { goal: goal.goal, rolls }), "yahtzee/#goals");
  }

  if (asked.isTurn) return held(asked.tries ?? turn.rolls);
  const readings =
    asked.tries === undefined
      ? [thrown(1), isTurn ? held(turn.rolls) : usual.tries > 1 ? thrown(usual.tries) : []]
      : [held(asked.tries), thrown(asked.tries)];
  return (await Promise.all(readings)).flat();
}
