/** All that a game in progress consists of. `table.js` makes the pieces, and squares count from 0. */

/** Who may hold money or land, beside the players, who count from 0. */
export const [BANK, POT] = [-1, -2];
export const [NOBODY, NONE] = [-1, -1];
/** More than any game uses, and yet small enough for a browser to keep as an integer. */
export const NO_LIMIT = 2 ** 29;
/** As a number of houses. */
export const HOTEL = 5;
/** The tries of a token that is not in jail. */
export const FREE = -1;
/** The square of a token that is put down at random, and of one that has just been locked up. */
export const [ANYWHERE, LOCKED_UP] = [-1, -2];

/**
 * @typedef {object} Deed A square that can be owned.
 * @property {number} square
 * @property {LandSet} set
 * @property {number} price
 * @property {number} loan
 * @property {number} interest
 * @property {number} houseCost
 * @property {number[]} rents By the number of houses.
 * @property {number} owner
 * @property {number} houses
 * @property {boolean} mortgaged
 * @property {number} builtIn The last turn in which it was built on.
 * @property {number} takenOverIn The last turn in which a new owner paid the interest on its mortgage.
 *
 * @typedef {object} LandSet A group of streets, the railways or the utilities.
 * @property {Deed[]} deeds The highest rent first.
 * @property {{rent: number, perPip: number, premium: number}[]} tiers For one deed, two, and so on.
 * @property {boolean} streets
 * @property {number[]} held How many of its deeds each player has.
 * @property {number} owner Who holds all of them.
 * @property {number} houses
 * @property {number} mortgages
 *
 * @typedef {ReturnType<typeof import("./table.js").playerOf>} Player
 * @typedef {ReturnType<typeof import("./table.js").bankOf>} Bank
 *
 * @typedef {object} Game
 * @property {Bank} bank
 * @property {Player[]} players
 * @property {LandSet[]} sets The most promising first.
 * @property {Deed[]} deeds Set by set.
 * @property {(Deed | null)[]} deedAt By square.
 * @property {import("./token.js").Track} track
 * @property {import("./dice.js").Stream[]} streams The bank's, and then each seat's.
 * @property {number[][] | null} journal Every event, if anybody wants them.
 *
 * @typedef {object} Position Who owns what and has how much.
 * @property {Record<number, {owner: number, houses: number, mortgaged: boolean}>} land By square, from 1.
 * @property {number[]} cash By seat.
 * @property {number[]} tokens By seat: a square, `ANYWHERE` or `LOCKED_UP`.
 */
