/** Keeps the calculator's form consistent: a pay table with its pays, and a game with its shoe. */

import { parameters } from "../../common/scripts/address.js";
import { parts } from "../../common/scripts/dom.js";
import { control, stateOf } from "../../common/scripts/form.js";
import { featured } from "./bets.js";
import { FIELD, typedPays } from "./lines.js";

/**
 * @typedef {import("./bets.js").PayTable} PayTable
 * @typedef {{game: string, decks: number, deck: string, soft_17: string, edge: number, path: string}} Game
 */

/**
 * @param {HTMLInputElement[]} fields
 * @param {PayTable} [table] Without one, they are emptied.
 */
function fill(fields, table) {
  const pays = new Map(table?.pays);
  for (const field of fields) {
    // A fourth decimal keeps 1.125 from looking like a thousand.
    field.value = String(pays.get(field.name.slice(FIELD.length)) ?? "").replace(/\.\d{3}$/, "$&0");
  }
}

/**
 * An address that gives pays and no pay table means those pays alone.
 * @param {HTMLFormElement} form
 * @param {PayTable[]} tables
 * @param {any} [changed]
 */
export function settlePays(form, tables, changed) {
  const [menu, fields] = [control(form, "pay_table"), parts(form, `input[name^="${FIELD}"]`)];
  const chosen = tables.find((table) => table.pay_table === menu.value);
  if (changed === menu) fill(fields, chosen);
  if (!changed) {
    const unset = fields.filter((field) => !parameters().has(field.name));
    const usual = unset.length === fields.length ? featured(tables, stateOf(form)) : undefined;
    fill(unset, chosen ?? usual);
  }
  const typed = typedPays(stateOf(form));
  /** @param {PayTable} [table] */
  const isTyped = (table) =>
    table?.pays.every(([outcome]) => typed.has(outcome)) && [...typed].every(([outcome, pay]) => table.in_full[outcome] === pay);
  menu.value = [chosen, ...tables].find(isTyped)?.pay_table ?? "";
}

const SHOE = /** @type {const} */ (["decks", "deck", "soft_17"]);

/** Whether a game has the shoe that these choices name, as far as they do. @param {Game} game @param {Record<string, string>} choices */
export const hasShoe = (game, choices) => SHOE.every((name) => (choices[name] ?? `${game[name]}`) === `${game[name]}`);

/**
 * A named game brings its shoe, and another shoe brings back the usual rules.
 * @param {HTMLFormElement} form
 * @param {Game[]} games
 * @param {any} [changed]
 */
export function settleGame(form, games, changed) {
  const menu = control(form, "game");
  const game = menu?.value && games.find((each) => each.game === menu.value);
  if (!game) return;
  const otherShoe = changed ? SHOE.includes(changed.name) : !hasShoe(game, Object.fromEntries(parameters()));
  if (otherShoe) menu.value = "";
  else for (const name of SHOE) control(form, name).value = game[name];
}
