/** Common ways to play without the chart. Its twin is engine/exact/habits.py. */

import { totalOf } from "../cards.js";

/**
 * @typedef {import("../chart.js").Cell} Cell
 * @typedef {(cell: Cell, rules: import("../games.js").Rules) => string} Habit The play in a cell of the book's chart.
 */

/** @param {string} row Such as "soft 18" or "pair 8". */
function handOf(row) {
  const [kind, label] = row.split(" ");
  return kind === "pair" ? totalOf([label, label]) : { kind, total: Number(label) };
}

/** @type {Record<string, Habit>} */
export const HABITS = {
  "never-bust"({ hand, play }) {
    const { kind, total } = handOf(hand);
    return kind === "hard" && total >= 12 ? play.replace(/^(H|D.)$/, "S").replace(/^R(h|d.)$/, "Rs") : play;
  },
  "copy-the-dealer"({ hand }, rules) {
    const { kind, total } = handOf(hand);
    return total < 17 || (total === 17 && kind === "soft" && rules.soft_17 === "hit") ? "H" : "S";
  },
  "never-surrender": ({ play }) => play.replace(/^R(.)/, (_, letter) => letter.toUpperCase()),
};
