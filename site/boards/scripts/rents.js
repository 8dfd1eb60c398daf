/** What a player's land earns in one opponent's turn. */

import { sum } from "../../common/scripts/arithmetic.js";
import { isWhole, ownedBy } from "./position.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./engine/pieces.js").Position} Position
 */

/**
 * @param {Board} board
 * @param {Position} position
 * @param {import("./board.js").LandSet} set
 * @param {number} seat
 * @param {number} [built] In place of the buildings and mortgages of a complete group.
 */
function setRent(board, position, set, seat, built) {
  const [own, whole] = [ownedBy(position, set, seat), isWhole(position, set, seat)];
  const owned = set.streets && !whole ? 1 : own.length;
  return sum(
    own.map((deed) => {
      const { houses, mortgaged } = position.land[deed.square];
      if (whole && built !== undefined) return board.rent(deed, owned, built);
      return mortgaged ? 0 : board.rent(deed, owned, whole ? houses : 0);
    }),
  );
}

/** @param {Board} board @param {Position} position @param {number} seat @param {number} [built] */
export const income = (board, position, seat, built) =>
  sum(board.sets.map((set) => setRent(board, position, set, seat, built)));
