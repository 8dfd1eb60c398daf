/** Reads dice notation, in any dialect, into one tree. `docs/dice.md` has the grammar. */

import { Explode, Sided } from "./faces.js";
import { attempt, MOST } from "./faults.js";
import { Absolute, Remainder, Repeat } from "./functions.js";
import { Draw, Look } from "./inside.js";
import { Holds, If, Joined, Not } from "./logic.js";
import { Let, Name, namesIn, unusedName } from "./naming.js";
import { allOf, constant, PoolReader, sumOf } from "./pool-reader.js";
import { Dice } from "./pools.js";
import { Question } from "./question.js";
import { Best, Constant, Product, Sum } from "./roll.js";
import { settingFor, Size } from "./size.js";
import { Until } from "./until.js";

/** @typedef {import("./roll.js").Roll} Roll */

const FUNCTIONS = "max|min|if|floor|ceil|repeat|until|mod|abs|count|alike|run|highest|lowest|draw";
const OPENING = new RegExp(String.raw`(?:${FUNCTIONS})?\(|\[\[`);
const LIKE_A_DIE = /^[dkw](?:[\df].*)?$/;
const KEYWORD = new RegExp(`^(?:${FUNCTIONS}|let|and|or|not)$`);
/** What may come after a whole question. */
const AT_AN_END = "(?=[,);]|and|or|$)";
const RANGE = new RegExp(String.raw`(\d+)-(\d+)${AT_AN_END}`);
const OR_A_NUMBER = new RegExp(String.raw`or(?=-?\d+${AT_AN_END})`);
/** The signs of a product. Avrae's // is what the others write as /. @type {Record<string, RegExp>} */
const TIMES = { oddsbook: /[*/]|(?<=[\d)])x(?=[\d(])/, avrae: /\/\/|[*/%]/ };

/** @param {string} signs */
const signOf = (signs) => (signs.replaceAll("+", "").length % 2 ? -1 : 1);

class Reader extends PoolReader {
  terms = 0;
  depth = 0;
  /** The divisions that nothing has rounded, and where each is. @type {{place: number, roll: Roll}[]} */
  divisions = [];
  /** The names that can be used here, each with its roll. @type {Map<string, Roll>} */
  names = new Map();
  hasLet = false;
  /** Where each roll that may be compared ends, by that roll or by its comparison. @type {Map<Roll, number>} */
  ends = new Map();

  countATerm() {
    if (++this.terms > MOST.terms) throw this.fault("long", this.next);
  }

  /** The question that a roll of 1 or 0 stands for. @param {Roll} roll @returns {Roll | undefined} */
  asQuestion(roll) {
    if (roll.asks) return roll;
    if (roll instanceof Holds || roll === this.check?.roll) return roll.parts[0];
    if (roll instanceof Name && this.names.get(roll.name) instanceof Holds) return new Question(roll, "=", new Constant(1));
    if (roll instanceof Let && roll.rest instanceof Holds) return new Let(roll.name, roll.named, roll.rest.parts[0]);
  }

  /** @param {Roll} roll */
  asking(roll) {
    const question = this.asQuestion(roll);
    if (!question) throw this.fault("comparison");
    return question;
  }

  argument() {
    const read = this.program();
    return read.asks ? new Holds([read]) : read;
  }

  /** One whose dice may be looked at one by one. */
  seenArgument() {
    const before = this.seenApart;
    this.seenApart = true;
    const roll = this.argument();
    this.seenApart = before;
    return roll;
  }

