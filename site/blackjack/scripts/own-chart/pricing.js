/** A table's chart and values, and the price of a chart that departs from it. */

import { sum } from "../../../common/scripts/arithmetic.js";
import { cellsOf } from "../chart.js";
import { rowsOf } from "../games.js";
import { cellValues, costsOf } from "./cost.js";
import { HABITS } from "./habits.js";

/** @typedef {import("./cost.js").Plays} Plays */

/** @param {import("../chart.js").Chart} chart @param {(cell: import("../chart.js").Cell) => string} playIn @returns {Plays} */
export const playsOf = (chart, playIn = ({ play }) => play) => new Map([...cellsOf(chart)].map(([name, cell]) => [name, playIn(cell)]));

/** The changed cells as the address has them: "hard-16-10:S,pair-8-A:H". @param {string} text @returns {Plays} */
export const readPlays = (text) => new Map(text.split(",").flatMap((each) => (each ? [/** @type {[string, string]} */ (each.split(":"))] : [])));

/** @param {Plays} plays */
export const writePlays = (plays) => [...plays].map((each) => each.join(":")).join(",");

/** The exact edge under each habit, at a classic table. @param {any} game @returns {Promise<Record<string, number>>} */
const habitEdges = async ({ play_key, variant }) =>
  Object.fromEntries((await rowsOf(`habits/${play_key}`, { variant })).map(({ habit, edge }) => [habit, edge]));

/**
 * @param {import("../games.js").Found} found
 * @param {import("../games.js").Rules} rules
 */
export async function pricing({ game, chart }, rules) {
  const [cells, splits, edges] = await Promise.all([
    rowsOf(`cells/${game.play_key}`, {}),
    rowsOf(`splits/${game.split_file}`, { split_key: game.split_key }),
    habitEdges(game),
  ]);
  const setting = { rules, values: cellValues(cells, splits), book: playsOf(chart) };
  const habits = Object.entries(HABITS).map(([habit, playIn]) => {
    const plays = playsOf(chart, (cell) => playIn(cell, rules));
    const exact = edges[habit] - game.edge_basic;
    return { habit, plays, exact, miss: Math.abs(sum([...costsOf(setting, plays).values()]) - exact) };
  });
  return {
    ...setting,
    habits,
    /** The most that the method misses any habit's exact cost by. */
    miss: Math.max(...habits.map(({ miss }) => miss)),
    /** What a chart adds to the edge: exactly, if it is the book's or a habit's. @param {Plays} own */
    price(own) {
      const costs = costsOf(setting, own);
      const known = [{ plays: setting.book, exact: 0 }, ...habits].find(({ plays }) => [...plays].every(([name, play]) => own.get(name) === play));
      return { costs, total: known?.exact ?? sum([...costs.values()]), isExact: Boolean(known) };
    },
  };
}
