/**
 * The dice of a game, which depend on a seed and the game's number and on nothing else.
 *
 * The generator is Chris Doty-Humphrey's SFC64, as in `core/streams.py`. BigInt is too slow for it,
 * so each word of 64 bits is kept as a low and a high half.
 */

const TWO_TO_32 = 2 ** 32;
/** The generator's author discards so many outputs after a seed of three words. */
const WARM_UP = 18;
/** Where each half lies in a stream. The last two are those of its latest output. */
const [A_LOW, A_HIGH, B_LOW, B_HIGH, C_LOW, C_HIGH, COUNTER, LOW, HIGH] = Array(9).keys();

/** @typedef {Uint32Array} Stream */

export const newStream = () => new Uint32Array(HIGH + 1);

/** A stream's array drops whatever passes 32 bits, so a carry is added by hand. @param {Stream} stream */
function advance(stream) {
  const bLow = stream[B_LOW], bHigh = stream[B_HIGH], cLow = stream[C_LOW], cHigh = stream[C_HIGH];
  const output = stream[A_LOW] + bLow + stream[COUNTER]++;
  stream[LOW] = output;
  stream[HIGH] = stream[A_HIGH] + bHigh + Math.floor(output / TWO_TO_32);
  // a = b ^ (b >> 11)
  stream[A_LOW] = bLow ^ ((bLow >>> 11) | (bHigh << 21));
  stream[A_HIGH] = bHigh ^ (bHigh >>> 11);
  // b = c + (c << 3)
  stream[B_LOW] = 9 * cLow;
  stream[B_HIGH] = 9 * cHigh + Math.floor((9 * cLow) / TWO_TO_32);
  // c = (c rotated left by 24) + output
  const low = (((cLow << 24) | (cHigh >>> 8)) >>> 0) + stream[LOW];
  stream[C_LOW] = low;
  stream[C_HIGH] = ((cHigh << 24) | (cLow >>> 8)) + stream[HIGH] + Math.floor(low / TWO_TO_32);
}

/** A whole number from 0 up to the limit. @param {Stream} stream @param {number} limit */
export function randomBelow(stream, limit) {
  advance(stream);
  return ((stream[HIGH] * limit) / TWO_TO_32) | 0;
}

/** A second such number, from the unused half of the latest output. @param {Stream} stream @param {number} limit */
export const anotherBelow = (stream, limit) => ((stream[LOW] * limit) / TWO_TO_32) | 0;

/**
 * @param {Stream[]} streams The bank's, and then each seat's.
 * @param {number} seed Below 2^32, as the game's number is.
 * @param {number} game
 */
export function startStreams(streams, seed, game) {
  for (const [row, stream] of streams.entries()) {
    stream.set([seed, 0, game, 0, row, 0, 1]);
    for (let step = 0; step < WARM_UP; step++) advance(stream);
  }
}
