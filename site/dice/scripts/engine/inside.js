/** The part of the tree that looks inside a pool, and the pools that need it for their sum. */

import { sum } from "./counts.js";
import { deal, dealingSize, measuredSize } from "./dealing.js";
import { Distribution, mixture } from "./distribution.js";
import { KeptWithExtra } from "./extra-dice.js";
import { Score, Test } from "./faces.js";
import { RollError } from "./faults.js";
import { heapsOf, outline } from "./heaps.js";
import { ALIKE, passing, RUN, showing, total } from "./measures.js";
import { Dice, Kept, LikeDice, sizeOfCount } from "./pools.js";
import { spelledTest } from "./question.js";
import { Constant, Roll } from "./roll.js";
import { hull, NOWHERE } from "./spans.js";
import { StandIn } from "./stand-ins.js";

/**
 * @typedef {import("./size.js").Setting} Setting
 * @typedef {import("./heaps.js").Heap} Heap
 * @typedef {{comparison?: string, last?: number, symbol?: string}} Counted What `count` counts.
 */

/** `count`, `alike`, `run`, `highest` or `lowest` of a pool, or its `sum`. */
export class Look extends Roll {
  /**
   * @param {string} word @param {Roll} pool
   * @param {Roll} argument What a count compares each die with, or how many dice are added up. It is rolled once.
   * @param {Counted} counted
   */
  constructor(word, pool, argument = new Constant(0), counted = {}) {
    super([pool, argument]);
    this.word = word;
    this.pool = pool;
    this.argument = argument;
    this.counted = counted;
    this.takesDice = word === "highest" || word === "lowest";
  }

  spelled() {
    const { comparison = "", last, symbol } = this.counted;
    if (this.word === "count") return `count(${this.pool},${symbol ?? spelledTest(comparison, this.argument, last)})`;
    return `${this.word}(${this.takesDice ? this.parts : this.pool})`;
  }

  /** @param {Roll[]} parts */
  rebuilt([pool, argument]) {
    return new Look(this.word, pool, argument, this.counted);
  }

  /** @param {import("./roll.js").Values} values */
  withValues(values) {
    return values.get(`${this}`) ?? super.withValues(values);
  }

  /** @param {number} argument */
  measure(argument) {
    const [{ comparison = "", last, symbol }, { word }] = [this.counted, this];
    if (word === "count") return symbol ? showing(symbol) : passing(comparison, argument, last);
    return { alike: ALIKE, run: RUN }[word] ?? total(this.takesDice ? argument : Infinity, word === "highest");
  }

  /** Measures to estimate with. Between them they give every possible result, and the last takes the most work. @param {Heap[]} heaps @param {import("./size.js").Size} argument */
  typicalMeasures(heaps, argument) {
    const [faces, { symbol }] = [heaps.flatMap((heap) => heap.faces.map(([face]) => face)), this.counted];
    if (symbol && !faces.some(({ symbols }) => symbols.includes(symbol))) throw new RollError("symbol");
    if (!symbol && this.word !== "alike" && faces.every(({ number }) => number === undefined)) throw new RollError("symbols");
    if (!this.takesDice) return [this.measure(Math.floor((argument.low + argument.top) / 2))];
    if (argument.span[0] < 0) throw new RollError("negative");
    return argument.span.map((dice) => this.measure(dice));
  }

