/** Paying what is owed: from cash, by mortgaging and selling, or by going bankrupt. */

import { convey, mortgage, refund, sellBuilding, setMortgaged, transfer } from "./banker.js";
import { auction } from "./buying.js";
import { Event, Why, note } from "./journal.js";
import { liftAtOnce } from "./mortgages.js";
import { BANK } from "./pieces.js";
import { mortgageSpareLand } from "./spending.js";

/** @import { Game } from "./pieces.js" */

/** @param {Game} game @param {number} me */
function allFunds(game, me) {
  let funds = game.players[me].cash;
  for (const deed of game.deeds) if (deed.owner === me && !deed.mortgaged) funds += deed.loan + deed.houses * refund(deed);
  return funds;
}

/**
 * Spare land goes first, then buildings, then the groups that they stood on.
 * @param {Game} game @param {number} me @param {number} amount
 */
function raiseCash(game, me, amount) {
  const player = game.players[me];
  mortgageSpareLand(game, me, amount - player.cash);
  for (let at = game.sets.length - 1; at >= 0; at--) {
    const group = game.sets[at];
    while (player.cash < amount && group.owner === me && group.houses > 0) sellBuilding(game, group);
  }
  for (let at = game.deeds.length - 1; at >= 0 && player.cash < amount; at--) {
    if (game.deeds[at].owner === me && !game.deeds[at].mortgaged) mortgage(game, game.deeds[at]);
  }
}

/**
 * The buildings are sold. A player who takes the land pays the interest on its mortgages, as far as
 * that can be raised. The bank clears them, and auctions the land.
 * @param {Game} game @param {number} me @param {number} creditor
 */
function goBankrupt(game, me, creditor) {
  const { bank } = game, player = game.players[me], heir = Math.max(creditor, BANK);
  note(game, Event.BANKRUPT, me, creditor);
  for (const group of game.sets) while (group.owner === me && group.houses > 0) sellBuilding(game, group);
  transfer(game, me, creditor, player.cash, Why.ESTATE);
  player.playing = false;
  player.heir = heir;
  bank.playing -= 1;
  bank.over = bank.playing === 1;
  if (bank.over) return;
  let interest = 0;
  for (const deed of game.deeds) {
    if (deed.owner !== me) continue;
    convey(game, deed, heir);
    if (heir !== BANK) {
      if (deed.mortgaged) interest += deed.interest;
      deed.takenOverIn = deed.mortgaged ? bank.turn : 0;
      continue;
    }
    if (deed.mortgaged) setMortgaged(game, deed, false);
    if (bank.auctions) auction(game, deed, me);
  }
  if (interest) {
    raiseCash(game, heir, interest);
    transfer(game, heir, BANK, Math.min(interest, game.players[heir].cash), Why.INTEREST);
  }
  if (heir !== BANK) liftAtOnce(game, heir);
}

/**
 * Nothing is owed by a bankrupt, or once the game is over.
 * @param {Game} game @param {number} me @param {number} creditor @param {number} amount @param {number} why
 */
export function charge(game, me, creditor, amount, why) {
  if (amount === 0 || game.bank.over || !game.players[me].playing) return;
  if (game.players[me].cash < amount) {
    if (allFunds(game, me) < amount) return goBankrupt(game, me, creditor);
    raiseCash(game, me, amount);
  }
  transfer(game, me, creditor, amount, why);
}
