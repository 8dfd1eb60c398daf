/** Action values as the player faces them. */

const ACTIONS = ["stand", "hit", "double", "split", "surrender", "rescue"];

/** @param {import("./games.js").Rules} rules @param {string} upcard */
export const hasPeeked = ({ hole_card }, upcard) => ["peek", "hidden"].includes(hole_card) || (hole_card === "peek-ace" && upcard === "A");

/** Whether the house stakes it. @param {string} action @param {string} opening @param {import("./games.js").Rules} rules */
const isFree = (action, opening, { free_doubles, free_splits }) =>
  (action === "double" && free_doubles === "true" && /^(hard (9|10|11)|pair 5)$/.test(opening)) ||
  (action === "split" && free_splits === "true" && opening !== "pair 10");

/**
 * Rank the legal actions. Tables give values before any peek. Once the dealer has peeked they
 * are given no natural, unless early surrender makes the player choose before the peek.
 * A split is worth the better of resplitting and of declining to.
 * @param {Record<string, any>} row Its `upcard`, each action's value, `split_once` and `p_natural`.
 * @param {import("./games.js").Rules} rules
 * @param {string} [opening] The chart's row, if the house may stake the hand's double or split.
 */
export function choiceOf(row, rules, opening = "") {
  /** @param {string} action */
  const named = (action) => (isFree(action, opening, rules) ? `free-${action}` : action);
  const legal = ACTIONS.filter((action) => typeof row[action] === "number");
  const early = rules.surrender.startsWith("early") && legal.includes("surrender");
  const known = hasPeeked(rules, row.upcard) && !early ? row.p_natural : 0;
  const faced = (/** @type {number} */ value) => (value + known) / (1 - known);
  const [again, once] = [row.split, row.split_once].map(faced);
  const [best, ...rest] = legal
    .map((action) => ({ action: named(action), value: action === "split" ? Math.max(again, once) : faced(row[action]) }))
    .sort((a, b) => b.value - a.value);
  return {
    actions: [
      { ...best, attributes: { class: "chosen" } },
      ...rest.map((each) => ({ ...each, cost: best.value - each.value })),
    ],
    best: best.action,
    peeked: known > 0,
    exposed: row.p_natural > known,
    splitOnce: once > again && { otherwise: again },
    splitAgain: again > once && { otherwise: once },
  };
}