  /** Only a division that comes last can be rounded, and only once. @param {boolean} up @param {number} start */
  rounded(up, start) {
    const [before, roll] = [this.divisions.length, this.argument()];
    this.expect(/\)/, "bracket");
    const inside = this.divisions.splice(before).length;
    if (!inside) return roll;
    if (roll instanceof Product && roll.sign === "/") {
      const { left, right } = roll;
      if (!up && (inside === 1 || this.dialect === "oddsbook")) return roll;
      if (right instanceof Constant && right.value && inside === 1) {
        return new Product(allOf([left, new Constant(right.value - 1)]), "/", right);
      }
    }
    throw this.fault("fraction", start);
  }

  afterComma() {
    this.expect(/,/, "comma");
    return this.argument();
  }

  afterCommaOrOne() {
    return this.take(/,/) ? this.argument() : new Constant(1);
  }

  /** @param {Roll} pool */
  counted(pool) {
    this.expect(/,/, "comma");
    const comparison = this.peek(/-?\d/) ? "=" : this.anyComparison();
    if (comparison) {
      const { right, last } = this.against(comparison);
      return new Look("count", pool, right, { comparison, last });
    }
    if (!this.word()) throw this.fault("test");
    return new Look("count", pool, undefined, { symbol: this.takeWord() });
  }

  /** Refuses more dice than a plain pool has, since highest(1d20, 1d20) is meant as max. @param {Roll} pool */
  howManyOf(pool) {
    const [start, number] = [this.next + 1, this.afterCommaOrOne()];
    const [dice, wanted] = [pool, number].map((roll) => this.names.get(`${roll}`) ?? roll);
    const size = wanted.hasNames ? undefined : attempt(() => wanted.size(settingFor({})));
    const plain = dice instanceof Dice && !dice.keeps.length && (dice.die instanceof Sided || (dice.die instanceof Explode && !dice.die.separate));
    if (plain && size instanceof Size && dice.count instanceof Constant && size.top > dice.count.value) throw this.fault("how-many", start);
    return number;
  }

  /** Up to its closing bracket. @param {string} word */
  function(word) {
    if (word === "if") return new If([this.asking(this.program()), this.afterComma(), this.afterComma()]);
    if (word === "until") return new Until([this.argument(), this.afterCommaOrOne()]);
    if (word === "repeat" || word === "mod") return new (word === "repeat" ? Repeat : Remainder)([this.argument(), this.afterComma()]);
    if (word === "abs") return new Absolute([this.argument()]);
    if (word === "draw") {
      const cards = this.argument();
      this.expect(/,/, "comma");
      return new Draw(cards, this.deck());
    }
    const pool = this.seenArgument();
    if (word === "highest" || word === "lowest") return new Look(word, pool, this.howManyOf(pool));
    if (word !== "count") return new Look(word, pool);
    const counted = this.counted(pool);
    if (this.peek(/or|and|\+/)) throw this.fault("one-test", this.next);
    return counted;
  }

  /** @param {string} opening @param {number} start */
  bracketed(opening, start) {
    if (opening === "max(" || opening === "min(") {
      const rolls = this.rolls(/\)/, 1);
      if (rolls.length < 2) throw this.fault("two-rolls", start);
      return new Best(rolls, 1, opening === "max(");
    }
    if (opening === "floor(" || opening === "ceil(") return this.rounded(opening === "ceil(", start);
    if (opening === "(" && this.dialect === "avrae") return this.avraeSet(start);
    const roll = opening === "(" || opening === "[[" ? this.argument() : this.function(opening.slice(0, -1));
    if (opening === "(" && this.peek(/,/)) throw this.fault("avrae", this.next);
    this.expect(opening === "[[" ? /\]\]/ : /\)/, "bracket");
    return roll;
  }

  /** What may stand alone, or as a number of dice. */
  value() {
    const [start, number] = [this.next, this.number()];
    if (number !== undefined) return new Constant(number);
    if (this.peek(OPENING)) return this.bracketed(this.take(OPENING), start);
    if (this.names.has(this.word())) return new Name(this.takeWord());
    if (this.hasLet && this.word() && !LIKE_A_DIE.test(this.word())) throw this.notAName(this.word());
  }

  /** @param {string} word */
  notAName(word) {
    if (FUNCTIONS.split("|").includes(word)) return this.fault("call", this.next);
    return this.fault(this.signs[this.next + word.length] === "(" ? "function" : "undeclared");
  }

  /** @returns {Roll} */
  term() {
    this.countATerm();
    const start = this.next;
    if (this.take(/\{/)) return this.group(start);
    const count = this.value();
    if (this.take(/[dkw]/)) return this.pool(count ?? new Constant(1), start);
    if (!count) throw this.fault("term");
    return count;
  }

  /** A term with any signs of its own, as in 1d6*-1. */
  factor() {
    return sumOf([{ sign: signOf(this.take(/[+-]*/)), roll: this.term() }]);
  }

  product() {
    const nextSign = () => this.take(TIMES[this.dialect] ?? /[*/]/);
    let roll = this.factor();
    for (let sign = nextSign(); sign; sign = nextSign()) {
      const [place, right] = [this.next - 1, this.factor()];
      roll = sign === "%" ? new Remainder([roll, right]) : new Product(roll, sign[0] === "/" ? "/" : "*", right);
      if (sign === "/") this.divisions.push({ place, roll });
    }
    return roll;
  }

  /** @returns {Roll} */
  roll() {
    const [terms, outer] = [/** @type {import("./roll.js").Term[]} */ ([]), this.sum];
    this.sum = { start: this.next, counting: new Set() };
    // In Avrae a sign binds before a division does, so it is left for the factor.
    const [first, later] = this.dialect === "avrae" ? [/(?:)/, /[+-]/] : [/[+-]*/, /[+-]+/];
    for (let signs = this.take(first) || "+"; signs; signs = this.take(later)) terms.push({ sign: signOf(signs), roll: this.product() });
    if (this.dialect === "roll20" && this.sum.counting.size > 1) throw this.fault("mixed", this.sum.start);
    this.sum = outer;
    return sumOf(terms);
  }

  anyComparison() {
    return this.take(/≠|!=|<>/) ? "≠" : this.comparison();
  }

  /** What follows a comparison: a roll, and the end of any range. @param {string} comparison */
  against(comparison) {
    const [start, [, low, high] = []] = [this.next, this.peek(RANGE) ?? undefined];
    // 7-9 is a range, while 9-7 and 7-9+1 are sums.
    if (comparison === "=" && Number(low) < Number(high)) {
      const [first, , last] = [this.signed(), this.take(/-/), this.signed()];
      return { right: new Constant(first), last };
    }
    const right = this.roll();
    if (comparison !== "=" || !/^-?\d+$/.test(`${right}`) || !this.take(/\.\./)) return { right };
    const last = this.signed();
    if (last < Number(`${right}`)) throw this.fault("range", start);
    return { right, last };
  }

  /** `2d6 = 7 or 11` asks about one roll, so it gets a name. @returns {Roll} */
  compared() {
    const [left, end] = [this.roll(), this.next];
    if (this.dialect === "roll20" && this.touching(/[<>](?![<>=])/)) throw this.fault("target", this.next);
    const comparison = this.anyComparison();
    const { right, last } = comparison ? this.against(comparison) : {};
    const others = [];
    while (comparison === "=" && this.take(OR_A_NUMBER)) {
      this.countATerm();
      others.push(constant(this.signed()));
    }
    if (!right || !others.length) {
      const read = right ? new Question(left, comparison, right, last) : left;
      this.ends.set(read, end);
      return read;
    }
    const name = left instanceof Name ? left : new Name(unusedName([...this.names.keys(), ...namesIn(right)]));
    const either = new Joined("or", [new Question(name, "=", right, last), ...others.map((one) => new Question(name, "=", one))]);
    return name === left ? either : new Let(name.name, left, either);
  }

  negated() {
    let times = 0;
    for (; this.word() === "not"; times++) this.takeWord();
    const read = times ? this.asking(this.compared()) : this.compared();
    return times % 2 ? new Not([read]) : read;
  }

  /** @param {RegExp} word @param {() => Roll} part */
  joined(word, part) {
    const first = part();
    if (!this.peek(word)) return first;
    const questions = [this.asking(first)];
    while (this.take(word)) questions.push(this.asking(part()));
    return new Joined(word.source, questions);
  }

  named() {
    this.take(/let/);
    const [start, name] = [this.next, this.takeWord()];
    this.hasLet = true;
    if (this.names.has(name)) throw this.fault("renamed", start);
    if (!name || LIKE_A_DIE.test(name) || KEYWORD.test(name)) throw this.fault("name", start);
    this.expect(/=/, "equals");
    const named = this.seenArgument();
    this.expect(/;/, "semicolon");
    this.names.set(name, named);
    const rest = this.program();
    const read = new Let(name, named, (rest instanceof Name && this.asQuestion(rest)) || rest);
    this.names.delete(name);
    return read;
  }

  /** Any named rolls, and then a roll or a question. @returns {Roll} */
  program() {
    if (this.depth > MOST.depth) throw this.fault("deep", this.next);
    this.depth++;
    const read = this.word() === "let" ? this.named() : this.joined(/or/, () => this.joined(/and/, () => this.negated()));
    this.depth--;
    return read;
  }

  /** Avrae rounds only its total, and towards zero. Where that is the same as rounding one division down, the division can stand. @param {Roll} read */
  roundedAtTheEnd(read) {
    if (this.dialect !== "avrae" || this.divisions.length > 1 || this.signs.includes("-")) return false;
    const total = read instanceof Question && [">=", "<"].includes(read.comparison) ? read.left : read;
    return (total instanceof Sum ? total.parts : [total]).includes(this.divisions[0].roll);
  }

  whole() {
    const read = this.program();
    if (this.peek(/[<>=≤≥≠]/)) throw this.fault(read.asks ? "chained" : "question", this.next);
    if (this.next < this.signs.length && !(this.hasLet && this.take(/;$/))) throw this.fault("extra");
    if (this.divisions.length && this.dialect !== "oddsbook" && !this.roundedAtTheEnd(read)) throw this.fault("fraction", this.divisions[0].place);
    let level = this.terms > MOST.depth ? [read] : [];
    for (let depth = 0; depth < 2 * MOST.depth; depth++) level = level.flatMap(({ parts }) => parts);
    if (level.length) throw this.fault("deep", 0);
    return read;
  }
}

/**
 * @param {string} text
 * @returns What is `asked`: a question, or a roll alone. Where the text ends in one comparison, that
 *   is `compared`. Where another could be put in its place, or after the roll, it would start at `rollEnd`.
 */
export function read(text, dialect = "oddsbook") {
  const reader = new Reader(text, dialect);
  const whole = reader.whole();
  const asked = reader.asQuestion(whole) ?? whole;
  let last = asked;
  // A roll with names of its own, in brackets or not, can be compared as a whole.
  while (last instanceof Let && !reader.ends.has(last)) last = last.rest;
  const isCheck = whole === reader.check?.roll;
  const end = isCheck ? reader.check?.end : asked === whole && reader.ends.get(last);
  return { asked, compared: last instanceof Question ? last : undefined, rollEnd: end ? reader.places[end - 1] + 1 : undefined };
}
