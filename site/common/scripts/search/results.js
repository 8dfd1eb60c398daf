/** What a query finds, shown in overrides/partials/results.html. A file that fails costs only its part. */

import { query } from "../address.js";
import { HOME, LoadError, loadFile } from "../data.js";
import { part } from "../dom.js";
import { presenter } from "../view.js";
import { finder } from "./rank.js";

const MOST_PAGES = 20;
const MOST_LETTERS = 300;

/** @type {ReturnType<typeof finder> | undefined} */
let find;

/** @param {string} text */
async function pagesFor(text) {
  const entries = await loadFile("search/pages.json");
  find ??= finder(entries);
  return find(text).map((entry) => ({ ...entry, url: new URL(entry.url, HOME) }));
}

/**
 * @param {string} subject
 * @param {string} text
 * @returns {Promise<import("./answers.js").Answer[]>}
 */
async function answersOf(subject, text) {
  const [{ answersTo }, phrases] = await Promise.all([
    import(`../../../${subject}/scripts/answers.js`),
    loadFile(`search/answers/${subject}.json`),
  ]);
  return answersTo(text, phrases);
}

/**
 * An empty query finds nothing, but loads what the next one will need.
 * @param {string[]} subjects
 * @param {string} text
 */
async function viewOf(subjects, text) {
  if (text.length > MOST_LETTERS) return { none: true };
  /** @type {unknown[]} */
  const faults = [];
  /** @param {unknown} fault */
  const note = (fault) => (faults.push(fault), []);
  const [pages, offered] = await Promise.all([
    pagesFor(text).catch(note),
    Promise.all(subjects.map((subject) => answersOf(subject, text).catch(note))).then((all) => all.flat()),
  ]);
  const firm = offered.filter((reply) => !reply.spare);
  const replies = firm.some((reply) => reply.answer || reply.missing) ? firm : offered;
  const broken = faults.filter((fault) => !(fault instanceof LoadError));
  for (const fault of broken) console.error(fault);
  const trouble = {
    failed: faults.length > 0,
    // A browser never fetches a failed script again, short of a new page.
    retry: broken.length ? () => location.assign(new URL(query({ q: text }), HOME)) : undefined,
  };
  if (!text.trim()) return { ...trouble, waiting: true };
  return {
    ...trouble,
    answers: replies.filter((reply) => !reply.missing),
    gaps: replies.filter((reply) => reply.missing),
    results: pages.slice(0, MOST_PAGES),
    found: pages.length,
    none: !pages.length && !replies.length && !faults.length,
  };
}

const subjectsOfBook = () => part(document, "[data-subjects]").dataset.subjects.split(" ");

/** Loads what a query will need, and shows nothing. */
export const prepare = () => viewOf(subjectsOfBook(), "");

/**
 * @param {HTMLElement} root
 * @returns {(text: string) => Promise<void>}
 */
export function searcher(root) {
  const present = presenter(root);
  root.setAttribute("aria-busy", "false");
  return (text) => present(() => viewOf(subjectsOfBook(), text));
}
