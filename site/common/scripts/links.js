/**
 * Every link carries the reader's choices to the pages that share them.
 *
 * Each subject's `menu.jinja` lists what is `carried`: some `pages`, and the `names` of the
 * parameters that they share. Both are regular expressions, matched whole. A named group in a page's
 * pattern is a choice that the page's own path makes. Choices stay `within` one value of such a
 * group, if one is named. Whatever a link says itself comes first.
 */

import { parameters, query } from "./address.js";
import { HOME } from "./data.js";

/** @typedef {{pages: string[], names: string, within?: string}} Shared */

/** @type {Shared[]} */
const CARRIED = JSON.parse(document.getElementById("carried")?.textContent ?? "[]");

/** @param {string} pattern @param {string} text */
const matchWhole = (pattern, text) => text.match(new RegExp(`^(?:${pattern})$`));

/**
 * The choices that this page's path makes, if it is one of these pages at all.
 * @param {Shared} shared
 * @param {URL | Location} page
 * @returns {Record<string, string | undefined> | undefined}
 */
function madeBy({ pages }, { origin, pathname }) {
  if (origin !== HOME.origin || !pathname.startsWith(HOME.pathname)) return undefined;
  const found = pages.map((pattern) => matchWhole(pattern, pathname.slice(HOME.pathname.length))).find(Boolean);
  return found ? { ...found.groups } : undefined;
}

/** The address, with the choices that it shares with this page. @param {string} address */
function carrying(address) {
  const target = new URL(address, location.href);
  const next = new URLSearchParams(target.search);
  for (const shared of CARRIED) {
    const [here, there] = [madeBy(shared, location), madeBy(shared, target)];
    if (!here || !there || (shared.within && here[shared.within] !== there[shared.within])) continue;
    for (const [name, value] of Object.entries({ ...Object.fromEntries(parameters()), ...here })) {
      if (value !== undefined && matchWhole(shared.names, name) && !(name in there) && !next.has(name)) next.set(name, value);
    }
  }
  return next.toString() === target.searchParams.toString() ? address : Object.assign(target, { search: query(next) }).href;
}

/** What each link said itself, and what was made of that. @type {WeakMap<Element, {own: string, made: string}>} */
const changed = new WeakMap();

/** A link is brought up to date as the reader comes to it, to follow it or to copy it. @param {Event} event */
function update({ target }) {
  const link = target instanceof Element ? target.closest("a[href]") : null;
  // An answer in the search is to the question as it was typed.
  if (!link || link.closest(".md-search")) return;
  const [now, before] = [link.getAttribute("href") ?? "", changed.get(link)];
  const own = now === before?.made ? before.own : now;
  if (own.startsWith("#")) return;
  const made = carrying(own);
  changed.set(link, { own, made });
  link.setAttribute("href", made);
}

for (const kind of ["pointerover", "pointerdown", "focusin", "click"]) addEventListener(kind, update, true);
