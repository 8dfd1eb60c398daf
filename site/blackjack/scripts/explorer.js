/** Everything about the rule set in the form. */

import { parameters } from "../../common/scripts/address.js";
import { load } from "../../common/scripts/data.js";
import { part } from "../../common/scripts/dom.js";
import { calculator, control } from "../../common/scripts/form.js";
import { cellInWords, cellsOf, dressed, keepingFocus, operate, playInWords, rowInWords } from "./chart.js";
import { findGame, loadIndex, rulesIn } from "./games.js";
import { valuesOfCell } from "./hand.js";
import { hourOf, verdictOn, visitOf } from "./money.js";
import { carryRules, fixedInWords, gameInWords, rulesInWords, settleRules, unlisted } from "./rules-form.js";
import { choiceOf } from "./values.js";

/**
 * @typedef {import("./games.js").Found} Found
 * @typedef {import("./games.js").Rules} Rules
 * @typedef {import("../../common/scripts/form.js").State} State
 */

const OTHER = "vs_";

/**
 * What each other value of each rule would add to the edge.
 * @param {{changes: number[]}} game
 * @param {Rules} rules
 * @param {Record<string, string[]>} choices
 */
function changesOf(game, rules, choices) {
  /** @type {Record<string, Record<string, number>>} */
  const changes = {};
  let next = 0;
  for (const [rule, values] of Object.entries(choices)) {
    changes[rule] = Object.fromEntries(values.map((value) => [value, game.changes[next++]]));
    delete changes[rule][rules[rule]];
  }
  return changes;
}

/** @param {{result: number[], p: number[]}} game */
function resultsOf({ result, p }) {
  const most = Math.max(...p);
  return result.map((won, at) => ({ result: won, p: p[at], bar: { style: `--share:${p[at] / most}` } }));
}

/**
 * Two charts are compared in the cells that both have.
 * @param {Found} mine
 * @param {Found} theirs
 * @param {State} state
 */
function comparisonOf(mine, theirs, state) {
  const others = cellsOf(theirs.chart);
  const common = [...cellsOf(mine.chart)].filter(([name]) => others.has(name));
  return {
    game: theirs.game,
    verdict: verdictOn(mine.game, theirs.game, state),
    cells: common.length ? common.filter(([name, { play }]) => others.get(name)?.play !== play).length : undefined,
    apart: !common.length,
  };
}

/**
 * @param {string} name
 * @param {Found} found
 * @param {Rules} rules
 * @param {import("./chart.js").Words} words
 */
async function cellOf(name, { game, chart }, rules, words) {
  const cell = cellsOf(chart).get(name);
  if (!cell) return null;
  const { stake, hand, upcard, play } = cell;
  const { first, two, all, more } = await valuesOfCell(game, rules, { stake, hand, upcard });
  const disagrees = two && all && { H: "stand", S: "hit" }[play] === first?.best;
  return {
    name: cellInWords(rowInWords(hand, words), upcard, words),
    stake: chart.parts.length > 1 && stake,
    play: playInWords(play, words),
    first,
    all: disagrees && choiceOf(all, rules),
    more: more && choiceOf(more, rules),
  };
}

/**
 * The other table starts as a copy of this one. From then on it keeps its rules, shown or not.
 * @param {HTMLFormElement} form
 * @param {Element} [changed]
 */
function settle(form, changed) {
  const other = part(form, "#other-rules");
  other.hidden = control(form, "compare").value === "false";
  if (!changed) {
    other.disabled = other.hidden && ![...other.elements].some(({ name }) => parameters().has(name));
  } else if (other.disabled && !other.hidden) {
    other.disabled = false;
    for (const select of other.elements) select.value = control(form, select.name.slice(OTHER.length)).value;
  }
  settleRules(form, changed);
  settleRules(form, changed, OTHER);
}

/** @param {HTMLElement} root */
export function start(root) {
  const [form, words] = [part(root, "form"), JSON.parse(root.dataset.words ?? "")];
  const chosen = control(form, "cell");
  /** @param {string} cell */
  function choose(cell) {
    chosen.value = cell === chosen.value ? "" : cell;
    update();
  }
  operate(root, choose);
  part(root, '[data-action="close"]').addEventListener("click", () => choose(""));
  root.addEventListener("keydown", (event) => event.key === "Escape" && choose(""));
  // Another game may have no such cell.
  control(form, "game").addEventListener("input", () => (chosen.value = ""));

  /** @param {State} state */
  async function answer(state) {
    carryRules(root, form);
    const index = await loadIndex();
    const [rules, theirRules] = [rulesIn(state, index), rulesIn(state, index, OTHER)];
    const [mine, theirs] = await Promise.all([findGame(rules), state.compare === "true" ? findGame(theirRules) : undefined]);
    if (!mine) return unlisted(form, rules);
    if (theirs === null) return unlisted(form, theirRules, OTHER);
    const { game } = mine;
    const cell = state.cell && (await cellOf(state.cell, mine, rules, words));
    if (cell === null) {
      chosen.value = "";
      if (!/^(hard|soft|pair)-/.test(state.cell) || mine.classic) return { badAddress: `cell=${state.cell.slice(0, 40)}` };
    }
    return {
      ...mine,
      ...hourOf(game, state),
      ...visitOf(game, state),
      cell,
      chart: dressed(mine.chart, theirs?.chart, chosen.value, words),
      changes: changesOf(game, rules, index.choices),
      results: resultsOf(game),
      suits: rules.bonuses !== "none",
      shoe: mine.classicDealer && mine.shoeKey && (await load(`blackjack/shoes/${mine.shoeKey}`)),
      other: theirs && { ...comparisonOf(mine, theirs, state), rulesInWords: rulesInWords(form, theirRules), name: gameInWords(form, OTHER) },
      rulesInWords: rulesInWords(form, rules),
      name: gameInWords(form),
      fixedRules: fixedInWords(form, rules),
      draw: keepingFocus(root),
    };
  }
  const update = calculator(root, answer, settle);
}
