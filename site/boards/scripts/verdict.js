/** What the games say of a position, of a trade and of a mortgage. Each answer refines the one before. */

import { CLEAR, changeIn, direction, leadOf, meanScore, winsOf } from "./estimates.js";
import { MOST_GAMES } from "./games.js";
import { SEED, nextBuilding } from "./play-out.js";
import { ME, THEM, isWhole, traded } from "./position.js";
import { fairTopUp } from "./top-up.js";

/**
 * @import { Board } from "./board.js"
 * @import { Entry } from "./entry.js"
 * @import { Games, Played } from "./games.js"
 * @import { Scenario } from "./play-out.js"
 */

/** A top-up that is this many standard errors from fair needs no more games. */
const PLAINLY_UNFAIR = 4;

/** @param {Board} board @param {Entry} entry @returns {Scenario} */
const withoutTrade = (board, { position, ruleset, house, opener, pot }) => ({
  ...{ position, ruleset, house, opener, pot },
  takenOver: [],
  mortgaging: board.tables.policies[0].mortgages_to_build,
});

/** @param {Board} board @param {Entry} entry @param {number} topUp @returns {Scenario} */
const withTrade = (board, entry, topUp) => ({
  ...withoutTrade(board, entry),
  position: traded(board, entry.position, entry.swapped, topUp),
  takenOver: entry.swapped.filter((square) => entry.position.land[square].mortgaged),
});

/** How the figures came about. @param {Played[]} runs @param {number[]} seats */
function sampleOf(runs, seats) {
  const games = runs[0].winners.length;
  return {
    ...{ games, of: MOST_GAMES, seed: SEED, clear: CLEAR, more: games < MOST_GAMES, all: games === MOST_GAMES },
    error: Math.max(...runs.flatMap(({ winners }) => seats.map((seat) => meanScore(winners, winsOf(seat)).error))),
    unfinished: Math.max(...runs.map(({ unfinished }) => unfinished.reduce((count, each) => count + each, 0))) / games,
  };
}

/** @param {Played} played @param {number[]} seats */
function standingOf({ winners }, seats) {
  const rows = seats.map((seat) => {
    const { value, error } = meanScore(winners, winsOf(seat));
    return { seat, chance: value, margin: CLEAR * error };
  });
  const [leader, second] = [...rows].sort((one, other) => other.chance - one.chance);
  const clear = direction(meanScore(winners, leadOf(leader.seat, second.seat))) === "up";
  return { seats: rows, me: rows[ME], leader: clear ? String(leader.seat) : "nobody", rival: clear && leader.seat !== ME && leader };
}

/** @param {Played[]} runs Before and after. @param {number} seat */
function changeFor([before, after], seat) {
  const change = changeIn(before.winners, after.winners, winsOf(seat));
  return {
    seat,
    before: meanScore(before.winners, winsOf(seat)).value,
    after: meanScore(after.winners, winsOf(seat)).value,
    change: change.value,
    margin: CLEAR * change.error,
    direction: direction(change),
  };
}

/** Those who part with land or money. @param {Entry} entry @param {number} topUp */
const giversIn = ({ position, swapped }, topUp) =>
  new Set([...swapped.map((square) => position.land[square].owner), ...(topUp ? [topUp > 0 ? ME : THEM] : [])]);

/**
 * Whether only one side gives anything, and yet the games favour that side. The simulated players
 * swap only within sets that they share, so a gift can open or bar their later swaps.
 * @param {Entry} entry @param {string} forMe
 */
function giftBackfires(entry, forMe) {
  const givers = giversIn(entry, entry.topUp);
  return givers.size === 1 && forMe === (givers.has(ME) ? "up" : "down");
}

/** @param {Entry} entry @param {Played[]} runs Before and after. @param {number[]} seats */
function tradeOf(entry, runs, seats) {
  const rows = seats.map((seat) => changeFor(runs, seat)), forMe = rows[ME].direction;
  const doubtful = giftBackfires(entry, forMe), open = forMe === "level" && runs[0].winners.length < MOST_GAMES;
  return { seats: rows, me: rows[ME], them: rows[THEM], doubtful, verdict: doubtful ? "doubtful" : open ? "open" : forMe };
}

