// @ts-nocheck
/**
 * Puts values into the page's own markup, always as text.
 *
 *   data-slot="a.b"    its text is the value, through data-format or data-words if it has one
 *   data-when="a.b"    it is shown if the value is truthy
 *   data-href="a.b"    its link is the value
 *   data-set="a.b"     the value is an object of attributes for it
 *   data-each="a.b"    this <template> is repeated for each view in the value
 *
 * Whatever the view leaves out is emptied and hidden, so no stale number survives.
 */

import { LoadError } from "./data.js";
import { holdStill } from "./dom.js";
import { say } from "./numbers.js";
import { formFor } from "./plurals.js";

/** @typedef {Record<string, any>} View */

const MARKED = "[data-slot], [data-when], [data-href], [data-set], [data-each]";

/** The nodes that each template has made. */
const copies = new WeakMap();

function text(value, { format, words }) {
  if (value === undefined || value === null || value === false) return "";
  if (words) return JSON.parse(words)[value] ?? value;
  if (!format) return value;
  const [name, ...options] = format.split(" ");
  return say[name](value, ...options.map(Number));
}

/**
 * @param {ParentNode} root
 * @param {View} view
 */
export function show(root, view) {
  const at = (path) => path?.split(".").reduce((value, key) => value?.[key], view);
  for (const template of root.querySelectorAll("[data-each]")) {
    for (const node of copies.get(template) ?? []) node.remove();
  }
  for (const element of root.querySelectorAll(MARKED)) {
    const { slot, when, href, set, each, forms } = element.dataset;
    if (slot) element.textContent = text(at(slot), element.dataset);
    if (forms && element.textContent) element.textContent = formFor(element.textContent, forms);
    if (when) element.hidden = !at(when);
    if (href) element.setAttribute("href", at(href) ?? "");
    for (const pair of Object.entries(at(set) ?? {})) element.setAttribute(...pair);
    if (!each) continue;
    const nodes = (at(each) || []).flatMap((item) => {
      const copy = element.content.cloneNode(true);
      show(copy, item);
      return [...copy.childNodes];
    });
    copies.set(element, nodes);
    element.before(...nodes);
  }
}

/**
 * A function that shows the view of its latest call, however the loads overtake each other.
 * A view may have a `draw` function for what the markers cannot do, and its own way to `retry`.
 * @param {HTMLElement} root
 * @returns {(makeView: () => View | Promise<View>) => Promise<void>}
 */
export function presenter(root) {
  let latest = 0;
  return async function present(makeView) {
    const turn = ++latest;
    root.setAttribute("aria-busy", "true");
    let view = { failed: true };
    try {
      view = await makeView();
    } catch (error) {
      if (!(error instanceof LoadError)) console.error(error);
    }
    if (turn !== latest) return;
    const focused = document.activeElement;
    holdStill(root.contains(focused) && focused.matches("input, select, textarea") ? focused : null, () => {
      show(root, view);
      view.draw?.();
    });
    root.querySelector('[data-action="retry"]').onclick = view.retry ?? (() => present(makeView));
    root.setAttribute("aria-busy", "false");
  };
}
