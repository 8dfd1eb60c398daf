/** The part of the tree that is one die. As a string it is what follows the d in canonical notation. */

import { range, sum } from "./counts.js";
import { Distribution, point } from "./distribution.js";
import { RollError } from "./faults.js";
import { Face, gathered } from "./symbols.js";
import { Throw } from "./throw.js";

/**
 * @typedef {import("./size.js").NamedDice} NamedDice
 * @typedef {import("./spans.js").Span} Span
 * @typedef {import("./symbols.js").Faces} Faces
 * @typedef {{throw: (dice: NamedDice) => Throw, markedFaces?: (dice: NamedDice) => Faces | undefined, name?: string}} OneDie
 *   `markedFaces` gives the ways of each face, if any face has a symbol.
 */

/** What each face adds to a sum. @param {Faces} faces */
function worths(faces) {
  if (faces.every(([face]) => face.number === undefined)) throw new RollError("symbols");
  return Distribution.of(faces.map(([face, ways]) => [face.worth, ways]));
}

/** The throw that a reroll, an explosion or another rule starts from. @param {OneDie} die @param {NamedDice} dice */
function modified(die, dice) {
  if (die.markedFaces?.(dice)) throw new RollError("symbol-rules");
  return die.throw(dice);
}

/** A test of one face, with =, <= or >=. */
export class Test {
  /** @param {string} comparison @param {number} number */
  constructor(comparison, number) {
    this.comparison = comparison;
    this.number = number;
    this.short = `${comparison === "=" ? "" : comparison}${number}`;
  }

  /** From any comparison but ≠. Faces are whole numbers, so >3 becomes >=4. @param {string} comparison @param {number} number */
  static of(comparison, number) {
    const step = { "<": -1, ">": 1 }[comparison] ?? 0;
    return new Test(step ? `${comparison}=` : comparison, number + step);
  }

  toString() {
    return `${this.comparison}${this.number}`;
  }

  /** @param {number} face */
  passes = (face) => this.comparison.includes(face === this.number ? "=" : face < this.number ? "<" : ">");

  /** @param {Test} other */
  overlaps = (other) => this.passes(other.number) || other.passes(this.number);

  /** The same test of a face that has yet to have this amount added. @param {number} amount @returns {Test} */
  less = (amount) => new Test(this.comparison, this.number - amount);

  /** The faces that fail it, and those that pass. @param {Distribution} die */
  split(die) {
    return [false, true].map((passing) => die.items().filter(([face]) => this.passes(face) === passing));
  }
}

/** Faces that are equally likely, in order. */
export class Listed {
  /** @param {number[]} faces */
  constructor(faces) {
    this.faces = faces;
  }

  toString() {
    return String(this.faces) === "-1,0,1" ? "F" : `{${this.faces}}`;
  }

  throw() {
    return new Throw({ stop: Distribution.of(this.faces.map((face) => [face, 1n])) });
  }
}

export class Sided extends Listed {
  /** @param {number} sides */
  constructor(sides) {
    super(range(1, sides + 1));
  }

  toString() {
    return String(this.faces.length);
  }
}

/** Faces that are equally likely, in order, some of them with symbols. */
export class Marked {
  /** @param {Face[]} faces */
  constructor(faces) {
    this.faces = faces;
  }

  toString() {
    return `{${this.faces}}`;
  }

  markedFaces() {
    return gathered(this.faces.map((face) => [face, 1n]));
  }

  throw() {
    return new Throw({ stop: worths(this.markedFaces()) });
  }
}

export class Named {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  toString() {
    return `[${this.name}]`;
  }

