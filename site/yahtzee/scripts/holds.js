/** What to hold for each goal, from the dice on the table. */

import { calculator } from "../../common/scripts/form.js";
import { dieView } from "../../common/scripts/pieces.js";
import { holdsFor } from "./goals.js";
import { listenToKeys, trayView } from "./tray.js";

/** @param {import("../../common/scripts/form.js").State} state @param {number} dice */
async function viewOf(state, dice) {
  const view = trayView(state.faces, dice);
  if (!view.faces) return view;
  const table = await holdsFor(view.faces, state.rolls_left);
  for (const row of table) row.dice = row.keep?.match(/\d/g)?.map(dieView);
  const [likeliest] = table.filter(({ met }) => !met).sort((one, other) => other.p - one.p);
  return { ...view, table, likeliest, met: table.flatMap(({ met, goal }) => (met ? [goal] : [])).join(", ") };
}

/** @param {HTMLElement} root */
export function start(root) {
  const dice = Number(root.dataset.dice);
  listenToKeys(
    root,
    dice,
    calculator(root, (state) => viewOf(state, dice)),
  );
}
