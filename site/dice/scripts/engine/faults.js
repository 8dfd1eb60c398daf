/** Why a roll is refused. `parts/faults.jinja` has the words for each kind. */

export const MOST = { letters: 2000, terms: 200, depth: 40, dice: 200, sides: 1000, number: 1_000_000 };

export class RollError extends Error {
  /** @param {string} kind @param {number} [at] Any place in the text, in characters from 0. */
  constructor(kind, at) {
    super(kind);
    this.kind = kind;
    this.at = at;
  }
}

/**
 * What `make` gives, or why the roll is refused.
 * @template Made
 * @param {() => Made} make
 * @returns {Made | RollError}
 */
export function attempt(make) {
  try {
    return make();
  } catch (error) {
    if (error instanceof RollError) return error;
    throw error;
  }
}
