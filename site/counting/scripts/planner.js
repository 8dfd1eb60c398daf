/** The trip planner's form. */

import { carryRules, rulesInForm, rulesInWords } from "../../blackjack/scripts/rules-form.js";
import { parameters } from "../../common/scripts/address.js";
import { part } from "../../common/scripts/dom.js";
import { canvasIn } from "../../common/scripts/drawing.js";
import { calculator, control } from "../../common/scripts/form.js";
import { say } from "../../common/scripts/numbers.js";
import { cardView } from "./card.js";
import { settle } from "./offers.js";
import { anchorHas, cardOf, partsOf } from "./sources.js";
import { tripView } from "./trip-view.js";

/** @param {import("../../common/scripts/form.js").State} state @param {HTMLElement} root */
async function answer(state, root) {
  const form = part(root, "form");
  carryRules(root, form);
  const table = { game: state.game, rules: rulesInForm(form) };
  const [menu, way] = ["game", "system"].map((name) => control(form, name).selectedOptions[0]);
  const chosen = { name: menu.text, way: way.text, rules: rulesInWords(form, table.rules), dealt: Number(state.penetration) };
  const [view, card] = await Promise.all([tripView(table, state, root.dataset.currency ?? ""), cardOf(table, state.system)]);
  if (!("drawIn" in view)) return { ...view, chosen };
  const counts = "balanced" in way.dataset ? { floored: true, start: view.start !== null && { count: view.start } } : { running: { count: view.start } };
  const { system, strategy } = partsOf(state.system);
  const study = table.game && `../counting/${table.game}/`;
  return {
    ...view,
    chosen,
    ownTable: !table.game,
    card: card && { ...cardView(card), counts },
    counts,
    study,
    drilled: anchorHas(table, system, JSON.parse(form.dataset.offers ?? "")),
    ownCard: study && view.from.run && strategy !== "basic" && `${study}${system}/${strategy}/`,
    draw: () => view.drawIn?.(canvasIn(root)),
  };
}

/** An address may have any share of the shoe, and the menu has only some. @param {HTMLSelectElement} menu */
function listPenetration(menu) {
  const share = parameters().get("penetration") ?? "";
  if (!/^0\.\d{0,5}[1-9]$/.test(share) || [...menu.options].some(({ value }) => value === share)) return;
  const next = [...menu.options].find(({ value }) => Number(value) > Number(share));
  menu.add(new Option(say.chance(Number(share)), share), next);
}

/** @param {HTMLElement} root */
export function start(root) {
  listPenetration(part(root, "[name=penetration]"));
  const update = calculator(root, (state) => answer(state, root), settle);
  const [edit, field] = [part(root, '[data-action="edit"]'), part(root, "[name=bets]")];
  edit.addEventListener("click", () => {
    field.value = edit.dataset.bets;
    field.focus();
    update();
  });
  part(root, '[data-action="print"]').addEventListener("click", () => print());
}
