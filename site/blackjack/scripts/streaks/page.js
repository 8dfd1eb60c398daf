/** The form and the verdicts of the page on streaks and systems. */

import { amountsIn } from "../../../common/scripts/amounts.js";
import { part } from "../../../common/scripts/dom.js";
import { calculator } from "../../../common/scripts/form.js";
import { say } from "../../../common/scripts/numbers.js";
import { findGame } from "../games.js";
import { gameInWords, rulesInForm, rulesInWords, settleRules, unlisted } from "../rules-form.js";
import { streakView, systemsView } from "./views.js";

/** @param {import("../../../common/scripts/form.js").State} state @param {HTMLFormElement} form */
async function answer(state, form) {
  const rules = rulesInForm(form);
  const found = await findGame(rules);
  if (!found) return unlisted(form, rules);
  const { amounts, unread } = amountsIn(state, ["streak", "pace", "hours", "bet", "bankroll", "limit", ...(state.goal.trim() ? ["goal"] : [])]);
  if (unread) return { badMoney: unread };
  const { bet, bankroll, limit, hours, goal = 2 * bankroll } = amounts;
  const rounds = Math.max(Math.round(hours * amounts.pace), 1);
  const money = Object.fromEntries(Object.entries({ bet, bankroll, limit, goal }).map(([name, amount]) => [name, say.number(amount, 15)]));
  return {
    ...found,
    money,
    visit: { hours, rounds },
    ...streakView(found.game, amounts.streak, rounds),
    ...systemsView(found.game, { bet, bankroll, limit, goal }, rounds),
    name: gameInWords(form),
    rulesInWords: rulesInWords(form, rules),
  };
}

/** @param {HTMLElement} root */
export function start(root) {
  calculator(root, (state) => answer(state, part(root, "form")), settleRules);
}
