/** The figures that answer a question about dice, through the calculator's own engine. */

import { say } from "../../common/scripts/numbers.js";
import { filled, listed } from "../../common/scripts/search/answers.js";
import { otherReadings, separateRolls, TIMES } from "./alternatives.js";
import { countedInWords } from "./counted-words.js";
import { shareOf } from "./engine/counts.js";
import { RollError } from "./engine/faults.js";
import { DIALECTS } from "./engine/modifiers.js";
import { readingOf } from "./reading.js";
import { hasSizes } from "./sizes.js";
import { TASKS } from "./solving.js";
import { shown } from "./spelling.js";
import { answerView, calculatorPath, loadIndex } from "./views.js";
import { hasDice, inWords } from "./words.js";
import { ifGivenUp, Workshop } from "./workshop.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {import("./reading.js").Reading & {label?: string}} Reading
 * @typedef {import("./solving.js").Solved} Solved
 * @typedef {{text: string, readings?: Reading[], fault?: string, hasSizes?: boolean}} Notation
 */

const dialect = "oddsbook";
const LONGEST_FRACTION = 60;
/** With more steps than this, each must say which part of the roll it is about. */
const MOST_UNLABELLED = 3;
/** So little is done sooner than a worker could start. */
const SLIGHT_WORK = 20_000;
const workshop = new Workshop();

/**
 * @param {Reading[]} readings
 * @param {import("./solving.js").Measure} [measure]
 * @returns {Promise<Solved[]>} None, if the next question came first.
 */
async function solved(readings, measure) {
  const { dice } = await loadIndex();
  workshop.cancel();
  const found = readings.every(({ work }) => work < SLIGHT_WORK)
    ? TASKS.answers({ sources: readings, dice, measure })
    : await workshop.run("answers", readings, { dice, measure }).catch(ifGivenUp);
  return Array.isArray(found) ? found : [];
}

/** @param {ReturnType<typeof answerView>} view @param {any} phrases */
function figuresOf({ percent, ways, outOf, bounded, mean, sd }, phrases) {
  if (!percent) {
    return { answer: filled(phrases.mean, { mean: say.number(mean) }), detail: filled(phrases.spread, { sd: say.number(sd, 4) }) };
  }
  const fraction = `${ways}/${outOf}`;
  return { answer: percent, detail: bounded ? phrases.bounds : fraction.length <= LONGEST_FRACTION && fraction };
}

/**
 * @param {Reading} reading
 * @param {Solved} odds
 * @param {any} phrases
 * @param {boolean} isWorded Whether the reader has yet to see the notation.
 */
async function answerOf(reading, odds, phrases, isWorded) {
  const [{ pages, dice }, view] = [await loadIndex(), answerView(reading, odds)];
  const steps = inWords(reading.asked, phrases.words, dice);
  const [question] = steps.splice(0, Number(reading.asked.asks));
  const said = steps.map(({ notation, words }) => (notation && steps.length > MOST_UNLABELLED ? `${notation}: ${words}` : words));
  const { pool } = (!isWorded && !reading.label && separateRolls(reading.asked, dice)) || {};
  return {
    question: reading.label ? `${phrases.readings[reading.label]}: ${view.asked}` : view.asked,
    ...figuresOf(view, phrases),
    assumed: [pool && filled(phrases.words.separate, { pool }), ...said, isWorded && question?.words].filter(Boolean).join(" "),
    page: Object.hasOwn(pages, `${reading.asked}`) ? `dice/${pages[`${reading.asked}`]}/` : calculatorPath({ text: view.asked, dialect }),
  };
}

/**
 * The readings of a text in Oddsbook's `own` notation; or else in an `other` program's, or the fault that it has.
 * @param {string} text
 * @param {"own" | "other"} kind
 * @returns {Promise<Notation | undefined>}
 */
