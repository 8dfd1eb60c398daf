/** A record of everything that happens in a game. `journal.py` lists each event's details. */

export const Event = Object.freeze({
  SHUFFLED: 1, TURN: 2, MOVED: 3, PAID: 4, DEEDED: 5, BUILT: 6, MORTGAGED: 7, FREED: 8, BANKRUPT: 9, HANDED: 10,
});

export const Why = Object.freeze({
  SALARY: 1, RENT: 2, TAX: 3, CARD: 4, FINE: 5, POT: 6, PRICE: 7, BID: 8, BUILDING: 9, MORTGAGE: 10,
  INTEREST: 11, TOP_UP: 12, ESTATE: 13, BUILDING_BID: 14,
});

/** @param {import("./pieces.js").Game} game @param {number} event @param {number} a @param {number} b */
export function note(game, event, a, b, c = 0, d = 0) {
  game.journal?.push([event, a, b, c, d]);
}
