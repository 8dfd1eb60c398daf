/** The controls for a rule set: a game, and then the rules that it is offered with. */

import { parameters, query } from "../../common/scripts/address.js";
import { parts } from "../../common/scripts/dom.js";
import { control } from "../../common/scripts/form.js";
import { findNearest } from "./games.js";
import { CLASSIC, clashesIn, gameOf, usualOf } from "./offers.js";

/**
 * @typedef {import("./games.js").Rules} Rules
 * @typedef {import("./offers.js").Games} Games
 * @typedef {import("./offers.js").Clash} Clash
 */

/** @param {HTMLFormElement} form @returns {{games: Games, clashes: Clash[]}} */
export const known = ({ dataset }) => ({ games: JSON.parse(dataset.games ?? "{}"), clashes: JSON.parse(dataset.clashes ?? "[]") });

/**
 * A control's values: the options of a select, or a group's radio buttons.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {any[]}
 */
const valuesOf = (form, name) => [...form.querySelectorAll(`select[name=${name}] option, input[name=${name}]`)];

/** @param {Element} value @returns {any} The label or the fieldset that holds all of its control. */
const groupOf = (value) => value.closest("label:has(select), fieldset");

/**
 * Show only these of a control's values, and the control only if that leaves a choice.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string[]} offered
 * @param {string} usual An address does not name this value where it is the only one.
 */
export function offer(form, name, offered, usual) {
  const [field, values] = [control(form, name), valuesOf(form, name)];
  const shown = new Set([...offered, field.value]);
  for (const each of values) {
    const isOption = each.matches("option");
    (isOption ? each : each.parentElement).hidden = !shown.has(each.value);
    // Safari lists a hidden option.
    if (isOption) each.disabled = each.hidden;
    (isOption ? field : each).toggleAttribute("data-unsaved", shown.size === 1 && field.value === usual);
  }
  groupOf(values[0]).hidden = shown.size === 1;
}

/**
 * A new game starts from its usual rules, and keeps those of the reader's choices that it offers.
 * An address that names a game need not name those rules; one that names none shows which it is.
 * @param {HTMLFormElement} form
 * @param {any} changed
 * @param {string} prefix
 * @param {Rules} rules
 */
function settleGame(form, changed, prefix, rules) {
  const [{ games }, game] = [known(form), control(form, `${prefix}game`)];
  const [offers, before] = [games[game.value], usualOf(games[game.dataset.settled ?? CLASSIC])];
  const isNamed = !changed && parameters().has(game.name);
  for (const [rule, usual] of Object.entries(usualOf(offers))) {
    const isKept = rules[rule] !== before[rule] && offers[rule].includes(rules[rule]);
    if ((changed === game && !isKept) || (isNamed && !parameters().has(prefix + rule))) rules[rule] = usual;
  }
  if (!changed && !isNamed) game.value = gameOf(rules, games);
  game.dataset.settled = game.value;
  game.toggleAttribute("data-unsaved", game.value === CLASSIC);
  return games[game.value];
}

/** @param {HTMLFormElement} form @returns {Rules} */
export const rulesInForm = (form, prefix = "") =>
  Object.fromEntries(Object.keys(known(form).games[CLASSIC]).map((rule) => [rule, control(form, prefix + rule).value]));

/**
 * Keep the controls to the chosen game.
 * @param {HTMLFormElement} form Its `data-games` and `data-clashes` say what goes with what.
 * @param {any} [changed]
 */
export function settleRules(form, changed, prefix = "") {
  const rules = rulesInForm(form, prefix);
  settleOffers(form, changed, rules, settleGame(form, changed, prefix, rules), prefix);
}

/**
 * Put these rules in the controls. Where two of them clash, the one that was not touched gives way.
 * @param {HTMLFormElement} form
 * @param {any} changed
 * @param {Rules} rules
 * @param {import("./offers.js").Offers} offers
 */
export function settleOffers(form, changed, rules, offers, prefix = "") {
  for (const clash of known(form).clashes) {
    if (!clashesIn(clash, rules)) continue;
    const isChosen = changed?.name === prefix + clash.rule;
    const instead = isChosen && [...offers[clash.other]].sort().find((value) => !clash.values.includes(value));
    if (instead) rules[clash.other] = instead;
    else rules[clash.rule] = clash.off;
  }
  for (const rule of Object.keys(rules)) {
    control(form, prefix + rule).value = rules[rule];
    offer(form, prefix + rule, offers[rule], offers[rule][0]);
  }
}

/** The chosen game's name. @param {HTMLFormElement} form @returns {string} */
export const gameInWords = (form, prefix = "") => control(form, `${prefix}game`).selectedOptions[0].text;

/**
 * Some rules in the page's own words.
 * @param {HTMLFormElement} form
 * @param {Rules} rules
 * @param {(group: HTMLElement, value: string) => boolean} isWanted By default, all but a rare rule that is off.
 */
export function rulesInWords(form, rules, isWanted = (group, value) => group.dataset.rare !== value) {
  const words = Object.entries(rules).flatMap(([rule, value]) => {
    const chosen = valuesOf(form, rule).find((each) => each.value === value);
    const [group, label] = [groupOf(chosen), chosen.matches("option") ? chosen : chosen.nextElementSibling];
    return isWanted(group, value) ? `${group.firstChild.textContent.trim()}: ${label.textContent}` : [];
  });
  return words.join(" · ");
}

/**
 * Those that the chosen variant leaves no choice of, where the classic game's differ.
 * @param {HTMLFormElement} form
 * @param {Rules} rules
 */
export function fixedInWords(form, rules) {
  const classic = usualOf(known(form).games[CLASSIC]);
  const own = Object.entries(rules).filter(([rule, value]) => value !== classic[rule]);
  return rulesInWords(form, Object.fromEntries(own), (group) => Boolean(group.hidden));
}

/**
 * The view for rules that the book lacks, with a link to the nearest that it has.
 * @param {HTMLFormElement} form
 * @param {Rules} wanted
 */
export async function unlisted(form, wanted, prefix = "") {
  const { games, clashes } = known(form);
  const nearest = await findNearest(wanted, games, clashes);
  if (!nearest) return { unlisted: true };
  const address = parameters();
  for (const [name, value] of Object.entries({ game: nearest.game, ...nearest.rules })) address.set(prefix + name, value);
  address.delete("cell");
  return { unlisted: true, nearest: { address: query(address), changes: rulesInWords(form, nearest.changes, () => true) } };
}

/**
 * Give the form's rules to the links that ask for them. A rare rule that is off goes without saying.
 * @param {HTMLElement} root
 * @param {HTMLFormElement} form
 */
export function carryRules(root, form) {
  const rules = Object.entries(rulesInForm(form)).filter(([rule, value]) => groupOf(valuesOf(form, rule)[0]).dataset.rare !== value);
  for (const link of parts(root, "[data-with-rules]")) link.search = query(rules);
}