export async function notationIn(text, kind) {
  const { dice } = await loadIndex();
  if (hasSizes({ text, dialect })) return kind === "own" ? { text, hasSizes: true } : undefined;
  const own = readingOf({ text, dialect }, dice);
  if (own instanceof RollError === (kind === "own")) return undefined;
  const tried = own instanceof RollError ? DIALECTS.slice(1).map((other) => readingOf({ text, dialect: other }, dice)) : [own];
  const asTimes = own instanceof RollError && own.kind === "times" && readingOf({ text: text.replace(TIMES, "*"), dialect }, dice);
  const times = asTimes && !(asTimes instanceof RollError) ? [{ ...asTimes, label: "times" }] : [];
  const [first] = tried.flatMap((each) => (each instanceof RollError ? [] : [each]));
  if (first) {
    const others = [...(separateRolls(first.asked, dice)?.named ?? []), ...otherReadings(first, dice), ...times];
    return hasDice(first.roll) ? { text, readings: [{ ...first, label: first === own ? "" : first.dialect }, ...others] } : undefined;
  }
  if (times.length) return { text, readings: times };
  const { kind: fault } = /** @type {RollError} */ (own);
  return /^\S*\d[dk]\d\S*(?:\s+[<>=]+\s*\d+)?$/i.test(text) && !["term", "extra"].includes(fault) ? { text, fault } : undefined;
}

/** @param {Notation} asked @param {any} phrases @returns {Promise<Answer[]>} */
export async function notationAnswers({ text, readings = [], fault, hasSizes: isTable }, phrases) {
  if (isTable) return [{ question: text, answer: phrases.sizes }];
  if (fault) return [{ missing: phrases.faults[fault] }];
  return Promise.all((await solved(readings)).map((odds, at) => answerOf(readings[at], odds, phrases, false)));
}

/** @param {string[]} texts @returns {Promise<Reading[] | RollError>} */
async function readingsOf(texts) {
  const { dice } = await loadIndex();
  const readings = texts.map((text) => readingOf({ text, dialect }, dice));
  return readings.find((each) => each instanceof RollError) ?? /** @type {Reading[]} */ (readings);
}

/**
 * A figure of a roll other than its mean. Nothing, if a bar of its chart stands for several totals.
 * @param {string} wanted
 * @param {Solved} odds
 */
function statistic(wanted, { mean, sd, bars = [] }) {
  if (wanted === "sd" || wanted === "variance") return say.number(wanted === "sd" ? sd : sd ** 2, 5);
  if (wanted === "waiting") return say.number(mean, 5);
  if (bars.some(({ first, last }) => first !== last)) return undefined;
  const highest = Math.max(...bars.map(({ chance }) => chance));
  const totals =
    wanted === "mode" ? bars.filter(({ chance }) => chance === highest) : bars.filter(({ chance }) => chance >= 0.5).slice(0, 1);
  return totals.length > 2
    ? `${say.whole(totals[0].first)}–${say.whole(Number(totals.at(-1)?.first))}`
    : totals.map(({ first }) => say.whole(first)).join(", ");
}

/** @param {Reading} reading @param {Solved} odds @param {any} phrases @param {boolean} [isCoin] */
async function wordedAnswer(reading, odds, phrases, isCoin) {
  const [answer, inPlainWords] = [await answerOf(reading, odds, phrases, true), countedInWords(reading.text, isCoin, phrases)];
  if (inPlainWords) return { ...answer, question: inPlainWords, assumed: filled(phrases.counted.notation, { roll: shown(reading.text) }) };
  return isCoin ? { ...answer, assumed: `${phrases.coin} ${answer.assumed}` } : answer;
}

/** @param {import("./event-question.js").Worded} asked @param {any} phrases @returns {Promise<Answer[]>} */
export async function wordedAnswers({ texts, wanted, percent, isAboutTotal, isCoin, isInDoubt }, phrases) {
  const found = await readingsOf(texts);
  if (found instanceof RollError) return [{ missing: phrases.faults[found.kind] }];
  // "A six with two dice" may be their total, or the face of either.
  const others = isAboutTotal || wanted ? [] : otherReadings(found[0], (await loadIndex()).dice).filter(({ label }) => label === "any");
  const readings = [...found, ...others];
  const all = await solved(readings, wanted === "mode" ? "exactly" : wanted === "median" ? "at-most" : undefined);
  // People seldom ask for the chance of what is impossible or certain. More likely they were misread.
  const { fewest, most, outOf } = all[0]?.bounds ?? {};
  if (isInDoubt && outOf && (most === 0n || fewest === outOf)) return [];
  const answers = await Promise.all(all.map((odds, at) => wordedAnswer(readings[at], odds, phrases, isCoin)));
  if (!wanted || !answers.length) return answers;
  const [answer, odds] = [answers[0], all[0]];
  if (wanted === "tries") return triesAnswers({ q: shown(readings[0].asked), chance: percent }, phrases, odds.bounds);
  const figure = readings[0].asked.asks ? undefined : statistic(wanted, odds);
  const likeliest = wanted === "mode" && say.chance(Math.max(...(odds.bars ?? []).map(({ chance }) => chance)));
  return figure
    ? [{ ...answer, question: `${phrases.wanted[wanted]}: ${answer.question}`, answer: figure, detail: likeliest || answer.answer }]
    : [];
}

