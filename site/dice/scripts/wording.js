/** A calculator's field takes the words that the question box does. They are loaded only when it holds no notation. */

import { loadFile } from "../../common/scripts/data.js";
import { attempt, RollError } from "./engine/faults.js";
import { read } from "./engine/notation.js";
import { joinedInEnglish, onlyLooksLikeNotation } from "./spelling.js";

/** @typedef {import("./reading.js").Source} Source */

const LONGEST_WORDING = 300;

/** The latest text that was read as words, so that the controls can edit its notation. @type {{typed: string, text: string} | undefined} */
let latest;

/** The notation of a text, if it is the one that was last read as words. @param {Source} source */
export const asLastRead = (source) => (latest?.typed === source.text ? { text: latest.text, dialect: "oddsbook" } : source);

/**
 * A stray sign, or something that is glued to a roll. The engine can say what is wrong there.
 * @param {import("../../common/scripts/search/tokens.js").Token} token
 * @param {string} text
 */
function isSlipInNotation(token, text) {
  const neighbours = `${text[token.start - 1] ?? ""}${text[token.end] ?? ""}`;
  return token.is("roll") ? /[^\s,?.:()+]/.test(neighbours) : !token.meanings.length && !token.isUnknown && !token.matters;
}

/** @param {string} text */
async function bestReading(text) {
  const [{ loadVocabulary }, { readingsOf }, { WORDED }, phrases] = await Promise.all([
    import("../../common/scripts/search/vocabulary.js"),
    import("../../common/scripts/search/reader.js"),
    import("./questions.js"),
    loadFile("search/answers/dice.json"),
    loadFile("search/vocabulary.json"),
  ]);
  const vocabulary = await loadVocabulary();
  const tokens = vocabulary.tokenise(text)("dice");
  if (tokens.some((token) => isSlipInNotation(token, text))) return undefined;
  const [best] = await readingsOf(text, tokens, WORDED, { subject: "dice", phrases, vocabulary, isInItsField: true });
  // Where only a roll was understood, the other words may be notation with a slip in it.
  const isWorded = best && !best.left.length && (!best.unused.length || tokens.filter((token) => token.meanings.length).length > 1);
  return isWorded ? best : undefined;
}

/**
 * Notation stays as it is, and so do words that cannot be read, whose fault is then the engine's to name.
 * @param {Source} source
 * @returns {Promise<import("./reading.js").Worded>}
 */
export async function inNotation(source) {
  const { text, dialect } = source;
  const notation = [text, joinedInEnglish(text)].find((each) => !(attempt(() => read(each, dialect)) instanceof RollError));
  if (notation !== undefined && !onlyLooksLikeNotation(text)) return { text: notation, dialect };
  const reading = text.length > LONGEST_WORDING || !text.trim() ? undefined : await bestReading(text);
  // The calculator has no figure for a number of tries.
  if (!reading || reading.asked.wanted === "tries") return source;
  const { asked, isDenied, phrases, unused } = reading;
  const [event, ...others] = asked.texts ?? (await (await import("./figures.js")).readyTexts(asked, phrases)).texts;
  const found = event && attempt(() => read(event));
  // Only a chance has an opposite.
  if (!found || found instanceof RollError || (isDenied && !found.asked.asks)) return source;
  const first = isDenied ? (await import("./one-throw.js")).negated(event) : event;
  latest = { typed: text, text: first };
  return { text: first, dialect: "oddsbook", others, aboutTotal: asked.isAboutTotal, unused: unused.map((token) => token.text).join(", ") };
}
