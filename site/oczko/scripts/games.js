/** The tables of oczko. */

import { load, records } from "../../common/scripts/data.js";

/** @typedef {Record<string, string | number>} Rules By the names of the tables' columns. */

/** @param {string} file @param {Rules} rules Only the rows that have these. */
async function rowsIn(file, rules) {
  const rows = records(await load(`oczko/${file}`));
  return rows.filter((row) => Object.entries(rules).every(([rule, value]) => `${row[rule] ?? value}` === `${value}`));
}

/** Every game with this pack, and with any other of the rules that are given. @param {Rules} rules */
export const gamesFor = (rules) => rowsIn(`games/${rules.deck}`, rules);

/** @param {Rules} rules */
export const chartFor = (rules) => rowsIn(`charts/${rules.deck}_${rules.banker_stands}`, rules);

/** @param {Rules} rules @returns {Promise<import("./hands.js").Pack>} */
export const packFor = async ({ deck }) => /** @type {any} */ (await rowsIn("packs", { deck }));
