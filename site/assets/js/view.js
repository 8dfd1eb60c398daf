/**
 * Puts values into the page's own markup, always as text.
 *
 *   data-slot="name"   its text is the value
 *   data-when="name"   it is shown if the value is truthy
 *   data-href="name"   its link is the value
 *   data-set="name"    the value is an object of attributes for it
 *   data-each="name"   its <template> is repeated for each view in the value
 *
 * Whatever the view leaves out is emptied and hidden, so no stale number survives.
 */

import { LoadError } from "./data.js";

/** @typedef {Record<string, any>} View */

const MARKED = "[data-slot], [data-when], [data-href], [data-set], [data-each]";

/**
 * @param {ParentNode} root
 * @param {View} view
 */
export function show(root, view) {
  for (const list of root.querySelectorAll("[data-each]")) {
    list.replaceChildren(list.querySelector(":scope > template"));
  }
  for (const element of root.querySelectorAll(MARKED)) {
    const { slot, when, href, set, each } = element.dataset;
    if (slot) element.textContent = view[slot] ?? "";
    if (when) element.hidden = !view[when];
    if (href) element.setAttribute("href", view[href] ?? "");
    for (const pair of Object.entries(view[set] ?? {})) element.setAttribute(...pair);
    for (const item of view[each] ?? []) {
      const copy = element.firstElementChild.content.cloneNode(true);
      show(copy, item);
      element.append(copy);
    }
  }
}

/**
 * A function that shows the view of its latest call, however the loads overtake each other.
 * @param {HTMLElement} root
 * @returns {(pending: View | Promise<View>) => Promise<void>}
 */
export function presenter(root) {
  let latest = 0;
  return async (pending) => {
    const turn = ++latest;
    root.setAttribute("aria-busy", "true");
    let view = { failed: true };
    try {
      view = await pending;
    } catch (error) {
      if (!(error instanceof LoadError)) console.error(error);
    }
    if (turn !== latest) return;
    show(root, view);
    root.setAttribute("aria-busy", "false");
  };
}
