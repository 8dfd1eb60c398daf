/** A face or a card that may show symbols. */

/** A symbol, or the name of a roll. */
export const WORD = /[a-zß-öø-ž][a-zß-öø-ž\d_]*/;

export class Face {
  /** @param {number | undefined} number @param {string[]} symbols One that is there twice counts twice. */
  constructor(number, symbols = []) {
    this.number = number;
    this.symbols = [...symbols].sort();
    /** What it adds to a sum. */
    this.worth = number ?? 0;
    this.spelling = [...(number === undefined ? [] : [number]), ...this.symbols].join("+");
  }

  toString() {
    return this.spelling;
  }

  /** From its canonical spelling. @param {number | string} spelling */
  static read(spelling) {
    const [first, ...others] = `${spelling}`.split("+");
    return /^-?\d/.test(first) ? new Face(Number(first), others) : new Face(undefined, [first, ...others]);
  }
}

/** @type {(a: Face, b: Face) => number} */
export const faceOrder = (a, b) => a.worth - b.worth || Number(a.spelling > b.spelling) - Number(a.spelling < b.spelling);

/** @typedef {[face: Face, ways: bigint][]} Faces */

/** Each face once and in order, with all its ways. @param {Faces} faces @returns {Faces} */
export function gathered(faces) {
  /** @type {Map<string, Faces[0]>} */
  const found = new Map();
  for (const [face, ways] of faces) found.set(`${face}`, [face, ways + (found.get(`${face}`)?.[1] ?? 0n)]);
  return [...found.values()].sort(([a], [b]) => faceOrder(a, b));
}
