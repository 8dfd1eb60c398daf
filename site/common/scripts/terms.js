/** Marks the glossary's terms where a page uses them. A tap on one explains it there. */

import { loadFile } from "./data.js";

/**
 * `forms` lists the ways in which a text writes the term, between bars. A star stands for any ending.
 * @typedef {{term: string, meaning: string, forms: string}} Term
 */

const READ = "p, li, dt, thead th, legend, label, figcaption";
/** What is a control already, is rewritten by a script, or is a word of some other game's jargon. */
const LEFT_ALONE =
  "a, button, select, textarea, summary, code, i, math, svg, [data-slot], .sortable thead, .ask, .columns, label:has([type=radio], [type=checkbox]), .tabbed-labels";
/** In prose, a term is marked once in each of these. */
const PASSAGE = "[data-when], .tabbed-block, details, table, dl, form, figure, article";
const GAP = 8;

/** The first letter of a word may be a capital. An abbreviation keeps its case. @param {string} form */
function patternOf(form) {
  const [first] = form;
  const rest = form.slice(1).replaceAll("*", "\\p{L}*").replaceAll(" ", "\\s");
  return `[${first}${first.toUpperCase()}]${rest}`;
}

/** One group for each term. @param {Term[]} terms */
function finder(terms) {
  const groups = terms.map(({ forms }) => `(${forms.split("|").map(patternOf).join("|")})`);
  return new RegExp(`(?<![\\p{L}\\d])(?:${groups.join("|")})(?![\\p{L}\\d])`, "gu");
}

/** Each piece of text that may have terms, with the heading that it stands under. @param {HTMLElement} root */
function* textsIn(root) {
  let heading;
  for (const block of root.querySelectorAll(`h2, ${READ}`)) {
    if (block.matches("h2")) heading = block;
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const holder = walker.currentNode.parentElement;
      if (holder?.closest(READ) === block && !holder.closest(LEFT_ALONE)) {
        yield { text: /** @type {Text} */ (walker.currentNode), passage: block.closest(PASSAGE), heading };
      }
    }
  }
}

/** @param {HTMLElement} root @param {Term[]} terms */
function mark(root, terms) {
  const pattern = finder(terms);
  /** For each passage and term, the heading under which it was last marked. */
  const marked = new Map();
  for (const { text, passage, heading } of [...textsIn(root)]) {
    const seen = marked.get(passage) ?? marked.set(passage, new Map()).get(passage);
    // A label is a grid, in which each piece would get a row of its own.
    const whole = text.parentElement?.matches("label") ? document.createElement("span") : document.createDocumentFragment();
    let end = 0;
    for (const found of text.data.matchAll(pattern)) {
      const number = found.slice(1).findIndex(Boolean);
      if (seen.has(number) && seen.get(number) === heading) continue;
      seen.set(number, heading);
      const word = Object.assign(document.createElement("span"), { className: "term", textContent: found[0], tabIndex: 0 });
      word.setAttribute("role", "button");
      word.setAttribute("aria-expanded", "false");
      word.dataset.term = String(number);
      whole.append(text.data.slice(end, found.index), word);
      end = found.index + found[0].length;
    }
    whole.append(text.data.slice(end));
    if (end) text.replaceWith(whole);
  }
}

/** Below the word, or above it if there is no room. @param {HTMLElement} note @param {Element} word */
function place(note, word) {
  const { left, top, bottom } = word.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const fits = bottom + note.offsetHeight + GAP <= clientHeight;
  note.style.left = `${scrollX + Math.max(GAP, Math.min(left, clientWidth - note.offsetWidth - GAP))}px`;
  note.style.top = `${scrollY + (fits ? bottom + GAP : top - GAP - note.offsetHeight)}px`;
}

/** @param {HTMLElement} root */
export async function start(root) {
  /** A page reads well enough without them. @type {Term[]} */
  const terms = await loadFile("terms.json").catch(() => []);
  if (!terms.length) return;
  mark(root, terms);
  const note = document.body.appendChild(Object.assign(document.createElement("p"), { className: "explanation" }));
  note.setAttribute("role", "status");

  /** @param {HTMLElement | null} word */
  function explain(word) {
    const open = root.querySelector('.term[aria-expanded="true"]');
    open?.setAttribute("aria-expanded", "false");
    note.replaceChildren();
    if (!word || word === open) return;
    const { term, meaning } = terms[Number(word.dataset.term)];
    note.append(Object.assign(document.createElement("b"), { textContent: term }), " ", meaning);
    word.setAttribute("aria-expanded", "true");
    place(note, word);
  }

  /** @param {Event} event */
  function press(event) {
    const word = event.target instanceof HTMLElement && event.target.matches(".term") ? event.target : null;
    if (word) event.preventDefault(); // In a label, the tap would open its control too.
    explain(word);
  }

  addEventListener("pointerup", ({ target }) => target instanceof Element && !target.closest(".term, .explanation") && explain(null));
  root.addEventListener("click", press);
  root.addEventListener("keydown", (event) => ([" ", "Enter"].includes(event.key) ? press(event) : explain(null)));
}
