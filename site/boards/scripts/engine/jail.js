/** A prisoner's choices. */

import { charge } from "./debts.js";
import { Event, Why, note } from "./journal.js";
import { BANK, FREE, NOBODY, NONE, POT } from "./pieces.js";
import { spareCash } from "./spending.js";
import { putUnder, throwDice } from "./token.js";

/** @import { Game } from "./pieces.js" */

/** @param {Game} game */
export const finesGoTo = (game) => (game.bank.potSquare === NONE ? BANK : POT);

/** It is late in the game once an opponent has built. @param {Game} game @param {number} me */
function wantsToStay({ bank, players }, me) {
  const player = players[me];
  const late = bank.houses + player.houses < bank.allHouses || bank.hotels + player.hotels < bank.allHotels;
  return late ? player.staysLate : player.staysEarly;
}

/** @param {Game} game @param {number} me */
function playCard(game, me) {
  const number = game.track.decks.findIndex(({ holders }) => holders.includes(me));
  const deck = game.track.decks[number], card = deck.holders.indexOf(me);
  deck.holders[card] = NOBODY;
  putUnder(deck, card);
  game.players[me].releaseCards -= 1;
  note(game, Event.FREED, me, number, card);
}

/** @param {Game} game @param {number} me @param {number} heir */
function handCardsOver(game, me, heir) {
  for (const [number, { holders }] of game.track.decks.entries()) {
    for (const card of holders.keys()) {
      if (holders[card] !== me) continue;
      holders[card] = heir;
      game.players[me].releaseCards -= 1;
      game.players[heir].releaseCards += 1;
      note(game, Event.HANDED, me, number, card, heir);
    }
  }
}

/** A bankrupt's release cards go to the creditor. The bank puts its own under their decks. @param {Game} game */
export function passOnCards(game) {
  for (const [me, player] of game.players.entries()) {
    if (player.playing || !player.releaseCards) continue;
    let { heir } = player;
    while (heir !== BANK && !game.players[heir].playing) heir = game.players[heir].heir; // Two can fall in one turn.
    if (heir !== BANK) handCardsOver(game, me, heir);
    while (player.releaseCards) playCard(game, me);
  }
}

/** @param {Game} game @param {number} me @param {number} amount */
function buyFreedom(game, me, amount) {
  charge(game, me, finesGoTo(game), amount, Why.FINE);
  note(game, Event.FREED, me, NONE, NONE);
}

/**
 * Whether the turn is sat out. If not, the player is free, or else will throw for a double.
 * @param {Game} game @param {number} me
 */
export function serve(game, me) {
  const { bank, track } = game, player = game.players[me], stays = wantsToStay(game, me);
  if (player.releaseCards && !stays) playCard(game, me);
  else if (player.wait > 0) {
    const dearest = Math.max(bank.bailWithDouble, bank.bailOtherwise);
    if (!(player.paysBail && dearest >= 0 && dearest <= spareCash(game, me))) {
      player.wait -= 1;
      return true;
    }
    throwDice(track, game.streams[1 + me]);
    buyFreedom(game, me, track.double ? bank.bailWithDouble : bank.bailOtherwise);
  } else if (track.jailThrows > 0 && (stays || player.throwsInJail)) return false;
  else buyFreedom(game, me, bank.fine);
  player.tries = FREE;
  player.wait = 0;
  return false;
}
