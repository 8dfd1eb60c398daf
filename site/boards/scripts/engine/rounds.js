/** A game, from a position to its end. */

import { convey, setHouses, setMortgaged, wealth } from "./banker.js";
import { randomBelow, startStreams } from "./dice.js";
import { passOnCards } from "./jail.js";
import { Event, note } from "./journal.js";
import { ANYWHERE, BANK, FREE, LOCKED_UP, NOBODY } from "./pieces.js";
import { shuffle } from "./token.js";
import { takeTurn } from "./turns.js";

/** @import { Game, Position } from "./pieces.js" */

/** @param {Game} game */
function clear({ bank, deeds, sets, players }) {
  [bank.houses, bank.hotels, bank.unsold, bank.playing] = [bank.allHouses, bank.allHotels, deeds.length, players.length];
  bank.pot = bank.round = bank.turn = 0;
  bank.over = false;
  for (const deed of deeds) {
    deed.owner = BANK;
    deed.mortgaged = false;
    deed.houses = deed.builtIn = deed.takenOverIn = 0;
  }
  for (const set of sets) {
    set.owner = NOBODY;
    set.houses = set.mortgages = 0;
    set.held.fill(0);
  }
  for (const player of players) {
    player.houses = player.hotels = player.hotelsThisLap = player.builtIn = player.wait = player.releaseCards = 0;
    player.tries = FREE;
    player.hasPlans = player.restless = false;
    player.playing = true;
  }
}

/** Make ready for the game with this number. @param {Game} game @param {Position} start @param {number} seed @param {number} number */
export function layOut(game, start, seed, number) {
  const { track, streams } = game;
  startStreams(streams, seed, number);
  clear(game);
  for (const deed of game.deeds) {
    const { owner, houses, mortgaged } = start.land[deed.square + 1];
    if (owner === BANK) continue;
    convey(game, deed, owner);
    setHouses(game, deed, houses);
    setMortgaged(game, deed, mortgaged);
  }
  for (const [me, player] of game.players.entries()) {
    player.cash = start.cash[me];
    player.square = start.tokens[me];
    if (player.square === ANYWHERE) player.square = randomBelow(streams[0], track.does.length);
    else if (player.square === LOCKED_UP) [player.square, player.tries, player.wait] = [track.jail, 0, game.bank.turnsMissed];
  }
  for (const [index, deck] of track.decks.entries()) {
    shuffle(deck, streams[0]);
    deck.holders.fill(NOBODY);
    deck.pile.forEach((card, place) => note(game, Event.SHUFFLED, index, place, card));
  }
}

/** Play to the end of the game, or else of this round. @param {Game} game @param {number} opener Who moves first in a round. */
export function playOn(game, opener, round = game.bank.lastRound) {
  const { bank, players } = game, last = Math.min(round, bank.lastRound);
  while (!bank.over && bank.round < last) {
    bank.round += 1;
    for (let seat = opener; seat < opener + players.length; seat++) {
      const me = seat < players.length ? seat : seat - players.length, { playing } = bank;
      if (players[me].playing && !bank.over) takeTurn(game, me);
      if (bank.playing < playing) passOnCards(game);
    }
  }
}

/** The one player who is left, or else the richest. Lots are drawn among the equally rich. @param {Game} game */
export function leaderOf(game) {
  let leader = NOBODY, most = -1, level = 0;
  for (const [me, { playing }] of game.players.entries()) {
    const worth = playing ? wealth(game, me) : -2;
    if (worth < most) continue;
    level = worth > most ? 1 : level + 1;
    if (randomBelow(game.streams[0], level) === 0) leader = me;
    most = worth;
  }
  return leader;
}
