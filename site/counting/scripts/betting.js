/** What to bet at each count, and what that wins and risks. Its twin is engine/betting.py. */

/**
 * A round's, in units. `jump` is the SD of those rounds that make up the variance.
 * @typedef {{win: number, variance: number, jump: number}} Outlook
 */

/** How far past a barrier a walk of equal steps lands, in steps. */
const OVERSHOOT = 0.5;

/** @param {number[]} one @param {number[]} other */
export const dot = (one, other) => one.reduce((sum, value, at) => sum + value * other[at], 0);

/**
 * Each count's win over its square, pooled with its neighbours' wherever it would fall.
 * @param {number[]} wins
 * @param {number[]} squares
 */
function risingWorth(wins, squares) {
  /** @type {{win: number, square: number, counts: number}[]} */
  const pools = [];
  wins.forEach((win, at) => {
    const pool = { win, square: squares[at], counts: 1 };
    for (let last; (last = pools.at(-1)) && last.win / last.square > pool.win / pool.square; pools.pop()) {
      pool.win += last.win;
      pool.square += last.square;
      pool.counts += last.counts;
    }
    pools.push(pool);
  });
  return pools.flatMap(({ win, square, counts }) => Array(counts).fill(win / square));
}

/**
 * The rising whole bets from 1 to at most `spread` that have the best win per SD.
 * @param {number[]} wins
 * @param {number[]} squares
 * @param {number} spread
 */
export function bestRamp(wins, squares, spread) {
  const worth = risingWorth(wins, squares);
  const raises = Array.from({ length: spread - 1 }, (_, at) => at + 1.5 + 1e-9);
  const multiples = raises.flatMap((raise) => worth.filter((each) => each > 0).map((each) => raise / each));
  const merit = (/** @type {number[]} */ ramp) => dot(ramp, wins) / Math.sqrt(dot(ramp.map((bet) => bet ** 2), squares));
  return [0, ...multiples]
    .map((multiple) => worth.map((each) => Math.min(Math.max(Math.round(multiple * each), 1), spread)))
    .filter((ramp) => ramp[0] === 1)
    .reduce((best, ramp) => (merit(ramp) > merit(best) ? ramp : best));
}

/**
 * The log of the chance that a standard normal is below `z`.
 * @param {number} z
 * @returns {number}
 */
function logNormalBelow(z) {
  if (z > 0) return Math.log1p(-Math.exp(logNormalBelow(-z)));
  const logDensity = -(z ** 2 + Math.log(2 * Math.PI)) / 2;
  // Near the middle a power series settles quickly, and in the tail Laplace's continued fraction.
  let [series, fraction] = [1, -z];
  for (let term = 80; term > 0; term--) {
    series = 1 + (series * z ** 2) / (2 * term + 1);
    fraction = -z + term / fraction;
  }
  return z > -3 ? Math.log(0.5 + z * series * Math.exp(logDensity)) : logDensity - Math.log(fraction);
}

/** @param {Outlook} outlook */
export const score = ({ win, variance }) => (1e6 * Math.max(win, 0) ** 2) / variance;

/** The units that have this risk of ever being lost. @param {Outlook} outlook @param {number} risk */
export const lastingBankroll = ({ win, variance }, risk) => (-Math.log(risk) * variance) / (2 * Math.max(win, 0));

/** The chance of ever losing so many units. @param {Outlook} outlook @param {number} bankroll */
export const lastingRisk = ({ win, variance }, bankroll) => Math.exp((-2 * Math.max(win, 0) * bankroll) / variance);

/**
 * Of holding no more than `level` after so many rounds, for one who stops at ruin.
 * @param {Outlook} outlook
 * @param {number} bankroll
 * @param {number} rounds
 */
export function chanceBelow({ win, variance, jump }, bankroll, rounds, level = 0) {
  const beyond = OVERSHOOT * jump;
  const [start, end] = [bankroll + beyond, level + beyond];
  const [drift, sd] = [win * rounds, Math.sqrt(variance * rounds)];
  const recovered = Math.exp(logNormalBelow((drift - start - end) / sd) - (2 * win * start) / variance);
  return Math.exp(logNormalBelow((end - start - drift) / sd)) + recovered;
}
