// @ts-nocheck
/** Text as the search sees it. Queries and pages go through the same steps. */

/** Lower case, without diacritics. */
export const plain = (text) => text.toLowerCase().replaceAll("ł", "l").replaceAll("ß", "ss").normalize("NFD").replace(/\p{M}/gu, "");

/** The words of a text. A payout such as 6:5 is one word, as is a table's name, and k20 and d20 are 1d20. */
export function words(text) {
  const rolls = plain(text).replace(/(?<![a-z])k(?=\d|%|f\b)/g, "d");
  return rolls.replace(/\bd(?=\d)/g, "1d").match(/\d+:\d+|[\p{L}\d_]+/gu) ?? [];
}

/** How many letters two words share at their start. */
function shared(typed, word) {
  let same = 0;
  while (same < typed.length && typed[same] === word[same]) same += 1;
  return same;
}

/**
 * How well a typed word fits a page's: 1 if they are the same, less for its start or for another
 * form of it (kostki and kostek, londyn and londynie), and 0 otherwise.
 */
export function likeness(typed, word) {
  if (typed === word) return 1;
  if (/\d/.test(typed)) return 0;
  if (typed.length > 2 && word.startsWith(typed)) return 0.7;
  const same = shared(typed, word);
  return same >= 4 && typed.length - same <= 3 && word.length - same <= 3 ? 0.4 : 0;
}

/** Whether a typed word is this one but for its ending, as penetracji is penetracja. */
export const isFormOf = (typed, word) =>
  typed === word || (likeness(word, typed) > 0 && word.length - shared(typed, word) <= 1);

/** The words for 1 to 10, in English and in the forms that Polish questions use, folded. */
const NUMBERS = [
  "one|jed(?:en|n[aeoy]m?j?)",
  "two|dw(?:a|ie|u|och|oma|iema)",
  "three|trz(?:y|ech|ema)",
  "four|czter(?:y|o|ech|ema)",
  "five|piec(?:iu|io|ioma)?",
  "six|szesc(?:iu|io|ioma)?",
  "seven|sied(?:em|miu|mio|mioma)",
  "eight|os(?:iem|miu|mio|mioma)",
  "nine|dziewiec(?:iu|io|ioma)?",
  "ten|dziesiec(?:iu|io|ioma)?",
].map((forms) => new RegExp(String.raw`\b(?:${forms})\b`, "g"));

/**
 * Plain text, with its small numbers in digits.
 * @param {string} text
 * @returns {string}
 */
export const inDigits = (text) => NUMBERS.reduce((done, word, at) => done.replace(word, at + 1), plain(text));

/** Words that frame a question and say nothing of its subject, in English and Polish, folded. */
const FRAMING = new Set(
  `a about an and any are at be can chance chances define definition do does explain for from get
  getting good how i if in is it land landing likely me mean meaning means much my odds of often on
  probability s should take tell that the to use what whats when where which why with worth you need
  co czesto czy czym definicja dla do gdzie i ile jak jaka jaki jakie jest kiedy ktora ktore ktory
  mam na o od oznacza pole polu prawdopodobienstwo sa sie staniecia staniecie szansa szanse szansy
  to trafienia trafienie w warto we z za ze znaczy`.split(/\s+/),
);

/**
 * The words of a query without those that only frame it.
 * @param {string} text
 * @returns {string[]}
 */
export const unframed = (text) => words(text).filter((word) => !FRAMING.has(word));

/**
 * The same, but a query that has no other words keeps its last.
 * @param {string} text
 * @returns {string[]}
 */
export function gist(text) {
  const kept = unframed(text);
  return kept.length ? kept : words(text).slice(-1);
}