/** The notation that a ready question's page would write. @param {import("./ready-slots.js").Ready} asked @param {any} phrases */
export async function readyTexts({ ready, state: typed, pick }, phrases) {
  const { WRITERS } = await import("./ready/writers.js");
  /** @type {any[]} */
  const fields = phrases.ready[ready].fields;
  const state = Object.fromEntries(fields.map(({ name, first }) => [name, `${typed[name] ?? first}`]));
  const names = fields.filter(({ isRoll }) => isRoll).map(({ name }) => name);
  const rolls = await readingsOf(names.map((name) => state[name]));
  return {
    state,
    texts:
      rolls instanceof RollError ? [] : pick(WRITERS[ready](state, Object.fromEntries(names.map((name, at) => [name, rolls[at].asked])))),
  };
}

/** @param {import("./ready-slots.js").Ready} asked @param {any} phrases @returns {Promise<Answer[]>} */
export async function readyAnswers(asked, phrases) {
  const [{ title, fields }, { state, texts }] = [phrases.ready[asked.ready], await readyTexts(asked, phrases)];
  const readings = await readingsOf(texts);
  if (readings instanceof RollError) return [{ missing: phrases.faults[readings.kind] }];
  const [said, assumed] = [true, false].map((isSaid) =>
    fields
      .filter((/** @type {any} */ { name }) => asked.shown.includes(name) && name in asked.state === isSaid)
      .map((/** @type {any} */ { name, label, options }) => `${label}: ${options[state[name]] ?? state[name]}`),
  );
  return (await solved(readings)).map((odds, at) => ({
    question: `${title}: ${phrases.wanted[asked.wanted]}`,
    answer: figuresOf(answerView(readings[at], odds), phrases).answer,
    chance: odds.bounds && shareOf(odds.bounds.outOf)(odds.bounds.fewest),
    detail: listed(...said),
    assumed: assumed.length > 0 && filled(phrases.assumed, { rules: listed(...assumed) }),
  }));
}

/**
 * At least one success in so many tries, or the tries that some chance of it takes.
 * @param {{q?: string, tries?: number, chance?: number}} asked
 * @param {any} phrases
 * @param {Solved["bounds"]} [bounds] Of one try, where `q` is a roll.
 * @returns {Promise<Answer[]>}
 */
export async function triesAnswers({ q = "", tries, chance }, phrases, bounds) {
  const { tries: write } = await import("./ready/tries.js");
  const written = write({ q, tries: `${tries ?? 1}`, chance: `${chance ?? 50}` }, {});
  /** @type {any} */
  const found =
    "more" in written &&
    Number.isInteger(tries ?? 1) &&
    (tries ?? 1) > 0 &&
    Number(chance ?? 50) < 100 &&
    written.more?.({ question: { mean: 0, sd: 0, bounds } }, undefined);
  if (!found || (chance && !found.needed)) return [];
  const detail = filled(phrases.oneTry, { chance: say.chance(found.once) });
  if (chance)
    return [{ question: filled(phrases.triesFor, { q, chance: say.chance(chance / 100) }), answer: say.whole(found.needed), detail }];
  return [
    {
      question: filled(phrases.inTries, { q, tries: say.whole(Number(tries)) }),
      answer: say.chance(found.chance),
      chance: found.chance,
      detail,
    },
  ];
}
