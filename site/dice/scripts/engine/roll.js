/** The tree of a roll: numbers, and the ways to join rolls. As a string it is canonical notation. */

import { point } from "./distribution.js";
import { RollError } from "./faults.js";
import { highestOf, sumOfHighest } from "./keeping.js";
import { madeOf, MOST_TOTAL, productWork, Size, totalOver } from "./size.js";
import { corners, over, times } from "./spans.js";

/**
 * @typedef {import("./size.js").Setting} Setting
 * @typedef {import("./distribution.js").Distribution} Distribution
 * @typedef {Map<string, Roll | number>} Values What takes the place of each use of a named roll, by its spelling.
 * @typedef {{sign: number, roll: Roll}} Term
 */

/**
 * A question is a roll too: it gives 1 if it holds, and else 0.
 * Each node has its own `spelled`, `size` and `odds`, and one with parts its own `rebuilt`.
 */
export class Roll {
  /** Whether it is a question. */
  asks = false;
  /** Whether it runs on to the end of the text, so that it needs brackets within another roll. */
  isOpen = false;
  /** @type {string | undefined} */
  #spelling;
  /** @type {Roll | number | undefined} */
  #withoutNames;

  /** @param {Roll[]} parts */
  constructor(parts = []) {
    this.parts = parts;
    /** @type {boolean} */
    this.hasNames = parts.some((part) => part.hasNames);
  }

  /** @returns {string} */
  spelled() {
    throw new TypeError("a node has no spelling");
  }

