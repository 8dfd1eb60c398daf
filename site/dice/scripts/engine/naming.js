/**
 * `let`: one roll whose dice every use of its name sees. The named roll is worked out first, but only
 * as far as its uses can tell its cases apart. Each case is then put into the rest of the roll.
 */

import { range, sum } from "./counts.js";
import { deal, dealingSize, measuredSize } from "./dealing.js";
import { mixture, unlisted } from "./distribution.js";
import { attempt, RollError } from "./faults.js";
import { hasTail, heapsOf, outline } from "./heaps.js";
import { AnyHand, Draw, Look } from "./inside.js";
import { WHOLE_HAND } from "./measures.js";
import { LikeDice } from "./pools.js";
import { asRoll, bracketed, Constant, Roll, Sum } from "./roll.js";
import { productWork, Size, STEP, totalOver } from "./size.js";
import { hull } from "./spans.js";
import { AnyTotal, hasStandIn, Unlisted } from "./stand-ins.js";
import { Until } from "./until.js";

/**
 * @typedef {import("./size.js").Setting} Setting
 * @typedef {import("./roll.js").Values} Values
 * @typedef {{size: Size, cases: number, standIns: Map<string, Roll>}} Plan The estimate for a named roll alone.
 */

/** The work of setting up the odds of one node, before any counting. */
const NODE = 150;
/** The faults that a roll may have for some values of a named roll, and not for others. */
const OF_SOME_VALUES = ["zero", "negative", "deck", "large", "pool"];

/** A use of a named roll. Its `Let` puts something in its place before any work is done. */
export class Name extends Roll {
  hasNames = true;

  /** @param {string} name */
  constructor(name) {
    super();
    this.name = name;
  }

  spelled() {
    return this.name;
  }

  /** @param {Values} values @returns {Roll | number} */
  given(values) {
    return values.get(this.name) ?? this;
  }
}

/** The pools that are thrown together as this one. @param {Roll} pool @returns {Roll[]} */
export const membersOf = (pool) => (pool instanceof Sum ? pool.parts.flatMap(membersOf) : [pool]);

/** Whether it is one number by the time that a `Let` around it is worked out. @param {Roll} roll */
const isSettled = (roll) => !roll.walk().some((node) => [Name, LikeDice, Draw, AnyHand, Look, Until].some((kind) => node instanceof kind));

/** @template Value @param {string[]} keys @param {Value[]} values */
const keyed = (keys, values) => new Map(keys.map((key, at) => [key, values[at]]));

export class Let extends Roll {
  isOpen = true;
  /** @type {(Name | Look | undefined)[] | undefined} */
  #found;

  /** @param {string} name @param {Roll} named @param {Roll} rest */
  constructor(name, named, rest) {
    super([named, rest]);
    this.name = name;
    this.named = named;
    this.rest = rest;
    this.asks = rest.asks;
  }

  spelled() {
    return `let ${this.name}=${bracketed(this.named)}; ${this.rest}`;
  }

  /** @param {Roll[]} parts */
  rebuilt([named, rest]) {
    return new Let(this.name, named, rest);
  }

  /** @param {Values} values @returns {Roll | number} */
  withValues(values) {
    const named = this.named.given(values);
    if (named instanceof Roll) return new Let(this.name, named, asRoll(this.rest.given(values)));
    return this.rest.given(new Map(values).set(this.name, named));
  }

  /** @param {Roll} node */
  isUse = (node) => node instanceof Name && node.name === this.name;

  /** @param {Roll} node @returns {(Name | Look | undefined)[]} */
  #usesIn(node) {
    if (node instanceof Name) return this.isUse(node) ? [node] : [];
    if (node instanceof Look && membersOf(node.pool).some(this.isUse)) {
      return [this.isUse(node.pool) && isSettled(node.argument) ? node : undefined];
    }
    if (node instanceof Let && membersOf(node.named).some(this.isUse) && node.looksInside) return [undefined];
    return node.hasNames ? node.parts.flatMap((part) => this.#usesIn(part)) : [];
  }

  /** Each once. Nothing, if one of them needs the whole hand, as `count(p, =highest(p, 1))` does. */
  get #uses() {
    const uses = (this.#found ??= [...new Map(this.#usesIn(this.rest).map((use) => [use && `${use}`, use])).values()]);
    return uses.every(Boolean) ? /** @type {(Name | Look)[]} */ (uses) : undefined;
  }

