/** Streaks and systems in the reader's money, for their page and for the question box. */

import { say } from "../../../common/scripts/numbers.js";
import { martingale, streak } from "./chances.js";

const [MOST_IN_A_ROW, MOST_ROUNDS] = [50, 1_000_000];

/** A small chance keeps its first digits. @param {number} chance */
const told = (chance) => (chance < 0.01 && chance > 1e-15 ? `${say.number(100 * chance, 2)}%` : say.estimate(chance));

/**
 * @param {any} game A row of the edges.
 * @param {number} length
 * @param {number} rounds
 */
export function streakView({ p_loss, p_win }, length, rounds) {
  if (!Number.isInteger(length) || length > MOST_IN_A_ROW || rounds > MOST_ROUNDS) return { badStreak: { most: MOST_IN_A_ROW, rounds: MOST_ROUNDS } };
  /** @param {number} same @param {number} opposite */
  function viewOf(same, opposite) {
    const { next, within } = streak(same, opposite, length, rounds);
    const oneIn = say.number(1 / next, 3);
    return { next: told(next), oneIn, within: told(within), unbroken: told(same ** length), chances: { next, within } };
  }
  return { streak: { length, losses: viewOf(p_loss, p_win), wins: viewOf(p_win, p_loss) } };
}

/**
 * A flat bet beside Martingale.
 * @param {any} game A row of the edges, with its results.
 * @param {{bet: number, bankroll: number, goal: number, limit: number}} money
 * @param {number} rounds
 */
export function systemsView(game, { bet, bankroll, goal, limit }, rounds) {
  const badPurse = { overBankroll: bet > bankroll, overLimit: bet > limit, lowGoal: goal <= bankroll };
  if (Object.values(badPurse).includes(true)) return { badPurse };
  const purse = { bankroll: bankroll / bet, goal: goal / bet };
  const [flat, doubling] = [1, limit / bet].map((most) => {
    const { session, ever } = martingale(game, purse, most, rounds);
    return {
      ever: ever !== undefined && told(ever),
      session: session && {
        ...Object.fromEntries(/** @type {const} */ (["goal", "broke", "ahead"]).map((end) => [end, say.estimate(session[end])])),
        result: session.result * bet,
        staked: session.staked * bet,
        edge: -session.result / session.staked,
      },
    };
  });
  // The loss after which the next doubled bet is over the limit, or more than is left.
  let losses = 1;
  while (bet * 2 ** losses <= Math.min(limit, bankroll - bet * (2 ** losses - 1))) losses++;
  const breaks = { losses, cost: bet * (2 ** losses - 1), within: streakView(game, losses, rounds).streak?.losses.within };
  const isWhole = flat.session && doubling.session;
  return { systems: { flat, martingale: doubling, breaks, sessions: isWhole, tooMuch: !isWhole || !flat.ever || !doubling.ever } };
}
