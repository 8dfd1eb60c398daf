/** Answers to a query that is a question. Each subject that gives any has a scripts/answers.js. */

/**
 * @typedef {object} Answer
 * @property {string} question How the query was read.
 * @property {string} [answer]
 * @property {string} [missing] In place of an answer, why the book has none.
 * @property {string} [instead] With `missing`, the words of a link to the nearest that it has.
 * @property {string} [detail]
 * @property {string} [assumed]
 * @property {URL} [url] Where to see more.
 * @property {boolean} [spare] It gives way to any other `answer` or `missing`.
 */

/**
 * A subject's answers. An empty query has none, but loads what the next one will need.
 * @callback Answering
 * @param {string} text
 * @param {any} phrases The `answers` of the subject's front.jinja.
 * @returns {Promise<Answer[]>}
 */

/**
 * A phrase with each value in place of its {name}.
 * @param {string} pattern
 * @param {Record<string, any>} values
 */
export const filled = (pattern, values) => pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);
