/** Swaps. Each side hands over all that it has of one set in which the other has land too. */

import { convey, transfer } from "./banker.js";
import { Why } from "./journal.js";
import { liftAtOnce } from "./mortgages.js";
import { BANK, FREE } from "./pieces.js";
import { spareCash } from "./spending.js";

/**
 * @import { Game, LandSet } from "./pieces.js"
 * @typedef {{joint: number, partner: number, take: LandSet, give: LandSet, topUp: number}} Swap
 *   With the joint gain, and the top-up that the player whose turn it is pays.
 */

/** @param {Game} game @param {number} me */
export function mayTrade(game, me) {
  const player = game.players[me];
  return player.playing && player.trades && (game.bank.tradeInJail || player.tries === FREE);
}

/**
 * What the giver loses, what the taker gains, and the interest that the taker pays at once.
 * @param {LandSet} set @param {number} giver @param {number} taker
 */
function handingOver({ deeds, held, tiers }, giver, taker) {
  let land = 0, interest = 0;
  for (const deed of deeds) {
    if (deed.owner !== giver) continue;
    land += deed.price - (deed.mortgaged ? deed.loan + deed.interest : 0);
    if (deed.mortgaged) interest += deed.interest;
  }
  const more = tiers[held[taker] + held[giver] - 1].premium - tiers[held[taker] - 1].premium;
  return { loss: land + tiers[held[giver] - 1].premium, gain: land + more, interest };
}

/**
 * Of the swaps with this partner that both accept, the one with the largest joint gain, if it beats the best so far.
 * @param {Game} game @param {number} me @param {number} partner @param {Swap | null} best
 */
function betterSwap(game, me, partner, best) {
  const shared = game.sets.filter(({ held }) => held[me] > 0 && held[partner] > 0);
  if (shared.length < 2) return best;
  const player = game.players[me], other = game.players[partner];
  const myPart = player.haggling / (player.haggling + other.haggling);
  const mySpare = spareCash(game, me), theirSpare = spareCash(game, partner);
  for (const take of shared) {
    const taken = handingOver(take, partner, me);
    for (const give of shared) {
      if (give === take) continue;
      const given = handingOver(give, me, partner);
      const mine = taken.gain - given.loss, joint = mine + given.gain - taken.loss;
      if (joint <= (best?.joint ?? 0)) continue;
      const due = Math.floor(myPart * joint);
      const most = Math.max(mySpare - taken.interest, 0), least = Math.min(given.interest - theirSpare, 0);
      const topUp = Math.min(Math.max(mine - due, least), most);
      const fair = Math.floor(due / 2) < mine - topUp && mine - topUp < joint - Math.floor((joint - due) / 2);
      const paid = player.cash >= taken.interest + topUp && other.cash >= given.interest - topUp;
      if (fair && paid) best = { joint, partner, take, give, topUp };
    }
  }
  return best;
}

/** @param {Game} game @param {LandSet} set @param {number} giver @param {number} taker */
function handOver(game, set, giver, taker) {
  for (const deed of set.deeds) {
    if (deed.owner !== giver) continue;
    convey(game, deed, taker);
    if (!deed.mortgaged) continue;
    transfer(game, taker, BANK, deed.interest, Why.INTEREST);
    deed.takenOverIn = game.bank.turn;
  }
}

/** Make the swap with the largest joint gain, if there is one. @param {Game} game @param {number} me */
export function trade(game, me) {
  /** @type {Swap | null} */
  let best = null;
  for (let other = 0; other < game.players.length; other++) {
    if (other !== me && mayTrade(game, other)) best = betterSwap(game, me, other, best);
  }
  game.players[me].restless = false;
  if (!best) return;
  const { partner, take, give, topUp } = best;
  if (topUp > 0) transfer(game, me, partner, topUp, Why.TOP_UP);
  else transfer(game, partner, me, Math.abs(topUp), Why.TOP_UP);
  handOver(game, take, partner, me);
  handOver(game, give, me, partner);
  liftAtOnce(game, me);
  liftAtOnce(game, partner);
}
