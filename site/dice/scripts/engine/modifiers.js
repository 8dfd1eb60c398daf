/** What follows a die or a group, in each dialect: rerolls, explosions, keeping and counting. */

import { range } from "./counts.js";
import { Test } from "./faces.js";

/** @typedef {"reroll" | "explode" | "least" | "most" | "keep" | "count" | "display"} Kind */

/**
 * With `failureWins`, a face that passes both tests counts as a failure alone, and not as nothing.
 * @typedef {{success: Test, failure?: Test, failureWins?: boolean}} Count
 */

/** Where Roll20's target for successes starts. Its >= is left for a question. */
export const TARGET = /(?=[<>=](?![<>=]))/;
const TEST = /[<>=≤≥]*-?\d/;
const KEEP = /[kd][hl]|k|d(?!f)/;
/**
 * Each kind of modifier in its order, and the words that start it in each dialect.
 * @type {Record<string, Record<string, RegExp>>}
 */
const WORDS = {
  oddsbook: { reroll: /r[rot]?/, explode: /!!?|x/, least: /min?/, most: /max?/, keep: /[kd][hl]|[kd](?=\d)/, count: /cs/ },
  roll20: { reroll: /ro?/, explode: /!!?/, keep: KEEP, count: TARGET, display: /c[sf]|s[ad]?(?!f)/ },
  foundry: { reroll: /rr?/, explode: /x/, least: /min/, most: /max/, keep: KEEP, count: /c[sf]/ },
  avrae: { reroll: /r[ro]/, explode: /e/, least: /mi/, most: /ma/, keep: /[kp]/ },
};
export const DIALECTS = Object.keys(WORDS);

/** Reads them. `faces` has those that the die can still show, or nothing if it is named. */
export class Modifiers {
  /** Where each kind starts. @type {Record<string, number>} */
  places = {};
  /** Each with its canonical word: r, ro or rt. @type {{test: Test, word: string}[]} */
  rerolls = [];
  /** @type {{test?: Test, separate: boolean} | undefined} */
  explosion;
  /** @type {{number: number, atLeast: boolean}[]} */
  clamps = [];
  /** @type {import("./keeping.js").Keep[]} */
  keeps = [];
  /** @type {Count | undefined} */
  counting;
  /** What each face counts for, after a keep or a drop by value, such as Avrae's k>3. @type {number[]} */
  worths = [];
  /** The word of the modifier that is being read. */
  word = "";

  /** @param {import("./scanner.js").Scanner} scanner @param {string} dialect @param {number[]} faces */
  constructor(scanner, dialect, faces) {
    this.scanner = scanner;
    this.dialect = dialect;
    this.faces = faces;
    this.allFaces = faces;
  }

  /** @param {string[]} only These kinds, if any are given. */
  read(...only) {
    const [{ scanner, places, dialect }, words] = [this, WORDS[this.dialect]];
    const kinds = /** @type {Kind[]} */ (Object.keys(words));
    const nextKind = () => kinds.find((kind) => (!only.length || only.includes(kind)) && this.#starts(kind));
    for (let kind = nextKind(); kind; kind = nextKind()) {
      const [start, word] = [scanner.next, scanner.take(words[kind])];
      const later = dialect === "roll20" ? [] : kinds.slice(kinds.indexOf(kind) + 1);
      const repeated = kind in places && !["reroll", "keep", "display"].includes(kind);
      if (repeated || later.some((each) => each in places)) throw scanner.fault("order", start);
      places[kind] = start;
      this[kind]((this.word = word));
    }
    if (this.keeps.length && this.counting) throw scanner.fault("kept-count", places.count);
    if (["foundry", "avrae"].includes(dialect) && this.rerolls.length && this.explosion) {
      throw scanner.fault("rerolled-extra", places.explode);
    }
    return this;
  }

  /** After a space these signs are a comparison, or a die whose + is missing. @param {Kind} kind */
  #starts(kind) {
    const { scanner } = this;
    const spaced = scanner.afterSpace(scanner.next) && scanner.peek(/[<>=]|[kd]\d/);
    return !spaced && scanner.peek(WORDS[this.dialect][kind]);
  }

  /** @param {Test} [usual] */
  test(usual) {
    if (usual && !this.scanner.touching(TEST)) return usual;
    const [comparison, number] = [this.scanner.comparison() || "=", this.scanner.signed()];
    const test = Test.of(comparison, number);
    // Roll20's < and > include the number.
    return this.dialect === "roll20" ? new Test(test.comparison, number) : test;
  }

