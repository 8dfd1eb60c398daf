/** Lifting mortgages. A new owner pays the interest at once, and no more if it lifts them then. */

import { setMortgaged, transfer } from "./banker.js";
import { Why } from "./journal.js";
import { BANK } from "./pieces.js";
import { spareCash } from "./spending.js";

/** @import { Deed, Game } from "./pieces.js" */

/** @param {Game} game @param {Deed} deed */
export const costToLift = (game, deed) => deed.loan + (deed.takenOverIn === game.bank.turn ? 0 : deed.interest);

/** @param {Game} game @param {Deed} deed */
export function lift(game, deed) {
  transfer(game, deed.owner, BANK, costToLift(game, deed), Why.MORTGAGE);
  setMortgaged(game, deed, false);
  deed.takenOverIn = 0;
}

/**
 * The mortgages that the player has just taken over, as far as spare cash goes. Those in complete
 * groups come first. The rest stay if the player has land to buy or to build on.
 * @param {Game} game @param {number} me
 */
export function liftAtOnce(game, me) {
  const player = game.players[me];
  let saving = player.mortgagesToBuy && game.bank.unsold > 0;
  for (const inGroups of [true, false]) {
    for (const deed of game.deeds) {
      if (deed.owner !== me || inGroups !== (deed.set.streets && deed.set.owner === me)) continue;
      saving ||= inGroups && deed.houses < player.buildTo;
      const takenOver = deed.mortgaged && deed.takenOverIn === game.bank.turn;
      if (takenOver && (inGroups || !saving) && spareCash(game, me) >= deed.loan) lift(game, deed);
    }
  }
}
