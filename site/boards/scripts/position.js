/** Who owns what, what the rules refuse, and a trade. */

import { sum } from "../../common/scripts/arithmetic.js";
import { HOTEL } from "./engine/pieces.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./board.js").Deed} Deed
 * @typedef {import("./board.js").LandSet} LandSet
 * @typedef {import("./engine/pieces.js").Position} Position
 */

export const [UNSOLD, ME, THEM] = [-1, 0, 1];

/** @param {Position} position @param {{deeds: Deed[]}} among @param {number} seat */
export const ownedBy = ({ land }, { deeds }, seat) => deeds.filter(({ square }) => land[square].owner === seat);

/** Whether it is a complete group of streets. @param {Position} position @param {LandSet} set @param {number} seat */
export const isWhole = (position, set, seat) =>
  set.streets && seat !== UNSOLD && ownedBy(position, set, seat).length === set.deeds.length;

/** @param {Position} position @param {{deeds: Deed[]}} among */
const housesOn = ({ land }, { deeds }) => deeds.map(({ square }) => land[square].houses);

/** The houses and hotels that the bank has left. @param {Board} board @param {Position} position */
function supply(board, position) {
  const built = housesOn(position, board);
  return {
    houses: (board.tables.rules.houses ?? Infinity) - sum(built.map((count) => count % HOTEL)),
    hotels: (board.tables.rules.hotels ?? Infinity) - built.filter((count) => count === HOTEL).length,
  };
}

/**
 * What is wrong, each with a deed that it concerns.
 * @param {Board} board
 * @param {Position} position
 * @returns {Generator<{kind: string, deed: Deed}>}
 */
export function* faults(board, position) {
  for (const set of board.sets) {
    const [houses, [deed]] = [housesOn(position, set), set.deeds];
    if (!sum(houses)) continue;
    if (!isWhole(position, set, position.land[deed.square].owner)) yield { kind: "unbuilt", deed };
    else if (set.deeds.some(({ square }) => position.land[square].mortgaged)) yield { kind: "mortgaged", deed };
    else if (Math.max(...houses) - Math.min(...houses) > 1) yield { kind: "uneven", deed };
  }
  for (const deed of board.deeds) {
    const { owner, mortgaged } = position.land[deed.square];
    if (owner >= position.cash.length) yield { kind: "absent", deed };
    if (owner === UNSOLD && mortgaged) yield { kind: "unsold", deed };
  }
  if (Object.values(supply(board, position)).some((left) => left < 0)) yield { kind: "supply", deed: board.deeds[0] };
}

/**
 * A group's buildings are sold at half price before any of its streets changes hands.
 * @param {Board} board @param {Position} position @param {number[]} swapped
 * @returns What the bank pays for those of each street.
 */
export const refunds = (board, { land }, swapped) =>
  board.sets
    .filter((set) => set.deeds.some(({ square }) => swapped.includes(square)))
    .flatMap((set) => set.deeds.filter(({ square }) => land[square].houses))
    .map((deed) => ({ deed, amount: land[deed.square].houses * Math.floor(deed.house_cost / 2) }));

/**
 * Whoever takes mortgaged land pays the interest on it. Cash may come out negative.
 * @param {Board} board
 * @param {Position} before
 * @param {number[]} swapped Squares of mine and of theirs.
 * @param {number} topUp What I pay.
 */
export function traded(board, before, swapped, topUp) {
  const after = structuredClone(before);
  for (const { deed, amount } of refunds(board, before, swapped)) {
    after.cash[before.land[deed.square].owner] += amount;
    after.land[deed.square].houses = 0;
  }
  for (const { square, interest } of board.deeds.filter((deed) => swapped.includes(deed.square))) {
    const holding = after.land[square];
    holding.owner = holding.owner === ME ? THEM : ME;
    if (holding.mortgaged) after.cash[holding.owner] -= interest;
  }
  after.cash[ME] -= topUp;
  after.cash[THEM] += topUp;
  return after;
}
