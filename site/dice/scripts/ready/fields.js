/** The typed fields of a ready question's form. Each says in `data-takes` what it takes. */

import { readAmountOrZero } from "../../../common/scripts/amounts.js";
import { parts } from "../../../common/scripts/dom.js";
import { RollError } from "../engine/faults.js";
import { readingOf } from "../reading.js";
import { faultView } from "../views.js";
import { inNotation } from "../wording.js";
import { typedChance } from "./tries.js";

/**
 * The `state` with its numbers in plain digits, and the `rolls`; or else the view of the first `trouble`.
 * @param {HTMLElement} root
 * @param {import("../../../common/scripts/form.js").State} typed
 * @param {import("../engine/size.js").NamedDice} dice
 */
export async function readFields(root, typed, dice) {
  const state = { ...typed };
  /** @type {Record<string, import("../engine/roll.js").Roll>} */
  const rolls = {};
  for (const { name, dataset } of parts(root, "[data-takes]")) {
    const { takes, label, least, most } = dataset;
    if (takes === "number") {
      const number = readAmountOrZero(typed[name]);
      if (!Number.isInteger(number) || number < Number(least) || number > Number(most)) return { trouble: { badNumber: { label, least: Number(least), most: Number(most) } } };
      state[name] = String(number);
      continue;
    }
    const asks = takes === "question";
    if (asks && typedChance(typed[name])) continue;
    const source = { text: typed[name], dialect: "oddsbook" };
    const reading = readingOf(await inNotation(source), dice);
    if (reading instanceof RollError || reading.asked.asks !== asks) {
      const fault = reading instanceof RollError ? reading : new RollError(asks ? "comparison" : "question", reading.rollEnd);
      return { trouble: { fault: faultView(source, fault, dice) } };
    }
    rolls[name] = reading.asked;
  }
  return { state, rolls };
}
