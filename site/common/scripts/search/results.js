/** What a question finds, shown in overrides/partials/results.html. A file that fails costs only its part. */

import { query } from "../address.js";
import { HOME, LoadError, loadFile } from "../data.js";
import { presenter } from "../view.js";

/** @typedef {import("./rank.js").Entry} Entry */

const MOST_PAGES = 20;
const MOST_LETTERS = 300;

/** @type {ReturnType<typeof import("./rank.js").ranker> | undefined} */
let rank;

async function loadPages() {
  const [{ ranker }, entries] = await Promise.all([import("./rank.js"), loadFile("search/pages.json")]);
  return { rank: (rank ??= ranker(entries)), entries: /** @type {Entry[]} */ (entries) };
}

/** @param {string} text @param {(fault: unknown) => never[]} note */
async function replyTo(text, note) {
  // All are asked for at once. Otherwise each would wait for the one that imports it.
  const [replies] = await Promise.all([
    import("./replies.js"),
    import("./tokens.js"),
    import("./pieces.js"),
    loadFile("search/vocabulary.json"),
  ]);
  return replies.replyTo(text, note);
}

/**
 * The pages that the readings lead to, and then those that have the words.
 * @param {string} text
 * @param {Partial<import("./replies.js").Reply>} reply
 * @param {Awaited<ReturnType<typeof loadPages>>} pages
 */
function pagesFor(text, { leads = [], fillers = [], slips = [] }, { rank, entries }) {
  const entryAt = (/** @type {string} */ place) => entries.find(({ url }) => url === place);
  const led = leads.flatMap((url) => {
    const entry = entryAt(url.replace(/\?[^#]*/, "")) ?? entryAt(url.replace(/[?#].*/, ""));
    return entry ? [{ entry, url }] : [];
  });
  const ranked = rank([text, ...slips.map(({ meant }) => meant)].join(" "), fillers.join(" ")).map((entry) => ({ entry, url: entry.url }));
  const found = [...led, ...ranked].filter(({ entry }, at, all) => at === all.findIndex((other) => other.entry === entry));
  return found.map(({ entry, url }) => ({ ...entry, page: url }));
}

/** @template {{page?: string}} Item @param {Item} item */
const linked = (item) => ({ ...item, url: item.page !== undefined && new URL(item.page, HOME) });

/**
 * An empty question finds nothing, but loads what every question needs.
 * @param {string} text
 */
async function viewOf(text) {
  if (text.length > MOST_LETTERS) return { none: true, tooLong: true };
  /** @type {unknown[]} */
  const faults = [];
  /** @param {unknown} fault */
  const note = (fault) => (faults.push(fault), []);
  const [reply, pages] = await Promise.all([
    replyTo(text, note).catch((fault) => void note(fault)),
    loadPages().catch((fault) => void note(fault)),
  ]);
  const broken = faults.filter((fault) => !(fault instanceof LoadError));
  for (const fault of broken) console.error(fault);
  const trouble = {
    failed: faults.length > 0,
    // A browser never fetches a failed script again, short of a new page.
    retry: broken.length ? () => location.assign(new URL(query({ q: text }), HOME)) : undefined,
  };
  if (!text.trim()) return { ...trouble, waiting: true };
  if (reply?.uncovered) return { ...trouble, none: true, uncovered: linked(reply.uncovered) };
  const [answers, results] = [reply?.answers.map(linked) ?? [], pages ? pagesFor(text, reply ?? {}, pages) : []];
  const nothing = !results.length && !answers.length && !faults.length;
  return {
    ...trouble,
    answers: answers.filter(({ missing }) => !missing),
    gaps: answers.filter(({ missing }) => missing).map((gap) => ({ question: text, ...gap })),
    unsure: reply?.unsure && [linked(reply.unsure)],
    results: results.slice(0, MOST_PAGES).map(linked),
    found: results.length,
    none: nothing,
    nothing,
  };
}

/** For a page that is there to be asked: loads the scripts ahead. A question that needs one that failed will say so. */
export const prepare = () => Promise.allSettled([replyTo("", () => []), import("./replies.js").then(({ prepareSubjects }) => prepareSubjects())]);

/** The index of pages is large, so it waits until the reader turns to the box. */
export const preparePages = () => Promise.allSettled([loadPages()]);

/**
 * @param {HTMLElement} root
 * @returns {(text: string) => Promise<void>}
 */
export function searcher(root) {
  const present = presenter(root);
  root.setAttribute("aria-busy", "false");
  return (text) => present(() => viewOf(text));
}
