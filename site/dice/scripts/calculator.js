/** The dice calculator's form. */

import { query } from "../../common/scripts/address.js";
import { HOME } from "../../common/scripts/data.js";
import { download, part, parts } from "../../common/scripts/dom.js";
import { canvasIn, setFigures } from "../../common/scripts/drawing.js";
import { answersDiffer, otherReadings, separateRolls } from "./alternatives.js";
import { drawChart, lineStyle } from "./chart.js";
import { followWords, onlyPool, POOL, settle, startShapes } from "./controls.js";
import { RollError } from "./engine/faults.js";
import { Let } from "./engine/naming.js";
import { passes } from "./engine/question.js";
import { startLines } from "./lines.js";
import { readingOf } from "./reading.js";
import { sizesOf, sizesView, withSize } from "./sizes.js";
import { shown, slug } from "./spelling.js";
import { answerView, faultView, loadIndex } from "./views.js";
import { inNotation } from "./wording.js";
import { hasDice, inWords } from "./words.js";
import { cancellableCalculator, Workshop } from "./workshop.js";

/**
 * @typedef {import("../../common/scripts/form.js").State} State
 * @typedef {import("./reading.js").Reading} Reading
 * @typedef {import("./solving.js").Measure} Measure
 * @typedef {import("./views.js").Index} Index
 */

const MOST_COMPARED = 8;
const LONGEST_NAME = 100;

