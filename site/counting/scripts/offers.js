/** Keeps the planner's controls consistent with its table, and with one another. */

import { CLASSIC } from "../../blackjack/scripts/offers.js";
import { known, rulesInForm, settleOffers } from "../../blackjack/scripts/rules-form.js";
import { parameters } from "../../common/scripts/address.js";
import { readAmount } from "../../common/scripts/amounts.js";
import { part } from "../../common/scripts/dom.js";
import { control } from "../../common/scripts/form.js";
import { isClassic, partsOf, reaches, studiesOf } from "./sources.js";

/** @typedef {import("./sources.js").Offers} Offers */

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} offered
 * @param {string} otherwise What it takes if its value is not among them.
 */
function offer(select, offered, otherwise) {
  if (!offered.includes(select.value)) select.value = otherwise;
  for (const option of select.options) option.hidden = option.disabled = !offered.includes(option.value);
}

/**
 * A named game brings its rules, and rules bring the named game that has them. The address has the one or the other.
 * @param {HTMLFormElement} form
 * @param {Offers} offers
 * @param {any} changed
 * @returns {import("./sources.js").Table}
 */
function settleTable(form, offers, changed) {
  const [menu, rules] = [control(form, "game"), rulesInForm(form)];
  const names = Object.keys(rules);
  const rulesOf = (/** @type {string} */ game) => offers.games[game] && { ...offers.off, ...offers.games[game].rules };
  const typed = changed ? [] : names.filter((rule) => parameters().has(rule));
  if (changed === menu || (!changed && (parameters().has("game") || !typed.length))) {
    Object.assign(rules, rulesOf(menu.value), Object.fromEntries(typed.map((rule) => [rule, rules[rule]])));
  }
  const classic = known(form).games[CLASSIC];
  const own = Object.fromEntries(names.map((rule) => [rule, [rules[rule]]]));
  const counted = { ...classic, decks: classic.decks.filter((decks) => decks in offers.anchors) };
  const namedBy = () => [menu.value, ...Object.keys(offers.games)].find((game) => names.every((rule) => rulesOf(game)?.[rule] === rules[rule]));
  const isFixed = Boolean(namedBy()) && !isClassic(rules, offers);
  settleOffers(form, changed, rules, isFixed ? own : counted);
  const game = namedBy();
  menu.value = game ?? "";
  Object.assign(menu.options[0], { hidden: Boolean(game), disabled: Boolean(game) });
  if (game) for (const rule of names) control(form, rule).toggleAttribute("data-unsaved", true);
  const folded = part(form, "details");
  folded.hidden = isFixed;
  folded.open ||= !game && !studiesOf({ rules }, offers).length;
  return { game, rules };
}

/**
 * Any whole per cent within reach is on offer, and any share that a run has.
 * @param {HTMLSelectElement} select
 * @param {import("./sources.js").Studied[]} studies
 * @param {boolean} startsAfresh Whether a share that the table has no run for gives way to its usual one.
 */
function offerPenetrations(select, studies, startsAfresh) {
  const isRun = (/** @type {number} */ share) => studies.some(({ penetrations }) => penetrations.includes(share));
  if (startsAfresh && !studies[0].penetrations.includes(Number(select.value))) select.value = `${studies[0].usual}`;
  const offered = [...select.options]
    .map(({ value }) => value)
    .filter((value) => studies.some((study) => reaches(study, Number(value))))
    .filter((value) => value.length <= "0.75".length || value === select.value || isRun(Number(value)));
  offer(select, offered, `${studies[0].usual}`);
}

/** A player comes in no lower than they sit out. @param {any} enter @param {any} leave @param {any} changed */
function orderThresholds(enter, leave, changed) {
  const crossed = leave.value && (!enter.value || Number(enter.value) < Number(leave.value));
  if (crossed && changed === enter) leave.value = enter.value;
  else if (crossed || (changed === leave && !leave.value)) enter.value = leave.value;
}

/** The number of players is one way to give the pace. @param {any} players @param {any} pace @param {any} changed */
function matchPace(players, pace, changed) {
  const leads = changed ? changed === players : !parameters().has("pace");
  if (leads && players.value) pace.value = players.selectedOptions[0].dataset.pace;
  if (Number(players.selectedOptions[0].dataset.pace) !== readAmount(pace.value)) players.value = "";
}

/** @param {HTMLFormElement} form @param {any} [changed] */
export function settle(form, changed) {
  const names = ["game", "penetration", "system", "enter", "leave", "players", "pace"];
  const [game, penetration, system, enter, leave, players, pace] = names.map((name) => control(form, name));
  const offers = JSON.parse(form.dataset.offers ?? "");
  const every = studiesOf(settleTable(form, offers, changed), offers);
  matchPace(players, pace, changed);
  if (!every.length) return;
  const ways = every.flatMap((study) => study.ways);
  offer(system, ways, ways[0]);
  const studies = every.filter((study) => study.ways.includes(system.value));
  if (!changed && !parameters().has("penetration")) penetration.value = studies[0].usual;
  offerPenetrations(penetration, studies, changed === game);
  const counts = (studies[0].thresholds[partsOf(system.value).system] ?? []).map(String);
  for (const select of [enter, leave]) offer(select, ["", ...counts], "");
  orderThresholds(enter, leave, changed);
}
