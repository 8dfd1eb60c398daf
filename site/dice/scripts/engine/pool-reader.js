/** Reads the part of the notation that throws dice or draws cards. `notation.js` reads the rest. */

import { AvraeModifiers } from "./avrae.js";
import { range } from "./counts.js";
import { KeptWithExtra } from "./extra-dice.js";
import { Clamp, Explode, Listed, Marked, Named, Reroll, RerollInTurn, Score, Sided } from "./faces.js";
import { MOST } from "./faults.js";
import { Sliced } from "./inside.js";
import { keptPlaces } from "./keeping.js";
import { If } from "./logic.js";
import { Modifiers, TARGET } from "./modifiers.js";
import { Dice, Kept } from "./pools.js";
import { Question } from "./question.js";
import { Best, Constant, Sum } from "./roll.js";
import { Scanner } from "./scanner.js";
import { Face, faceOrder, gathered } from "./symbols.js";

/**
 * @typedef {import("./roll.js").Roll} Roll
 * @typedef {import("./faces.js").OneDie} OneDie
 */

const NUMBERS = String.raw`(?:[+-]\d+)+`;

/** @param {import("./roll.js").Term[]} terms */
export const sumOf = (terms) => (terms.length === 1 && terms[0].sign > 0 ? terms[0].roll : new Sum(terms));

/** @param {Roll[]} rolls */
export const allOf = (rolls) => sumOf(rolls.map((roll) => ({ sign: 1, roll })));

/** @param {number} number */
const signed = (number) => ({ sign: number < 0 ? -1 : 1, roll: new Constant(Math.abs(number)) });

/** @param {number} number */
export const constant = (number) => sumOf([signed(number)]);

/** One if the roll's total passes the test, and else nothing. @param {Roll} roll @param {import("./faces.js").Test} test */
const successOf = (roll, { comparison, number }) =>
  new If([new Question(roll, comparison, constant(number)), new Constant(1), new Constant(0)]);

/** The one spelling of any keeps and drops that leave these of so many dice. @param {Constant} count @param {OneDie} die @param {ReturnType<typeof keptPlaces>} kept */
function fixedKeeps(count, die, { first, end, left }) {
  const drops = [count.value - end, first].map((number, at) => ({ number, highest: at > 0, drops: true }));
  if (drops.every(({ number }) => number)) return new Sliced(count, die, drops);
  return left < count.value ? new Kept(count, die, [{ number: left, highest: first > 0, drops: false }]) : new Dice(count, die);
}

export class PoolReader extends Scanner {
  /** Where the sum that is being read starts, and whether each of its pools counts successes. */
  sum = { start: 0, counting: new Set() };
  /**
   * The last check of one total against a target, and where that total ends. As the whole text, it is a question.
   * @type {{roll: If, end: number} | undefined}
   */
  check;
  /** Whether the dice that are being read may be looked at one by one. */
  seenApart = false;

  /** @param {string} text @param {string} dialect */
  constructor(text, dialect) {
    super(text, { roll20: "/", avrae: "!" }[dialect]);
    this.dialect = dialect;
  }

  /** A whole roll within brackets. @returns {Roll} */
  argument() {
    throw new TypeError("only the reader of the whole notation can read one");
  }

  /** @param {number[]} faces */
  modifiers(faces = []) {
    return new (this.dialect === "avrae" ? AvraeModifiers : Modifiers)(this, this.dialect, faces);
  }

  face() {
    const symbols = [];
    let number;
    do {
      if (this.word()) symbols.push(this.takeWord());
      else if (number === undefined && this.peek(/-?\d/)) number = this.signed(MOST.sides);
      else throw this.fault("face");
    } while (this.take(/\+/));
    return new Face(number, symbols);
  }

  deck() {
    /** @type {import("./symbols.js").Faces} */
    const cards = [];
    this.expect(/\{/, "cards");
    do {
      const card = this.face();
      this.expect(/:(?=\d)/, "cards");
      cards.push([card, BigInt(this.signed())]);
    } while (this.take(/,/));
    this.expect(/\}/, "bracket");
    return gathered(cards);
  }

  die() {
    const name = this.take(/\[[a-z0-9_-]+\]/);
    if (name) return new Named(name.slice(1, -1));
    if (this.take(/f/)) return new Listed([-1, 0, 1]);
    if (this.dialect === "foundry" && this.take(/c/)) return new Listed([0, 1]);
    if (this.dialect === "avrae" && this.take(/%/)) return new Listed(range(0, 10).map((tens) => 10 * tens));
    if (this.take(/\{/)) {
      const faces = [this.face()];
      while (this.take(/,/)) faces.push(this.face());
      this.expect(/\}/, "bracket");
      faces.sort(faceOrder);
      return faces.some(({ symbols }) => symbols.length) ? new Marked(faces) : new Listed(faces.map(({ worth }) => worth));
    }
    const sides = this.take(/%/) ? 100 : this.number(/\d+/, MOST.sides);
    if (sides === undefined) throw this.fault("die");
    return new Sided(sides);
  }

  /** @param {number} count @param {import("./keeping.js").Keep[]} keeps @param {number} start */
  keptOf(count, keeps, start) {
    keeps.forEach(({ number, drops }, turn) => {
      const { left } = keptPlaces(count, keeps.slice(0, turn));
      const kept = drops ? left - number : number;
      if (kept < 1 || kept > left) throw this.fault("keep", start);
    });
    return keptPlaces(count, keeps);
  }

