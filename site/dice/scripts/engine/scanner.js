/** The signs of a roll, one after another, without its spaces and what is only for people. */

import { MOST, RollError } from "./faults.js";
import { WORD } from "./symbols.js";

/** A chat command, a comment to the end of its line, and a label. A bot's repeat, as in 6#4d6, is no comment, and a name after a d no label. */
const IGNORED =
  /^\s*[/!](?=[a-z])[a-z]*?(?=[dkw][0-9%]|[\s0-9(]|$)|#(?!(?<=[0-9]#)[0-9]*[dkw][0-9])[^\n]*|((?<![a-z])[dkwt]\s*\[[^[\]]*\]|\[\[)|\[[^[\]]*\]/g;
/**
 * Words after the roll of a chat command, which Roll20 and Avrae only show, by the command's first
 * sign. Modifiers are no such words, and nor are Avrae's adv and dis, which change the roll.
 * @type {Record<string, RegExp>}
 */
const REMARKS = {
  "/": /(?<=[0-9a-z)}!%])\s+(?!(?:[kd][hl]|ro|s[ad]|c[sf]|df|mt)(?![a-z]))[a-z]{2}.*/s,
  "!": /(?<=[0-9)%])\s+(?!(?:[kp][hl]|r[roa]|m[ia]|and|or)(?![a-z]))(?!.*(?<![a-z])(?:adv|dis))[a-z]{2}.*/s,
};
/** Control characters and spaces of no width, as pasted text may have. */
const UNSEEN = /(?!\n)[\p{Cc}\u200b\ufeff]/u;
/** @type {Record<string, string>} */
const SIGNS = { "−": "-", "–": "-", "—": "-", "×": "*", "·": "*", "÷": "/" };
/** @type {Record<string, string>} */
const SPELLINGS = { "≥": ">=", "≤": "<=", "==": "=", "=>": ">=", "=<": "<=" };
/** What other programs can do, by how it starts. */
const LEFT_OUT = {
  fudge: /(?<=df)\.[12]/,
  decimal: /(?<!\.)\.\d/,
  penetrating: /(?<=!)p/,
  limited: /(?<=x)o/,
  "rolled-sides": /(?<=[dkw])(?:\(|\[\[)/,
  function: /(?:round|sqrt|pow|exp|log|sign|sin|cos|tan)\(|\^|(?<=\*)\*/,
  remainder: /%(?!\{)/,
  attribute: /@|[?%&]\{|t\[/,
  tally: /even|odd|sf|ms|df/,
  matches: /mt?(?![a-z])/,
  avrae: /(?<=[\d%)])(?:e[<>]?\d|p[hl<>]?\d)|(?<=\/)\//,
  "reroll-add": /(?<=\dr)a|(?<=[\d%])ra[hl<>]?\d/,
  sorting: /(?<=[\d%f}])(?:s[ad]?(?![a-z])|cf)/,
  unique: /(?<=[\d%f])uo?(?![a-z])/,
  "deck-alone": /(?<=[{,])[a-z][a-z\d_]*:/,
  selector: /(?<=r[or])[hl]/,
  "keep-alone": /(?<=[kd])[hl](?![a-z])/,
  "failure-alone": /(?<=[\d%}])f[<>=!]/,
  unequal: /(?<=cs)(?:!=|≠)|(?<=cs<)>|(?<=\dr)!=/,
};

export class Scanner {
  next = 0;

  /** @param {string} text */
  constructor(text, remarksAfter = "") {
    const letters = [...text.slice(0, 2 * MOST.letters + 1)];
    if (letters.length > MOST.letters) throw new RollError("long", MOST.letters);
    const lower = letters.map((sign) => SIGNS[sign] ?? sign.replace(UNSEEN, " ").toLowerCase()[0]).join("");
    const blank = (/** @type {string} */ found) => " ".repeat(found.length);
    const bare = lower.replace(IGNORED, (found, name) => name ?? blank(found));
    const remarked = remarksAfter && lower.trimStart().startsWith(remarksAfter);
    // Without the space, != may be an explosion.
    const read = (remarked ? bare.replace(REMARKS[remarksAfter], blank) : bare).replace(/(?<=\s)!=/g, "≠ ");
    this.length = letters.length;
    this.places = [...letters.keys()].filter((place) => read[place].trim());
    this.signs = this.places.map((place) => read[place]).join("");
  }

  /** @param {string} kind @param {number} [at] */
  fault(kind, at) {
    const leftOut = Object.entries(LEFT_OUT).find(([, start]) => at === undefined && this.peek(start));
    return new RollError(leftOut?.[0] ?? kind, this.places[at ?? this.next] ?? this.length);
  }

  /** @param {number} at */
  afterSpace(at) {
    return this.places[at] > this.places[at - 1] + 1;
  }

  /** @param {RegExp} pattern */
  peek(pattern) {
    return Object.assign(new RegExp(pattern, "y"), { lastIndex: this.next }).exec(this.signs);
  }

  /** @param {RegExp} pattern */
  take(pattern) {
    const found = this.peek(pattern)?.[0] ?? "";
    this.next += found.length;
    return found;
  }

  /** The word that comes next, if any. It is not taken. */
  word() {
    const found = this.peek(WORD)?.[0] ?? "";
    const space = [...found].findIndex((_, at) => at && this.afterSpace(this.next + at));
    return space < 0 ? found : found.slice(0, space);
  }

  takeWord() {
    const word = this.word();
    this.next += word.length;
    return word;
  }

  /** Whether this comes next, with no space before it. @param {RegExp} pattern */
  touching(pattern) {
    return Boolean(this.peek(pattern)) && !this.afterSpace(this.next);
  }

  /** Whether these two come next, with no space between them. @param {RegExp} first @param {RegExp} second */
  thenTouching(first, second) {
    const found = this.peek(new RegExp(`(?:${first.source})(?=${second.source})`));
    return Boolean(found && !this.afterSpace(this.next + found[0].length));
  }

  /** @param {RegExp} pattern @param {string} kind */
  expect(pattern, kind) {
    if (!this.take(pattern)) throw this.fault(kind);
  }

  number(pattern = /\d+/, most = MOST.number) {
    const [start, digits] = [this.next, this.take(pattern)];
    for (let at = start + 1; at < this.next; at++) {
      if (this.signs[at - 1] !== "-" && this.afterSpace(at)) throw this.fault("space", at);
    }
    if (Math.abs(Number(digits)) > most) throw this.fault("big", start);
    return digits ? Number(digits) + 0 : undefined;
  }

  signed(most = MOST.number) {
    const number = this.number(/-?\d+/, most);
    if (number === undefined) throw this.fault("number");
    return number;
  }

  comparison() {
    const sign = this.take(/<=|>=|==|=>|=<|[<>=≤≥]/);
    return SPELLINGS[sign] ?? sign;
  }
}
