/** What a player is willing to spend, and how it is found. */

import { mortgage, rentOf } from "./banker.js";
import { BANK } from "./pieces.js";

/** @import { Deed, Game } from "./pieces.js" */

/** The throw by which a fearful player judges a utility's rent. */
const USUAL_THROW = 7;

/** Spare land can be mortgaged, and is not in a complete group of streets. @param {number} me @param {Deed} deed */
const isSpare = (me, deed) => deed.owner === me && !deed.mortgaged && !(deed.set.streets && deed.set.owner === me);

/** @param {Game} game @param {number} me */
function highestRent(game, me) {
  let highest = 0;
  for (const deed of game.deeds) {
    if (deed.owner !== BANK && deed.owner !== me && !deed.mortgaged) {
      highest = Math.max(highest, rentOf(game, deed, USUAL_THROW));
    }
  }
  return highest;
}

/** What the player has above the reserve. It may be negative. @param {Game} game @param {number} me */
export function spareCash(game, me) {
  const { cash, reserve, fearsRent } = game.players[me];
  return cash - (fearsRent ? Math.max(reserve, highestRent(game, me)) : reserve);
}

/** @param {Game} game @param {number} me */
export function spareCredit(game, me) {
  let credit = 0;
  for (const deed of game.deeds) if (isSpare(me, deed)) credit += deed.loan;
  return credit;
}

/**
 * Raise at least this much, or all that can be, starting with the least promising set.
 * @param {Game} game @param {number} me @param {number} amount
 */
export function mortgageSpareLand(game, me, amount) {
  for (let at = game.deeds.length - 1; at >= 0 && amount > 0; at--) {
    const deed = game.deeds[at];
    if (!isSpare(me, deed)) continue;
    mortgage(game, deed);
    amount -= deed.loan;
  }
}
