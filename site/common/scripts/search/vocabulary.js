/** Turns text into tokens, by the phrases that publish/vocabulary.py lists. docs/questions.md has their format. */

import { loadFile } from "../data.js";
import { piecesOf, stemsOf } from "./pieces.js";
import { Token } from "./tokens.js";

/**
 * @typedef {import("./pieces.js").Piece} Piece
 * @typedef {import("./tokens.js").Meaning} Meaning
 * @typedef {{options: string[], isOptional: boolean}} Slot
 * @typedef {{slots: Slot[], meaning: Meaning}} Phrase
 * @typedef {Piece & {forms: Set<string>, meant?: string}} Known With every option of a slot that it fits, and the word that it is a slip for.
 * @typedef {{meaning: Meaning, length: number, numbers: number[]}} Match
 * @typedef {{uses: string[], claims: string[], listens: string[], assumes: string | null, hasScript: boolean}} Subject
 */

/** A stem with a tilde takes an ending of up to so many letters. */
const LONGEST_ENDING = 3;
/** A slip is forgiven in a word of so many letters, or in a stem of so many. */
const [LONG_WORD, LONG_STEM] = [6, 8];

/** @param {Piece} piece */
function formsOf({ kind, word, number }) {
  if (kind === "roll") return new Set([word]);
  const stems = stemsOf(word);
  const forms = [...stems, ...stems.slice(1, LONGEST_ENDING + 2).map((stem) => stem.replace(/\*$/, "~"))];
  if (number === undefined) return new Set(forms);
  return new Set([...forms, "F", ...(kind === "number" ? ["N"] : []), ...(/^[-+]/.test(word) ? [] : [`${number}`])]);
}

/** One letter more, fewer or other, or two in the wrong order. The first must be right. @type {(typed: string, word: string) => boolean} */
function isOneSlip(typed, word) {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at += 1;
  const [mine, known] = [typed.slice(at), word.slice(at)];
  const swapped = `${mine[1]}${mine[0]}${mine.slice(2)}`;
  return at > 0 && ([known, known.slice(1)].includes(mine.slice(1)) || known.slice(1) === mine || known === swapped);
}

/**
 * Each way to fill the slots from the start of `rest`.
 * @param {Slot[]} slots
 * @param {Known[]} rest
 * @returns {Omit<Match, "meaning">[]}
 */
function waysToFill([slot, ...later], rest) {
  if (!slot) return [{ length: 0, numbers: [] }];
  const option = rest[0] && slot.options.find((each) => rest[0].forms.has(each));
  const taken = option === "N" || option === "F" ? [Number(rest[0].number)] : [];
  const filled = option
    ? waysToFill(later, rest.slice(1)).map(({ length, numbers }) => ({ length: length + 1, numbers: [...taken, ...numbers] }))
    : [];
  return slot.isOptional ? [...filled, ...waysToFill(later, rest)] : filled;
}

/** Whether a phrase would take the "h" of "10 h17" and leave the 17. @param {Known[]} rest @param {number} length */
function splitsAWord(rest, length) {
  const [before, last, after] = [rest[length - 2], rest[length - 1], rest[length]];
  return Boolean(before && after) && before.end < last.start && last.end === after.start && last.kind === "word" && /^\d/.test(after.word);
}

export class Vocabulary {
  /** By each option that they can start with. @type {Map<string, Phrase[]>} */
  #phrases = new Map();
  /** Every option of every slot. @type {Set<string>} */
  #options = new Set();
  #numerals;
  #suffixes;

  /**
   * @param {{numerals: object, suffixes: string, subjects: Record<string, Subject>, entries: [string, Meaning["role"], string, string[]][]}} listed
   */
  constructor({ numerals, suffixes, subjects, entries }) {
    this.#numerals = new Map(Object.entries(numerals));
    this.#suffixes = suffixes;
    this.subjects = subjects;
    for (const [scope, role, named, phrases] of entries) {
      const [, concept, value] = named.match(/^([^=]*)(?:=(.*))?$/) ?? [];
      for (const phrase of phrases) this.#add(phrase, { scope, role, concept, value });
    }
  }

