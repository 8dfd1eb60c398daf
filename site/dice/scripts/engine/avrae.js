/** Avrae's operators. Each takes a selector, and one that is repeated takes the union of them. */

import { Test } from "./faces.js";
import { Modifiers } from "./modifiers.js";

/** @typedef {{sign: string, number: number}} Selector */

/** A die with more faces would be too long to spell once some of them count for nothing. */
const MOST_FACES = 100;

/** Whether it goes by a die's place in the order, and not by its value. @param {Selector} selector */
const isByPlace = ({ sign }) => sign === "h" || sign === "l";

export class AvraeModifiers extends Modifiers {
  #selectors() {
    const [{ scanner }, selectors] = [this, /** @type {Selector[]} */ ([])];
    do selectors.push({ sign: scanner.take(/[hl<>]/), number: scanner.signed() });
    while (scanner.take(new RegExp(this.word)));
    return selectors;
  }

  /** @param {Selector[]} selectors @param {number} start */
  #byValue(selectors, start) {
    if (selectors.some(isByPlace)) throw this.scanner.fault("selector", start);
    return selectors.map(({ sign, number }) => Test.of(sign || "=", number));
  }

  /** The one test that passes the same faces as all the selectors. */
  test() {
    const start = this.scanner.next;
    const tests = this.#byValue(this.#selectors(), start);
    if (tests.length === 1) return tests[0];
    const chosen = this.faces.filter((face) => tests.some((test) => test.passes(face)));
    const ranges = [new Test("=", chosen[0]), new Test("<=", chosen[chosen.length - 1]), new Test(">=", chosen[0])];
    const same = ranges.find((test) => chosen.length && `${this.faces.filter(test.passes)}` === `${chosen}`);
    if (!same) throw this.scanner.fault("selector", start);
    return same;
  }

  explodingTest() {
    return this.test();
  }

  /** @param {string} word */
  keep(word) {
    const [start, selectors, drops] = [this.scanner.next, this.#selectors(), word === "p"];
    const ends = new Map([...selectors].sort((a, b) => a.number - b.number).map(({ sign, number }) => [sign, number]));
    const byPlace = selectors.every(isByPlace);
    if (this.worths.length || (byPlace && ends.size > 1 && !drops)) throw this.scanner.fault("selector", start);
    if (byPlace) {
      const inOrder = [...ends].sort();
      this.keeps.push(...inOrder.map(([end, number]) => ({ number, highest: (end === "h") !== drops, drops })));
      return;
    }
    const [tests, { faces }] = [this.#byValue(selectors, start), this];
    const alone = Object.keys(this.places).length === 1 && !this.keeps.length;
    if (!alone || !faces.length || faces.length > MOST_FACES) throw this.scanner.fault("selector", start);
    this.worths = faces.map((face) => (tests.some((test) => test.passes(face)) !== drops ? face : 0));
  }
}
