/** The tables of matching dice. */

import { load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";

const LONGEST_FRACTION = 24;
const { lang } = document.documentElement;

/** In the rule file's order. */
const loadGoals = async () => records(await load("yahtzee/rules"));

/**
 * A row for each goal that a file has, with its chance as people read it.
 * @param {string} file
 * @param {Record<string, any>} where
 * @returns {Promise<Record<string, any>[]>}
 */
export async function chancesIn(file, where) {
  const [goals, table] = await Promise.all([loadGoals(), load(`yahtzee/${file}`)]);
  const rows = records(table, where);
  return goals.flatMap((goal) => {
    const row = rows.find((each) => each.goal === goal.goal);
    if (!row) return [];
    const [ways, outOf] = [BigInt(row.numerator), BigInt(row.denominator)];
    const fraction = `${ways}/${outOf}`;
    return {
      ...row,
      key: goal.goal,
      goal: goal[`name_${lang}`],
      p: Number(ways) / Number(outOf),
      chance: say.chance(ways, outOf),
      oneIn: say.oneIn(ways, outOf),
      fraction: fraction.length <= LONGEST_FRACTION && ways < outOf && fraction,
    };
  });
}

/**
 * The best hold for each goal.
 * @param {string[]} faces
 * @param {string | number} rollsLeft
 * @returns {Promise<Record<string, any>[]>}
 */
export async function holdsFor(faces, rollsLeft) {
  const rows = await chancesIn(`holds/${rollsLeft}`, { faces: [...faces].sort().join(" ") });
  return rows.map((row) => (row.p === 1 ? { ...row, met: true, chance: false } : { ...row, none: !row.keep }));
}