  /** @param {string} phrase @param {Meaning} meaning */
  #add(phrase, meaning) {
    const slots = phrase.split(" ").map((slot) => ({ options: slot.replace(/\?$/, "").split("|"), isOptional: slot.endsWith("?") }));
    let canStart = true;
    for (const { options, isOptional } of slots) {
      for (const option of options) {
        this.#options.add(option);
        if (canStart && !this.#phrases.get(option)?.push({ slots, meaning })) this.#phrases.set(option, [{ slots, meaning }]);
      }
      canStart &&= isOptional;
    }
  }

  /** The known word that an unknown one is a slip for. @param {string} typed */
  #meantBy(typed) {
    for (const option of this.#options) {
      if (option[0] !== typed[0]) continue;
      const word = option.replace(/[*~]$/, "");
      const starts = word !== option && word.length >= LONG_STEM ? [-1, 0, 1].map((more) => typed.slice(0, word.length + more)) : [];
      if (word.length >= LONG_WORD && [typed, ...starts].some((each) => isOneSlip(each, word))) return word;
    }
  }

  /** @param {string} text @returns {Known[]} */
  #piecesOf(text) {
    return piecesOf(text, this.#numerals, this.#suffixes).map((piece) => {
      const forms = formsOf(piece);
      const isUnknown = piece.kind === "word" && ![...forms].some((form) => this.#options.has(form));
      const meant = isUnknown ? this.#meantBy(piece.word) : undefined;
      return { ...piece, meant, forms: meant ? formsOf({ ...piece, word: meant }) : forms };
    });
  }

  /** @param {Known[]} rest @returns {Match[]} */
  #matchesAt(rest) {
    // The bonus in "+5 AC 16" is no armour class: a number with a sign never starts a phrase.
    const phrases = [...rest[0].forms]
      .filter((form) => !/^[-+]\d/.test(rest[0].word) || !"NF".includes(form))
      .flatMap((form) => this.#phrases.get(form) ?? []);
    const matches = phrases.flatMap(({ slots, meaning }) => waysToFill(slots, rest).map((way) => ({ ...way, meaning })));
    return matches.filter(({ length }) => length && !splitsAWord(rest, length));
  }

  /**
   * From left to right, the longest phrase each time. Another subject's name counts too, as a word that this one cannot use.
   * @param {string} text
   * @returns {(subject: string) => Token[]}
   */
  tokenise(text) {
    const pieces = this.#piecesOf(text);
    const matches = pieces.map((_, at) => this.#matchesAt(pieces.slice(at)));
    /** In "drop the lowest six times" the six is not the lowest six. @param {Match} match @param {number} at */
    const takesACount = ({ length }, at) =>
      length > 1 && matches[at + length - 1].some(({ meaning, numbers }) => meaning.concept === "times" && numbers.length);
    return (subject) => {
      const scopes = ["", subject, ...(this.subjects[subject]?.uses ?? [])];
      const tokens = [];
      for (let at = 0; at < pieces.length;) {
        const seen = matches[at]
          .filter(({ meaning }) => scopes.includes(meaning.scope) || ["names", "anchors"].includes(meaning.role))
          .filter((match) => !takesACount(match, at));
        const length = Math.max(1, ...seen.map((match) => match.length));
        const longest = seen.filter((match) => match.length === length);
        const known = longest.filter(({ meaning }) => scopes.includes(meaning.scope));
        tokens.push(new Token(text, pieces.slice(at, at + length), known, known.length ? undefined : longest[0]?.meaning.scope));
        at += length;
      }
      return tokens;
    };
  }
}

/** @type {Vocabulary | undefined} */
let loaded;

export async function loadVocabulary() {
  const listed = await loadFile("search/vocabulary.json");
  return (loaded ??= new Vocabulary(listed));
}
