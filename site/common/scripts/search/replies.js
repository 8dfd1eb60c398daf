/** From a question to its answers and its first links. It loads only the subjects that the words call for. */

import { loadFile } from "../data.js";
import { byMerit, readingsOf, subjectsCalled } from "./reader.js";
import { loadVocabulary } from "./vocabulary.js";

/**
 * @typedef {import("./answers.js").Answer} Answer
 * @typedef {import("./reader.js").Reading} Reading
 * @typedef {import("./tokens.js").Token} Token
 *
 * @typedef {object} Reply
 * @property {(Answer & {unused?: string, slips?: Token["slips"]})[]} answers
 * @property {string[]} leads The pages that the best readings belong to.
 * @property {string[]} fillers The words that say nothing of which page is wanted.
 * @property {Token["slips"]} slips
 * @property {{unused: string, page: string}} [unsure] What keeps the best reading from an answer, and its calculator.
 * @property {{game: string, page?: string}} [uncovered] A game that the book lacks, and a calculator that has the rest of the question.
 */

const MOST_LEADS = 3;
/** A question that names no board gets the same finding for so many, and one with many terms gets so many defined. */
const MOST_ALIKE = 2;

/**
 * A question that a page settles, as publish/findings.py lists it.
 * @param {{cue: string, also: string, page: string, answer?: Answer}} finding
 * @returns {import("./answers.js").Question}
 */
const questionOf = ({ cue, also, page, answer }) => ({ cue, also, page: () => page, answer: answer && (() => [answer]) });

/** @param {string} subject @returns {Promise<{QUESTIONS: import("./answers.js").Question[], prepare?: () => unknown}>} */
const scriptOf = (subject) => import(`../../../${subject}/scripts/questions.js`);

/** Loads every subject's scripts, and none of their data. */
export async function prepareSubjects() {
  const { subjects } = await loadVocabulary();
  await Promise.all(Object.keys(subjects).map(async (subject) => (await scriptOf(subject)).prepare?.()));
}

/** @param {Token[]} tokens */
const quoted = (tokens) => tokens.map(({ text }) => text).join(", ");

/** A page without its choices and its place. @param {string} page */
const pathOf = (page) => page.replace(/[?#].*/, "");

/** @param {Reading} reading */
const pageOf = ({ question, asked, phrases }) => question.page(asked, phrases);

/** @param {Reading} reading */
async function answersOf(reading) {
  const { question, asked, phrases, unused, slips } = reading;
  const [answers = [], page] = await Promise.all([question.answer?.(asked, phrases), pageOf(reading)]);
  return answers.map((answer, at) => ({ page, ...answer, ...(!at && { unused: quoted(unused), slips }) }));
}

/** Whether a reading accounts for as much of what matters as another. @param {Reading} one @param {Reading} other */
const isAsGood = (one, other) => one.weight >= other.weight;

/**
 * Only a reading that leaves nothing over is answered, and only if no other accounts for more.
 * @param {Reading[]} readings The best first.
 */
async function bestAnswers(readings) {
  const whole = readings.filter((reading) => !reading.left.length && isAsGood(reading, readings[0]));
  for (const reading of whole.filter(({ question }) => question.standing !== "aside")) {
    if (!reading.question.answer) return [];
    const isAlike = (/** @type {Reading} */ other) =>
      other.question.answer && !other.question.slots && other.question.cue === reading.question.cue && `${other.merit}` === `${reading.merit}`;
    const alike = reading.question.slots ? [reading] : whole.filter(isAlike).slice(0, MOST_ALIKE);
    const answers = (await Promise.all(alike.map(answersOf))).flat();
    if (answers.length) return answers;
  }
  return [];
}

/**
 * @param {string} text
 * @param {(fault: unknown) => never[]} note Told of a part that failed. The other parts still answer.
 * @returns {Promise<Reply>}
 */
export async function replyTo(text, note) {
  const vocabulary = await loadVocabulary();
  const tokensFor = vocabulary.tokenise(text);
  const shared = tokensFor("");
  const games = shared.filter((token) => token.is("uncovered"));

  /** @param {string} subject */
  async function readingsIn(subject) {
    const [{ QUESTIONS }, phrases] = await Promise.all([scriptOf(subject), loadFile(`search/answers/${subject}.json`)]);
    return readingsOf(text, tokensFor(subject), [...QUESTIONS, ...phrases.findings.map(questionOf)], { subject, phrases, vocabulary });
  }

  const readings = (await Promise.all(subjectsCalled(tokensFor, vocabulary).map((subject) => readingsIn(subject).catch(note)))).flat().sort(byMerit);
  const [best] = readings;
  const general = { fillers: shared.filter((token) => token.is("filler|chance|define|explain|and|or|with|within")).map(({ text }) => text), slips: shared.flatMap(({ slips }) => slips) };
  // A rule file may bring a game that is usually not covered.
  if (games.length && (!best || best.left.some((token) => token.is("uncovered")))) {
    const isPlainRoll = best?.question.forAnyGame && best.unused.length === games.length;
    return { ...general, answers: [], leads: [], uncovered: { game: games[0].text, page: isPlainRoll ? await pageOf(best) : undefined } };
  }
  const aside = readings.find(({ question, left }) => question.standing === "aside" && !left.length);
  const found = await bestAnswers(readings).catch(note);
  const terms = aside ? await answersOf(aside) : [];
  // Beside a figure, a definition is wanted only if the question is no more than the term.
  const isOnlyATerm = aside && terms.length === 1 && !aside.unused.length && isAsGood(aside, best);
  const answers = !found.length || isOnlyATerm ? [...found, ...terms.slice(0, MOST_ALIKE)] : found;
  const rivals = readings.filter((reading) => isAsGood(reading, best) && reading.question.standing !== "aside");
  const pages = await Promise.all(rivals.map(pageOf)).catch(note);
  const leads = pages.filter((page, at) => at === pages.findIndex((other) => pathOf(other) === pathOf(page))).slice(0, MOST_LEADS);
  const isUnsure = !answers.length && leads.length && best.question.answer && best.left.length;
  return { ...general, answers, leads, unsure: isUnsure ? { unused: quoted(best.unused), page: leads[0] } : undefined };
}
