/** A turn: jail, a swap, building, and then the throws and all that they lead to. */

import { rentOf, transfer } from "./banker.js";
import { develop } from "./building.js";
import { offer } from "./buying.js";
import { charge } from "./debts.js";
import { finesGoTo, serve } from "./jail.js";
import { Event, Why, note } from "./journal.js";
import { BANK, FREE, NONE, POT } from "./pieces.js";
import { move, throwDice } from "./token.js";
import { mayTrade, trade } from "./trading.js";

/** @import { Game } from "./pieces.js" */

/** @param {Game} game @param {number} me */
function settleCards(game, me) {
  const { players } = game, { fromBank, fromEach, perHouse, perHotel } = game.track.ledger;
  const gain = fromBank - players[me].houses * perHouse - players[me].hotels * perHotel;
  if (gain > 0) transfer(game, BANK, me, gain, Why.CARD);
  else charge(game, me, finesGoTo(game), Math.abs(gain), Why.CARD);
  for (let later = 1; fromEach && later < players.length; later++) {
    const other = (me + later) % players.length;
    const [payer, payee] = fromEach > 0 ? [other, me] : [me, other];
    if (players[payee].playing) charge(game, payer, payee, Math.abs(fromEach), Why.CARD);
  }
}

/** @param {Game} game @param {number} me */
function visit(game, me) {
  const { bank, track } = game, { square } = game.players[me], deed = game.deedAt[square];
  if (deed === null) {
    charge(game, me, finesGoTo(game), track.taxes[square], Why.TAX);
    if (square === bank.potSquare) transfer(game, POT, me, bank.pot, Why.POT);
  } else if (deed.owner === BANK) offer(game, me, deed);
  else if (deed.owner !== me && !deed.mortgaged) {
    const { freshThrow, steps, rentTimes } = track.ledger;
    const rent = freshThrow
      ? freshThrow * throwDice(track, game.streams[1 + me])
      : rentOf(game, deed, steps) * Math.max(rentTimes, 1);
    if (bank.rentInJail || game.players[deed.owner].tries === FREE) charge(game, me, deed.owner, rent, Why.RENT);
  }
}

/** @param {Game} game @param {number} me */
const goesOn = (game, me) => game.players[me].playing && !game.bank.over;

/** Gives the doubles so far, which are 0 once the turn is over. @param {Game} game @param {number} me @param {number} doubles */
function throwAndMove(game, me, doubles) {
  const { bank, track } = game, player = game.players[me];
  doubles = move(track, game.streams[1 + me], player, doubles);
  const { ledger } = track;
  player.wait = player.tries === 0 ? bank.turnsMissed : 0;
  note(game, Event.MOVED, me, player.square, ledger.steps, player.tries);
  if (ledger.keptDeck !== NONE) {
    track.decks[ledger.keptDeck].holders[ledger.keptCard] = me;
    player.releaseCards += 1;
  }
  if (ledger.fined) charge(game, me, finesGoTo(game), bank.fine, Why.FINE);
  if (ledger.salaries && goesOn(game, me)) {
    const salaries = ledger.salaries + Number(bank.doubleSalary && player.square === 0);
    transfer(game, BANK, me, salaries * bank.salary, Why.SALARY);
    player.hotelsThisLap = 0;
    player.restless = true;
  }
  if ((ledger.fromBank || ledger.fromEach || ledger.perHouse || ledger.perHotel) && goesOn(game, me)) settleCards(game, me);
  if (goesOn(game, me)) visit(game, me);
  return doubles;
}

/** @param {Game} game @param {number} me */
export function takeTurn(game, me) {
  const { bank } = game, player = game.players[me];
  bank.turn += 1;
  note(game, Event.TURN, me, player.cash, bank.houses, bank.hotels);
  if (player.tries !== FREE && serve(game, me)) return;
  if (player.restless && bank.round > bank.quietRounds && mayTrade(game, me)) trade(game, me);
  if (player.hasPlans && goesOn(game, me)) develop(game, me);
  let doubles = 0;
  while (goesOn(game, me)) {
    doubles = throwAndMove(game, me, doubles);
    if (doubles === 0) return;
  }
}
