/** From a question to its answers and its first links. It loads only the subjects that the words call for. */

import { loadFile } from "../data.js";
import { say } from "../numbers.js";
import { listed } from "./answers.js";
import { byMerit, readingsOf, subjectsCalled } from "./reader.js";
import { loadVocabulary } from "./vocabulary.js";

/**
 * @typedef {import("./answers.js").Answer} Answer
 * @typedef {import("./reader.js").Reading} Reading
 * @typedef {import("./tokens.js").Token} Token
 *
 * @typedef {object} Reply
 * @property {(Answer & {opposite?: object[], unused?: {words: string}[], slips?: Token["slips"]})[]} answers
 * @property {string[]} leads The pages that the best readings belong to.
 * @property {string[]} fillers The words that say nothing of which page is wanted.
 * @property {Token["slips"]} slips
 * @property {{unused: string, page: string}} [unsure] What keeps the best reading from an answer, and its calculator.
 * @property {{game: string, page?: string}} [uncovered] A game that the book lacks, and a calculator that has the rest of the question.
 */

/** The concepts that say nothing of which page is wanted. */
const FILLERS = "filler|chance|define|explain|and|or|with|within";
/** Such as "counting_kelly". It asks for that table's page. */
const TABLE_NAME = /^\s*[a-z]+(?:_[a-z]+)+\s*$/;
const MOST_LEADS = 3;
/** Nearer than this to nothing or to certainty, a chance has too few digits to be taken from one. */
const LEAST_CHANCE = 1e-10;
/** A question that names no board gets the same finding for so many, and one with many terms gets so many defined. */
const MOST_ALIKE = 2;

/**
 * A question that a page settles, as publish/findings.py lists it.
 * @param {{cue: string, also: string, page: string, answer?: Answer}} finding
 * @returns {import("./answers.js").Question}
 */
const questionOf = ({ cue, also, page, answer }) => ({ cue, also, page: () => page, answer: answer && (() => [answer]) });

/**
 * A subject whose pages settle all its questions has no script.
 * @param {string} subject
 * @returns {Promise<{QUESTIONS: import("./answers.js").Question[], prepare?: () => unknown}>}
 */
const scriptOf = async (subject) =>
  (await loadVocabulary()).subjects[subject].hasScript ? import(`../../../${subject}/scripts/questions.js`) : { QUESTIONS: [] };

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

/** An event's own chance goes with its name, and the bold figure is the rest. @param {Answer} answer @returns {Reply["answers"]} */
function oppositeOf({ question, answer, detail, chance, ...rest }) {
  if (rest.missing) return [rest];
  if (chance === undefined || Math.min(chance, 1 - chance) < LEAST_CHANCE) return [];
  return [{ ...rest, question: listed(question, answer, detail), opposite: [{}], answer: say.chance(1 - chance) }];
}

/** @param {Reading} reading */
async function answersOf(reading) {
  const { question, asked, isDenied, phrases, unused, slips } = reading;
  const [found = [], page] = await Promise.all([question.answer?.(asked, phrases), pageOf(reading)]);
  const answers = isDenied ? found.flatMap(oppositeOf) : found;
  const asRead = { unused: unused.length ? [{ words: quoted(unused) }] : [], slips };
  return answers.map((answer, at) => ({ page, ...answer, ...(!at && asRead) }));
}

/** A finding for another board, where the question names none. @param {Reading} one @param {Reading} other */
const isAlike = (one, other) => !other.question.slots && other.question.cue === one.question.cue && `${other.merit}` === `${one.merit}`;

/**
 * Only a reading that leaves nothing over is answered, and only if no other accounts for more.
 * @param {Reading[]} readings The best first.
 */
async function bestAnswers(readings) {
  const whole = readings.filter(
    ({ left, weight, question }) => !left.length && weight >= readings[0].weight && question.standing !== "aside",
  );
  for (const reading of whole) {
    if (!reading.question.answer) break;
    const answered = reading.question.slots ? [reading] : whole.filter((other) => isAlike(reading, other)).slice(0, MOST_ALIKE);
    const answers = (await Promise.all(answered.map(answersOf))).flat();
    if (answers.length) return { answered, answers };
  }
  return { answered: [], answers: [] };
}

/**
 * The definitions of a question's terms. Beside a figure, one is wanted only if the question is no more than its term.
 * @param {Reading[]} readings
 * @param {boolean} hasFigure
 */
