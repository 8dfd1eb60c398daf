/** Sums and roots, for the calculators that work in floats. */

/** @param {{reduce: (add: (total: number, value: number) => number, start: number) => number}} values An array, typed or plain. */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Where a falling function passes zero, or else the nearer end of the range.
 * @param {(at: number) => number} falling
 * @param {number} low
 * @param {number} high
 */
export function whereZero(falling, low, high, halvings = 60) {
  for (let step = 0; step < halvings; step++) {
    const middle = (low + high) / 2;
    [low, high] = falling(middle) > 0 ? [middle, high] : [low, middle];
  }
  return low;
}
