/** The search's answer to a term of the glossary. */

import { HOME } from "./data.js";
import { gist, isFormOf } from "./search/words.js";

/**
 * Whether these are the term's words, in any of their forms.
 * @param {string[]} typed
 * @param {string[]} term
 */
const names = (typed, term) =>
  typed.length === term.length && term.every((word) => typed.some((each) => isFormOf(each, word)));

/** @type {import("./search/answers.js").Answering} */
export async function answersTo(text, phrases) {
  const typed = gist(text);
  /** @type {[string, string][]} */
  const glossary = phrases.glossary;
  return glossary.flatMap(([term, meaning], at) => {
    const spellings = term.split(/[,()]/).filter((each) => each.trim());
    const named = spellings.map(gist).filter((spelling) => names(typed, spelling));
    const url = new URL(`glossary/#term-${at + 1}`, HOME);
    // Another form may be another word: doubles are not blackjack's double.
    const spare = !named.some((spelling) => spelling.every((word) => typed.includes(word)));
    return named.length ? [{ question: term, detail: meaning, url, spare }] : [];
  });
}
