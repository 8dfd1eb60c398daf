/** Chances and their differences from games, each with its standard error. */

/** @typedef {{value: number, error: number}} Estimate */

/** A difference is clear beyond so many standard errors, as on the pages about whole games. */
export const CLEAR = 3;

/**
 * The mean of what each game counts for. Its error allows for one more game that counts 1, since a
 * rare result may have gone unseen.
 * @param {number} games @param {(game: number) => number} counts
 * @returns {Estimate}
 */
function meanOf(games, counts) {
  let total = 0, squares = 1;
  for (let game = 0; game < games; game++) {
    const each = counts(game);
    total += each;
    squares += each * each;
  }
  const value = total / games;
  return { value, error: Math.sqrt((squares / games - value * value) / games) };
}

/** What a game counts for, by its winner. @typedef {(winner: number) => number} Score */

/** @param {number} seat @returns {Score} */
export const winsOf = (seat) => (winner) => Number(winner === seat);

/** @param {number} seat @param {number} rival @returns {Score} */
export const leadOf = (seat, rival) => (winner) => Number(winner === seat) - Number(winner === rival);

/** @param {Uint8Array} winners @param {Score} score */
export const meanScore = (winners, score) => meanOf(winners.length, (game) => score(winners[game]));

/**
 * The two have the same dice game by game, so the luck that they share drops out.
 * @param {Uint8Array} before @param {Uint8Array} after @param {Score} score
 */
export const changeIn = (before, after, score) => meanOf(before.length, (game) => score(after[game]) - score(before[game]));

/** @param {Estimate} difference */
export const direction = ({ value, error }) => (Math.abs(value) <= CLEAR * error ? "level" : value > 0 ? "up" : "down");
