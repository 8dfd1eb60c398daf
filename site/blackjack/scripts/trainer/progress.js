/** What a reader has got right and wrong. It stays in this browser, and the drills work without it. */

import { sum } from "../../../common/scripts/arithmetic.js";

/**
 * @typedef {object} Entry Of one hand, or one kind of question.
 * @property {number} right
 * @property {number} wrong
 * @property {number} doubt How likely the next answer is to be wrong, as a weight.
 * @property {number} cost Of its last mistake, in bets.
 */

/** Each entry is stored on its own, so that damage to one loses no other. */
const PREFIX = "oddsbook-trainer";

/** @param {string | null} text @returns {Entry | undefined} */
function parsed(text) {
  try {
    const entry = JSON.parse(text ?? "");
    return ["right", "wrong", "doubt", "cost"].every((name) => Number.isFinite(entry[name]) && entry[name] >= 0) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} drill */
export function progressOf(drill) {
  const prefix = `${PREFIX}/${drill}/`;
  /** What could not be stored. @type {Map<string, Entry>} */
  const unstored = new Map();
  let isStored = true;
  /** A browser may refuse even to hand its storage over. @template Result @param {(storage: Storage) => Result} use */
  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      isStored = false;
      return undefined;
    }
  }
  const ownKeys = () => stored((items) => Object.keys(items).filter((key) => key.startsWith(prefix))) ?? [];
  const get = (/** @type {string} */ key) => unstored.get(key) ?? parsed(stored((items) => items.getItem(prefix + key)) ?? null);

  return {
    get,
    isStored: () => isStored,
    /** @param {string} key @param {Entry} entry */
    set(key, entry) {
      unstored.set(key, entry);
      stored((items) => {
        items.setItem(prefix + key, JSON.stringify(entry));
        unstored.delete(key);
      });
    },
    /** How many answers were right, of how many. */
    score() {
      const entries = [...new Set([...ownKeys().map((key) => key.slice(prefix.length)), ...unstored.keys()])].flatMap((key) => get(key) ?? []);
      const right = sum(entries.map((entry) => entry.right));
      const all = right + sum(entries.map((entry) => entry.wrong));
      return all > 0 && { right, all, share: right / all };
    },
    forget() {
      unstored.clear();
      for (const key of ownKeys()) stored((items) => items.removeItem(key));
    },
  };
}
