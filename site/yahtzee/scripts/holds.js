/** What to hold for each goal, from the dice on the table. */

import { part } from "../../common/scripts/dom.js";
import { calculator, control } from "../../common/scripts/form.js";
import { dieView } from "../../common/scripts/pieces.js";
import { holdsFor, readFaces } from "./goals.js";

/** @param {import("../../common/scripts/form.js").State} state @param {number} dice */
async function viewOf(state, dice) {
  const faces = readFaces(state.faces);
  if (!faces) return { unclear: state.faces.slice(0, 40) };
  const tray = faces.slice(0, dice + 1).map(dieView);
  if (faces.length !== dice) return { tray, miscounted: { given: faces.length } };
  const table = await holdsFor(faces, state.rolls_left);
  for (const row of table) row.dice = row.keep?.match(/\d/g)?.map(dieView);
  const [likeliest] = table.filter(({ met }) => !met).sort((one, other) => other.p - one.p);
  return { tray, table, likeliest, met: table.flatMap(({ met, goal }) => (met ? [goal] : [])).join(", ") };
}

/** @param {HTMLElement} root */
export function start(root) {
  const [dice, field] = [Number(root.dataset.dice), control(part(root, "form"), "faces")];
  const update = calculator(root, (state) => viewOf(state, dice));
  part(root, ".keypad").addEventListener("click", (/** @type {any} */ event) => {
    const target = event.target.closest("button");
    if (!target) return;
    const faces = readFaces(field.value) ?? [];
    // A die that is tapped onto a full table starts the next throw.
    const added = [...(faces.length < dice ? faces : []), target.value];
    field.value = (target.value ? added : faces.slice(0, -1)).join(" ");
    update();
  });
}
