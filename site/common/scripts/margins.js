/** The margins of error of simulated figures. Any of their buttons shows or hides them all. */

import { holdStill, parts } from "./dom.js";

/** @param {HTMLElement} root */
export function start(root) {
  const buttons = parts(root, ".margins");

  /** @param {boolean} shown */
  function show(shown) {
    root.classList.toggle("with-margins", shown);
    for (const button of buttons) button.setAttribute("aria-pressed", String(shown));
  }

  for (const button of buttons) {
    button.addEventListener("click", () => holdStill(button, () => show(!root.classList.contains("with-margins"))));
  }
}
