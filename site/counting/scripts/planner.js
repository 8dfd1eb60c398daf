/** The trip planner's form. */

import { part } from "../../common/scripts/dom.js";
import { canvasIn } from "../../common/scripts/drawing.js";
import { calculator } from "../../common/scripts/form.js";
import { settle } from "./offers.js";
import { tripView } from "./trip-view.js";

/** @param {import("../../common/scripts/form.js").State} state @param {HTMLElement} root */
async function answer(state, root) {
  const view = await tripView(state, root.dataset.currency ?? "");
  return { ...view, draw: () => "drawIn" in view && view.drawIn?.(canvasIn(root)) };
}

/** @param {HTMLElement} root */
export function start(root) {
  const update = calculator(root, (state) => answer(state, root), settle);
  const [edit, field] = [part(root, '[data-action="edit"]'), part(root, "[name=bets]")];
  edit.addEventListener("click", () => {
    field.value = edit.dataset.bets;
    field.focus();
    update();
  });
}
