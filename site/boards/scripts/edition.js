/** The switch between a board's editions. Whatever is marked `data-printed` takes the chosen one's words. */

import { onTravel, parameters, setParameters } from "../../common/scripts/address.js";
import { holdStill, parts } from "../../common/scripts/dom.js";

/** @param {HTMLElement} root The switch. @param {() => void} [switched] Called once the reader has used it. */
export function start(root, switched = () => {}) {
  const links = parts(root, "[data-edition]");
  const usual = links.find((link) => link.hasAttribute("aria-current"));

  function follow() {
    const asked = links.find((link) => link.dataset.edition === parameters().get("edition"));
    if (!asked && parameters().has("edition")) setParameters({ edition: undefined });
    const chosen = asked ?? usual, words = JSON.parse(chosen.dataset.words);
    if (chosen.hasAttribute("aria-current")) return;
    for (const link of links) link.removeAttribute("aria-current");
    chosen.setAttribute("aria-current", "true");
    for (const each of parts(document, "[data-printed]")) each.textContent = words[each.dataset.printed];
  }

  for (const link of links) {
    link.addEventListener("click", (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      setParameters({ edition: link.dataset.edition });
      holdStill(root, follow);
      switched();
    });
  }
  follow();
  onTravel(follow);
}
