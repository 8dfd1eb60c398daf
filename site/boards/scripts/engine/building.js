/** What a player does with spare cash before the throw: redeem mortgages, and build evenly. */

import { build } from "./banker.js";
import { Why } from "./journal.js";
import { costToLift, lift } from "./mortgages.js";
import { HOTEL } from "./pieces.js";
import { FIRST_STOREY, auctionBuilding, lowestStreet, mayBuild } from "./shortage.js";
import { mortgageSpareLand, spareCash, spareCredit } from "./spending.js";

/** @import { Game, LandSet } from "./pieces.js" */

/**
 * Whether the player has this much to spend on a group, by mortgaging if that is allowed.
 * @param {Game} game @param {number} me @param {number} amount
 */
function find(game, me, amount) {
  const short = amount - spareCash(game, me);
  if (short <= 0) return true;
  if (!game.players[me].mortgagesToBuild || spareCredit(game, me) < short) return false;
  mortgageSpareLand(game, me, short);
  return true;
}

/** Gives whether cash ran out. @param {Game} game @param {LandSet} group @param {number} height */
function buildUp(game, group, height) {
  const me = group.owner;
  for (const deed of group.deeds) {
    if (!deed.mortgaged) continue;
    if (!find(game, me, costToLift(game, deed))) return true;
    lift(game, deed);
  }
  while (group.houses < height * group.deeds.length) {
    const deed = lowestStreet(group);
    if (!mayBuild(game, deed)) break;
    if (!find(game, me, deed.houseCost)) return true;
    if (!(game.bank.auctionsBuildings && auctionBuilding(game, deed))) build(game, deed, deed.houseCost, Why.BUILDING);
  }
  return false;
}

/**
 * The most promising group comes first. Spare land is redeemed only in a turn in which nothing is
 * built, nor waits for money.
 * @param {Game} game @param {number} me
 */
export function develop(game, me) {
  const player = game.players[me], standing = player.houses + HOTEL * player.hotels;
  let unbuilt = false;
  for (let pass = 0; pass < 2; pass++) {
    const height = pass ? player.buildTo : Math.min(FIRST_STOREY, player.buildTo);
    unbuilt = false;
    for (const group of game.sets) {
      if (group.owner !== me || !group.streets) continue;
      const wanted = height * group.deeds.length;
      if ((group.houses < wanted || group.mortgages) && buildUp(game, group, height)) return;
      unbuilt ||= group.houses < wanted;
    }
  }
  const stillBuying = player.mortgagesToBuy && game.bank.unsold > 0;
  const saving = stillBuying || player.houses + HOTEL * player.hotels > standing;
  player.hasPlans = unbuilt;
  for (const set of game.sets) {
    if (!set.mortgages) continue;
    for (const deed of set.deeds) {
      if (deed.owner !== me || !deed.mortgaged) continue;
      if (saving || spareCash(game, me) < costToLift(game, deed)) {
        player.hasPlans = true;
        return;
      }
      lift(game, deed);
    }
  }
}
