/** A question's tokens, and which of them a reading has used. */

/**
 * @typedef {object} Meaning
 * @property {string} scope The subject whose vocabulary has it. The shared words have none.
 * @property {"names" | "anchors" | "concepts" | "hints"} role
 * @property {string} concept
 * @property {string} [value]
 */

export class Token {
  /**
   * @param {string} text The whole question.
   * @param {import("./vocabulary.js").Known[]} pieces
   * @param {import("./vocabulary.js").Match[]} matches The phrases that these pieces make.
   * @param {string} [foreign] The other subject that they name.
   */
  constructor(text, pieces, matches, foreign) {
    const [first, last] = [pieces[0], pieces[pieces.length - 1]];
    this.start = first.start;
    this.end = last.end;
    /** In pieces. */
    this.size = pieces.length;
    this.foreign = foreign;
    /** As it was typed. */
    this.text = text.slice(this.start, this.end);
    this.word = pieces.map(({ word }) => word).join(" ");
    this.slips = pieces.flatMap(({ start, end, meant }) => (meant ? [{ typed: text.slice(start, end), meant }] : []));
    const isTyped = pieces.length === 1 && !["word", "sign"].includes(first.kind);
    const own = isTyped && first.number !== undefined ? [first.number] : [];
    /** @type {number[]} */
    this.numbers = matches.reduce((most, { numbers }) => (numbers.length > most.length ? numbers : most), own);
    /** A phrase without a value of its own has that of its numbers. @type {Meaning[]} */
    this.meanings = matches.map(({ meaning, numbers }) => ({ ...meaning, value: meaning.value ?? numbers.join(":") }));
    // "Sixes" is a face as well as faces.
    const kinds = isTyped ? [first.kind, ...(first.kind === "faces" ? ["face"] : [])] : [];
    this.meanings.push(
      ...kinds.map((concept) => /** @type {Meaning} */ ({ scope: "", role: "concepts", concept, value: `${first.number ?? first.word}` })),
    );
    this.isUnknown = !this.meanings.length && foreign === undefined && first.kind === "word";
    const isHarmless = this.meanings.some(({ role }) => role === "hints" || role === "names");
    const isGlued = this.isUnknown && /\d/.test(`${text[this.start - 1]}${text[this.end]}`);
    /** Whether it could change the answer. Unknown letters that are glued to a number are some notation. */
    this.matters = isTyped || isGlued || foreign !== undefined || (this.meanings.length > 0 && !isHarmless);
  }