  /** @returns {boolean} */
  get looksInside() {
    return this.#uses?.some((use) => use instanceof Look) ?? true;
  }

  /** Whether the total of the named roll is used, and not only what is inside it. */
  get usesTotal() {
    return this.#uses?.some((use) => use instanceof Name) ?? false;
  }

  /** A test against a later name needs the whole hand, unless that name is rolled first. @returns {Let | undefined} */
  #swapped() {
    const later = this.rest;
    if (this.#uses || !(later instanceof Let) || !later.#uses) return undefined;
    // A roll with names may use the other name, or give it a meaning of its own.
    if (this.named.hasNames || later.named.hasNames) return undefined;
    return new Let(later.name, later.named, new Let(this.name, this.named, later.rest));
  }

  /** The named roll as this use sees it. @param {Name | Look} use */
  #seenBy = (use) => (use instanceof Look ? use.rebuilt([this.named, use.argument]) : this.named);

  /** @param {Setting} setting @returns {Plan} */
  #plan(setting) {
    const [uses, keys] = [this.#uses, this.#uses?.map(String) ?? []];
    if (uses?.length === 1) {
      const size = this.#seenBy(uses[0]).size(setting);
      return { size, cases: size.cases, standIns: keyed(keys, [new AnyTotal(keys[0], size)]) };
    }
    if (uses?.length === 0) {
      // A roll that is never used takes no work, but any fault in it is still reported.
      if (attempt(() => heapsOf(this.named, setting)) instanceof RollError) this.named.size(setting);
      return { size: new Constant(0).size(), cases: 1, standIns: new Map() };
    }
    const heaps = heapsOf(this.named, setting);
    if (!uses) {
      const [{ size, cases }, standIns] = [dealingSize(heaps, [WHOLE_HAND]), keyed([this.name], [new AnyHand(this.name, heaps)])];
      return { size: size.but({ reach: Number(heaps.some(hasTail)) }), cases, standIns };
    }
    const typical = uses.map(asLook).map((look) => look.typicalMeasures(heaps, look.argument.size(setting)));
    const { size, cases } = dealingSize(heaps, typical.map((measures) => measures[measures.length - 1]));
    const sizes = typical.map((measures) => measuredSize(heaps, measures, size));
    const standIns = keyed(keys, sizes.map((each, at) => new AnyTotal(keys[at], each)));
    return { size: size.but({ reach: Math.max(...sizes.map(({ reach }) => reach)) }), cases, standIns };
  }

