/** An attack on one territory or several, and the attackers that a chance takes. */

import { sum } from "../../common/scripts/arithmetic.js";
import { calculator } from "../../common/scripts/form.js";
import { STAYS_BEHIND, attackOn, battleOf, neededFor, toldChance } from "./battles.js";

/** The table of the armies left leaves out rarer endings. */
const RAREST = 1e-4;

/** The numbers in "3 2 2", "3,2,2" or "1,000". Nothing, if it holds anything else. @param {string} typed */
function numbersIn(typed) {
  const text = typed.replace(/(?<!\d)1[\s,.]000(?!\d)/g, "1000");
  return /^[\d\s,.;+]*$/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : undefined;
}

/** The conquests, by the attackers left, most first. @param {Float64Array} won */
function endingsOf(won) {
  let atLeast = 0;
  const rows = [...won.entries()].reverse().map(([left, p]) => ({ left, p, atLeast: (atLeast += p) }));
  const shown = rows.filter(({ p }) => p > RAREST * atLeast);
  return shown.map((row) => ({ left: row.left, exactly: toldChance(row.p), atLeast: toldChance(row.atLeast) }));
}

/** @param {import("../../common/scripts/form.js").State} state @param {{most: number, attackDice: number}} limits */
async function viewOf(state, { most, attackDice }) {
  const [mine = [], defenders = [], stop] = [state.armies, state.defenders, state.stop_at].map(numbersIn);
  const attackers = mine[0] - (state.counted === "territory" ? STAYS_BEHIND : 0);
  const [stopAt = 0] = stop ?? [];
  if (mine.length !== 1 || !mine[0] || attackers > most) return { badArmies: true };
  if (!defenders.length || defenders.includes(0) || sum(defenders) > most) return { badDefenders: true };
  if (!stop || stop.length > 1 || stopAt > most) return { badStop: true };
  const attack = await attackOn(defenders, { stopAt, attackDice, defenceDice: Number(state.defence_dice) });
  const need = neededFor(attack, Number(state.percent));
  if (attackers <= stopAt) return { need, alone: !attackers, stopped: attackers > 0 };
  const battle = battleOf(attack, attackers);
  const endings = endingsOf(battle.won);
  return { need, battle, stopAt, isChain: defenders.length > 1, count: defenders.length, endings: endings.length > 0 && endings };
}

/** @param {HTMLElement} root */
export function start(root) {
  calculator(root, (state) => viewOf(state, { most: Number(root.dataset.most), attackDice: Number(root.dataset.attackDice) }));
}
