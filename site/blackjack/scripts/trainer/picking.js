/** Which hand to deal next: most often one that the reader gets wrong, and that costs much over many rounds. */

import { sum } from "../../../common/scripts/arithmetic.js";

/**
 * @typedef {import("./progress.js").Entry} Entry
 * @typedef {{key: string, often: number, cost: number}} Weighed
 *   How `often` a round brings it, and what its nearest mistake costs, in bets.
 */

/** The doubt of a close call that has not been dealt yet, of a hand that was just missed, and the least. */
const [UNTRIED, MISSED, LEAST] = [0.25, 6, 0.002];
/** Each right answer leaves this share of the doubt. */
const FADING = 0.4;
/** Few players make a mistake that costs much more than so many bets. */
const GLARING = 0.2;

/** @param {Weighed} item @returns {Entry} */
const untried = ({ cost }) => ({ right: 0, wrong: 0, doubt: Math.max(UNTRIED * Math.exp(-cost / GLARING), LEAST), cost });

/** The root keeps a few common hands from crowding out the rest. @param {Weighed} item @param {Entry} [entry] */
export const weightOf = (item, entry = untried(item)) => entry.doubt * Math.sqrt(item.often * Math.max(entry.cost, LEAST));

/**
 * @param {Weighed} item
 * @param {Entry | undefined} entry
 * @param {number} [mistake] What it cost. Nothing, for a right answer.
 * @returns {Entry}
 */
export function answered(item, entry = untried(item), mistake) {
  if (mistake === undefined) return { ...entry, right: entry.right + 1, doubt: Math.max(entry.doubt * FADING, LEAST) };
  return { ...entry, wrong: entry.wrong + 1, doubt: MISSED, cost: mistake };
}

/** Whether the reader has missed it, and not yet made up for that. @param {Entry} [entry] */
export const isWeak = (entry) => Boolean(entry?.wrong) && Number(entry?.doubt) > UNTRIED;

/**
 * One of them, with a chance that goes by its weight.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} weigh
 */
export function pick(items, weigh = () => 1, random = Math.random) {
  const weights = items.map(weigh);
  let left = random() * sum(weights);
  return items.find((_, at) => (left -= weights[at]) < 0) ?? items[0];
}