  /** @param {string} wanted Concepts between bars, each perhaps with a value: "soft|decks=1". */
  #meaningsOf(wanted) {
    const concepts = wanted.split("|");
    return this.meanings.filter(({ concept, value }) => concepts.includes(concept) || concepts.includes(`${concept}=${value}`));
  }

  /** @param {string} wanted */
  is(wanted) {
    return this.#meaningsOf(wanted).length > 0;
  }

  /** Every value that it has for these concepts. @param {string} wanted */
  values(wanted) {
    return [...new Set(this.#meaningsOf(wanted).map(({ value = "" }) => value))];
  }

  /** @param {string} wanted */
  value(wanted) {
    return this.values(wanted)[0];
  }

  get number() {
    return this.numbers[0];
  }

  /** Whether it was typed with a plus or a minus, as a bonus is. */
  get isSigned() {
    return this.is("number") && /^[-+]/.test(this.word);
  }
}

/** One reading of a question. What it takes is used, and cannot be taken again. */
export class Words {
  /** @type {Set<Token>} */
  used = new Set();
  /** Those that the answer does not depend on, though they look as if it might. @type {Set<Token>} */
  waived = new Set();
  /** Those that look harmless, but in this reading could change the answer. @type {Set<Token>} */
  doubted = new Set();

  /**
   * @param {string} text
   * @param {Token[]} tokens
   * @param {{assumes?: string | null, isInItsField?: boolean}} context The concept that goes without saying in this language,
   *   and whether the text was typed into the subject's own calculator.
   */
  constructor(text, tokens, context) {
    this.text = text;
    this.tokens = tokens;
    this.context = context;
  }

  /** The same words, with none used. */
  afresh() {
    return new Words(this.text, this.tokens, this.context);
  }

  /** The unused tokens, or those of them that have one of these concepts. @param {string} [wanted] */
  all(wanted) {
    return this.tokens.filter((token) => !this.used.has(token) && (!wanted || token.is(wanted)));
  }

  /** Whether any token has one of these concepts, used or not. @param {string} wanted */
  has(wanted) {
    return this.tokens.some((token) => token.is(wanted));
  }

  /** @template {(Token | undefined)[]} Tokens @param {Tokens} tokens */
  use(...tokens) {
    for (const token of tokens) if (token) this.used.add(token);
    return tokens;
  }

  /** @param {string} wanted @returns {Token | undefined} */
  take(wanted) {
    return this.use(this.all(wanted)[0])[0];
  }

  /** @param {string} wanted */
  takeAll(wanted) {
    return this.use(...this.all(wanted));
  }

  /** The value of the first such token. Any that repeats it is used too. @param {string} wanted */
  value(wanted) {
    const value = this.all(wanted)[0]?.value(wanted);
    this.use(...this.all(wanted).filter((token) => token.value(wanted) === value));
    return /** @type {string | undefined} */ (value);
  }

  /** @param {string} wanted */
  number(wanted) {
    const value = this.value(wanted);
    return value === undefined ? undefined : Number(value);
  }

  /** Such tokens do not stop an answer, which names them as not used. @param {string} wanted */
  waive(wanted) {
    for (const token of this.takeAll(wanted)) this.waived.add(token);
  }

  /** In "Pennsylvania Avenue, not the railroad" the second is named only to be ruled out. @param {string} wanted */
  ruleOut(wanted) {
    for (const token of this.match(`none ~ ${wanted}`) ?? []) this.waived.add(token);
  }

  /** Takes a "not" that stands before one of these concepts, used or not, with only harmless words between. @param {string} wanted */
  takeDenial(wanted) {
    const denies = (/** @type {Token} */ not) =>
      this.tokens.find((token) => token.start > not.start && (token.matters || token.isUnknown || token.is(`stop|${wanted}`)))?.is(wanted);
    return Boolean(this.use(this.all("none").find(denies))[0]);
  }

  /** These tokens stop an answer, as an unused number would. @param {Token[]} tokens */
  doubt(tokens) {
    for (const token of tokens) this.doubted.add(token);
  }

  /** Whether it asks what some words mean. No figure answers that. */
  get asksForMeaning() {
    const last = this.tokens.findLast((token) => !token.is("stop"));
    return this.has("explain") || (this.has("meaning") && (this.has("what_does") || (this.has("define") && Boolean(last?.is("meaning")))));
  }

  /** The token so many places after this one, or before it. @param {Token} token @param {number} places @returns {Token | undefined} */
  beside(token, places) {
    return this.tokens[this.tokens.indexOf(token) + places];
  }

  /** The tokens between two, used or not. @param {Token} first @param {Token} last */
  between(first, last) {
    return this.tokens.filter(({ start }) => start > first.start && start < last.start);
  }

  /**
   * The first run of unused tokens that fits a pattern such as "compare? number ~ face", without taking it.
   * A question mark makes an item optional, and a tilde lets harmless words stand between two.
   * @param {string} pattern
   * @param {(...tokens: any[]) => unknown} [isWanted]
   * @returns {any[] | undefined} A token for each item, or nothing for one that is left out.
   */
  find(pattern, isWanted = () => true) {
    /** @param {string[]} items @param {number} at @returns {(Token | undefined)[][]} */
    const runsAt = ([item, ...later], at) => {
      if (!item) return [[]];
      const token = this.tokens[at];
      if (item === "~")
        return [...runsAt(later, at), ...(token && !token.matters && !token.is("stop") ? runsAt([item, ...later], at + 1) : [])];
      const fits = token && !this.used.has(token) && token.is(item.replace(/\?$/, ""));
      const taken = fits ? runsAt(later, at + 1).map((run) => [token, ...run]) : [];
      return item.endsWith("?") ? [...taken, ...runsAt(later, at).map((run) => [undefined, ...run])] : taken;
    };
    return this.tokens.flatMap((_, at) => runsAt(pattern.split(" "), at)).find((run) => isWanted(...run));
  }

  /** The same, and takes it. @param {string} pattern @param {(...tokens: any[]) => unknown} [isWanted] */
  match(pattern, isWanted) {
    const run = this.find(pattern, isWanted);
    return run && this.use(...run);
  }
}
