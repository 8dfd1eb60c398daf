/** The dice on the table, as parts/tray.html shows them. */

import { part } from "../../common/scripts/dom.js";
import { control } from "../../common/scripts/form.js";
import { dieView } from "../../common/scripts/pieces.js";

/**
 * The faces in "3 3 4 5 1" or "33451", as they were typed. Nothing, if it holds anything else.
 * @param {string} text
 */
const readFaces = (text) => (/^[1-6\s,;.-]*$/.test(text) ? [...text.replace(/\D/g, "")] : undefined);

/** The tray's view, with the `faces` if they make a whole throw. @param {string} text @param {number} dice */
export function trayView(text, dice) {
  const faces = readFaces(text);
  if (!faces) return { unclear: text.slice(0, 40) };
  const tray = faces.slice(0, dice + 1).map(dieView);
  return faces.length === dice ? { tray, faces } : { tray, miscounted: { given: faces.length } };
}

/** @param {HTMLElement} root @param {number} dice @param {() => unknown} update */
export function listenToKeys(root, dice, update) {
  const field = control(part(root, "form"), "faces");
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
