/** A board as the trade calculator sees it: its tables, its sets of land, and their rents. */

import { load, records } from "../../common/scripts/data.js";

/**
 * @typedef {import("./engine/table.js").Tables} Tables
 *
 * @typedef {object} Deed A row of board_deeds, with its square's price, its set and its group's names.
 * @property {number} square
 * @property {string} set
 * @property {number} house_cost
 * @property {number} interest
 *
 * @typedef {{streets: boolean, deeds: Deed[]}} LandSet
 *
 * @typedef {object} Board
 * @property {Tables} tables
 * @property {LandSet[]} sets
 * @property {Deed[]} deeds
 * @property {(deed: Deed, owned: number, houses: number) => number} rent A turn, from one opponent.
 */

/** @param {Record<string, any>} data From `pages/game_data.py`. */
export const unpacked = ({ rules, ...packed }) => /** @type {Tables} */ ({
  rules,
  ...Object.fromEntries(Object.entries(packed).map(([name, rows]) => [name, records(rows)])),
});

/** @param {string} key @param {string} ruleset @returns {Promise<Board>} */
export async function loadBoard(key, ruleset) {
  const [game, rents] = await Promise.all([load(`boards/games/${key}`), load(`boards/rents/${key}`)]);
  const tables = unpacked(game);
  const deeds = /** @type {Deed[]} */ (tables.deeds);
  const byLevel = new Map(records(rents, { ruleset }).map((row) => [`${row.square} ${row.owned} ${row.houses}`, row.rent_per_turn]));
  const sets = [...new Set(deeds.map((deed) => deed.set))].map((name) => ({
    streets: name.startsWith("street"),
    deeds: deeds.filter((deed) => deed.set === name),
  }));
  return { tables, deeds, sets, rent: ({ square }, owned, houses) => byLevel.get(`${square} ${owned} ${houses}`) ?? 0 };
}