  /** @param {Roll} count @param {OneDie} bare @param {Modifiers} read */
  modified(count, bare, { worths, faces, rerolls, explosion, clamps, keeps, counting, places }) {
    let die = bare;
    if (worths.length && bare instanceof Listed) die = new Listed(bare.faces.map((face) => worths[faces.indexOf(face)]).sort((a, b) => a - b));
    for (const { test, word } of rerolls) die = word === "rt" ? new RerollInTurn(die, test) : new Reroll(die, test, word === "ro");
    // In a plain sum the two kinds of explosion are one.
    const separate = Boolean(explosion?.separate && (explosion.test || keeps.length || counting || clamps.length || this.seenApart));
    if (explosion) die = new Explode(die, explosion.test, separate);
    die = clamps.reduce((inner, { number, atLeast }) => new Clamp(inner, number, atLeast), die);
    if (!keeps.length) return new Dice(count, counting ? new Score(die, counting) : die);
    const [keep, more] = keeps;
    const fixed = count instanceof Constant;
    const kept = this.keptOf(fixed ? count.value : MOST.dice, keeps, places.keep);
    if (separate && (!fixed || more || (keep.drops && !keep.highest))) throw this.fault("kept-extra", places.keep);
    if (fixed && !separate) return fixedKeeps(count, die, kept);
    return new (more ? Sliced : separate ? KeptWithExtra : Kept)(count, die, keeps);
  }

  /** @param {Roll} count @param {number} start @param {RegExp} [closing] */
  pool(count, start, closing) {
    const die = this.die();
    if (count instanceof Constant && count.value > MOST.dice) throw this.fault("big", start);
    if (`${die}` === "0" || (`${count}` === "0" && this.dialect !== "avrae")) throw this.fault("no-dice", start);
    const read = this.modifiers(die instanceof Listed ? [...new Set(die.faces)] : []).read();
    const alone = this.dialect === "roll20" && !read.counting && (closing || start === this.sum.start);
    if (alone && this.thenTouching(new RegExp(NUMBERS + (closing?.source ?? "")), TARGET)) {
      this.sum.counting.add(true);
      return this.eachWithNumbers(count, die, read, closing);
    }
    if (closing) {
      this.expect(closing, "group");
      read.read();
    }
    this.sum.counting.add(Boolean(read.counting));
    return `${count}` === "0" ? count : this.modified(count, die, read);
  }

  /**
   * Roll20's 3d6+1>3 adds the one to each die, and counts those that then reach 3.
   * @param {Roll} count @param {OneDie} die @param {Modifiers} read @param {RegExp} [closing]
   */
  eachWithNumbers(count, die, read, closing) {
    let added = 0;
    for (let sign = this.take(/[+-]/); sign; sign = this.take(/[+-]/)) added += this.signed() * (sign === "-" ? -1 : 1);
    if (closing) this.take(closing);
    const [end, summed] = [this.next, this.modified(count, die, read)];
    const { counting } = this.modifiers().read("count");
    const { success, failure } = /** @type {import("./modifiers.js").Count} */ (counting);
    const oneKept = summed instanceof Kept && summed.number === 1 && !summed.drops;
    const oneDie = `${count}` === "1" && !read.explosion?.separate;
    if ((oneKept || oneDie) && !failure) {
      this.check = { roll: successOf(sumOf([{ sign: 1, roll: summed }, signed(added)]), success), end };
      return this.check.roll;
    }
    if (read.keeps.length) throw this.fault("kept-count", end);
    read.counting = { success: success.less(added), failure: failure?.less(added) };
    return this.modified(count, die, read);
  }

  /** @param {RegExp} closing */
  rolls(closing, fewest = 2) {
    const [start, rolls] = [this.next, [this.argument()]];
    while (this.take(this.dialect === "avrae" ? /,(?!\))/ : /,/)) rolls.push(this.argument());
    this.expect(closing, "bracket");
    if (rolls.length < fewest) throw this.fault("group", start);
    return rolls;
  }

  /** Dice in brackets, where what follows the brackets is still about each of those dice. @param {number} start @param {RegExp} closing */
  onePool(start, closing) {
    const count = new Constant(this.number() ?? 1);
    this.take(/d/);
    return this.pool(count, start, closing);
  }

  /** @param {number} start */
  group(start) {
    const pool = String.raw`\d*d[^,{}+-]*`;
    const byDice = this.peek(new RegExp(`${pool}\\}`)) || this.thenTouching(new RegExp(`${pool}${NUMBERS}\\}`), TARGET);
    if (this.dialect === "roll20" && byDice) return this.onePool(start, /\}/);
    const rolls = this.rolls(/\}/, this.dialect === "oddsbook" ? 2 : 1);
    return this.chosenFrom(rolls, start, this.dialect === "roll20" && rolls.length === 1);
  }

  /** What is in round brackets: a set if it has a comma or nothing, and else one roll. @param {number} start */
  avraeSet(start) {
    if (this.peek(/\d*d[\d%][\da-z<>]*\)[kp][hl]/)) return this.onePool(start, /\)/);
    if (this.take(/,?\)/)) return new Constant(0);
    const rolls = this.rolls(/,?\)/, 1);
    return this.chosenFrom(rolls, start, rolls.length === 1 && this.signs[this.next - 2] !== ",");
  }

  /** The sum of a group's rolls, after any keep or count that follows it. @param {Roll[]} rolls @param {number} start @param {boolean} oneSum */
  chosenFrom(rolls, start, oneSum) {
    const [end, { keeps, counting, places }] = [this.next, this.modifiers().read("keep", "count")];
    if (keeps.length > 1 || counting?.failure || (oneSum && (keeps.length || counting))) throw this.fault("group", start);
    if (counting) {
      const checks = rolls.map((roll) => successOf(roll, counting.success));
      this.check = { roll: checks[checks.length - 1], end };
      return allOf(checks);
    }
    const { left } = this.keptOf(rolls.length, keeps, places.keep);
    return left < rolls.length ? new Best(rolls, left, keeps[0].highest) : allOf(rolls);
  }
}
