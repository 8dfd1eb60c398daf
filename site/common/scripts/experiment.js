/** A lesson's experiment: a calculator that is given its table by the page, and may draw at random. */

import { parts } from "./dom.js";
import { calculator } from "./form.js";

const SEEDS = 1e9;

/**
 * A button with `data-again` gives the form's seed a new value, and so does a seed that is refused.
 * @param {HTMLElement} root
 * @param {(state: import("./form.js").State, given: any) => object | Promise<object>} answer
 */
export function experiment(root, answer) {
  const [given, [seed]] = [JSON.parse(root.dataset.given ?? ""), parts(root, "[data-seed]")];
  const isRefused = () => seed && !/^\d{1,9}$/.test(seed.value);
  const update = calculator(root, (state) =>
    isRefused() ? { badAddress: `${seed.name}=${seed.value.slice(0, 40)}` } : answer(state, given),
  );
  for (const button of seed ? parts(root, "[data-again], [data-action=accept]") : []) {
    button.addEventListener("click", () => {
      seed.value = Math.floor(Math.random() * SEEDS);
      update();
    });
  }
}
