/** The reader's position in the engine: played to its end, or built on for one turn. */

import { develop } from "./engine/building.js";
import { liftAtOnce } from "./engine/mortgages.js";
import { layOut, leaderOf, playOn } from "./engine/rounds.js";
import { setUp } from "./engine/table.js";
import { ME, THEM } from "./position.js";

/**
 * @import { Game, Position } from "./engine/pieces.js"
 * @import { Row, Tables } from "./engine/table.js"
 *
 * @typedef {object} Scenario All that decides how the games go, but for their dice.
 * @property {Position} position
 * @property {string} ruleset
 * @property {Row} house
 * @property {number | null} opener Whose turn it is. If that is not known, each seat's in its share of the games.
 * @property {number} pot
 * @property {number[]} takenOver Mortgaged squares that have just changed hands, with their interest paid.
 * @property {boolean} mortgaging Whether I mortgage land to build in my next turn.
 */

/** That of `play_out` in the Python API, which so plays the same games. */
export const SEED = 1;
/** A trade is made between turns, so it gets a number that no turn has. */
const TURN_OF_TRADE = -1;

/** Everybody plays the board's first policy. @param {Tables} tables @param {Scenario} scenario */
const gameFor = (tables, { position, ruleset, house }) =>
  setUp(tables, {
    ruleset,
    house,
    policies: position.cash.map(() => tables.policies[0]),
    lastRound: tables.rules.round_limit,
    quietRounds: tables.rules.quiet_rounds,
  });

/** @param {Game} game @param {Scenario} scenario @param {number} number */
function begin(game, { position, pot, takenOver, mortgaging }, number) {
  layOut(game, position, SEED, number);
  game.bank.pot = pot;
  game.players[ME].mortgagesToBuild = mortgaging;
  if (!takenOver.length) return;
  game.bank.turn = TURN_OF_TRADE;
  for (const deed of game.deeds) if (takenOver.includes(deed.square + 1)) deed.takenOverIn = TURN_OF_TRADE;
  for (const seat of [ME, THEM]) liftAtOnce(game, seat);
  game.bank.turn = 0;
}

/**
 * So many games from the `first` on: each one's winner, and whether that was only the richest at the round limit.
 * @param {{tables: Tables, scenario: Scenario, first: number, count: number}} batch
 */
export function playBatch({ tables, scenario, first, count }) {
  const game = gameFor(tables, scenario), me = game.players[ME], usually = me.mortgagesToBuild;
  const winners = new Uint8Array(count), unfinished = new Uint8Array(count);
  for (let at = 0; at < count; at++) {
    const opener = scenario.opener ?? (first + at) % game.players.length;
    begin(game, scenario, first + at);
    playOn(game, opener, 1 + me.wait);
    me.mortgagesToBuild = usually;
    playOn(game, opener);
    winners[at] = leaderOf(game);
    unfinished[at] = Number(game.bank.playing > 1 && scenario.house.rounds === null);
  }
  return { winners, unfinished };
}

/**
 * How many buildings I would buy now, with nobody bidding against me, and the squares that I would mortgage for them.
 * @param {Tables} tables @param {Scenario} scenario
 */
export function nextBuilding(tables, scenario) {
  const game = gameFor(tables, { ...scenario, house: { ...scenario.house, auctions: false } });
  const standing = () => game.sets.reduce((count, set) => count + set.houses, 0);
  begin(game, scenario, 0);
  const before = standing(), clear = game.deeds.filter((deed) => !deed.mortgaged);
  game.bank.turn = 1;
  develop(game, ME);
  return { built: standing() - before, mortgaged: clear.filter((deed) => deed.mortgaged).map(({ square }) => square + 1) };
}
