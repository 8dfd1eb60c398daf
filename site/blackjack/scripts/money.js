/** What a table costs at the reader's bet and pace. */

import { amountsIn } from "../../common/scripts/amounts.js";
import { say } from "../../common/scripts/numbers.js";
import { chanceAhead } from "./ahead.js";

/** More would keep the page busy. */
const MOST_ROUNDS = 1_000_000;

/** @typedef {import("../../common/scripts/form.js").State} State */

/**
 * @param {any} game A row of the edges, with its results.
 * @param {State} state
 */
export function hourOf(game, state) {
  const { amounts, unread } = amountsIn(state, ["bet", "pace"]);
  if (unread) return { badMoney: unread };
  const { bet, pace } = amounts;
  const cost = game.edge_basic * bet * pace;
  const hour = { bet, pace, result: -cost, amount: Math.abs(cost), sd: game.sd * bet * Math.sqrt(pace) };
  return { hour: { ...hour, losing: cost >= 0, winning: cost < 0 } };
}

/**
 * The fewest steps to a bet that make every result a whole number of them.
 * @param {number[]} results Each is good to seven digits.
 */
export function stepsOf(results) {
  let steps = 1;
  while (results.some((won) => Math.abs(won - Math.round(won * steps) / steps) > 1e-6)) steps++;
  return steps;
}

/**
 * @param {any} game
 * @param {State} state
 */
export function visitOf(game, state) {
  const { amounts, unread } = amountsIn(state, ["hours", "pace"]);
  if (unread) return { badHours: Number.isNaN(amounts.hours) && unread };
  const rounds = Math.round(amounts.hours * amounts.pace);
  if (rounds < 1 || rounds > MOST_ROUNDS) return { badRounds: { rounds, most: MOST_ROUNDS } };
  const ahead = chanceAhead(game, stepsOf(game.result), rounds);
  return { visit: { hours: amounts.hours, rounds, ahead: say.estimate(ahead) } };
}

/**
 * Which of two tables is better, and by how much.
 * @param {any} mine
 * @param {any} theirs
 * @param {State} state
 */
export function verdictOn(mine, theirs, state) {
  const more = theirs.edge_basic - mine.edge_basic;
  const { hour } = hourOf({ ...mine, edge_basic: more }, state);
  return { level: more === 0, mine: more > 0, theirs: more < 0, points: Math.abs(more), hour: more !== 0 && hour };
}
