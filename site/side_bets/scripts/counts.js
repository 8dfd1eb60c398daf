/** What a counter wins on a side bet, as `side_bet_counts` has it. */

import { load, records } from "../../common/scripts/data.js";

/** The verdict is for the penetration that is nearest to this. */
const USUAL = 0.75;

/** @param {Record<string, any>} row */
const withTrigger = (row) => ({
  ...row,
  from: row.from_count !== null && { count: row.from_count },
  upTo: row.up_to_count !== null && { count: row.up_to_count },
  wins: row.win_per_100 > 0,
  never: row.win_per_100 <= 0,
});

/**
 * The bet's `own` count and `hiLo`, each with its rows by penetration and the `usual` one. And its edge by the upcard, if it waits for that.
 * @param {string} bet
 * @param {Record<string, any>} choices Its pay table and shoe.
 */
export async function countsOf(bet, { pay_table, decks, deck, soft_17 }) {
  const [data, where] = [await load(`side_bets/counts/${bet}`), { pay_table, decks: Number(decks), deck, soft_17 }];
  const [own, hiLo] = ["own", "hi-lo"].map((system) => {
    const rows = /** @type {Record<string, any>[]} */ (records(data.counts, { ...where, system }).map(withTrigger));
    const gap = (/** @type {Record<string, any>} */ { penetration }) => Math.abs(penetration - USUAL);
    const [usual] = [...rows].sort((one, other) => gap(one) - gap(other));
    return usual && { rows, usual, start: usual.start_count !== 0 && { count: usual.start_count } };
  });
  return { own, hiLo, upcards: records(data.upcards, where) };
}

/**
 * The cards that share each tag, the highest tag first. Those that count nothing are left out.
 * @param {string} tags
 * @param {string[]} cards
 */
export function byTag(tags, cards) {
  const values = tags.split(" ").map(Number);
  const distinct = [...new Set(values)].filter(Boolean).sort((one, other) => other - one);
  return distinct.map((tag) => ({ tag, cards: cards.filter((_, at) => values[at] === tag).join(" ") }));
}
