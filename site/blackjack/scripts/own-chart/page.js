/** The reader's own chart: its form, its cells and its verdict. */

import { amountsIn } from "../../../common/scripts/amounts.js";
import { sum } from "../../../common/scripts/arithmetic.js";
import { part } from "../../../common/scripts/dom.js";
import { calculator, control } from "../../../common/scripts/form.js";
import { actionIn, cellName, cellsOf, dressed, keepingFocus, operate, playInWords, rowInWords, withPlays } from "../chart.js";
import { findGame, isPlain } from "../games.js";
import { gameInWords, rulesInForm, rulesInWords, settleRules, unlisted } from "../rules-form.js";
import { playsOf, pricing, readPlays, writePlays } from "./pricing.js";

/**
 * @typedef {import("./cost.js").Plays} Plays
 * @typedef {Awaited<ReturnType<typeof pricing>>} Pricing
 */

const OTHER = "vs_";
const PLAYS = ["H", "S", "Dh", "Ds", "P", "Rh", "Rs", "Rp"];
const MOST_LISTED = 15;

/**
 * The plays that taps go through in a cell, from the one that it starts with.
 * @param {string} name
 * @param {string} first
 * @param {Pricing} table
 */
function offered(name, first, { values, book }) {
  const { all, two = all } = values.get(name) ?? {};
  const isAllowed = (/** @type {string} */ play) => typeof two?.[actionIn(play, () => true)] === "number";
  // A pair has just two cards, so it never falls back on a second letter.
  const isNeedless = (/** @type {string} */ play) => (name.startsWith("pair") ? /^.s$/.test(play) : play === "Rp");
  return [...new Set([first, ...PLAYS.filter((play) => play === book.get(name) || (isAllowed(play) && !isNeedless(play)))])];
}

/** @param {HTMLFormElement} form @param {any} [changed] */
function settle(form, changed) {
  const other = part(form, "#other-rules");
  other.hidden = other.disabled = control(form, "habit").value !== "other";
  if (changed?.name === "habit") control(form, "plays").value = "";
  settleRules(form, changed);
  settleRules(form, changed, OTHER);
}

/**
 * The cells in which the reader loses money, the costliest first.
 * @param {Map<string, number>} costs
 * @param {Plays} own
 * @param {import("../chart.js").Chart} chart
 * @param {import("../chart.js").Words} words
 * @param {number} staked In an hour.
 */
function mistakesOf(costs, own, chart, words, staked) {
  const cells = [...cellsOf(chart)].filter(([name]) => Number(costs.get(name)) > 0);
  const rows = cells.map(([name, { hand, upcard, play }]) => ({
    hand: rowInWords(hand, words),
    upcard,
    yours: playInWords(own.get(name) ?? play, words),
    best: playInWords(play, words),
    amount: Number(costs.get(name)) * staked,
  }));
  rows.sort((one, other) => other.amount - one.amount);
  const rest = rows.slice(MOST_LISTED);
  const more = rest.length > 0 && { count: rest.length, amount: sum(rest.map(({ amount }) => amount)) };
  return rows.length > 0 && { rows: rows.slice(0, MOST_LISTED), dearest: rows[0], more };
}

/** @param {HTMLElement} root */
export function start(root) {
  const [form, words] = [part(root, "form"), JSON.parse(root.dataset.words ?? "")];
  const field = control(form, "plays");
  /** The plays that a tap goes through in each cell. @type {(name: string) => string[]} */
  let playsIn = () => [];

  operate(root, (name) => {
    const [changed, plays] = [readPlays(field.value), playsIn(name)];
    const next = plays[plays.indexOf(changed.get(name) ?? plays[0]) + 1];
    if (next && next !== plays[0]) changed.set(name, next);
    else changed.delete(name);
    field.value = writePlays(changed);
    update();
  });
  part(root, '[data-action="undo"]').addEventListener("click", () => {
    field.value = "";
    update();
  });

  /** @param {import("../../../common/scripts/form.js").State} state */
  async function answer(state) {
    const [rules, otherRules] = [rulesInForm(form), rulesInForm(form, OTHER)];
    const [found, other] = await Promise.all([findGame(rules), state.habit === "other" ? findGame(otherRules) : undefined]);
    if (!found) return unlisted(form, rules);
    if (other === null) return unlisted(form, otherRules, OTHER);
    if (!isPlain(found, rules) || (other && !isPlain(other, otherRules))) return { unpriced: true };
    const { amounts, unread } = amountsIn(state, ["bet", "pace"]);
    if (unread) return { badMoney: unread };
    const [table, changed] = [await pricing(found, rules), readPlays(state.plays)];
    const first = other ? playsOf(other.chart) : (table.habits.find(({ habit }) => habit === state.habit)?.plays ?? table.book);
    const bad = [...changed].find(([name, play]) => !first.has(name) || !PLAYS.includes(play) || (/p$/i.test(play) && !name.startsWith("pair")));
    if (bad) {
      changed.delete(bad[0]);
      field.value = writePlays(changed);
      return { badAddress: `plays=${bad.join(":").slice(0, 40)}` };
    }
    playsIn = (name) => offered(name, first.get(name) ?? "", table);
    const own = new Map([...first, ...changed]);
    const [{ costs, total, isExact }, staked] = [table.price(own), amounts.bet * amounts.pace];
    const chart = withPlays(found.chart, ({ hand, upcard }) => own.get(cellName(hand, upcard)) ?? "");
    const edges = { book: found.game.edge_basic, own: found.game.edge_basic + total };
    return {
      priced: { ...amounts, edges, extra: total * staked, result: -edges.own * staked, departs: costs.size > 0, same: !costs.size },
      exact: isExact,
      approximate: !isExact && { miss: table.miss },
      chart: dressed(chart, found.chart, "", words),
      mistakes: mistakesOf(costs, own, found.chart, words, staked),
      habits: table.habits.filter(({ exact }) => exact > 1e-7).map(({ habit, exact }) => ({ habit, edge: edges.book + exact, amount: exact * staked })),
      changed: changed.size > 0,
      name: gameInWords(form),
      rulesInWords: rulesInWords(form, rules),
      draw: keepingFocus(root),
    };
  }
  const update = calculator(root, answer, settle);
}
