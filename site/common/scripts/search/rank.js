/** Ranks pages by BM25, over any of a question's words. */

import { plain } from "../letters.js";

/** @typedef {{url: string, title: string, summary: string, keywords: string, text: string}} Entry */

/** For each field, what a word in it weighs, and how far a long one is marked down. */
const FIELDS = /** @type {const} */ ([
  ["title", 6, 0.9],
  ["keywords", 6, 0.1],
  ["summary", 1.5, 0.5],
  ["text", 0.5, 0.75],
]);
/** The weight at which a word has half of the worth that it can have in a page. */
const SATURATION = 3;
/** A word that only starts a page's word has this share of the worth, if it has so many letters. */
const [AS_PREFIX, SHORTEST_PREFIX] = [0.5, 4];
/** The pages of single tables repeat the words of the pages that people look for. */
const [TABLE_PAGE, AS_TABLE] = [/^data\/\w/, 0.5];
/** English and Polish endings. They are cut where four letters remain. */
const ENDING = /(?<=\p{L}{4})(?:ing|ed|i?es|s|i?ami|i?ach|i?ego|ymi|ych|i?ej|owi|ow|om|i?em|ie|ia|ii|ym|[aeiouy])$/u;

/** A payout such as 6:5 is one word, as is a table's name, and k20 and d20 are 1d20. @param {string} text */
function termsOf(text) {
  const rolls = plain(text)
    .replace(/(?<![a-z])k(?=\d|%|f\b)/g, "d")
    .replace(/\bd(?=\d)/g, "1d");
  return (rolls.match(/\d+:\d+|[\p{L}\d_]+/gu) ?? []).map((word) => word.replace(ENDING, ""));
}

/**
 * For each term, its weight in each entry that has it.
 * @param {Entry[]} entries
 */
function weightsIn(entries) {
  /** @type {Map<string, Map<Entry, number>>} */
  const weights = new Map();
  for (const [field, weight, byLength] of FIELDS) {
    const texts = entries.map((entry) => termsOf(entry[field]));
    const usualLength = texts.flat().length / texts.filter((terms) => terms.length).length;
    texts.forEach((terms, at) => {
      const each = weight / (1 - byLength + (byLength * terms.length) / usualLength);
      for (const term of field === "keywords" ? new Set(terms) : terms) {
        const found = weights.get(term) ?? new Map();
        weights.set(term, found.set(entries[at], (found.get(entries[at]) ?? 0) + each));
      }
    });
  }
  return weights;
}

/**
 * @param {Entry[]} entries
 * @returns {(text: string, fillers: string) => Entry[]} Best first. The `fillers` count only in a text that has no other words.
 */
export function ranker(entries) {
  const weights = weightsIn(entries);

  /** What a typed word is worth in each entry. @param {string} typed */
  function worthOf(typed) {
    /** @type {Map<Entry, number>} */
    const found = new Map();
    const canStart = typed.length >= SHORTEST_PREFIX && !/\d/.test(typed);
    for (const term of canStart ? [...weights.keys()].filter((each) => each.startsWith(typed)) : [typed]) {
      for (const [entry, weight] of weights.get(term) ?? [])
        found.set(entry, (found.get(entry) ?? 0) + weight * (term === typed ? 1 : AS_PREFIX));
    }
    const rarity = Math.log(1 + (entries.length - found.size + 0.5) / (found.size + 0.5));
    return [...found].map(([entry, weight]) => ({ entry, worth: (rarity * weight) / (SATURATION + weight) }));
  }

  return (text, fillers) => {
    const [all, idle] = [termsOf(text), new Set(termsOf(fillers))];
    const telling = all.filter((term) => !idle.has(term));
    /** @type {Map<Entry, number>} */
    const scores = new Map();
    for (const { entry, worth } of [...new Set(telling.length ? telling : all)].flatMap(worthOf)) {
      scores.set(entry, (scores.get(entry) ?? 0) + worth * (TABLE_PAGE.test(entry.url) && !text.includes("_") ? AS_TABLE : 1));
    }
    return [...scores].sort(([one, more], [other, less]) => less - more || one.url.length - other.url.length).map(([entry]) => entry);
  };
}