  toString() {
    return (this.#spelling ??= this.spelled());
  }

  /** @param {Setting} _setting @returns {Size} */
  size(_setting) {
    throw new TypeError(`${this} has no size`);
  }

  /** @param {Setting} _setting @returns {Distribution} */
  odds(_setting) {
    throw new TypeError(`${this} has no odds`);
  }

  /** The same node with other parts. @param {Roll[]} _parts @returns {Roll} */
  rebuilt(_parts) {
    return this;
  }

  /** This node, and all below it. @returns {Roll[]} */
  walk() {
    return [this, ...this.parts.flatMap((part) => part.walk())];
  }

  /** A roll and a count that add up to this one. Small parts are quicker to add. @param {Setting} _setting @returns {{roll: Roll, count: number}} */
  addend(_setting) {
    return { roll: this, count: 1 };
  }

  /** @param {Setting} setting */
  rememberedOdds(setting) {
    const key = `${this} ${setting.length}`;
    const odds = setting.knownOdds.get(key) ?? this.odds(setting);
    setting.knownOdds.set(key, odds);
    return odds;
  }

  /** What is left to roll once some named rolls are known: a plain number, if nothing is. @param {Values} values @returns {Roll | number} */
  given(values) {
    return this.hasNames ? this.withValues(values) : (this.#withoutNames ??= this.withValues(new Map()));
  }

  /** `given`, without its memory. @param {Values} values @returns {Roll | number} */
  withValues(values) {
    return this.rebuilt(this.parts.map((part) => asRoll(part.given(values))));
  }
}

/** A node that throws no dice of its own, so that plain numbers in give a plain number out. */
export class Formula extends Roll {
  /** @param {number[]} _parts @returns {number} */
  value(_parts) {
    throw new TypeError(`${this} has no value`);
  }

  /** @param {Values} values @returns {Roll | number} */
  withValues(values) {
    const parts = this.parts.map((part) => part.given(values));
    if (parts.some((part) => part instanceof Roll)) return this.rebuilt(parts.map(asRoll));
    const value = this.value(/** @type {number[]} */ (parts));
    if (Math.abs(value) > MOST_TOTAL) throw new RollError("large");
    return value;
  }
}

export class Constant extends Roll {
  /** @param {number} value */
  constructor(value) {
    super();
    this.value = value;
  }

  spelled() {
    return this.value < 0 ? `(${this.value})` : String(this.value);
  }

  size() {
    return new Size({ span: [this.value, this.value], low: this.value, high: this.value, settled: true });
  }

  odds() {
    return point(this.value);
  }

  given() {
    return this.value;
  }
}

/** @param {Roll | number} given @returns {Roll} */
export const asRoll = (given) => (given instanceof Roll ? given : new Constant(given));

/** @type {(roll: Roll, ...kinds: Function[]) => string} */
export const bracketed = (roll, ...kinds) => (roll.isOpen || kinds.some((kind) => roll instanceof kind) ? `(${roll})` : `${roll}`);

export class Sum extends Formula {
  /** @param {Term[]} terms */
  constructor(terms) {
    super(terms.map(({ roll }) => roll));
    this.terms = terms;
  }

  /** @returns {string} */
  spelled() {
    const spelled = this.terms.map(({ sign, roll }) => (sign < 0 ? "-" : "+") + bracketed(roll, Sum));
    return spelled.join("").replace(/^\+/, "");
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Sum(this.terms.map(({ sign }, at) => ({ sign, roll: parts[at] })));
  }

  /** @param {number[]} parts */
  value(parts) {
    return parts.reduce((total, part, at) => total + this.terms[at].sign * part, 0);
  }

  /**
   * @template {{negated: () => Part}} Part
   * @param {Setting} setting
   * @param {(roll: Roll) => Part} partOf
   */
  #addends(setting, partOf) {
    return this.terms.flatMap(({ sign, roll: term }, at) => {
      const { roll, count } = at ? term.addend(setting) : { roll: term, count: 1 };
      return /** @type {Part[]} */ (new Array(count).fill(sign > 0 ? partOf(roll) : partOf(roll).negated()));
    });
  }

  /** @param {Setting} setting */
  size(setting) {
    const parts = this.#addends(setting, (roll) => roll.size(setting));
    return parts.reduce((total, part) => total.plus(part), new Constant(0).size());
  }

  /** @param {Setting} setting */
  odds(setting) {
    const [parts, length] = [this.#addends(setting, (roll) => roll.odds(setting)), this.size(setting).totals];
    return parts.reduce((total, part) => total.plus(part, length), point(0));
  }
}

/** With `/`, a division that is rounded down. */
export class Product extends Formula {
  /** @param {Roll} left @param {string} sign @param {Roll} right */
  constructor(left, sign, right) {
    super([left, right]);
    this.left = left;
    this.sign = sign;
    this.right = right;
    this.operation = sign === "*" ? times : over;
  }

  /** @returns {string} */
  spelled() {
    return `${bracketed(this.left, Sum)}${this.sign}${bracketed(this.right, Sum, Product)}`;
  }

  /** @param {Roll[]} parts */
  rebuilt([left, right]) {
    return new Product(left, this.sign, right);
  }

  /** @param {number[]} parts */
  value([left, right]) {
    if (this.sign === "/" && !right) throw new RollError("zero");
    return this.operation(left, right);
  }

  /** @param {Setting} setting */
  size(setting) {
    const [left, right] = [this.left.size(setting), this.right.size(setting)];
    if (this.sign === "/" && right.span[0] <= 0 && right.span[1] >= 0) throw new RollError("zero");
    const listed = corners(this.operation, [left.low, left.top], [right.low, right.top]);
    const work = left.cases * right.cases * (20 + productWork(left.bits, right.bits));
    return madeOf([left, right], corners(this.operation, left.span, right.span), listed, work);
  }

  /** @param {Setting} setting */
  odds(setting) {
    return this.left.odds(setting).combined(this.right.odds(setting), this.operation);
  }
}

/** The sum of the highest or the lowest of some unlike rolls. */
export class Best extends Formula {
  /** @param {Roll[]} rolls @param {number} keep @param {boolean} highest */
  constructor(rolls, keep, highest) {
    super(rolls);
    this.keep = keep;
    this.highest = highest;
  }

  spelled() {
    if (this.keep === 1) return `${this.highest ? "max" : "min"}(${this.parts})`;
    return `{${this.parts}}k${this.highest ? "h" : "l"}${this.keep}`;
  }

  /** @param {Roll[]} parts */
  rebuilt(parts) {
    return new Best(parts, this.keep, this.highest);
  }

  /** @param {number[]} parts */
  value(parts) {
    const sign = this.highest ? 1 : -1;
    return sign * sumOfHighest(parts.map((part) => sign * part), this.keep);
  }

  /** @param {import("./spans.js").Span[]} spans */
  #kept(spans) {
    return [0, 1].map((end) => sumOfHighest(spans.map((span) => span[end]), this.keep));
  }

  /** @param {Setting} setting */
  size(setting) {
    const { keep, highest } = this;
    const parts = this.parts.map((roll) => roll.size(setting)).map((size) => (highest ? size : size.negated()));
    const width = Math.max(...parts.map(({ top }) => top)) - Math.min(...parts.map(({ low }) => low)) + 1;
    const passes = totalOver(parts, (part) => Math.min(part.changes, part.totals) + 3);
    const eachFace = 40 * parts.length + ((keep - 1) * keep ** 2 * width * passes) / 4;
    const faces = Math.min(width, totalOver(parts, (part) => part.totals));
    const each = productWork(totalOver(parts, (part) => part.bits), Math.max(...parts.map(({ bits }) => bits)));
    const listed = this.#kept(parts.map(({ low, top }) => [low, top]));
    const size = madeOf(parts, this.#kept(parts.map(({ span }) => span)), listed, faces * eachFace * each);
    return highest ? size : size.negated();
  }

  /** @param {Setting} setting */
  odds(setting) {
    const rolls = this.parts.map((roll) => roll.odds(setting));
    if (this.highest) return highestOf(rolls, this.keep);
    return highestOf(rolls.map((roll) => roll.negated()), this.keep).negated();
  }
}
