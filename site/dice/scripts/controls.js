/** The typed question and the controls below it say one thing. A control edits the text, or steps aside. */

import { parameters } from "../../common/scripts/address.js";
import { parts } from "../../common/scripts/dom.js";
import { control } from "../../common/scripts/form.js";
import { Sided } from "./engine/faces.js";
import { RollError } from "./engine/faults.js";
import { Dice, LikeDice } from "./engine/pools.js";
import { Question } from "./engine/question.js";
import { bracketed, Constant } from "./engine/roll.js";
import { fitToText } from "./lines.js";
import { rulesOf } from "./pool-words.js";
import { understood } from "./reading.js";
import { shown, SIGNS } from "./spelling.js";
import { asLastRead } from "./wording.js";

/** @typedef {Record<string, HTMLInputElement>} Fields */

const CONTROLS = ["dice", "sides", "condition", "target"];
/** The count and the sides of a pool, outside any label. */
export const POOL = /(\d*)(\s*(?<![a-z])[dkw]\s*)(\d+|%)(?![^[]*\])/i;

/** @param {Fields} fields */
function typed({ q, dialect }) {
  const found = understood(asLastRead({ text: q.value, dialect: dialect.value }));
  return found instanceof RollError ? undefined : found;
}

/** The one pool that is asked about, if it has a plain count and plain sides. @param {import("./engine/roll.js").Roll} asked */
export function onlyPool(asked) {
  const roll = asked instanceof Question ? asked.left : asked;
  const [pool, another] = roll.walk().filter((node) => node instanceof LikeDice);
  const plain = pool instanceof LikeDice && pool.count instanceof Constant && rulesOf(pool.die)[0] instanceof Sided;
  return plain && !another ? { count: `${pool.count}`, sides: `${rulesOf(pool.die)[0]}` } : undefined;
}

/** @param {Fields} fields */
function mirror(fields) {
  const [{ q, dice, sides, condition, target }, found] = [fields, typed(fields)];
  const pool = found && onlyPool(found.asked);
  const question = found?.compared;
  const sign = Object.keys(SIGNS).find((name) => SIGNS[name] === question?.comparison);
  const written = Boolean(q.value.trim());
  Object.assign(dice, { value: pool?.count ?? "", disabled: written && !pool });
  Object.assign(sides, { value: pool?.sides ?? "", disabled: written && !pool });
  for (const shape of parts(/** @type {HTMLFormElement} */ (q.form), ".shapes button")) shape.disabled = sides.disabled;
  condition.disabled = target.disabled = !found?.rollEnd;
  condition.value = sign ?? condition.value;
  target.value = sign && question?.last === undefined && /^-?\d+$/.test(`${question?.right}`) ? `${question?.right}` : "";
}

/** @param {Fields} fields */
function editPool(fields) {
  const { q, dice, sides } = fields;
  if (![dice, sides].every(({ value }) => /^\s*\d*\s*$/.test(value))) return;
  const text = (typed(fields)?.text ?? q.value).trim() || shown("1d6");
  q.value = text.replace(POOL, (_, count, d, faces) => (dice.value.trim() || count) + d + (sides.value.trim() || faces));
  fields.condition.disabled = fields.target.disabled = !typed(fields)?.rollEnd;
}

/** @param {Fields} fields @param {boolean} keepRight Whether an empty target leaves what it is compared with. */
function editTarget(fields, keepRight) {
  const [{ q, condition, target }, found] = [fields, typed(fields)];
  if (!found?.rollEnd || !/^\s*([-−]?\d+)?\s*$/.test(target.value)) return;
  const right = keepRight && found.compared ? shown(bracketed(found.compared.right)) : "";
  const [roll, against] = [[...found.text].slice(0, found.rollEnd).join(""), target.value.trim() || right];
  q.value = against ? `${roll} ${SIGNS[condition.value]} ${against}` : roll;
}

/** An address may give the text, or the controls. @param {Fields} fields @param {{name: string}} [changed] */
function agree(fields, changed) {
  if (changed?.name === "dice" || changed?.name === "sides") return editPool(fields);
  if (changed && CONTROLS.includes(changed.name)) return editTarget(fields, changed.name === "condition");
  const given = changed || parameters().has("q") ? [] : CONTROLS.filter((name) => parameters().has(name));
  const values = given.map((name) => fields[name].value);
  if (given.includes("dice") || given.includes("sides")) {
    const compared = /** @type {Question} */ (typed(fields)?.compared);
    // They stand for a plain sum, whatever roll this page starts with.
    if (!/^\d+d\d+$/.test(`${compared.left}`)) fields.q.value = shown(compared.rebuilt([new Dice(new Constant(1), new Sided(6)), compared.right]));
  }
  mirror(fields);
  given.forEach((name, at) => (fields[name].value = values[at]));
  if (given.includes("dice") || given.includes("sides")) editPool(fields);
  if (given.length) editTarget(fields, true);
}

/** Words are read a moment after they are typed, and the controls then follow. @param {HTMLFormElement} form */
export function followWords(form) {
  const fields = /** @type {Fields} */ (/** @type {unknown} */ (form.elements));
  if (asLastRead({ text: fields.q.value, dialect: "" }).dialect) mirror(fields);
}

/** @param {HTMLFormElement} form @param {{name: string}} [changed] */
export function settle(form, changed) {
  agree(/** @type {Fields} */ (/** @type {unknown} */ (form.elements)), changed);
  fitToText(control(form, "q"));
}

/** The buttons that look like dice. One changes the pool's sides, or adds a die if it has those already. @param {HTMLFormElement} form */
export function startShapes(form) {
  const { dice, sides } = /** @type {Fields} */ (/** @type {unknown} */ (form.elements));
  for (const shape of parts(form, ".shapes button")) {
    shape.addEventListener("click", () => {
      const [field, value] = sides.value === shape.value ? [dice, Number(dice.value) + 1] : [sides, shape.value];
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}
