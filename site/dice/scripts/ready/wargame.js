/** Hit, wound and save. */

import { atLeast, countsAround, notNegative, shortOfCertain } from "./rows.js";

const NO_ROLL = "7";

/** A d6 that needs so much, with a reroll of "ones", of what "failed", or of "none". @param {string} needed @param {string} reroll */
const d6 = (needed, reroll) => `1d6${{ ones: "ro1", failed: `ro<${needed}` }[reroll] ?? ""}`;

/** What a die that needs so much gives, where a six may give something else. @param {string} name @param {string} die @param {string} needed @param {string} usual @param {string} onASix */
const rolled = (name, die, needed, usual, onASix) =>
  onASix === usual ? `if(${die}>=${needed},${usual},0)` : `(let ${name}=${die}; if(${name}=6,${onASix},if(${name}>=${needed},${usual},0)))`;

/** The wounds that one attack gets past the save. @param {Record<string, string>} state */
function oneAttack({ hit, wound, save, rehit, rewound, lethal, sustained, devastating }) {
  const unsaved = save === NO_ROLL ? "1" : `(1d6<${save})`;
  const wounding = rolled("b", d6(wound, rewound), wound, unsaved, devastating === "yes" ? "1" : unsaved);
  const extraHits = sustained === "0" ? "" : `+repeat(${sustained},${wounding})`;
  return rolled("a", d6(hit, rehit), hit, wounding, (lethal === "yes" ? unsaved : wounding) + extraHits);
}

/** The mean number of models killed, and rows for at least so many. @param {number[]} killed The chance of each number. */
function ofModels(killed) {
  const meanOf = (/** @type {(count: number) => number} */ value) => killed.reduce((total, chance, count) => total + chance * value(count), 0);
  const mean = meanOf((count) => count);
  const counts = countsAround({ mean, sd: Math.sqrt(meanOf((count) => (count - mean) ** 2)) });
  return { mean, rows: counts.map((label) => ({ label, chance: shortOfCertain(meanOf((count) => Number(count >= label))) })) };
}

/** @type {import("./rows.js").Writer} */
export function hitWoundSave(state, { roll: attacks, damage }) {
  const [{ ignore }, wounds] = [state, Number(state.wounds)];
  const roll = `repeat(${notNegative(attacks)},${oneAttack(state)})`;
  const dealt = ignore === NO_ROLL ? `min(${notNegative(damage)},${wounds})` : `count((${notNegative(damage)})d6,<${ignore})`;
  const eachKills = `${damage}` === "1" && wounds === 1 && ignore === NO_ROLL;
  return {
    figures: { question: `${roll}>=1`, roll, dealt },
    task: eachKills ? undefined : { name: "casualties", of: [roll, dealt], wounds },
    tables: (solved, done) => ({ models: done ? ofModels(done.killed).rows : [], rows: atLeast(roll, solved.roll) }),
    more: (_, done) => ({ casualties: done && { damage: done.meanDamage, models: ofModels(done.killed).mean } }),
  };
}
