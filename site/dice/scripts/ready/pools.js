/** The ready questions about one pool of dice. */

import { atLeast, signed } from "./rows.js";

/** @type {import("./rows.js").Writer} */
export function wildDie({ trait, modifier, target }) {
  const [added, needed, best] = [Number(modifier), Number(target), `max(1d${trait}!,1d6!)`];
  const roll = best + signed(added);
  // Two ones fail, whatever is added.
  const reaching = (/** @type {number} */ total) => `${roll}>=${Math.max(total, added + 2)}`;
  const rows = ["success", "raise", "raises"].map((label, at) => ({ label, question: reaching(needed + 4 * at) }));
  return { figures: { question: rows[0].question, roll }, tables: () => ({ rows: [...rows, { label: "ones", question: `${best}=1` }] }) };
}

/** @type {import("./rows.js").Writer} */
export function tenAgain({ dice, again, successes }) {
  const roll = `${dice}d10x${again === "10" ? "" : `>=${again}`}cs>=8`;
  return { figures: { question: `${roll}>=${successes}`, roll }, tables: (solved) => ({ rows: atLeast(roll, solved.roll) }) };
}

/** A band goes by its lowest face, and 7 is two sixes. With no dice, the worse of two counts. @type {import("./rows.js").Writer} */
export function bestDie({ dice }) {
  const roll = dice === "0" ? "2d6kl1" : `${dice}d6kh1`;
  const sixes = dice === "0" ? [`${roll}=6`, `${roll}=7`] : [`${dice}d6cs>=6=1`, `${dice}d6cs>=6>=2`];
  const rows = [`${roll}<=3`, `${roll}=4..5`, ...sixes].map((question, at) => ({ label: [1, 4, 6, 7][at], question }));
  return { figures: { question: `${roll}>=4`, roll }, tables: () => ({ rows }) };
}
