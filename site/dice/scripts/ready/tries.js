/** At least one success in so many independent tries. One formula gives it for any number of them. */

import { pow, shareOf } from "../engine/counts.js";
import { MOST } from "../engine/faults.js";

/** @typedef {import("../engine/question.js").Bounds} Bounds */

const USUAL_PERCENTS = [50, 75, 90, 95, 99];
/** The tries in the table, as shares of those that give an even chance. */
const SHARES = [0.1, 0.25, 0.5, 1, 1.5, 2, 3, 5];
/** Up to so many tries, their chance could equal the one that is wanted, so floats cannot decide. */
const MOST_TIED = 100;
/** More tries than this cannot be counted one by one in a float. */
const MOST_TRIES = 1e12;

/** A chance such as 5%, 0,5 %, 1/36 or "1 in 20" as a question in notation. Any other text stays. @param {string} text */
export function asQuestion(text) {
  const [, whole, decimals = ""] = text.match(/^\s*(\d{1,3})(?:[.,](\d{1,4}))?\s*%\s*$/) ?? [];
  const [, some, all] = text.match(/^\s*(\d+)\s*(?:\/|in|na|z)\s*(\d{1,3}(?:[ ,]\d{3})+|\d+)\s*$/i) ?? [];
  const [ways, outOf] = whole ? [Number(whole + decimals), 100 * 10 ** decimals.length] : [Number(some), Number(all?.replace(/\D/g, ""))];
  if (!(ways <= outOf && outOf > 0)) return text;
  return outOf <= MOST.sides ? `1d${outOf}<=${ways}` : `count(draw(1,{hit:${ways},miss:${outOf - ways}}),hit)=1`;
}

/** The logarithm of the chance that one try fails. @param {Bounds} bounds */
const logOfFailing = ({ fewest, outOf }) => Math.log1p(-shareOf(outOf)(fewest));

/** What is uncertain stays below 1, though a float could not show the difference. @param {Bounds} bounds @param {number} tries */
const chanceIn = (bounds, tries) => Math.min(-Math.expm1(tries * logOfFailing(bounds)), bounds.fewest < bounds.outOf ? 1 - Number.EPSILON : 1);

/** The fewest tries that give at least this chance. @param {Bounds} bounds @param {number} percent */
export function triesFor(bounds, percent) {
  const { fewest, outOf } = bounds;
  const about = Math.max(Math.ceil(Math.log1p(-percent / 100) / logOfFailing(bounds)), 1);
  if (!fewest || about > MOST_TIED) return fewest ? about : Infinity;
  const isEnough = (/** @type {number} */ tries) => 1000n * pow(outOf - fewest, tries) <= BigInt(Math.round(1000 - 10 * percent)) * pow(outOf, tries);
  return [about - 1, about].find(isEnough) ?? about + 1;
}

/** @type {import("./rows.js").Writer} */
export function tries(state, { q }) {
  const [count, percent] = [Number(state.tries), Number(state.chance)];
  /** @param {Record<string, import("./rows.js").Solved>} solved */
  const boundsOf = ({ question }) => /** @type {Bounds} */ (question.bounds);
  /** @param {Bounds} bounds @param {number} label */
  const row = (bounds, label) => ({ label, question: `repeat(${label},(${q}))>=1`, chance: chanceIn(bounds, label) });
  return {
    figures: { question: `${q}` },
    tables(solved) {
      const bounds = boundsOf(solved);
      const needed = USUAL_PERCENTS.map((each) => triesFor(bounds, each));
      const counts = [1, count, ...needed, ...SHARES.map((share) => Math.ceil(share * needed[0]))].filter((each) => each <= MOST_TRIES);
      return { rows: [...new Set(counts)].sort((a, b) => a - b).map((label) => row(bounds, label)) };
    },
    more(solved) {
      const bounds = boundsOf(solved);
      const needed = triesFor(bounds, percent);
      const reach = { needed: needed <= MOST_TRIES && needed, tooMany: needed > MOST_TRIES && bounds.fewest > 0n && MOST_TRIES, never: !bounds.most };
      return { tries: count > 1 && count, chance: chanceIn(bounds, count), wanted: percent / 100, ...reach };
    },
  };
}