/**
 * The fair top-up, as a change to the one that is entered.
 * @param {Board} board @param {Entry} entry @param {Games} games
 */
async function fairness(board, entry, games) {
  /** @param {number} topUp @returns {Promise<import("./estimates.js").Estimate>} */
  async function leadAt(topUp, look = 0) {
    const both = [withoutTrade(board, entry), withTrade(board, entry, topUp)];
    const count = topUp === entry.topUp ? MOST_GAMES : games.looks[look];
    const [before, after] = await Promise.all(both.map((each) => games.from(each, count)));
    const lead = changeIn(before.winners, after.winners, leadOf(ME, THEM));
    return count === MOST_GAMES || Math.abs(lead.value) > PLAINLY_UNFAIR * lead.error ? lead : leadAt(topUp, look + 1);
  }
  const { cash } = withTrade(board, entry, 0).position, entered = entry.topUp;
  const note = 10 ** Math.max(Math.floor(Math.log10(board.tables.rules.cash)) - 2, 0);
  const found = await fairTopUp(leadAt, { entered, least: -cash[THEM], most: cash[ME], note });
  const payment = "beyond" in found ? { me: 1, them: -1 }[found.beyond] : found.amount;
  if (payment && giversIn(entry, payment).size === 1) return false; // Nobody is told to pay for making a gift.
  if ("beyond" in found) return found;
  const { amount, margin } = found;
  if (amount === entered) return { already: true };
  if (amount === 0) return { without: true, margin };
  const sameWay = Math.sign(amount) === Math.sign(entered);
  const way = !entered ? "add" : !sameWay ? "instead" : Math.abs(amount) > Math.abs(entered) ? "more" : "less";
  return { [way]: { [amount > 0 ? "me" : "them"]: true }, total: Math.abs(amount), change: Math.abs(amount - entered), margin };
}

/**
 * Building from cash alone in my next turn, against mortgaging to build more.
 * @param {Board} board @param {Scenario} scenario
 */
function mortgagePlan(board, scenario) {
  if (!board.sets.some((set) => isWhole(scenario.position, set, ME))) return { noGroup: true };
  const scenarios = [false, true].map((mortgaging) => ({ ...scenario, mortgaging }));
  const [plain, bold] = scenarios.map((each) => nextBuilding(board.tables, each));
  if (bold.built <= plain.built) return { noGain: true };
  return { scenarios, fewer: plain.built, more: bold.built, squares: bold.mortgaged };
}

/**
 * The chances come first, then the fair top-up, and then the advice on mortgages. The last is `settled`.
 * @param {Board} board @param {Entry} entry @param {Games} games
 * @returns {AsyncGenerator<Record<string, any>>}
 */
export async function* verdicts(board, entry, games) {
  const seats = [...entry.position.cash.keys()], trading = entry.swapped.length > 0 || entry.topUp !== 0;
  const after = withTrade(board, entry, entry.topUp);
  const { scenarios, ...plan } = mortgagePlan(board, after);
  const played = trading ? [withoutTrade(board, entry), after] : [after];
  /** @type {Record<string, any>} */
  const found = { mortgage: { ...plan, awaited: Boolean(scenarios) } };

  for (const count of games.looks) {
    const runs = await Promise.all(played.map((each) => games.from(each, count)));
    if (trading) found.trade = tradeOf(entry, runs, seats);
    else found.standing = standingOf(runs[0], seats);
    found.fair = entry.swapped.length > 0 && !found.trade.doubtful && { awaited: true };
    found.sample = sampleOf(runs, seats);
    yield { ...found };
  }
  if (found.fair) {
    found.fair = await fairness(board, entry, games);
    yield { ...found };
  }
  if (scenarios) {
    const runs = await Promise.all(scenarios.map((each) => games.from(each, MOST_GAMES)));
    found.mortgage = { ...plan, ...changeFor(runs, ME) };
  }
  yield { ...found, settled: true };
}
