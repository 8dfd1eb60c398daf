/** Streaks and betting systems, from the chance of each result of a round. Rounds are independent, as off a fresh shoe. */

import { sum } from "../../../common/scripts/arithmetic.js";
import { stepsOf } from "../money.js";

/**
 * @typedef {{result: number[], p: number[]}} Round Each result, in bets, and its chance.
 * @typedef {{bankroll: number, goal: number}} Purse In bets. A player stops at the goal, or with less than one bet.
 * @typedef {{goal: number, broke: number, ahead: number, result: number, staked: number}} Ending The last two are means, in bets.
 */

/** More steps of arithmetic than this would keep the page busy. */
const MOST_WORK = 1.5e8;
/** A smaller chance than the first is dropped. With less than the second still playing, all have finished. */
const [NOTHING, FINISHED] = [1e-14, 1e-5];
const ROUNDING = 1e-9;

/**
 * The chance of a run of so many results of one kind. A push neither adds to a run nor ends it.
 * @param {number} same The chance that a round has that kind of result.
 * @param {number} opposite
 * @param {number} length
 * @param {number} rounds
 * @returns Its chance from the `next` round on, and at least once `within` the rounds.
 */
export function streak(same, opposite, length, rounds) {
  const runs = new Float64Array(length + 1);
  runs[0] = 1;
  for (let round = 0; round < rounds; round++) {
    let going = 0;
    for (let run = length - 1; run >= 0; run--) {
      going += runs[run];
      runs[run + 1] += runs[run] * same;
      runs[run] *= 1 - same - opposite;
    }
    runs[0] += going * opposite;
  }
  return { next: (same / (same + opposite)) ** length, within: Math.min(runs[length], 1) };
}

/** Money goes in so many steps to a bet that every result is a whole number of them. @param {Round} round @param {Purse} purse */
function inSteps({ result, p }, { bankroll, goal }) {
  const steps = stepsOf(result);
  // The bankroll's odd fraction of a step is never bet, but it counts towards the goal.
  const start = Math.floor(bankroll * steps + ROUNDING);
  const top = start + Math.ceil((goal - bankroll) * steps - ROUNDING);
  return { steps, start, top, moves: result.map((won) => Math.round(won * steps)), chances: p.map((chance) => chance / sum(p)) };
}

/**
 * A flat bettor's chance of reaching the goal, however long that takes. Nothing, if it is too much work.
 * The chance from each amount is a mean of those from its neighbours, so Gaussian elimination keeps to a narrow band.
 * @param {Round} round
 * @param {Purse} purse
 */
export function flatToGoal(round, purse) {
  const { steps, start, top, moves, chances } = inSteps(round, purse);
  const [down, up] = [-Math.min(...moves), Math.max(...moves)];
  if (top * down * up > MOST_WORK) return undefined;
  /** [amount][gap - 1]: the chance that the first amount above this one that is held is so much higher. */
  const rises = new Float64Array(top * up);
  const row = new Float64Array(down + up + 1);
  for (let held = steps; held < top; held++) {
    row.fill(0);
    moves.forEach((move, at) => (row[down + move] += chances[at]));
    for (let at = Math.max(down - held, 0); at < down; at++) {
      for (let gap = 1; gap <= up; gap++) row[at + gap] += row[at] * rises[(held - down + at) * up + gap - 1];
    }
    for (let gap = 1; gap <= up; gap++) rises[held * up + gap - 1] = row[down + gap] / (1 - row[down]);
  }
  const reaches = new Float64Array(top + up).fill(1, top);
  for (let held = top - 1; held >= start; held--) {
    for (let gap = 1; gap <= up; gap++) reaches[held] += rises[held * up + gap - 1] * reaches[held + gap];
  }
  return reaches[start];
}

/**
 * Players who start with one bet, double it after a loss, and go back to one after a win. They bet no more than the limit
 * or than they have, and can always pay for a double or a split. At a limit of one bet, they bet flat.
 * @param {Round} round
 * @param {Purse} purse
 * @param {number} limit In bets.
 * @param {number} rounds
 * @returns {{session?: Ending, ever?: number}} After the rounds; and the chance of the goal with no time limit.
 *   Either is missing if it is too much work.
 */
export function martingale(round, purse, limit, rounds) {
  const { steps, start, top, moves, chances } = inSteps(round, purse);
  const most = Math.floor(Math.min(limit, top / steps) + ROUNDING);
  const sizes = Array.from({ length: Math.ceil(Math.log2(most)) + 1 }, (_, losses) => Math.min(2 ** losses, most));
  if (top * sizes.length * 20 > MOST_WORK) return {};
  /** [losses in a row][amount]: the chance of still playing so. */
  let [playing, next] = [new Float64Array(sizes.length * top), new Float64Array(sizes.length * top)];
  const ended = { goal: 0, broke: 0, result: 0, staked: 0 };
  let work = 0;
  playing[start] = 1;

  function playRound() {
    next.fill(0);
    work += playing.length;
    for (let losses = 0; losses < sizes.length; losses++) {
      const longer = Math.min(losses + 1, sizes.length - 1);
      for (let held = steps; held < top; held++) {
        const share = playing[losses * top + held];
        if (share < NOTHING) continue;
        const bet = Math.min(sizes[losses], Math.floor(held / steps));
        ended.staked += share * bet;
        work += moves.length;
        for (let at = 0; at < moves.length; at++) {
          const [now, chance] = [held + bet * moves[at], share * chances[at]];
          if (now >= steps && now < top) next[(moves[at] < 0 ? longer : moves[at] ? 0 : losses) * top + now] += chance;
          else {
            ended[now < top ? "broke" : "goal"] += chance;
            ended.result += (chance * (now - start)) / steps;
          }
        }
      }
    }
    [playing, next] = [next, playing];
  }

  const isOver = () => ended.goal + ended.broke > 1 - FINISHED;
  for (let played = 0; played < rounds && !isOver(); played++) {
    if (work > MOST_WORK) return {};
    playRound();
  }
  const session = { ...ended, ahead: ended.goal };
  playing.forEach((share, at) => {
    session.result += (share * ((at % top) - start)) / steps;
    session.ahead += at % top > start ? share : 0;
  });
  while (most > 1 && !isOver() && work <= MOST_WORK) playRound();
  return { session, ever: most > 1 ? (isOver() ? ended.goal : undefined) : flatToGoal(round, purse) };
}
