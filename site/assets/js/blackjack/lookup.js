/** The hand lookup's form. */

import { calculator, query } from "../form.js";
import { loadIndex, rulesIn } from "./games.js";
import { lookUp } from "./hand.js";
import { rulesInWords, settleRules } from "./rules-form.js";
import { readCards } from "./values.js";

/** @param {HTMLElement} root */
export function start(root) {
  const form = root.querySelector("form");
  async function answer(state) {
    const { cards, unread } = readCards(state.cards);
    if (unread) return { unread };
    const rules = rulesIn(state, await loadIndex());
    const view = await lookUp(cards, state.upcard, rules);
    return { ...view, explorer: `../${query(rules)}`, rulesInWords: rulesInWords(form, rules) };
  }
  const update = calculator(root, answer, settleRules);
  for (const key of root.querySelectorAll(".keypad button")) {
    key.addEventListener("click", () => {
      const { cards } = form.elements;
      cards.value = key.value && `${cards.value} ${key.value}`.trim();
      update();
    });
  }
}
