/** At least one success in so many independent tries. One formula gives it for any number of them. */

import { pow, shareOf } from "../engine/counts.js";
import { shortOfCertain } from "./rows.js";

/** @typedef {import("../engine/question.js").Bounds} Bounds */

const USUAL_PERCENTS = [50, 75, 90, 95, 99];
/** The tries in the table, as shares of those that give an even chance. */
const SHARES = [0.1, 0.25, 0.5, 1, 1.5, 2, 3, 5];
/** Up to so many tries, their chance could equal the one that is wanted, so floats cannot decide. */
const MOST_TIED = 100;
/** More tries than this cannot be counted one by one in a float. */
const MOST_TRIES = 1e12;

/** The `ways` and `outOf` of a chance such as 5%, 0,5 %, 0.05, 1/36 or "1 in 20". Nothing, for any text but a number. @param {string} text */
export function typedChance(text) {
  const [, whole, decimals = "", percent] = text.match(/^\s*(\d*)(?:[.,](\d+))?\s*(%?)\s*$/) ?? [];
  const [, some, all] = text.match(/^\s*(\d+)\s*(?:\/|in|na|z)\s*(\d{1,3}(?:[ ,]\d{3})+|\d+)\s*$/i) ?? [];
  if (all) return { ways: Number(some), outOf: Number(all.replace(/\D/g, "")) };
  // A bare whole number could be a percentage or a count of ways, so it is out of nothing.
  if (whole || decimals) return { ways: Number(whole + decimals), outOf: percent || decimals ? (percent ? 100 : 1) * 10 ** decimals.length : 0 };
}

/** The logarithm of the chance that one try fails. @param {Bounds} bounds */
const logOfFailing = ({ fewest, outOf }) => Math.log1p(-shareOf(outOf)(fewest));

/** @param {Bounds} bounds @param {number} tries */
const chanceIn = (bounds, tries) => (bounds.fewest === bounds.outOf ? 1 : shortOfCertain(-Math.expm1(tries * logOfFailing(bounds))));

/** The fewest tries that give at least this chance. @param {Bounds} bounds @param {number} percent */
export function triesFor(bounds, percent) {
  const { fewest, outOf } = bounds;
  const about = Math.max(Math.ceil(Math.log1p(-percent / 100) / logOfFailing(bounds)), 1);
  if (!fewest || about > MOST_TIED) return fewest ? about : Infinity;
  const isEnough = (/** @type {number} */ tries) => 1000n * pow(outOf - fewest, tries) <= BigInt(Math.round(1000 - 10 * percent)) * pow(outOf, tries);
  return [about - 1, about].find(isEnough) ?? about + 1;
}

/** The field `q` has a question, or else a plain chance. @type {import("./rows.js").Writer} */
export function tries(state, { q }) {
  const [count, percent, typed] = [Number(state.tries), Number(state.chance), typedChance(state.q)];
  if (typed && !(typed.ways <= typed.outOf && typed.outOf > 0 && Number.isSafeInteger(typed.outOf))) return { refused: "chance" };
  /** @param {Record<string, import("./rows.js").Solved>} solved @returns {Bounds} */
  const boundsOf = ({ question }) =>
    typed ? { fewest: BigInt(typed.ways), most: BigInt(typed.ways), outOf: BigInt(typed.outOf) } : /** @type {Bounds} */ (question.bounds);
  return {
    figures: { question: !typed && `${q}` },
    tables(solved) {
      const bounds = boundsOf(solved);
      const needed = USUAL_PERCENTS.map((each) => triesFor(bounds, each));
      const counts = [1, count, ...needed, ...SHARES.map((share) => Math.ceil(share * needed[0]))].filter((each) => each <= MOST_TRIES);
      return { rows: [...new Set(counts)].sort((a, b) => a - b).map((label) => ({ label, chance: chanceIn(bounds, label) })) };
    },
    more(solved) {
      const bounds = boundsOf(solved);
      const needed = triesFor(bounds, percent);
      const reach = { needed: needed <= MOST_TRIES && needed, tooMany: needed > MOST_TRIES && bounds.fewest > 0n && MOST_TRIES, never: !bounds.most };
      return { once: chanceIn(bounds, 1), tries: count > 1 && count, chance: chanceIn(bounds, count), wanted: percent / 100, ...reach };
    },
  };
}
