/** Random numbers for the lessons' experiments. The same seed gives the same ones, so a link repeats an experiment. */

/**
 * Chris Doty-Humphrey's small fast counting generator, SFC32.
 * @param {number} seed
 * @returns {(count: number) => number} Picks a whole number from 0 to just below `count`.
 */
export function picker(seed) {
  let [a, b, c, counter] = [0, seed | 0, 0, 1];
  function next() {
    const result = (a + b + counter++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + result) | 0];
    return (result >>> 0) / 2 ** 32;
  }
  for (let round = 0; round < 15; round++) next(); // Close seeds start out alike.
  return (count) => Math.floor(next() * count);
}
