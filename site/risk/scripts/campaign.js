/** The exact odds of an attack on one territory after another. It is the twin of `campaign` in Python. */

import { sum } from "../../common/scripts/arithmetic.js";

/**
 * @typedef {{attacker_loses: number, defender_loses: number, p: number}} Result Of one throw.
 * @typedef {object} Attack
 * @property {number[]} defenders In each territory.
 * @property {number} stopAt No throw begins with so many attackers or fewer.
 * @property {Result[][][]} throws By the attacker's dice and then the defender's, from one to the most that each may throw.
 */

/** A chance that equals a target must not miss it by rounding. */
const ROUNDING = 1e-12;

/** The throws of so many attackers, by the defender's dice. @param {Attack} attack @param {number} mine */
const throwsOf = ({ throws }, mine) => throws[Math.min(mine, throws.length) - 1];

/**
 * One territory.
 * @param {Attack} attack
 * @param {Float64Array} fighting The chance of each number of attackers.
 * @param {number} defenders
 * @returns The chance of each number of attackers that has `won`, and of defenders that has `held`.
 */
function fight(attack, fighting, defenders) {
  const grid = Array.from(fighting, (p) => Object.assign(new Float64Array(defenders + 1), { [defenders]: p }));
  for (let mine = grid.length - 1; mine > attack.stopAt; mine -= 1) {
    const [row, throws] = [grid[mine], throwsOf(attack, mine)];
    for (let theirs = defenders; theirs > 0; theirs -= 1) {
      for (const result of row[theirs] ? throws[Math.min(theirs, throws.length) - 1] : []) {
        grid[mine - result.attacker_loses][theirs - result.defender_loses] += row[theirs] * result.p;
      }
    }
  }
  const stopped = grid.slice(0, attack.stopAt + 1);
  const held = grid[0].map((_, theirs) => (theirs ? sum(stopped.map((row) => row[theirs])) : 0));
  const survivors = sum(grid.map((row, mine) => mine * (mine > attack.stopAt ? row[0] : sum(row))));
  return { won: Float64Array.from(grid, (row) => row[0]), held, lost: sum(fighting.map((p, mine) => p * mine)) - survivors };
}

/**
 * All who survive a conquest advance, and one of them stays there before the next attack.
 * @param {Attack} attack
 * @param {number} attackers
 * @returns The chance that each territory is `taken`; of each number of attackers that has `won` the last,
 *   and of defenders that has `held` in all; and the mean attackers `lost`.
 */
export function campaign(attack, attackers) {
  const [taken, held] = [/** @type {number[]} */ ([]), new Float64Array(sum(attack.defenders) + 1)];
  let [fighting, won] = Array(2).fill(Object.assign(new Float64Array(attackers + 1), { [attackers]: 1 }));
  let [lost, behind] = [0, held.length - 1];
  for (const defenders of attack.defenders) {
    const battle = fight(attack, fighting, defenders);
    behind -= defenders;
    battle.held.forEach((p, left) => (held[behind + left] += p));
    [won, fighting, lost] = [battle.won, battle.won.map((_, mine) => battle.won[mine + 1] ?? 0), lost + battle.lost];
    taken.push(Math.min(sum(won), 1));
  }
  return { taken, won: /** @type {Float64Array} */ (won), held, lost };
}

/**
 * The fewest attackers who take every territory with this chance. It tries one more at a time.
 * @param {Attack} attack
 * @param {number} target
 */
export function needed(attack, target) {
  /** For each territory, the chances against each number of defenders: with these attackers, one fewer, and so on. @type {Float64Array[][]} */
  const recent = attack.defenders.map(() => []);
  for (let mine = 0; ; mine += 1) {
    const throws = throwsOf(attack, mine);
    for (const [at, defenders] of attack.defenders.entries()) {
      const [row, next] = [new Float64Array(defenders + 1), recent[at + 1]];
      const rows = (recent[at] = [row, ...recent[at].slice(0, attack.throws.length)]);
      // The next territory has not had its turn yet, so its latest row is that of one attacker fewer.
      row[0] = mine && (next ? next[0][attack.defenders[at + 1]] : 1);
      for (let theirs = 1; theirs <= defenders && mine > attack.stopAt; theirs += 1) {
        for (const result of throws[Math.min(theirs, throws.length) - 1]) {
          row[theirs] += result.p * rows[result.attacker_loses][theirs - result.defender_loses];
        }
      }
    }
    if (recent[0][0][attack.defenders[0]] >= target * (1 - ROUNDING)) return mine;
  }
}
