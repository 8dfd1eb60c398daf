/** What the model sees of a position. Its twin is engine/verdicts/features.py. */

import { sum } from "../../common/scripts/arithmetic.js";
import { HOTEL } from "./board.js";
import { UNSOLD, housesOn, isWhole, ownedBy } from "./position.js";
import { setRent } from "./rents.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./board.js").Deed} Deed
 * @typedef {import("./board.js").LandSet} LandSet
 * @typedef {import("./position.js").Position} Position
 */

/** For each feature of rent: the share of a player's cash, and of the starting cash, built with. */
const BUDGETS = { rent_now: [0, 0], rent_soon: [1, 0], rent_next: [1, 1 / 3], rent_later: [1, 1] };

/** Each building of a group in turn: its cost, and the rent that it adds. @param {Board} board @param {LandSet} set */
const storeys = (board, { deeds }) =>
  [...Array(HOTEL).keys()].flatMap((houses) =>
    deeds.map((deed) => ({
      cost: deed.house_cost,
      rent: board.rent(deed, deeds.length, houses + 1) - board.rent(deed, deeds.length, houses),
    })),
  );

/** @param {Position} position @param {Deed[]} deeds */
const mortgagedAmong = ({ land }, deeds) => deeds.filter(({ square }) => land[square].mortgaged);

/** @param {Board} board @param {Position} position @param {LandSet} set */
const builtFor = (board, position, set) =>
  sum(storeys(board, set).slice(0, sum(housesOn(position, set))).map(({ cost }) => cost));

/**
 * The rent of complete groups once a budget has gone into them, as if part of a house could be bought.
 * @param {Board} board @param {Position} position @param {number} seat @param {number} budget
 */
function rentAfter(board, position, seat, budget) {
  let total = 0;
  for (const set of board.sets.filter((each) => isWhole(position, each, seat))) {
    const debt = sum(mortgagedAmong(position, set.deeds).map(({ loan, interest }) => loan + interest));
    let left = builtFor(board, position, set) + budget - debt;
    total += setRent(board, position, set, seat, 0);
    for (const { cost, rent } of storeys(board, set)) {
      if (left >= 0) total += left >= cost ? rent : (rent * left) / cost;
      left -= cost;
    }
    budget = Math.max(left, 0);
  }
  return total;
}

/**
 * The promise of the sets that a player could add to by a swap, and of those that one could complete.
 * @param {Board} board @param {Position} position @param {number} seat
 */
function deals(board, position, seat) {
  const held = (/** @type {LandSet} */ set, /** @type {number} */ by) => ownedBy(position, set, by).length;
  /** @type {Set<LandSet>[]} */
  const [swappable, completable] = [new Set(), new Set()];
  for (const other of position.cash.keys()) {
    const shared = board.sets.filter((set) => other !== seat && held(set, seat) && held(set, other));
    for (const set of shared.length > 1 ? shared : []) {
      swappable.add(set);
      if (held(set, seat) + held(set, other) === set.deeds.length) completable.add(set);
    }
  }
  const promise = (/** @type {Set<LandSet>} */ sets) => sum([...sets].map((set) => set.promise));
  return { swappable: promise(swappable), completable: promise(completable) };
}

/** @param {Board} board @param {Position} position @param {number} seat */
function ownFeatures(board, position, seat) {
  const [money, cash] = [Math.max(board.rules.cash, 1), position.cash[seat]];
  /** @type {Record<string, number>} */
  const found = {};
  const rents = { rent_most: 0, rent_other: 0, scattered: 0, open: 0, ...deals(board, position, seat) };
  let [land, credit] = [0, 0];
  for (const [index, set] of board.sets.entries()) {
    const own = ownedBy(position, set, seat);
    const [part, debt] = [own.length / set.deeds.length, sum(mortgagedAmong(position, own).map(({ loan }) => loan))];
    found[`whole_${index + 1}`] = Number(part === 1);
    found[`part_${index + 1}`] = part < 1 ? part : 0;
    land += sum(own.map(({ price }) => price)) - debt;
    if (isWhole(position, set, seat)) {
      land += builtFor(board, position, set);
      rents.rent_most += setRent(board, position, set, seat, HOTEL);
      continue;
    }
    credit += sum(own.map(({ loan }) => loan)) - debt;
    rents.rent_other += setRent(board, position, set, seat);
    if (!set.streets) continue;
    rents.scattered += set.promise * part;
    if (own.length + ownedBy(position, set, UNSOLD).length === set.deeds.length) rents.open += set.promise * part;
  }
  for (const [name, rent] of Object.entries(rents)) found[name] = Math.log1p((100 * rent) / money);
  for (const [name, [ofMine, ofStart]] of Object.entries(BUDGETS)) {
    const rent = rents.rent_other + rentAfter(board, position, seat, ofMine * cash + ofStart * board.rules.cash);
    found[name] = Math.log1p((100 * rent) / money);
  }
  found.cash = Math.log1p(cash / money);
  found.funds = Math.log1p((5 * (cash + credit)) / money);
  found.worth = Math.log1p((3 * (cash + land)) / money);
  return found;
}

/**
 * @param {Board} board
 * @param {Position} position
 * @returns {Record<string, number>[]} For each seat.
 */
export function features(board, position) {
  const seats = position.cash.map((_, seat) => ownFeatures(board, position, seat));
  const soon = sum(seats.map((own) => Math.expm1(own.rent_soon)));
  const unsold = ownedBy(position, board, UNSOLD).length / board.deeds.length;
  const shared = { unsold, heat: Math.log1p(soon / 2), few: 2 / seats.length };
  return seats.map((own) => ({ ...own, ...shared, share: Math.exp(own.rent_soon) / (seats.length + soon) }));
}
