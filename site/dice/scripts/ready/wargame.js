/** Hit, wound and save. */

import { atLeast, notNegative } from "./rows.js";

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

/**
 * Damage beyond what kills a model is lost. So each model takes `until(damage, wounds)` of the wounds
 * that get through, and the first model that needs more of them than there are is the one that lives.
 * @type {import("./rows.js").Writer}
 */
export function hitWoundSave(state, { roll: attacks, damage }) {
  const [{ wounds, ignore }, single] = [state, `${damage}` === "1"];
  const roll = `repeat(${notNegative(attacks)},${oneAttack(state)})`;
  const taken = ignore === NO_ROLL ? notNegative(damage) : `count((${notNegative(damage)})d6,<${ignore})`;
  const lost = ignore === NO_ROLL ? roll : `repeat(${notNegative(attacks)},repeat(${oneAttack(state)},${taken}))`;
  const killed = single ? lost + (wounds === "1" ? "" : `/${wounds}`) : `until(until(${taken},${wounds}),${roll}+1)-1`;
  return {
    figures: { question: `${roll}>=1`, roll, killed: killed !== roll && killed },
    tables: (solved) => ({ models: solved.killed ? atLeast(killed, solved.killed) : [], rows: atLeast(roll, solved.roll) }),
  };
}
