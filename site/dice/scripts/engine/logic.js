/** Questions that are made of questions, and the rolls that turn on one. */

import { mixture, point } from "./distribution.js";
import { boundsOf } from "./question.js";
import { asRoll, bracketed, Formula, Roll } from "./roll.js";
import { madeOf, productWork, totalOver } from "./size.js";
import { hull, NOWHERE } from "./spans.js";

/**
 * @typedef {import("./size.js").Setting} Setting
 * @typedef {import("./roll.js").Values} Values
 */

/** @param {Roll[]} questions @param {Setting} setting */
function ofQuestions(questions, setting) {
  const sizes = questions.map((question) => question.size(setting));
  const bits = totalOver(sizes, (size) => size.bits);
  return madeOf(sizes, [0, 1], [0, 1], totalOver(sizes, (size) => 40 * productWork(bits, size.bits)));
}

/** Questions with `and` or `or` between them. */
export class Joined extends Roll {
  asks = true;

  /** @param {string} word @param {Roll[]} questions */
  constructor(word, questions) {
    super(questions);
    this.word = word;
  }

  /** @returns {string} */
  spelled() {
    const bindsFirst = (/** @type {Roll} */ part) => part instanceof Joined && part.word === "and" && this.word === "or";
    return this.parts.map((part) => (bindsFirst(part) ? `${part}` : bracketed(part, Joined))).join(` ${this.word} `);
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Joined(this.word, parts);
  }

  /** Once one question decides it, those after it are not looked at. @param {Values} values @returns {Roll | number} */
  withValues(values) {
    const [deciding, undecided] = [Number(this.word === "or"), /** @type {Roll[]} */ ([])];
    for (const question of this.parts) {
      const rest = question.given(values);
      if (rest instanceof Roll) undecided.push(rest);
      else if (rest === deciding) return deciding;
    }
    return undecided.length ? new Joined(this.word, undecided) : 1 - deciding;
  }

  /** @param {Setting} setting */
  size(setting) {
    return ofQuestions(this.parts, setting);
  }

  /** @param {Setting} setting */
  odds(setting) {
    const each = this.parts.map((question) => question.rememberedOdds(setting));
    return each.reduce((a, b) => a.combined(b, this.word === "and" ? Math.min : Math.max));
  }
}

export class Not extends Formula {
  asks = true;

  spelled() {
    return `not ${bracketed(this.parts[0], Joined)}`;
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Not(parts);
  }

  /** @param {number[]} parts */
  value([holds]) {
    return 1 - holds;
  }

  /** @param {Setting} setting */
  size(setting) {
    return ofQuestions(this.parts, setting);
  }

  /** @param {Setting} setting */
  odds(setting) {
    return this.parts[0].odds(setting).negated().plus(point(1));
  }
}

/** A question that stands in a roll, as 1 or 0. */
export class Holds extends Formula {
  spelled() {
    return `(${this.parts[0]})`;
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Holds(parts);
  }

  /** @param {number[]} parts */
  value([holds]) {
    return holds;
  }

  /** @param {Setting} setting */
  size(setting) {
    return this.parts[0].size(setting);
  }

  /** @param {Setting} setting */
  odds(setting) {
    return this.parts[0].odds(setting);
  }
}

/** A question, and a roll for each answer. The three parts share no dice but those of named rolls. */
export class If extends Roll {
  spelled() {
    return `if(${this.parts})`;
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new If(parts);
  }

  /** @param {Values} values @returns {Roll | number} */
  withValues(values) {
    const [question, ...cases] = this.parts;
    const holds = question.given(values);
    if (holds instanceof Roll) return new If([holds, ...cases.map((roll) => asRoll(roll.given(values)))]);
    return cases[1 - holds].given(values);
  }

  /** @param {Setting} setting */
  size(setting) {
    const [question, ...cases] = this.parts.map((part) => part.size(setting));
    const work = totalOver(cases, ({ totals, bits }) => totals * (5 + productWork(bits, question.bits)));
    const [span, listed] = [hull(...cases.map((each) => each.span)), hull(...cases.map(({ low, top }) => [low, top]))];
    return madeOf([question, ...cases], span, listed, work).but({ even: false });
  }

  /** @param {Setting} setting */
  odds(setting) {
    const { fewest, most, outOf } = boundsOf(this.parts[0].odds(setting));
    const [ifSo, otherwise] = this.parts.slice(1).map((roll) => roll.rememberedOdds(setting));
    const cases = [
      { ways: fewest, odds: ifSo },
      { ways: outOf - most, odds: otherwise },
    ];
    return mixture(cases, outOf, fewest < most ? hull(ifSo.span, otherwise.span) : NOWHERE);
  }
}
