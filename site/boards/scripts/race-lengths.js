/** The chance that a race lasts more or fewer than so many rounds, under its main rules. */

import { sum } from "../../common/scripts/arithmetic.js";
import { load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, listed } from "../../common/scripts/search/answers.js";

/** The table ends where next to nothing is left, so a smaller chance than this is not given in digits. */
const LEAST = 1e-8;

/**
 * @param {{board: string, rounds: number, compare: string, players: number}} asked
 * @param {any} phrases
 * @returns {Promise<import("../../common/scripts/search/answers.js").Answer[]>}
 */
export async function raceLength({ board, rounds, compare, players }, phrases) {
  const rows = records(await load(`boards/lengths/${board}`), { players });
  if (!rows.length) return [];
  const counted = rows.filter(({ moves }) => compare.includes("<=>"[Math.sign(moves - rounds) + 1]));
  const chance = sum(counted.map(({ p }) => p));
  const isPlain = rows[0].is_exact && Math.min(chance, 1 - chance) > LEAST;
  return [
    {
      question: listed(filled(phrases.lasts[compare], { rounds }), phrases.races[board]),
      answer: isPlain ? say.chance(chance) : say.estimate(chance),
      chance: isPlain ? chance : undefined,
      detail: !rows[0].is_exact && phrases.simulated,
      assumed: filled(phrases.mainRules, { players }),
    },
  ];
}