  /** Each of the `rests` is worked out so many `times`. @param {Plan} plan @param {Size[]} rests @param {number} times */
  #sized({ size: named, cases }, rests, times) {
    const [nodes, rolled] = [this.rest.walk().length, rests.filter(({ settled }) => !settled)];
    const most = (/** @type {"high" | "bits" | "reach"} */ field) => Math.max(...rests.map((rest) => rest[field]));
    const [[low, top], high, bits] = [hull(...rests.map((rest) => [rest.low, rest.top])), most("high"), most("bits")];
    const each = totalOver(rolled, (rest) => rest.work + NODE * nodes + rest.totals * (5 + productWork(bits, named.bits)));
    const reach = Math.max(named.reach, most("reach"));
    return new Size({
      span: hull(...rests.map(({ span }) => span)),
      low,
      high,
      extra: top - high,
      bits: named.bits + bits,
      work: named.work + cases * STEP * nodes + times * each,
      even: named.even && !rolled.length,
      reach: reach && Math.max(reach, top - low + 1),
      settled: named.settled && !rolled.length,
    });
  }

  /**
   * One estimate for all the cases at once is quick, but it cannot see that `if(a=0,0,6/a)` never
   * divides by zero. Where it refuses a roll that has few cases, each is tried in turn.
   * @param {Setting} setting
   * @returns {Size}
   */
  size(setting) {
    const swapped = this.#swapped();
    if (swapped) return swapped.size(setting);
    const plan = this.#plan(setting);
    const atOnce = (/** @type {Setting} */ within) => this.#sized(plan, [asRoll(this.rest.given(plan.standIns)).size(within)], plan.cases);
    const first = attempt(() => atOnce({ ...setting, byValue: false }));
    if (first instanceof Size) return first;
    if (!setting.byValue || !OF_SOME_VALUES.includes(first.kind)) throw first;
    const work = plan.size.work + plan.cases * NODE * this.rest.walk().length;
    // With a stand-in, its cases cannot be worked out until those of a `Let` around it are.
    if (plan.size.reach || work > setting.spareWork || [this.named, ...(this.#uses ?? [])].some(hasStandIn)) return atOnce(setting);
    const { keys, results } = this.#cases(setting);
    const given = results.map(({ state }) => asRoll(this.rest.given(keyed(keys, state))));
    const rests = [...keyed(given.map(String), given).values()];
    return this.#sized(plan, rests.map((rest) => rest.size({ ...setting, spareWork: setting.spareWork / rests.length })), 1);
  }

  /**
   * The ways for each case of the named roll, and where each use lies in its tail.
   * @param {Setting} setting
   * @returns {{keys: string[], results: {state: (Roll | number)[], ways: bigint}[], outOf: bigint, spans: number[][]}}
   */
  #cases(setting) {
    const [uses, keys] = [this.#uses, this.#uses?.map(String) ?? [this.name]];
    if (uses?.length === 1) {
      const odds = this.#seenBy(uses[0]).rememberedOdds(setting);
      return { keys, results: odds.items().map(([total, ways]) => ({ state: [total], ways })), outOf: odds.outOf, spans: [odds.beyond] };
    }
    if (uses?.length === 0) return { keys, results: [{ state: [], ways: 1n }], outOf: 1n, spans: [] };
    const heaps = heapsOf(this.named, setting);
    if (!uses) {
      const { results, outOf } = deal(heaps, [WHOLE_HAND], setting);
      return { keys, results: results.map(({ state, ways }) => ({ state: state.map(allOf), ways })), outOf, spans: [] };
    }
    const measures = uses.map(asLook).map((look) => look.measure(look.argument.odds(setting).lowest));
    return { keys, ...deal(heaps, measures, setting), spans: measures.map((measure) => measure.span(outline(heaps, false))) };
  }

  /** Arithmetic and questions can follow a span. A look or an `until` needs a number. @param {Values} values @param {Setting} setting */
  #inTail(values, setting) {
    const rest = asRoll(this.rest.given(values));
    const needing = rest.walk().flatMap((node) => {
      if (node instanceof Let) return node.looksInside ? node.named.walk() : [];
      return node instanceof Look || node instanceof Until ? node.walk() : [];
    });
    return !values.size || needing.some((node) => node instanceof Unlisted) ? unlisted(this.size(setting).span) : rest.odds(setting);
  }

  /** Cases that leave the same rest are worked out once. @param {Setting} setting @returns {import("./distribution.js").Distribution} */
  odds(setting) {
    const swapped = this.#swapped();
    if (swapped) return swapped.odds(setting);
    const { keys, results, outOf, spans } = this.#cases(setting);
    /** @type {Map<string, {rest: Roll | number, ways: bigint}>} */
    const rests = new Map();
    for (const { state, ways } of results) {
      const rest = this.rest.given(keyed(keys, state));
      rests.set(`${rest}`, { rest, ways: ways + (rests.get(`${rest}`)?.ways ?? 0n) });
    }
    const mixed = [...rests.values()].map(({ rest, ways }) => ({ ways, odds: asRoll(rest).odds(setting) }));
    const tail = outOf - sum(results.map(({ ways }) => ways));
    if (tail) mixed.push({ ways: tail, odds: this.#inTail(new Map(spans.map((span, at) => [keys[at], new Unlisted(span)])), setting) });
    return mixture(mixed, outOf);
  }
}

/** @param {Name | Look} use */
const asLook = (use) => (use instanceof Look ? use : new Look("sum", use));

/** A hand that is known is a deck of which every card is drawn. @param {import("./symbols.js").Faces} hand */
const allOf = (hand) => new Draw(new Constant(Number(sum(hand.map(([, copies]) => copies)))), hand);

/** @param {string[]} taken */
export const unusedName = (taken) =>
  /** @type {string} */ ([..."abc", ...range(2, taken.length + 2).map((n) => `a${n}`)].find((name) => !taken.includes(name)));

/** The names that a roll gives anywhere. @param {Roll} roll */
export const namesIn = (roll) => roll.walk().flatMap((node) => (node instanceof Let ? [node.name] : []));

/** The roll that a question asks about first, which is the one to chart. @param {Roll} question @returns {Roll} */
export function subjectOf(question) {
  if (!question.asks) return question;
  if (!(question instanceof Let)) return subjectOf(question.parts[0]);
  const subject = subjectOf(question.rest);
  if (question.isUse(subject)) return question.named;
  return subject.walk().some(question.isUse) ? new Let(question.name, question.named, subject) : subject;
}