  /**
   * In Foundry, x2=6 explodes on a 6 at most twice, and r1>4 rerolls one die above 4.
   * With a test that no face passes, as in 5d10x10>=30, it is a question.
   */
  #refuseALimit() {
    const [{ scanner }, start, found] = [this, this.scanner.next, this.scanner.peek(/\d+[<>=]+\d+/)];
    if (this.dialect !== "foundry" || !found) return;
    if (range(start, start + found[0].length).some((at) => scanner.afterSpace(at))) return;
    scanner.take(/\d+/);
    if (this.faces.some(this.test().passes)) throw scanner.fault("limited", start);
    scanner.next = start;
  }

  /** @param {string} word */
  reroll(word) {
    const { scanner, dialect, rerolls } = this;
    this.#refuseALimit();
    const given = this.test(dialect === "oddsbook" ? undefined : new Test("=", 1));
    const once = word === (dialect === "foundry" ? "r" : "ro");
    const inTurn = rerolls.length > 0 && word === (dialect === "foundry" ? "rr" : "rt");
    const faces = inTurn ? this.allFaces : this.faces;
    const test = `${given}` === `<=${faces[0]}` ? new Test("=", given.number) : given;
    if (faces.length && faces.every(test.passes)) throw scanner.fault("reroll", this.places.reroll);
    if (rerolls.length && (once || rerolls[0].word === "ro")) throw scanner.fault("order", this.places.reroll);
    rerolls.push({ test, word: once ? "ro" : inTurn ? "rt" : "r" });
    this.faces = faces.filter((face) => once || !test.passes(face));
  }

  /** @param {string} word */
  explodingTest(word) {
    const [{ scanner, dialect, faces }, start] = [this, this.scanner.next];
    if (dialect === "roll20") return scanner.touching(/[<>=]?\d/) ? this.test() : undefined;
    if (word !== "x") {
      const test = scanner.take(/\(/) ? this.test() : undefined;
      if (test) scanner.expect(/\)/, "bracket");
      return test;
    }
    if (dialect === "oddsbook" && scanner.peek(/\d/)) throw scanner.fault("times", this.places.explode);
    this.#refuseALimit();
    const test = scanner.touching(/\d|[<>=≤≥]+-?\d/) ? this.test() : undefined;
    if (!test || !faces.length || faces.some(test.passes)) return test;
    if (/\d/.test(scanner.signs[start])) throw scanner.fault("never", this.places.explode);
    scanner.next = start; // No face passes, so it is a question: 3d6x>=20.
  }

  /** @param {string} word */
  explode(word) {
    const [{ faces }, test] = [this, this.explodingTest(word)];
    const exploding = test ? faces.filter(test.passes) : faces.slice(-1);
    if (faces.length && [0, faces.length].includes(exploding.length)) {
      throw this.scanner.fault(exploding.length ? "explodes" : "never", this.places.explode);
    }
    const onTop = faces.length && String(exploding) === String(faces.at(-1));
    this.explosion = { test: onTop ? undefined : test, separate: this.dialect === "roll20" ? word === "!" : word[0] !== "!" };
  }

  least() {
    this.clamps.push({ number: this.scanner.signed(), atLeast: true });
  }

  most() {
    this.clamps.push({ number: this.scanner.signed(), atLeast: false });
    const [first, last] = [this.clamps[0], this.clamps[this.clamps.length - 1]];
    if (this.dialect === "foundry" && first.number > last.number) throw this.scanner.fault("crossed", this.places.most);
  }

  /** @param {string} word */
  keep(word) {
    const number = this.scanner.number() ?? 1;
    this.keeps.push({ number, highest: ["k", "kh", "d", "dl"].includes(word), drops: word[0] === "d" });
  }

  /** @param {string} word */
  count(word) {
    const { scanner, dialect, faces } = this;
    if (dialect === "oddsbook" && !scanner.peek(/[<>=≤≥]/)) throw scanner.fault("comparison");
    if (dialect === "foundry") this.clamps = []; // It tests the face that was rolled.
    const usual = faces.at(word === "cs" ? -1 : 0);
    const given = this.test(usual !== undefined && dialect === "foundry" ? new Test("=", usual) : undefined);
    const onTop = `${given}` === `=${faces.at(-1)}` && !this.explosion && !this.clamps.length;
    const success = onTop ? new Test(">=", given.number) : given;
    this.counting = { success, ...this.#failures(success, word) };
  }

  /** @param {Test} success @param {string} word */
  #failures(success, word) {
    const [{ scanner, dialect }, start] = [this, this.scanner.next];
    const failing = scanner.take(dialect === "roll20" ? /f/ : /d?f/);
    if (!failing) return {};
    if (dialect === "foundry" && (failing === "f" || word === "cf")) throw scanner.fault("failures", start);
    if (dialect === "foundry" && !scanner.touching(TEST)) return { failure: this.#allBut(success, start) };
    const failure = this.test();
    return { failure, failureWins: failing === "df" && failure.overlaps(success) };
  }

  /** After a bare df, every die that is no success is a failure. @param {Test} success @param {number} start */
  #allBut({ comparison, number }, start) {
    if (comparison === ">=" || (comparison === "=" && number === this.faces.at(-1))) return new Test("<=", number - 1);
    if (comparison === "<=" || number === this.faces[0]) return new Test(">=", number + 1);
    throw this.scanner.fault("failures", start);
  }

  /** Roll20's sorting and its marks for criticals change no total. @param {string} word */
  display(word) {
    if (word[0] === "c") this.test();
  }
}
