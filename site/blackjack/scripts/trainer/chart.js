/** The drill for the strategy chart. */

import { part } from "../../../common/scripts/dom.js";
import { FACE_DOWN } from "../../../common/scripts/pieces.js";
import { actionIn, cardsIn, cellInWords, cellsOf, rowInWords } from "../chart.js";
import { findGame, isPlain } from "../games.js";
import { valuesOfCell } from "../hand.js";
import { carryRules, gameInWords, rulesInForm, rulesInWords, settleRules, unlisted } from "../rules-form.js";
import { choiceOf } from "../values.js";
import { drill } from "./drill.js";
import { SHOWN, chanceOf, dealtFrom, ofCards } from "./hands.js";

/**
 * A cell is dealt with two cards. If it says to double or surrender, it is also dealt with three, which may do neither.
 * Where the columns are numbers of cards, a cell is dealt with its own number.
 * @param {import("../games.js").Found} found
 * @param {import("../games.js").Rules} rules
 * @param {import("../chart.js").Words} words
 * @param {[string, import("../chart.js").Cell]} named
 * @returns {Promise<import("./drill.js").Item[]>}
 */
async function itemsOf(found, rules, words, [name, { stake, hand, upcard, play }]) {
  const [shown, held] = [SHOWN[upcard], parseInt(cardsIn(upcard) ?? "2")];
  if (stake !== "bet" || !(shown || cardsIn(upcard)) || !ofCards(hand, held)) return [];
  const { first, all } = await valuesOfCell(found.game, rules, { stake, hand, upcard });
  const longer = isPlain(found, rules) && /^[DR]/.test(play) && all && choiceOf(all, rules);
  return [first, longer].flatMap((choice, more) => {
    const deals = ofCards(hand, held + more);
    if (!choice || !deals) return [];
    const values = Object.fromEntries(choice.actions.map(({ action, value }) => [action.replace("free-", ""), value]));
    const best = actionIn(play, (action) => action in values);
    const costs = Object.fromEntries(Object.entries(values).map(([action, value]) => [action, values[best] - value]));
    const isSpanish = rules.deck === "spanish";
    return {
      // What is learnt at one table holds at another that has the same play.
      key: `${name}-${2 + more}-${best}`,
      often: chanceOf(deals) * (shown ? chanceOf(shown) : 1),
      cost: Math.min(...Object.values(costs).filter((cost) => cost > 0), 1),
      label: { name: cellInWords(rowInWords(hand, words), upcard, words), long: more > 0, best },
      deal: () => ({ tray: { own: dealtFrom(deals, isSpanish), dealer: shown ? dealtFrom(shown, isSpanish) : FACE_DOWN }, best, costs }),
    };
  });
}

/** @param {HTMLElement} root */
export function start(root) {
  const [form, words] = [part(root, "form"), JSON.parse(root.dataset.words ?? "")];
  async function prepare() {
    carryRules(root, form);
    const rules = rulesInForm(form);
    const found = await findGame(rules);
    if (!found) return unlisted(form, rules);
    const items = await Promise.all([...cellsOf(found.chart)].map((named) => itemsOf(found, rules, words, named)));
    const { classic, variant } = found;
    return { items: items.flat(), classic, variant, name: gameInWords(form), rulesInWords: rulesInWords(form, rules) };
  }
  drill(root, "chart", prepare, settleRules);
}
