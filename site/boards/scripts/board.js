/** A board's sets of land, from its tables. */

export const HOTEL = 5;

/**
 * @typedef {object} Deed A row of board_deeds, with its square's price, set and names.
 * @property {number} square
 * @property {string} set
 * @property {number} price
 * @property {number} house_cost
 * @property {number} loan
 * @property {number} interest
 * @property {number} promise
 *
 * @typedef {object} LandSet
 * @property {boolean} streets
 * @property {Deed[]} deeds In the order of building.
 * @property {number} promise
 *
 * @typedef {object} Board
 * @property {LandSet[]} sets The most promising first.
 * @property {Deed[]} deeds
 * @property {Record<string, any>} rules Its row of board_game_rules, and of its first policy.
 * @property {(deed: Deed, owned: number, houses: number) => number} rent A turn, from one opponent.
 */

/**
 * @param {Record<string, any>} rules
 * @param {any[]} deeds
 * @param {Record<string, any>[]} rents A row for each property at each level, under one rule set.
 * @returns {Board}
 */
export function boardOf(rules, deeds, rents) {
  const byLevel = new Map(rents.map((row) => [`${row.square} ${row.owned} ${row.houses}`, row.rent_per_turn]));
  const sets = [...new Set(deeds.map((deed) => deed.set))].map((name) => {
    const own = deeds.filter((deed) => deed.set === name);
    return { streets: name.startsWith("street"), deeds: own, promise: own[0].promise };
  });
  return { rules, deeds, sets, rent: ({ square }, owned, houses) => byLevel.get(`${square} ${owned} ${houses}`) ?? 0 };
}