/** Commas and semicolons part the rolls, but not within brackets or after a `let`. @param {string} text */
function listIn(text) {
  const items = [""];
  let depth = 0;
  for (const sign of text) {
    depth += Number("([{".includes(sign)) - Number(")]}".includes(sign));
    const naming = sign === ";" && /(?:^|;)\s*let\s[^;]*(?:\(.*\)[^;]*)?$/i.test(items[items.length - 1]);
    if (depth <= 0 && ",;".includes(sign) && !naming) items.push("");
    else items[items.length - 1] += sign;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/**
 * A roll alone is asked what the first is. A fault in one leaves the other answers standing.
 * @param {Reading} first @param {State} state @param {Index["dice"]} dice
 */
async function comparedWith({ compared }, { vs, dialect }, dice) {
  const texts = listIn(vs.slice(0, 2000));
  const sources = await Promise.all(texts.slice(0, MOST_COMPARED).map((text) => inNotation({ text, dialect })));
  const typed = sources.map((source) => readingOf(source, dice));
  const all = typed.map((own) => {
    if (own instanceof RollError || own.asked.asks || !compared || compared.right.hasNames) return own;
    const question = compared.rebuilt([own.roll, compared.right]);
    return readingOf({ text: `${question}`, dialect: "oddsbook" }, dice);
  });
  const faults = all.flatMap((each, at) => (each instanceof RollError ? [faultView({ text: texts[at], dialect }, each, dice)] : []));
  const readings = all.flatMap((each) => (each instanceof RollError ? [] : [each]));
  const ambiguous = typed.flatMap((each) => (each instanceof RollError || !otherReadings(each, dice).length ? [] : [each]));
  return { readings, ambiguous, fault: faults[0], tooMany: texts.length > MOST_COMPARED && MOST_COMPARED };
}

/** This page, with another question. @param {import("./reading.js").Source} source */
const linkTo = ({ text, dialect }) => `${query({ q: text, dialect })}#question`;

/** The roll's own page, with the same question, open at the table for its condition. @param {Reading} reading @param {State} state @param {Index} index */
function pageOf({ roll }, { q, dialect, condition }, { pages }) {
  const page = new URL(`dice/${pages[`${roll}`]}/${query({ q, dialect, table: condition })}`, HOME);
  return Object.hasOwn(pages, `${roll}`) && page.pathname !== location.pathname && page;
}

/** Whether a total is a favourable one, where that goes by the total alone. @param {Reading} reading */
function favourable({ asked, compared, roll }) {
  if (asked instanceof Let && asked.named === roll && asked.asks && !asked.looksInside) {
    return (/** @type {number} */ total) => asked.rest.given(new Map([[asked.name, total]])) !== 0;
  }
  if (!compared || !/^-?\d+$/.test(`${compared.right}`)) return () => true;
  return (/** @type {number} */ total) => passes(total, compared.comparison, Number(`${compared.right}`), compared.last);
}

/** @param {HTMLElement} root */
export function start(root) {
  const workshop = new Workshop();
  const phrases = JSON.parse(root.dataset.phrases ?? "");
  let save = async () => {};

  /** @param {"outcomesBook" | "gridBook"} task @param {Reading[]} readings @param {string} name @param {any} rest */
  const saving = (task, readings, name, rest) => async () =>
    download(`${name.slice(0, LONGEST_NAME)}.xlsx`, await workshop.run(task, readings, rest));

  /** @param {Reading} reading @param {Index["dice"]} dice */
  const howRead = ({ asked, dialect }, dice) => ({ steps: inWords(asked, phrases, dice), foreign: dialect !== "oddsbook" && dialect });

  /** Other readings, each with its answer. @param {(Reading & {label: string})[]} readings @param {Index["dice"]} dice */
  async function linksTo(readings, dice) {
    const solved = await workshop.run("answers", readings, { dice });
    return readings.map((reading, at) => ({ ...answerView(reading, solved[at]), solved: solved[at], label: reading.label, link: linkTo(reading) }));
  }

  /** @param {Reading} first @param {State} state @param {Index} index */
  async function oneRoll(first, state, index) {
    const { dice } = index;
    const worded = (first.others ?? []).map((text) => readingOf({ text, dialect: "oddsbook" }, dice));
    const alsoWorded = worded.flatMap((each) => (each instanceof RollError ? [] : [{ ...each, label: "worded" }]));
    const [compared, others] = [await comparedWith(first, state, dice), [...alsoWorded, ...otherReadings(first, dice)]];
    const listed = [first, ...compared.readings];
    const against = first.compared?.right;
    const opponent = against && hasDice(against) && !against.hasNames && readingOf({ text: `${against}`, dialect: "oddsbook" }, dice);
    const charted = opponent && !(opponent instanceof RollError) ? [...listed, opponent] : listed;
    const { pool, named = [] } = separateRolls(first.asked, dice) ?? {};
    const [solved, otherViews, namedViews] = await Promise.all([
      workshop.run("answers", charted, { dice, measure: /** @type {Measure} */ (state.view) }),
      linksTo(others, dice),
      linksTo(named, dice),
    ]);
    const isFavourable = favourable(first);
    const offered = otherViews.filter((other) => answersDiffer(other.solved, solved[0]));
    const answers = listed.map((reading, at) => answerView(reading, solved[at]));
    return {
      ...answers[0],
      summary: answers[0],
      measure: state.view,
      someMiss: solved[0].bars?.some((bar) => !isFavourable(bar.first)),
      ...howRead(first, dice),
      unused: first.unused,
      separate: pool && { pool, named: namedViews },
      others: offered,
      hasOthers: offered.length > 0,
      compared: {
        ...compared,
        rows: answers.length > 1 && answers,
        ambiguous: compared.ambiguous.map((each) => ({ text: each.text, link: linkTo(each) })),
      },
      lines: charted.slice(1).map(({ roll }, number) => ({ roll: shown(roll), stroke: lineStyle(number) })),
      page: pageOf(first, state, index),
      acrossSizes: onlyPool(first.asked) && linkTo({ ...first, text: first.text.replace(POOL, "N$2$3") }),
      draw() {
        followWords(part(root, "form"));
        save = saving("outcomesBook", charted, charted.map(({ roll }) => slug(shown(roll))).join("_"), { dice });
        const series = solved.map(({ bars = [] }) => bars);
        drawChart(canvasIn(root), series, shown(first.roll), isFavourable);
        const rows = series.flatMap((bars, at) => bars.map((bar) => [shown(charted[at].roll), bar.first, bar.last, bar.chance]));
        setFigures(canvasIn(root), rows, JSON.parse(part(root, "[data-headings]").dataset.headings));
      },
    };
  }

  /** @param {(Reading & {size: number})[]} readings @param {State} state @param {Index} index */
  async function acrossSizes(readings, state, { dice }) {
    const { q, measure } = state;
    const rest = { dice, measure: /** @type {Measure} */ (measure) };
    const last = readings[readings.length - 1];
    const [others, pool] = [otherReadings(last, dice, q, withSize(last.size)), separateRolls(last.asked, dice)?.pool];
    return {
      grid: { ...sizesView(readings, await workshop.run("grid", readings, rest)), measure, example: last.size },
      ...howRead(last, dice),
      separate: pool && { pool },
      otherTables: others.length > 0 && others.map(({ source }) => ({ ...source, link: linkTo(source) })),
      draw: () => (save = saving("gridBook", readings, slug(q.replace(/\s/g, "")).replace(/[^\w-]/g, ""), rest)),
    };
  }

  /** @param {State} state */
  async function answer(state) {
    const notWhole = [state.dice, state.sides, state.target].find((text = "") => !/^\s*[-−]?\d*\s*$/.test(text));
    if (notWhole) return { notWhole: notWhole.slice(0, 40) };
    const [index, source] = [await loadIndex(), { text: state.q, dialect: state.dialect }];
    const refusal = (/** @type {RollError} */ fault) => ({ fault: faultView(source, fault, index.dice, linkTo) });
    const sizes = sizesOf(source, { from: state.from, to: state.to }, index.dice);
    if (sizes?.readings) return { sizes, ...(await acrossSizes(sizes.readings, state, index)) };
    if (sizes) return { sizes, ...(sizes.fault && refusal(sizes.fault)) };
    const first = readingOf(await inNotation(source), index.dice);
    return first instanceof RollError ? refusal(first) : oneRoll(first, state, index);
  }

  startLines(part(root, "textarea"));
  cancellableCalculator(root, workshop, answer, settle);
  startShapes(part(root, "form"));
  for (const button of parts(root, '[data-action="save"]')) button.addEventListener("click", () => save());
}