  /** @param {NamedDice} dice */
  #faces(dice) {
    if (!Object.hasOwn(dice, this.name)) throw new RollError("unnamed");
    return gathered(dice[this.name].faces.map(([face, weight]) => [Face.read(face), BigInt(weight)]));
  }

  /** @param {NamedDice} dice */
  markedFaces(dice) {
    const faces = this.#faces(dice);
    return faces.some(([face]) => face.symbols.length) ? faces : undefined;
  }

  /** @param {NamedDice} dice */
  throw(dice) {
    return new Throw({ stop: worths(this.#faces(dice)), even: dice[this.name].even });
  }
}

export class Reroll {
  /** @param {OneDie} die @param {Test} test @param {boolean} once */
  constructor(die, test, once) {
    this.die = die;
    this.test = test;
    this.once = once;
  }

  toString() {
    return `${this.die}${this.once ? "ro" : "r"}${this.test.short}`;
  }

  /** @param {NamedDice} dice */
  throw(dice) {
    const { stop, even } = modified(this.die, dice);
    const [stay, again] = this.test.split(stop);
    if (!stay.length) throw new RollError("reroll");
    if (!this.once) return new Throw({ stop: Distribution.of(stay), even });
    const rerolled = sum(again.map(([, ways]) => ways));
    const both = Distribution.of(
      stop.items().map(([face, ways]) => [face, ways * (rerolled + (this.test.passes(face) ? 0n : stop.outOf))]),
    );
    return new Throw({ stop: both.reduced(), even: false });
  }
}

/** It starts once the rerolls before it are over, so the faces that those removed can return. */
export class RerollInTurn {
  /** @param {OneDie} die @param {Test} test */
  constructor(die, test) {
    this.die = die;
    this.test = test;
  }

  toString() {
    return `${this.die}rt${this.test.short}`;
  }

  /** @param {NamedDice} dice @returns {Throw} */
  throw(dice) {
    let bare = this.die;
    while (bare instanceof Reroll || bare instanceof RerollInTurn) bare = bare.die;
    const [[stay, again], [fresh]] = [this.die, bare].map((die) => this.test.split(modified(die, dice).stop));
    if (!fresh.length) throw new RollError("reroll");
    const [outOf, rerolled] = [fresh, again].map((faces) => sum(faces.map(([, ways]) => ways)));
    const kept = new Map(stay);
    /** @type {[number, bigint][]} */
    const both = fresh.map(([face, ways]) => [face, (kept.get(face) ?? 0n) * outOf + rerolled * ways]);
    return new Throw({ stop: Distribution.of(both.filter(([, ways]) => ways)).reduced(), even: false });
  }
}

export class Explode {
  /** @param {OneDie} die @param {Test | undefined} test Without one, the highest face. @param {boolean} separate */
  constructor(die, test, separate) {
    this.die = die;
    this.test = test;
    this.separate = separate;
  }

  toString() {
    if (this.separate) return `${this.die}x${this.test ?? ""}`;
    return this.test ? `${this.die}!(${this.test})` : `${this.die}!`;
  }

  /** @param {NamedDice} dice */
  throw(dice) {
    const die = modified(this.die, dice).stop;
    const [stop, again] = (this.test ?? new Test("=", die.highest)).split(die);
    if (!stop.length || !again.length) throw new RollError(stop.length ? "never" : "explodes");
    const { separate } = this;
    return new Throw({ stop: Distribution.of(stop), again: Distribution.of(again), separate, even: false });
  }
}

/** The die counts for at least, or at most, `lastNamed`. */
export class Clamp {
  /** @param {OneDie} die @param {number} lastNamed @param {boolean} atLeast */
  constructor(die, lastNamed, atLeast) {
    this.die = die;
    this.lastNamed = lastNamed;
    this.atLeast = atLeast;
    this.operation = atLeast ? Math.max : Math.min;
  }

  toString() {
    return `${this.die}${this.atLeast ? "min" : "max"}${this.lastNamed}`;
  }

  /** @param {NamedDice} dice @returns {Throw} */
  throw(dice) {
    return modified(this.die, dice).countedAs(this);
  }

  /** @param {Distribution} die */
  of(die) {
    return die.combined(point(this.lastNamed), this.operation);
  }

  /** @param {Span} span */
  ofSpan(span) {
    return span.map((end) => this.operation(end, this.lastNamed));
  }
}

/** The die counts for one if it is a success, less one if it is a failure. */
export class Score {
  /** @param {OneDie} die @param {import("./modifiers.js").Count} count */
  constructor(die, { success, failure, failureWins }) {
    this.die = die;
    this.success = success;
    this.failure = failure;
    this.failureWins = failureWins;
    this.lastNamed = Math.max(success.number, (failure ?? success).number);
  }

  toString() {
    return `${this.die}cs${this.success}${this.failure ? `${this.failureWins ? "df" : "f"}${this.failure.short}` : ""}`;
  }

  /** @param {NamedDice} dice @returns {Throw} */
  throw(dice) {
    return modified(this.die, dice).countedAs(this);
  }

  /** @param {Distribution} die */
  of(die) {
    /** @param {number} face */
    const score = (face) => {
      const failed = this.failure?.passes(face) ?? false;
      return Number(this.success.passes(face) && !(failed && this.failureWins)) - Number(failed);
    };
    return Distribution.of(die.pieces().map(({ span, ways }) => [score(span[0]), ways]));
  }

  ofSpan() {
    return [this.failure ? -1 : 0, 1];
  }
}
