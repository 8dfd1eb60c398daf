/** The only code that moves money, deeds and buildings. It makes no choices. */

import { Event, Why, note } from "./journal.js";
import { BANK, HOTEL, NOBODY, POT } from "./pieces.js";

/** @import { Deed, Game, LandSet } from "./pieces.js" */

/** @param {Game} game @param {number} holder @param {number} change */
function credit(game, holder, change) {
  if (holder >= 0) game.players[holder].cash += change;
  else if (holder === POT) game.bank.pot += change;
}

/** @param {Game} game @param {number} payer @param {number} payee @param {number} amount @param {number} why */
export function transfer(game, payer, payee, amount, why) {
  credit(game, payer, 0 - amount);
  credit(game, payee, amount);
  note(game, Event.PAID, payer, payee, amount, why);
}

/** Hand over a deed whose group has no buildings. @param {Game} game @param {Deed} deed @param {number} owner */
export function convey(game, deed, owner) {
  const { set } = deed;
  game.bank.unsold += Number(owner === BANK) - Number(deed.owner === BANK);
  if (deed.owner !== BANK) set.held[deed.owner] -= 1;
  deed.owner = owner;
  set.owner = NOBODY;
  note(game, Event.DEEDED, deed.square, owner);
  if (owner === BANK) return;
  set.held[owner] += 1;
  game.players[owner].hasPlans = game.players[owner].restless = true;
  if (set.held[owner] === set.deeds.length) set.owner = owner;
}

/** A hotel stands in place of its houses, which go back to the bank. @param {Game} game @param {Deed} deed @param {number} houses */
export function setHouses(game, deed, houses) {
  const player = game.players[deed.owner];
  const hotels = Number(houses === HOTEL) - Number(deed.houses === HOTEL);
  const more = (houses % HOTEL) - (deed.houses % HOTEL);
  player.houses += more;
  player.hotels += hotels;
  game.bank.houses -= more;
  game.bank.hotels -= hotels;
  deed.set.houses += houses - deed.houses;
  deed.houses = houses;
  player.hasPlans = true;
  note(game, Event.BUILT, deed.square, houses);
}

/** Sell the deed's owner its next building. @param {Game} game @param {Deed} deed @param {number} price @param {number} why */
export function build(game, deed, price, why) {
  const player = game.players[deed.owner], { turn } = game.bank;
  transfer(game, deed.owner, BANK, price, why);
  setHouses(game, deed, deed.houses + 1);
  if (player.builtIn !== turn) player.housesBuilt = 0;
  if (deed.houses === HOTEL) player.hotelsThisLap += 1;
  else player.housesBuilt += 1;
  deed.builtIn = player.builtIn = turn;
}

/** @param {Game} game @param {Deed} deed @param {boolean} mortgaged */
export function setMortgaged(game, deed, mortgaged) {
  deed.set.mortgages += Number(mortgaged) - Number(deed.mortgaged);
  deed.mortgaged = mortgaged;
  note(game, Event.MORTGAGED, deed.square, Number(mortgaged));
}

/** @param {Game} game @param {Deed} deed */
export function mortgage(game, deed) {
  setMortgaged(game, deed, true);
  game.players[deed.owner].hasPlans = true;
  transfer(game, BANK, deed.owner, deed.loan, Why.MORTGAGE);
}

/** What the bank pays for one of its buildings. @param {Deed} deed */
export const refund = (deed) => deed.houseCost >> 1;

/**
 * Sell a group's highest building, and more while the bank lacks the houses that a hotel breaks into.
 * @param {Game} game @param {LandSet} group
 */
export function sellBuilding(game, group) {
  do {
    let highest = group.deeds[0];
    for (const deed of group.deeds) if (deed.houses >= highest.houses) highest = deed;
    setHouses(game, highest, highest.houses - 1);
    transfer(game, BANK, group.owner, refund(highest), Why.BUILDING);
  } while (game.bank.houses < 0);
}

/** @param {Game} game @param {Deed} deed @param {number} pips */
export function rentOf(game, deed, pips) {
  const { set } = deed;
  if (!set.streets) {
    const tier = set.tiers[set.held[deed.owner] - 1];
    return tier.rent + tier.perPip * pips;
  }
  return deed.rents[deed.houses] * (deed.houses === 0 && set.owner !== NOBODY ? game.bank.groupMultiplier : 1);
}

/** Cash, land at its price less any mortgage, and buildings at their cost. @param {Game} game @param {number} me */
export function wealth(game, me) {
  let total = game.players[me].cash;
  for (const deed of game.deeds) {
    if (deed.owner === me) total += deed.price - (deed.mortgaged ? deed.loan : 0) + deed.houses * deed.houseCost;
  }
  return total;
}
