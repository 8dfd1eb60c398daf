/**
 * Keeps a table's headings in sight while its rows scroll past.
 *
 * A sticky heading holds to the nearest box that scrolls. So a table that fits stops being one,
 * and a wider table's headings are moved down as its top leaves the screen.
 */

import { part, parts } from "./dom.js";

/** @param {HTMLElement} root */
export function start(root) {
  const boxes = parts(root, ".scroll:has(thead)").filter((box) => !box.closest(".pinned, .sheet"));
  const covers = parts(document, ".md-header, .pinned");
  let covered = 0;

  // On the headings alone: a browser restyles all that inherits a property which has changed.
  function lower() {
    const tops = boxes.map((box) => (box.classList.contains("fits") ? 0 : box.getBoundingClientRect().top));
    boxes.forEach((box, at) => {
      part(box, "thead").style.setProperty("--covered", `${Math.max(0, covered - tops[at])}px`);
    });
  }

  function measure() {
    covered = covers.reduce((height, cover) => height + cover.offsetHeight, 0);
    // A hidden table has no width yet, and may be too wide once it shows.
    const fitting = boxes.map((box) => box.clientWidth > 0 && box.firstElementChild.offsetWidth <= box.clientWidth);
    boxes.forEach((box, at) => box.classList.toggle("fits", fitting[at]));
    lower();
  }

  // Tables that fit have just grown to their full height, and moved the row that the link was to.
  measure();
  if (performance.getEntriesByType("navigation").every((each) => /** @type {any} */ (each).type === "navigate")) {
    document.querySelector("article :target")?.scrollIntoView();
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const each of [...covers, ...boxes.map((box) => box.firstElementChild)]) observer.observe(each);
  addEventListener("scroll", lower, { passive: true });
}
