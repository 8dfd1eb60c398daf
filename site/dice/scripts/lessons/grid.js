/** The grid of two dice, with the boxes of one total marked. */

import { parts } from "../../../common/scripts/dom.js";
import { experiment } from "../../../common/scripts/experiment.js";

/** @param {HTMLElement} root */
export function start(root) {
  experiment(root, ({ total }, /** @type {{total: number}[]} */ totals) => ({
    ...totals.find((each) => each.total === Number(total)),
    draw() {
      for (const box of parts(root, "[data-total]")) box.classList.toggle("marked", box.dataset.total === total);
    },
  }));
}