async function asides(readings, hasFigure) {
  const aside = readings.find(({ question, left }) => question.standing === "aside" && !left.length);
  const terms = aside ? await answersOf(aside) : [];
  const isOnlyATerm = terms.length === 1 && !aside?.unused.length && Number(aside?.weight) >= readings[0].weight;
  return !hasFigure || isOnlyATerm ? terms.slice(0, MOST_ALIKE) : [];
}

/**
 * The pages of the readings that account for most, each once, and none that an answer already leads to.
 * @param {Reading[]} readings
 * @param {Reading[]} answered
 */
async function leadsOf(readings, answered) {
  const rivals = readings.filter(({ weight, question }) => weight >= readings[0].weight && question.standing !== "aside");
  const pages = await Promise.all([...answered, ...rivals].map(pageOf));
  const isFirst = (/** @type {string} */ page, /** @type {number} */ at) =>
    at === pages.findIndex((other) => pathOf(other) === pathOf(page));
  return pages.filter((page, at) => at >= answered.length && isFirst(page, at)).slice(0, MOST_LEADS);
}

/**
 * Every reading, the best first. The subjects that know most of the words read first, and the others only if those fail.
 * @param {string} text
 * @param {(subject: string) => Token[]} tokensFor
 * @param {(fault: unknown) => never[]} note
 */
async function allReadings(text, tokensFor, note) {
  const vocabulary = await loadVocabulary();
  /** @param {string} subject */
  async function readingsIn(subject) {
    const [{ QUESTIONS }, phrases] = await Promise.all([scriptOf(subject), loadFile(`search/answers/${subject}.json`)]);
    return readingsOf(text, tokensFor(subject), [...QUESTIONS, ...phrases.findings.map(questionOf)], { subject, phrases, vocabulary });
  }
  const readingsBy = async (/** @type {string[]} */ subjects) =>
    (await Promise.all(subjects.map((subject) => readingsIn(subject).catch(note)))).flat();
  const called = subjectsCalled(tokensFor, vocabulary);
  const strangeness = called.map((subject) => tokensFor(subject).filter(({ isUnknown, foreign }) => isUnknown || foreign).length);
  const likeliest = called.filter((_, at) => strangeness[at] === Math.min(...strangeness));
  const first = await readingsBy(likeliest);
  const isSettled = first.some(({ unused, question }) => !unused.length && question.answer && !question.standing);
  const rest = isSettled ? [] : await readingsBy(called.filter((subject) => !likeliest.includes(subject)));
  return [...first, ...rest].sort(byMerit);
}

/**
 * @param {string} text
 * @param {(fault: unknown) => never[]} note Told of a part that failed. The other parts still answer.
 * @returns {Promise<Reply>}
 */
export async function replyTo(text, note) {
  const tokensFor = (await loadVocabulary()).tokenise(text);
  const shared = tokensFor("");
  const textsOf = (/** @type {string} */ concepts) => shared.filter((token) => token.is(concepts)).map((token) => token.text);
  const bare = { answers: [], leads: [], fillers: textsOf(FILLERS), slips: shared.flatMap(({ slips }) => slips) };
  if (TABLE_NAME.test(text)) return bare;

  const readings = await allReadings(text, tokensFor, note);
  const [best] = readings;
  const games = shared.filter((token) => token.is("uncovered"));
  // A rule file may bring a game that is usually not covered, and a reading then uses its name.
  if (games.length && (!best || best.left.some((token) => token.is("uncovered")))) {
    const isPlainRoll = best?.question.forAnyGame && best.unused.length === games.length;
    return { ...bare, uncovered: { game: games[0].text, page: isPlainRoll ? await pageOf(best) : undefined } };
  }
  const { answered = [], answers: figures = [] } = (await bestAnswers(readings).catch((fault) => void note(fault))) ?? {};
  const answers = [...figures, ...(await asides(readings, figures.length > 0))];
  const leads = await leadsOf(readings, answered);
  const isUnsure = !answers.length && leads.length > 0 && best.question.answer && best.left.length > 0;
  // Once a question has been read, its numbers say nothing of which page is wanted.
  const fillers = textsOf(best ? `${FILLERS}|number|face|throws|times|players|compare|versus` : FILLERS);
  return { ...bare, answers, leads, fillers, unsure: isUnsure ? { unused: quoted(best.unused), page: leads[0] } : undefined };
}
