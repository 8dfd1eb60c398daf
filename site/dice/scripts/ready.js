/** The form of a ready question. It writes rolls, shows them, and answers them. */

import { query } from "../../common/scripts/address.js";
import { parts } from "../../common/scripts/dom.js";
import { control } from "../../common/scripts/form.js";
import { say } from "../../common/scripts/numbers.js";
import { separateRolls } from "./alternatives.js";
import { RollError } from "./engine/faults.js";
import { MOST_WORK } from "./engine/size.js";
import { fitToText, startLines } from "./lines.js";
import { readingOf } from "./reading.js";
import { readFields } from "./ready/fields.js";
import { WRITERS } from "./ready/writers.js";
import { answerView, calculatorFor, faultView, loadIndex } from "./views.js";
import { inWords } from "./words.js";
import { cancellableCalculator, Workshop } from "./workshop.js";

const dialect = "oddsbook";
/** A table has many rows, so each may take only a share of the work. */
const MOST_ROW_WORK = MOST_WORK / 3;

/** Shows the fields that go with the other choices, and any that are folded away but in use. @param {HTMLFormElement} form @param {unknown} [changed] */
function settle(form, changed) {
  for (const label of parts(form, "[data-only]")) label.hidden = label.dataset.only !== control(form, "kind").value;
  for (const field of parts(form, "textarea")) fitToText(field);
  const isChanged = (/** @type {any} */ field) => (field.options ? !field.selectedOptions[0].defaultSelected : field.value !== field.defaultValue);
  for (const details of changed ? [] : parts(form, "details")) details.open ||= parts(details, "[name]").some(isChanged);
}

/** The answers to the texts that one state of a form writes. */
class Answers {
  /** @type {Map<string, {reading: import("./reading.js").Reading, solved: import("./solving.js").Solved}>} */
  found = new Map();
  /** @type {Map<string, RollError>} */
  refused = new Map();

  /** @param {Workshop} workshop @param {import("./engine/size.js").NamedDice} dice */
  constructor(workshop, dice) {
    this.workshop = workshop;
    this.dice = dice;
  }

  /** @param {string[]} texts */
  async workOut(texts, mostWork = MOST_WORK) {
    const readings = [...new Set(texts)].filter((text) => !this.found.has(text)).flatMap((text) => {
      const reading = readingOf({ text, dialect }, this.dice);
      if (!(reading instanceof RollError) && reading.work <= mostWork) return [reading];
      this.refused.set(text, reading instanceof RollError ? reading : new RollError("large"));
      return [];
    });
    const solved = await this.workshop.run("answers", readings, { dice: this.dice });
    readings.forEach((reading, at) => this.found.set(reading.text, { reading, solved: solved[at] }));
  }

  /** Nothing, if one of its figures was refused. @param {NonNullable<import("./ready/rows.js").Written["task"]>} task */
  run({ name, of, ...rest }) {
    const readings = of.flatMap((text) => this.found.get(text)?.reading ?? []);
    return readings.length === of.length ? this.workshop.run(name, readings, { dice: this.dice, ...rest }) : undefined;
  }

  /** With a link that opens it in the calculator. @param {string} text */
  view(text) {
    const found = this.found.get(text);
    const view = found && answerView(found.reading, found.solved);
    return view && { ...view, link: calculatorFor({ text: view.asked, dialect }) };
  }

  /** @param {import("./ready/rows.js").Row} row @returns {object[]} */
  rowViews({ label, question = "", roll = "", chance }) {
    if (chance !== undefined) return [{ label: say.whole(Number(label)), plain: say.chance(chance) }];
    const view = this.view(question);
    return view ? [{ ...view, label, mean: this.view(roll)?.mean }] : [];
  }
}

/**
 * The words for a question that was typed in the field `q`.
 * @param {import("./engine/roll.js").Roll} asked @param {Record<string, string>} phrases
 * @param {Record<string, string>} typed @param {import("./engine/size.js").NamedDice} dice
 */
function howRead(asked, phrases, typed, dice) {
  const { pool, named = [] } = separateRolls(asked, dice) ?? {};
  const links = named.map(({ label, text }) => ({ label, asked: text, link: query({ ...typed, q: text }) }));
  return { steps: inWords(asked, phrases, dice), separate: pool && { pool, named: links } };
}

/** @type {<From, To>(values: Record<string, From>, change: (value: From) => To) => Record<string, To>} */
const mapValues = (values, change) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value)]));

/** @param {HTMLElement} root */
export function start(root) {
  const [workshop, write, phrases] = [new Workshop(), WRITERS[root.dataset.lookup ?? ""], root.dataset.phrases];

  /** @param {import("../../common/scripts/form.js").State} typed */
  async function answer(typed) {
    const { dice } = await loadIndex();
    const { trouble, state, rolls } = await readFields(root, typed, dice);
    if (trouble) return trouble;
    const written = write(state, rolls);
    if ("refused" in written) return written;
    const [answers, figures] = [new Answers(workshop, dice), mapValues(written.figures, (text) => text || "")];
    await answers.workOut(Object.values(figures).filter(Boolean));
    for (const text of [figures.question, figures.roll]) {
      const fault = answers.refused.get(text);
      if (fault) return { fault: faultView({ text, dialect }, fault, dice) };
    }
    const solved = /** @type {any} */ (mapValues(figures, (text) => answers.found.get(text)?.solved));
    const done = written.task && (await answers.run(written.task));
    const tables = written.tables(solved, done);
    const unknown = Object.values(tables).flat().filter(({ chance }) => chance === undefined);
    await answers.workOut(unknown.flatMap(({ question = "", roll }) => (roll ? [question, roll] : [question])), MOST_ROW_WORK);
    const rowViews = mapValues(tables, (rows) => rows.flatMap((row) => answers.rowViews(row)));
    return {
      answered: true,
      ...mapValues(figures, (text) => answers.view(text)),
      tables: mapValues(rowViews, (rows) => rows.length > 0 && rows),
      more: written.more?.(solved, done),
      ...(phrases && rolls.q && howRead(rolls.q, JSON.parse(phrases), typed, dice)),
      leftOut: [...answers.refused.values()][0]?.kind,
    };
  }

  parts(root, "textarea").forEach(startLines);
  cancellableCalculator(root, workshop, answer, settle);
}
