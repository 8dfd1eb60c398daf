/** An attack in Risk, as readers see it. `attackers` may fight, and their `territory` has one more army. */

import { sum } from "../../common/scripts/arithmetic.js";
import { load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { campaign, needed } from "./campaign.js";

export const STAYS_BEHIND = 1;

/**
 * A reader may ask for any whole per cent, so a chance just short of one gets more digits:
 * 79.98%, and not 80.0%.
 * @param {number} chance
 * @returns {string}
 */
export function toldChance(chance) {
  const [usual, points, places] = [say.estimate(chance), 100 * chance, chance < 0.01 ? 2 : 1];
  const crosses = (/** @type {number} */ count) => Number(points.toFixed(count)) >= Math.floor(points + 1e-9) + 1;
  if (/[<>]/.test(usual) || !crosses(places)) return usual;
  return say.percent(
    chance,
    [2, 3, 4, 5, 6, 7, 8, 9].find((count) => !crosses(count)),
  );
}

/** @typedef {import("./campaign.js").Attack} Attack */

/**
 * @param {number[]} defenders
 * @param {{stopAt: number, attackDice: number, defenceDice: number}} rules
 * @returns {Promise<Attack>}
 */
export async function attackOn(defenders, { stopAt, attackDice, defenceDice }) {
  const table = await load("risk/throws");
  const upTo = (/** @type {number} */ most) => Array.from({ length: most }, (_, at) => at + 1);
  const throws = upTo(attackDice).map((mine) =>
    upTo(defenceDice).map((theirs) => records(table, { attack_dice: mine, defence_dice: theirs })),
  );
  return { defenders, stopAt, throws: /** @type {any} */ (throws) };
}

/** The armies of a side that has won: their mean, and the middle 80% of cases. Nothing, if it next to never wins. @param {Float64Array} chances */
function likelyLeft(chances) {
  const whole = sum(chances);
  let share = 0;
  const soFar = chances.map((p) => (share += p / whole));
  const [low, high] = [0.1, 0.9].map((least) => soFar.findIndex((each) => each >= least));
  return whole > 1e-200
    ? { mean: sum(chances.map((p, left) => p * left)) / whole, range: low === high ? `${low}` : `${low}–${high}` }
    : undefined;
}

/** @param {Attack} attack @param {number} attackers */
export function battleOf(attack, attackers) {
  const { taken, won, held, lost } = campaign(attack, attackers);
  /** A chance that is too small to be held as a number is still not nothing. @param {number} p @param {number} at */
  const told = (p, at) => (attackers > attack.stopAt + at ? toldChance(p) : say.percent(0, 0));
  const territories = taken.map((p, at) => ({ place: at + 1, defenders: attack.defenders[at], p, chance: told(p, at) }));
  const { p, chance } = territories[territories.length - 1];
  return {
    attackers,
    territory: attackers + STAYS_BEHIND,
    p,
    chance,
    territories,
    won,
    lost,
    mine: likelyLeft(won),
    theirs: likelyLeft(held),
  };
}

/** @param {Attack} attack @param {number} percent */
export function neededFor(attack, percent) {
  const attackers = needed(attack, percent / 100);
  return { percent, attackers, defenders: attack.defenders.join(" + "), territory: attackers + STAYS_BEHIND };
}
