/** The question box on the home page. Its question is in the address, so Back returns to the answer. */

import { onTravel, parameters, setParameters } from "../address.js";
import { part, parts } from "../dom.js";
import { prepare, preparePages, searcher } from "./results.js";

/** @param {HTMLElement} root */
export function start(root) {
  /** @type {HTMLInputElement} */
  const input = part(root, "input");
  const find = searcher(root);

  /** @param {string | null} text */
  function ask(text) {
    if (input.value !== text) input.value = text ?? "";
    find(input.value);
    setParameters({ q: input.value || undefined });
  }

  for (const kind of ["focusin", "pointerdown"]) root.addEventListener(kind, preparePages, { once: true });
  input.addEventListener("input", () => ask(input.value));
  part(root, "form").addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    input.blur(); // A phone's keyboard would cover the answer.
  });
  for (const example of parts(root, ".chips a")) {
    example.addEventListener("click", (/** @type {Event} */ event) => {
      event.preventDefault();
      ask(example.textContent);
    });
  }
  onTravel(() => ask(parameters().get("q")));
  const first = input.value || parameters().get("q");
  if (first) ask(first);
  else prepare();
}
