/** What else a text may have meant: other common readings, and repairs of one that is refused. */

import { RollError } from "./engine/faults.js";
import { DIALECTS } from "./engine/modifiers.js";
import { asOneRoll } from "./engine/separate-rolls.js";
import { LITTLE_WORK } from "./engine/size.js";
import { readingOf } from "./reading.js";
import { shown } from "./spelling.js";

/**
 * @typedef {import("./engine/size.js").NamedDice} NamedDice
 * @typedef {import("./reading.js").Reading} Reading
 * @typedef {import("./reading.js").Source} Source
 * @typedef {import("./solving.js").Solved} Solved
 */

/**
 * Those of the sources that can be worked out at once, each meaning only once.
 * @template {Source} Labelled
 * @param {Labelled[]} sources
 * @param {NamedDice} dice
 * @param {string} [taken] A meaning that is not wanted.
 */
function distinct(sources, dice, taken) {
  const meanings = new Set([taken]);
  return sources.flatMap((source) => {
    const reading = readingOf(source, dice);
    if (reading instanceof RollError || reading.work > LITTLE_WORK || meanings.has(`${reading.asked}`)) return [];
    meanings.add(`${reading.asked}`);
    return [{ ...source, ...reading }];
  });
}

/** Roll20 has no x, and its cs and cf mark criticals, as on a d20 or a d100. @param {string} text */
const couldBeRoll20 = (text) => !/\dx/i.test(text) && (!/c[sf]/i.test(text) || /[dkw](?:20|100|%)/i.test(text));

/** The same text in the other dialects. @param {Source} source */
const inOtherDialects = ({ text, dialect }) =>
  DIALECTS.filter((other) => other !== dialect && (other !== "roll20" || couldBeRoll20(text))).map((other) => ({
    label: other,
    text,
    dialect: other,
  }));

/** Several like dice, after any chat command, against a number. @param {string} signs */
const poolAgainst = (signs) =>
  new RegExp(String.raw`^(?:\s*/[a-z]+)?\s*((?!1[dkw])(?:\d+|n)[dkw](\d+))\s*(${signs})\s*(\d+)\s*(?:#.*)?$`, "i");

/** Common readings of Oddsbook's own notation. @type {[label: string, RegExp, string | ((...found: string[]) => string)][]} */
const ALSO_MEANT = [
  ["extra", /!!?(?=\s*(?:[kd][hl\d]|cs))/gi, "x"],
  ["exploding", /(?<=[\d%]!!?)([<>]=?|[≤≥]|=)(\d+)/, "($1$2)"],
  ["bound", /\s(min|max)\s+(?=\d+\s*$)/i, (_, word) => (word.toLowerCase() === "min" ? " >= " : " <= ")],
  ["digits", /(?<![\w)!])1?(?<d>[dkw])66(?![\w!])/gi, "(10*1$<d>6+1$<d>6)"],
  ["digits", /(?<![\w)!])1?(?<d>[dkw])666(?![\w!])/gi, "(100*1$<d>6+10*1$<d>6+1$<d>6)"],
  ["unequal", /!=/, "≠"],
  ["successes", poolAgainst("[<>]=?|[≤≥]"), (all, pool, sides, sign, face) => (+face > +sides ? all : `${pool}cs${sign}${face}`)],
  ["any", poolAgainst("==?"), (all, pool, sides, _, face) => (+face > +sides ? all : `${pool}cs=${face}>=1`)],
];

/** Roll20 reads 3d6>10 as a count of faces that no die has. @param {Reading} reading @param {Reading} other */
function countsNothing({ asked }, other) {
  const [, sides, face] = `${other.asked}`.match(/d(\d+)[^-+]*cs\D+(\d+)/) ?? [];
  return asked.asks && !other.asked.asks && Number(face) > Number(sides);
}

/**
 * Where a roll asks about the same dice twice: that `pool`, and the reading in which it is `named`, if that can be worked out.
 * @param {import("./engine/roll.js").Roll} asked
 * @param {NamedDice} dice
 */
export function separateRolls(asked, dice) {
  const found = asOneRoll(asked);
  if (!found) return undefined;
  const reading = readingOf({ text: shown(found.named), dialect: "oddsbook" }, dice);
  return { pool: shown(found.pool), named: reading instanceof RollError ? [] : [{ ...reading, label: "named" }] };
}

/**
 * Each has the `source` that would be typed for it.
 * @param {Reading} reading
 * @param {NamedDice} dice
 * @param {string} typed Where it has an N, `withSize` makes the reading's text of it.
 */
