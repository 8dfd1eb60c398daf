/** The one reader of questions. Each subject's questions try the tokens, and the one that accounts for most wins. */

import { Words } from "./tokens.js";

/**
 * @typedef {import("./answers.js").Question} Question
 * @typedef {import("./tokens.js").Token} Token
 * @typedef {import("./vocabulary.js").Vocabulary} Vocabulary
 *
 * @typedef {object} Reading
 * @property {Question} question
 * @property {any} asked What its slots hold.
 * @property {boolean} isDenied Whether it asks for the chance that its event does not happen.
 * @property {any} phrases Its subject's.
 * @property {Token[]} left What it did not use, and could change the answer.
 * @property {Token[]} unused Those, and the plain words that it passed over.
 * @property {Token["slips"]} slips
 * @property {number} weight How much it accounts for of what matters, in pieces.
 * @property {number[]} merit Compared in order.
 * @property {boolean} isUsual Whether it is about what this language assumes, such as its usual board.
 *
 * @typedef {{subject: string, phrases: any, vocabulary: Vocabulary, isInItsField?: boolean}} Setting
 */

/** Words that ask for some figure. A question that is only assumed must account for them. */
const ASKING = "chance|how_many|mean";

/** @param {Token} token @param {string[]} scopes @param {string[]} roles */
const isOwn = (token, scopes, roles) => token.meanings.some(({ scope, role }) => scopes.includes(scope) && roles.includes(role));

/** @param {Token[]} tokens */
const sizeOf = (tokens) => tokens.reduce((sum, { size }) => sum + size, 0);

/** @param {string} subject @param {Token[]} tokens @param {Vocabulary} vocabulary */
const isNamed = (subject, tokens, { subjects }) =>
  tokens.some((token) => isOwn(token, [subject], ["names", "anchors"]) || token.is(subjects[subject].claims.join("|")));

/**
 * The subjects whose questions are worth loading. One that only listens for common words is left out where another is named.
 * @param {(subject: string) => Token[]} tokensFor
 * @param {Vocabulary} vocabulary
 */
export function subjectsCalled(tokensFor, vocabulary) {
  const all = Object.keys(vocabulary.subjects);
  const named = all.filter((subject) => isNamed(subject, tokensFor(subject), vocabulary));
  /** @param {string} subject @param {Token} token */
  const isHeard = (subject, token) =>
    isOwn(token, [subject], ["concepts"]) || (!named.length && token.is(vocabulary.subjects[subject].listens.join("|")));
  return all.filter((subject) => named.includes(subject) || tokensFor(subject).some((token) => isHeard(subject, token)));
}

/**
 * Whether the words leave no doubt of the subject. If they do, an unknown word may be the name of another game.
 * @param {string} subject
 * @param {Words} words
 * @param {Vocabulary} vocabulary
 */
function isSurelyAbout(subject, { tokens, used }, vocabulary) {
  const scopes = [subject, ...vocabulary.subjects[subject].uses];
  const own = [...used].filter((token) => isOwn(token, scopes, ["concepts", "hints"]) || token.is("rolling|throws|face"));
  return scopes.some((scope) => isNamed(scope, tokens, vocabulary)) || own.length > 1;
}

/** @param {string} [concepts] */
const listOf = (concepts = "") => concepts.split(" ").filter(Boolean);

/**
 * Lets a question take its tokens.
 * @param {Question} question
 * @param {Words} words
 * @param {any} phrases
 * @returns What its slots hold. Nothing, if the words do not call for it.
 */
async function fill(question, words, phrases) {
  const cues = listOf(question.cue);
  if (!cues.every((cue) => words.has(cue)) || (words.asksForMeaning && question.standing !== "aside")) return undefined;
  const asked = question.slots ? await question.slots(words, phrases) : {};
  // A slot's second value stays unused: "6 decks, 8 decks" is no one question.
  const isSpent = (/** @type {string} */ wanted) => [...words.used].some((token) => token.is(wanted));
  for (const concept of [...cues.filter((cue) => !isSpent(cue)), ...listOf(question.also)]) words.takeAll(concept);
  return asked;
}

/**
 * @param {Question} question
 * @param {Words} words
 * @param {Setting} setting
 * @returns {Promise<Reading[]>} One, or none if the words do not call for this question.
 */
async function readAs(question, words, { subject, phrases, vocabulary }) {
  const isAssumed = question.asks !== undefined && !words.has(question.asks);
  // "What is a full house" does not ask for its chance.
  const asked = isAssumed && words.has("define") ? undefined : await fill(question, words, phrases);
  if (!asked) return [];
  if (isAssumed) words.doubt(words.all(ASKING));
  const isDenied = question.event !== undefined && words.takeDenial(`${question.event}|fail`) !== Boolean(words.take("fail"));

  const isSure = isSurelyAbout(subject, words, vocabulary) && !isAssumed;
  // What looked like a slip, and is of no use, was some other word.
  const unknown = words.all().filter((token) => token.isUnknown || (token.matters && token.slips.length && !token.is("uncovered")));
  const stops = (/** @type {Token} */ token) => (unknown.includes(token) ? !isSure || (token.isUnknown && token.matters) : token.matters);
  const left = words.tokens.filter((token) => words.doubted.has(token) || (!words.used.has(token) && stops(token)));
  const unused = words.tokens.filter((token) => left.includes(token) || unknown.includes(token) || words.waived.has(token));

  const names = words.tokens.filter((token) => isOwn(token, [subject, ...vocabulary.subjects[subject].uses], ["names"]));
  const accounted = [...new Set([...words.used, ...names])];
  const weight = sizeOf(accounted.filter((token) => token.matters || names.includes(token)));
  // A reading that leaves more than it explains has only stumbled on a word.
  if (left.filter(({ matters }) => matters).length > Math.max(weight, 1) + Number(isSure)) return [];
  const isUsual = [...listOf(question.cue), ...listOf(question.also)].some((concept) => concept === words.context.assumes);
  const merit = [!question.standing, weight, -sizeOf(left), Boolean(question.answer), sizeOf(accounted)].map(Number);
  return [{ question, asked, isDenied, phrases, left, unused, slips: accounted.flatMap(({ slips }) => slips), weight, merit, isUsual }];
}

/** The better first. @param {Reading} one @param {Reading} other */
export const byMerit = (one, other) =>
  other.merit.map((each, at) => each - one.merit[at]).find(Boolean) ?? Number(other.isUsual) - Number(one.isUsual);

/**
 * Every way in which a subject can read the text, the best first. Of equals, the one that was declared first leads.
 * @param {string} text
 * @param {Token[]} tokens
 * @param {Question[]} questions
 * @param {Setting} setting
 */
export async function readingsOf(text, tokens, questions, setting) {
  const context = { assumes: setting.vocabulary.subjects[setting.subject].assumes, isInItsField: setting.isInItsField };
  const readings = await Promise.all(questions.map((question) => readAs(question, new Words(text, tokens, context), setting)));
  return readings.flat().sort(byMerit);
}
