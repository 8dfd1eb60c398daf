/** The questions that pages settle, as publish/findings.py lists them. */

/**
 * @param {{cue: string, also: string, page: string, answer?: import("./answers.js").Answer}} finding
 * @returns {import("./answers.js").Question}
 */
export const questionOf = ({ cue, also, page, answer }) => ({ cue, also, page: () => page, answer: answer && (() => [answer]) });