export function otherReadings(reading, dice, typed = reading.text, withSize = (/** @type {string} */ text) => text) {
  const { dialect, aboutTotal } = reading;
  if (aboutTotal) return [];
  const rewritten = (dialect === "oddsbook" ? ALSO_MEANT : []).map(([label, pattern, by]) => ({
    label,
    text: typed.replace(pattern, /** @type {any} */ (by)),
    dialect,
  }));
  // Few who write 4d6k3 or d% mean what Avrae does, unless they start with its command.
  const foreign = inOtherDialects({ text: typed, dialect }).filter(({ label }) => label !== "avrae" || /^\s*!/.test(typed));
  const sized = [...rewritten, ...foreign].map((source) => ({ ...source, source, text: withSize(source.text) }));
  return distinct(sized, dice, `${reading.asked}`).filter((other) => !countsNothing(reading, other));
}

/** Another reading is worth offering only if its answer is another. @param {Solved} one @param {Solved} other */
export const answersDiffer = (one, other) =>
  one.bounds && other.bounds
    ? one.bounds.fewest * other.bounds.outOf !== other.bounds.fewest * one.bounds.outOf
    : one.bounds !== other.bounds || one.mean !== other.mean || one.sd !== other.sd;

/** An x that may mean times. */
export const TIMES = /x\s*(?=\d)/gi;

/** Likely slips and other programs' spellings, with what was probably meant. @type {[RegExp, string][]} */
const SLIPS = [
  [/([kd][hl]\d*|cs[<>=]*\d+)(r[ro]?[<>=]*\d+|!|x[<>=]*\d*)/gi, "$2$1"],
  [/(?<=let\s[^;\n]*[^;\s])(?=[ \t]*\n)/gi, ";"],
  [/^\s*(?=\p{L}\w*\s*=[^=;]+;)/u, "let "],
  [/\s*&&?\s*|\s+i\s+/g, " and "],
  [/\s*\|\|?\s*/g, " or "],
  [/(?<=let\s[^;(]*),\s*(?:let\s+)?(?=\p{L}\w*\s*=)/giu, "; let "],
  [/(?<==\s*\d+(?:\s*,\s*\d+)*)\s*,\s*(?=\d+\s*(?:,|$))/g, " or "],
  [/^([^<>=;]+?)\s*([<>=]+\s*\d+)\s+(or|and)\s+([<>=]+\s*\d+)\s*$/i, "let a = $1; a $2 $3 a $4"],
  [/(highest|lowest)\(\s*(\d+)\s*,\s*([^(),]+)\)/gi, "$1($3, $2)"],
  [/highest(?=\([^()]*,)/gi, "max"],
  [/lowest(?=\([^()]*,)/gi, "min"],
  [/max(?=\([^(),]*\))/gi, "highest"],
  [/min(?=\([^(),]*\))/gi, "lowest"],
  [TIMES, "*"],
  [TIMES, "x="],
  [/(?<=\d)\s+(?=\d|[dk]\d)/gi, "+"],
  [/cs(?=\d)/gi, "cs>="],
  [/(?<=[dk]\d+)(?:hk|b|h)(?=\d)/gi, "kh"],
  [/(?<=[dk]\d+)(?:lk|l)(?=\d)/gi, "kl"],
  [/^\s*\d+\s+\((.*)\)\s*$/, "$1"],
  [/(?<=\d)\s*(?=\()/g, "*"],
  [/(?<=[*×]\s*)1[.,]5(?!\d)/g, "3/2"],
  [/^\s*(\d+)\s*<=(.+)<=\s*(\d+)\s*$/, "$2=$1..$3"],
  [/(?<=\d[dk])(?![\d%f{[])/gi, "6"],
  [/(?<=^\s*\d+)[a-z]+(?=\d)/gi, "d"],
  [/([^+-]+\/\s*\d+)/g, "floor($1)"],
  [/(?<=\d)\s*,\s*(?=\d*[dk])/gi, "+"],
  [/\b\d+#/, ""],
  [/^\s*output\s+(?!\[)/i, ""],
  [/^\s*(?:output\s+)?\[(?:(h)igh|(l)ow)est (\d+) of (\d+d\d+)\]/i, "$4k$1$2$3"],
  [/$/, ")"],
  [/$/, "}"],
];

/** What a text that is refused may have meant. @param {Source} source @param {RollError} fault @param {NamedDice} dice */
export function repairs(source, { at }, dice) {
  const { text, dialect } = source;
  // Avrae's !rr and !rrr take numbers beside the roll, which no slip explains.
  if (at === undefined || /^\s*!rr/i.test(text)) return [];
  const mended = SLIPS.map(([slip, by]) => ({ label: "", text: text.replace(slip, by), dialect }));
  const found = distinct([...mended, ...inOtherDialects(source)], dice);
  const [before, rest] = [[...text].slice(0, at).join(""), [...text].slice(at).join("")];
  if (found.length || /\d/.test(rest)) return found.slice(0, 2);
  // The last resort is to leave out a rest with no number, from the word that holds the fault or from the sign.
  const shorter = [before.replace(/\s+[a-z]*$/i, ""), before.replace(/[^\d!%)}]+$/, "")];
  return distinct(shorter.map((start) => ({ label: "", text: start, dialect })), dice).slice(0, 1);
}
