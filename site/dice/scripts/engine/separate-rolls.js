/** Finds dice that one decision asks about twice, where the reader may have meant one roll. */

import { Repeat } from "./functions.js";
import { isPool } from "./inside.js";
import { If, Joined } from "./logic.js";
import { Let, Name, namesIn, unusedName } from "./naming.js";
import { Question } from "./question.js";
import { Until } from "./until.js";

/** @typedef {import("./roll.js").Roll} Roll */

/** @param {Roll} node @returns {boolean} */
const rollsAgain = (node) => node instanceof Repeat || node instanceof Until;

/** The comparison that this node's parts are in. What an `if` gives is in none. @param {Roll} node @param {Roll} [outer] */
const askerOf = (node, outer) => (node instanceof Question ? node : node instanceof If ? undefined : outer);

/** Each pool in a comparison, with that comparison. @param {Roll} node @param {Roll} [asker] @returns {{pool: Roll, asker: Roll}[]} */
function askedAbout(node, asker) {
  if (isPool(node)) return asker && !node.hasNames ? [{ pool: node, asker }] : [];
  return rollsAgain(node) ? [] : node.parts.flatMap((part) => askedAbout(part, askerOf(node, asker)));
}

/** @param {Roll} node @param {Roll} pool @param {Name} name @param {Roll} [asker] @returns {Roll} */
function renamed(node, pool, name, asker) {
  if (isPool(node) || rollsAgain(node)) return asker && `${node}` === `${pool}` ? name : node;
  return node.rebuilt(node.parts.map((part) => renamed(part, pool, name, askerOf(node, asker))));
}

/**
 * The first such `pool`, and the whole roll with that pool `named`.
 * @param {Roll} node
 * @returns {{pool: Roll, named: Roll} | undefined}
 */
export function asOneRoll(node, name = new Name(unusedName(namesIn(node)))) {
  const asked = node instanceof If || node instanceof Joined ? askedAbout(node) : [];
  for (const { pool } of asked) {
    const askers = asked.filter((each) => `${each.pool}` === `${pool}`).map(({ asker }) => asker);
    if (askers.length > 1 && new Set(askers).size === askers.length) return { pool, named: new Let(name.name, pool, renamed(node, pool, name)) };
  }
  for (const part of node.parts) {
    const found = asOneRoll(part, name);
    if (found) return { ...found, named: node.rebuilt(node.parts.map((each) => (each === part ? found.named : each))) };
  }
}
