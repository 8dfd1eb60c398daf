/** The trade calculator's board and controls, kept in step with what its form holds. */

import { part, parts } from "../../common/scripts/dom.js";
import { SEATS } from "./entry.js";

/** @import { State } from "../../common/scripts/form.js" */

/** In the edition that is shown, by square from 0. @param {HTMLElement} root @returns {string[]} */
export const squareNames = (root) => parts(root, ".board .name").map((each) => each.textContent);

/** Fill each token's list of squares. Written into the page, they would make a long board's heavy. @param {HTMLElement} root */
export function listSquares(root) {
  const names = squareNames(root);
  for (const list of parts(root, "[data-squares]")) {
    for (const [at, name] of names.entries()) {
      (list.children[at] ?? list.appendChild(new Option("", String(at + 1)))).text = `${at + 1}. ${name}`;
    }
  }
}

/** @param {HTMLElement} root @param {State} state */
export function paint(root, state) {
  const marks = JSON.parse(root.dataset.marks ?? ""), seats = SEATS.slice(0, Number(state.players));
  for (const button of parts(root, "[data-square]")) {
    for (const name of ["owner", "houses", "mortgaged", "swap"]) {
      const value = state[name + button.dataset.square] ?? "";
      button.dataset[name] = value;
      part(button, `[data-mark="${name}"]`).textContent = marks[name][value] ?? "";
    }
  }
  const squareOf = (/** @type {string} */ seat) => (state[`token_${seat}`] === "jail" ? root.dataset.jail : state[`token_${seat}`]);
  for (const [at, cell] of parts(root, ".board li").entries()) {
    cell.dataset.tokens = seats.filter((seat) => squareOf(seat) === String(at + 1)).map((seat) => marks.owner[seat]).join(", ");
  }
  for (const each of parts(root, "[data-seat]")) {
    each.hidden = !seats.includes(each.dataset.seat);
    if (each instanceof HTMLOptionElement) each.disabled = each.hidden; // Safari shows a hidden option.
  }
}
