/** Where a player may build, and the auction of a building when the bank has too few for all. */

import { build } from "./banker.js";
import { Why } from "./journal.js";
import { HOTEL, NONE } from "./pieces.js";
import { spareCash } from "./spending.js";

/** @import { Deed, Game, LandSet } from "./pieces.js" */

/** Every group is built this high before any goes higher, since the third house pays best. */
export const FIRST_STOREY = 3;

/** The deed that even building goes on with. @param {LandSet} group */
export function lowestStreet({ deeds, houses }) {
  let at = 0;
  while (deeds[at].houses * deeds.length > houses) at++;
  return deeds[at];
}

/** How many more the rules let the player build for now. @param {Game} game @param {number} me @param {boolean} hotel */
function allowance({ bank, players }, me, hotel) {
  if (hotel) return bank.hotelsALap - players[me].hotelsThisLap;
  return bank.housesATurn - (players[me].builtIn === bank.turn ? players[me].housesBuilt : 0);
}

/** @param {Game} game @param {Deed} deed */
export function mayBuild(game, deed) {
  const { bank } = game, hotel = deed.houses === HOTEL - 1;
  if (bank.oneAtATime && deed.builtIn === bank.turn) return false;
  return (hotel ? bank.hotels : bank.houses) > 0 && allowance(game, deed.owner, hotel) > 0;
}

/**
 * How many houses, or hotels, the player would buy from spare cash, and the first's deed.
 * @param {Game} game @param {number} me @param {boolean} hotel
 */
function demand(game, me, hotel) {
  const top = Math.min(game.players[me].buildTo, hotel ? HOTEL : HOTEL - 1);
  let cash = spareCash(game, me), count = 0, floor = hotel ? HOTEL - 1 : 0;
  /** @type {Deed | null} */
  let first = null;
  for (let pass = 0; pass < 2; pass++) {
    const height = pass ? top : Math.max(Math.min(FIRST_STOREY, top), floor);
    for (const group of game.sets) {
      if (group.owner !== me || !group.streets || group.mortgages) continue;
      const size = group.deeds.length, deed = lowestStreet(group);
      if ((deed.houses === HOTEL - 1) !== hotel || !mayBuild(game, deed)) continue;
      const room = height * size - Math.max(group.houses, floor * size);
      const bought = Math.max(Math.min(room, Math.floor(cash / Math.max(deed.houseCost, 1))), 0);
      if (bought) first ??= deed;
      count += bought;
      cash -= bought * deed.houseCost;
    }
    floor = height;
  }
  return { count: Math.min(count, allowance(game, me, hotel)), first };
}

/** @param {Game} game @param {Deed} deed */
const topBid = (game, deed) =>
  Math.min(Math.floor((2 * deed.houseCost * game.players[deed.owner].bid) / 100), spareCash(game, deed.owner));

/**
 * Auction the building that this deed's owner is about to buy, if players want more of its kind
 * than the bank has. Gives whether there was an auction.
 * @param {Game} game @param {Deed} wanted
 */
export function auctionBuilding(game, wanted) {
  const opener = wanted.owner, hotel = wanted.houses === HOTEL - 1;
  let deed = wanted, highest = Math.max(topBid(game, wanted), wanted.houseCost), second = NONE, othersDemand = 0;
  for (let later = 1; later < game.players.length; later++) {
    const { count, first } = demand(game, (opener + later) % game.players.length, hotel);
    if (count === 0 || !first) continue;
    const limit = topBid(game, first);
    if (limit < first.houseCost) continue;
    othersDemand += count;
    second = Math.max(second, Math.min(limit, highest));
    if (limit > highest) [deed, highest] = [first, limit];
  }
  if (othersDemand === 0) return false;
  const supply = hotel ? game.bank.hotels : game.bank.houses;
  if (othersDemand + Math.max(demand(game, opener, hotel).count, 1) <= supply) return false;
  build(game, deed, Math.max(Math.min(second + 1, highest), deed.houseCost), Why.BUILDING_BID);
  return true;
}
