/** What a subject declares in its scripts/questions.js, and what it answers. */

import { agreed } from "../plurals.js";

/**
 * @typedef {object} Answer
 * @property {string} [question] How the question was read.
 * @property {string} [answer] The figure, in bold.
 * @property {number} [chance] The same as a number, where it is the chance of the question's `event`.
 * @property {string} [missing] In place of an answer, why the book has none.
 * @property {string} [instead] With `missing`, the words of a link to the nearest that it has.
 * @property {string | false} [detail]
 * @property {string | false} [assumed]
 * @property {string} [page] Where to see more, if not on the question's own page.
 */

/**
 * @template [Asked=any]
 * @typedef {object} Question
 * @property {string} cue The concepts that call for it, between spaces. All must be there, and "a|b" is either.
 * @property {string} [also] Concepts that it accounts for, with no effect on the answer.
 * @property {string} [event] Concepts between bars. A "not" before one of them, or a "fail", asks for the opposite of the `chance`.
 * @property {string} [asks] Concepts between bars. A question that is assumed where none of them is there must understand every word.
 * @property {(words: import("./tokens.js").Words, phrases: any) => Asked | undefined | Promise<Asked | undefined>} [slots]
 *   Takes the tokens that it needs. Nothing, if they do not make this question.
 * @property {(asked: Asked, phrases: any) => string | Promise<string>} page Below the language's root, filled in as far as it can be.
 * @property {(asked: Asked, phrases: any) => Answer[] | Promise<Answer[]>} [answer] Without one, its page is the answer.
 *   `phrases` is the `answers` of the subject's front.jinja.
 * @property {boolean} [forAnyGame] Its page serves any game, so it is offered for one that the book does not cover.
 * @property {"spare" | "aside"} [standing] A spare question gives way to any other. An aside has no figure, and follows any other.
 */

/**
 * A phrase with each value in place of its {name}.
 * @param {string} pattern
 * @param {Record<string, any>} values
 */
export const filled = (pattern, values) => agreed(pattern, values).replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** The parts that are there, on one line. @param {...unknown} parts */
export const listed = (...parts) => parts.filter(Boolean).join(" · ");

/** Without the entries that have no value. @param {Record<string, any>} values @returns {Record<string, any>} */
export const given = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