  /** The same roll written with a modifier, which is quicker and stays exact for exploding dice: `count(4d6, >=5)` is `4d6cs>=5`. @param {Setting} setting */
  #quicker({ dice }) {
    const [{ pool }, { comparison, last }, number] = [this, this.counted, this.argument.given(new Map())];
    if (!(pool instanceof Dice) || pool.keeps.length || number instanceof Roll || pool.die.markedFaces?.(dice)) return undefined;
    const { count, die } = pool;
    if (comparison && comparison !== "≠" && last === undefined) {
      return new Dice(count, new Score(die, { success: Test.of(comparison, number) }));
    }
    if (!this.takesDice || number < 1) return undefined;
    const [{ stop, again, separate }, keeps] = [die.throw(dice), [{ number, highest: this.word === "highest", drops: false }]];
    if (!(again && separate)) return new Kept(count, die, keeps);
    const fits = count instanceof Constant && number <= count.value;
    return fits && again.lowest >= stop.highest ? new KeptWithExtra(count, die, keeps) : undefined;
  }

  /**
   * The costliest roll that `#quicker` can give for exploding dice and a named argument. The estimate must allow
   * for it, because `#quicker` takes over once the name is a number. It costs most when every die counts.
   * @param {import("./size.js").Size} argument @param {Setting} setting
   */
  #hardestQuicker({ settled, top }, setting) {
    const { word, pool, counted } = this;
    const again = settled && pool instanceof Dice && !pool.die.markedFaces?.(setting.dice) && pool.die.throw(setting.dice).again;
    if (!again) return undefined;
    if (!counted.comparison || counted.comparison === "≠") return this.rebuilt([pool, new Constant(top)]).#quicker(setting);
    return new Look(word, pool, new Constant(Math.max(top, again.highest)), { ...counted, comparison: "<=" }).#quicker(setting);
  }

  /** @param {Setting} setting */
  size(setting) {
    const quicker = this.#quicker(setting);
    if (quicker) return quicker.size(setting);
    const [heaps, argument] = [heapsOf(this.pool, setting), this.argument.size(setting)];
    const measures = this.typicalMeasures(heaps, argument);
    const byFaces = measuredSize(heaps, measures, dealingSize(heaps, measures.slice(-1)).size);
    const hardest = this.#hardestQuicker(argument, setting);
    const size = hardest ? byFaces.orElse(hardest.size(setting)) : byFaces;
    return size.but({
      bits: size.bits + argument.bits,
      work: argument.work + argument.cases * size.work,
      even: size.even && argument.settled,
      reach: Math.max(size.reach, argument.reach),
    });
  }

  /** @param {Setting} setting */
  odds(setting) {
    const quicker = this.#quicker(setting);
    if (quicker) return quicker.odds(setting);
    const [heaps, values] = [heapsOf(this.pool, setting), this.argument.odds(setting)];
    const everyHand = outline(heaps, false);
    const cases = values.items().map(([value, ways]) => {
      const measure = this.measure(value);
      const { results, outOf } = deal(heaps, [measure], setting);
      return { ways, odds: Distribution.of(results.map((each) => [each.state[0], each.ways]), outOf, measure.span(everyHand)) };
    });
    const inTail = values.tail ? this.typicalMeasures(heaps, this.argument.size(setting)) : [];
    return mixture(cases, values.outOf, hull(NOWHERE, ...inTail.map((measure) => measure.span(everyHand))));
  }
}

/** The sum of the dice that are left after several keeps and drops. */
export class Sliced extends LikeDice {
  /** @param {Setting} setting @returns {import("./size.js").Size} */
  size(setting) {
    return new Look("sum", this).size(setting);
  }

  /** @param {Setting} setting @returns {Distribution} */
  odds(setting) {
    return new Look("sum", this).odds(setting);
  }
}

/** Cards that are dealt without replacement. */
export class Draw extends Roll {
  /** @param {Roll} count @param {import("./symbols.js").Faces} deck Each card in order, with its copies. */
  constructor(count, deck) {
    super([count]);
    this.count = count;
    this.deck = deck;
    this.cards = Number(sum(deck.map(([, copies]) => copies)));
  }

  spelled() {
    return `draw(${this.count},{${this.deck.map((each) => each.join(":"))}})`;
  }

  /** @param {Roll[]} parts */
  rebuilt([count]) {
    return new Draw(count, this.deck);
  }

  /** @param {Setting} setting @returns {Heap[]} */
  heaps(setting) {
    const { count, deck, cards } = this;
    const size = count.size(setting);
    if (size.span[1] > cards) throw new RollError("deck");
    const isKnown = size.low === cards;
    return [{ count, countSize: isKnown ? size : sizeOfCount(count, setting), faces: deck, isDeck: true, even: true, isKnown }];
  }

  /** @param {Setting} setting @returns {import("./size.js").Size} */
  size(setting) {
    return new Look("sum", this).size(setting);
  }

  /** @param {Setting} setting @returns {Distribution} */
  odds(setting) {
    return new Look("sum", this).odds(setting);
  }
}

/** Whether a node itself throws dice or draws cards. @param {Roll} node */
export const isPool = (node) => node instanceof LikeDice || node instanceof Draw;

/** Stands for every hand of a named pool at once, while the work is estimated. */
export class AnyHand extends StandIn {
  /** @param {string} use @param {Heap[]} rolled */
  constructor(use, rolled) {
    super(use);
    this.rolled = rolled;
  }

  heaps() {
    return this.rolled.map((heap) => ({ ...heap, isKnown: true }));
  }

  /** @param {Setting} setting @returns {import("./size.js").Size} */
  size(setting) {
    return new Look("sum", this).size(setting);
  }
}
