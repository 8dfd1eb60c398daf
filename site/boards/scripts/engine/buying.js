/** Land from the bank: at its price, or by auction. */

import { convey, transfer } from "./banker.js";
import { Why } from "./journal.js";
import { BANK, NOBODY } from "./pieces.js";
import { mortgageSpareLand, spareCash, spareCredit } from "./spending.js";

/** @import { Deed, Game } from "./pieces.js" */

/** The most that the player could put toward it, or -1 if it is not wanted. @param {Game} game @param {number} me @param {Deed} deed */
function means(game, me, deed) {
  const player = game.players[me];
  if (!(deed.set.streets ? player.buysStreets : player.buysOthers)) return -1;
  return spareCash(game, me) + (player.mortgagesToBuy ? spareCredit(game, me) : 0);
}

/** @param {Game} game @param {number} me @param {Deed} deed @param {number} price @param {number} why */
function buy(game, me, deed, price, why) {
  mortgageSpareLand(game, me, price - spareCash(game, me));
  transfer(game, me, BANK, price, why);
  convey(game, deed, me);
}

/**
 * Whoever would go highest pays just enough to outbid the next. A tie goes to the first in turn from the opener.
 * @param {Game} game @param {Deed} deed @param {number} opener
 */
export function auction(game, deed, opener) {
  const { set } = deed, opening = Math.max(Math.floor((deed.price * game.bank.openingBid) / 100), 1);
  let winner = NOBODY, highest = opening - 1, second = opening - 1;
  for (let later = 0; later < game.players.length; later++) {
    const me = (opener + later) % game.players.length;
    if (!game.players[me].playing) continue;
    const completes = set.streets && set.held[me] === set.deeds.length - 1;
    const worth = Math.floor((deed.price * game.players[me].bid * (completes ? 2 : 1)) / 100);
    const limit = Math.min(worth, means(game, me, deed));
    second = Math.max(second, Math.min(limit, highest));
    if (limit > highest) [winner, highest] = [me, limit];
  }
  if (winner !== NOBODY) buy(game, winner, deed, Math.min(second + 1, highest), Why.BID);
}

/** To the player who has landed on it. @param {Game} game @param {number} me @param {Deed} deed */
export function offer(game, me, deed) {
  if (means(game, me, deed) >= deed.price) buy(game, me, deed, deed.price, Why.PRICE);
  else if (game.bank.auctions) auction(game, deed, me);
}
