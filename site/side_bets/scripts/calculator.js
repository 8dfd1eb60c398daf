/** A side bet under the reader's own pays: its edge, its cost beside the main game, and its count. */

import { amountsIn } from "../../common/scripts/amounts.js";
import { HOME } from "../../common/scripts/data.js";
import { calculator } from "../../common/scripts/form.js";
import { loadBet, shoeOf } from "./bets.js";
import { hasShoe, settleGame, settlePays } from "./controls.js";
import { byTag, countsOf } from "./counts.js";
import { FIELD, linesOf, typedPays } from "./lines.js";
import { NOTHING, effectsOfRemoval, odds, withSums } from "./odds.js";

/**
 * @typedef {import("../../common/scripts/form.js").State} State
 * @typedef {import("./controls.js").Game} Game
 */

/**
 * @param {number} stake
 * @param {number} edge
 * @param {number} pace
 */
function anHour(stake, edge, pace) {
  const cost = stake * edge * pace;
  return { stake, edge, result: -cost, amount: Math.abs(cost), losing: edge >= -NOTHING, winning: edge < -NOTHING };
}

/**
 * @param {number} edge The side bet's.
 * @param {Game[]} games
 * @param {State} state
 */
function costOf(edge, games, state) {
  const { amounts, unread } = amountsIn(state, ["side_bet", "bet", "pace"].filter((name) => name in state));
  if (unread) return { badMoney: unread };
  const { side_bet: stake, bet, pace } = amounts;
  const side = anHour(stake, edge, pace);
  const game = games.find((each) => each.game === state.game && hasShoe(each, state));
  if (!game) return { hour: { side, noGame: "game" in state } };
  const both = anHour(stake + bet, (stake * edge + bet * game.edge) / (stake + bet), pace);
  return { hour: { side, main: anHour(bet, game.edge, pace), both, rules: new URL(game.path, HOME) } };
}

/**
 * The effects of removal are for any pays, and the rest for a pay table of the book's.
 * @param {string} key
 * @param {import("./bets.js").Bet} bet
 * @param {State} state
 */
async function countOf(key, bet, state) {
  const shoe = shoeOf(bet, state);
  const effects = effectsOfRemoval(bet.combinations, shoe, withSums(bet, typedPays(state)));
  if (!effects.some(Boolean)) return { rankless: true };
  const { own, hiLo, upcards } = await countsOf(key, state);
  const { amounts, unread } = amountsIn(state, ["side_bet", "pace"]);
  const hour = own && !unread && { amount: (own.usual.win_per_100 / 100) * amounts.side_bet * amounts.pace };
  return {
    effects: effects.map((effect, at) => ({ card: shoe.cards[at], effect })),
    counts: own && { own, hiLo, hour, tags: byTag(own.usual.tags, shoe.cards) },
    unlistedPays: !state.pay_table,
    upcards: upcards.length > 0 && { rows: upcards, best: upcards.reduce((best, row) => (row.edge < best.edge ? row : best)) },
  };
}

/**
 * @param {string} key
 * @param {Game[]} games
 * @param {State} state
 */
async function viewOf(key, games, state) {
  const bet = await loadBet(key);
  const pays = typedPays(state);
  const [unclear] = [...pays].find(([, pay]) => Number.isNaN(pay)) ?? [];
  if (unclear) return { lines: linesOf(bet, state), unclear: state[FIELD + unclear].slice(0, 40) };
  if (!pays.size) return { empty: true };
  const found = odds(bet.combinations, shoeOf(bet, state).full, withSums(bet, pays));
  const { edge } = found;
  return {
    odds: { ...found, losing: edge > NOTHING, winning: edge < -NOTHING, fair: Math.abs(edge) <= NOTHING },
    deck: { [state.deck]: true },
    lines: linesOf(bet, state, found.chances),
    ...costOf(edge, games, state),
    ...(await countOf(key, bet, state)),
  };
}

/** @param {HTMLElement} root */
export function start(root) {
  const { bet = "", games = "", payTables = "" } = root.dataset;
  const [mainGames, tables] = [games, payTables].map((text) => JSON.parse(text));
  calculator(
    root,
    (state) => viewOf(bet, mainGames, state),
    (form, changed) => {
      settleGame(form, mainGames, changed);
      settlePays(form, tables, changed);
    },
  );
}
