/** What takes the place of a named roll whose total is not one known number. */

import { unlisted } from "./distribution.js";
import { Roll } from "./roll.js";
import { Size } from "./size.js";
import { finiteEnd } from "./spans.js";

/** Stands for every value of a named roll at once, while the work is estimated. */
export class StandIn extends Roll {
  /** @param {string} use */
  constructor(use) {
    super();
    this.use = use;
  }

  spelled() {
    return `?${this.use}`;
  }
}

/** @param {Roll} roll */
export const hasStandIn = (roll) => roll.walk().some((node) => node instanceof StandIn);

export class AnyTotal extends StandIn {
  /** @param {string} use @param {Size} rolled */
  constructor(use, rolled) {
    super(use);
    this.rolled = rolled;
  }

  size() {
    return this.rolled.but({ work: 0, bits: 0, changes: 2, even: true, settled: true });
  }
}

/** A total in the tail of a named roll, of which only the span is known. */
export class Unlisted extends Roll {
  /** @param {import("./spans.js").Span} span */
  constructor(span) {
    super();
    this.span = span;
  }

  spelled() {
    return `?(${this.span})`;
  }

  /** It lists no totals, so only its span and its sign matter. */
  size() {
    const sign = Math.sign(finiteEnd(this.span));
    return new Size({ span: this.span, low: sign, high: sign });
  }

  odds() {
    return unlisted(this.span);
  }
}
