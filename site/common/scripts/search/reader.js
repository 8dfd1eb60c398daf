/** Reads a query piece by piece. Only one that is read to the end should be answered. */

import { inDigits, unframed } from "./words.js";

export class Reader {
  /** @param {string} query */
  constructor(query) {
    this.text = inDigits(query);
  }

  /**
   * Take the first match of whole words out of the query.
   * @param {RegExp} pattern
   * @returns {string[] | undefined} Those of its groups that matched.
   */
  take(pattern) {
    const whole = new RegExp(String.raw`(?<!\w|\d[.,])(?:${pattern.source})(?!\w|[.,]\d)`);
    const found = this.text.match(whole);
    this.text = this.text.replace(whole, " ");
    return found?.slice(1).filter((group) => group !== undefined);
  }

  /** The same, for a pattern that holds a number. @param {RegExp} pattern */
  number(pattern) {
    const [digits] = this.take(pattern) ?? [];
    return digits === undefined ? undefined : Number(digits);
  }

  /**
   * The words that are left, without any that say nothing.
   * @param {RegExp} filler Matches any more of those.
   */
  rest(filler) {
    const whole = new RegExp(`^(?:${filler.source})$`);
    return unframed(this.text).filter((word) => !whole.test(word));
  }
}
