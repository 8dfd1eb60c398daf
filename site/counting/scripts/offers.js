/** Keeps the planner's controls consistent with its game, and with one another. */

import { parameters } from "../../common/scripts/address.js";
import { readAmount } from "../../common/scripts/amounts.js";
import { control } from "../../common/scripts/form.js";

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} offered
 * @param {string} otherwise What it takes if its value is not among them.
 */
function offer(select, offered, otherwise) {
  if (!offered.includes(select.value)) select.value = otherwise;
  for (const option of select.options) option.hidden = option.disabled = !offered.includes(option.value);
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
  const { usual, penetrations, ways, thresholds } = JSON.parse(form.dataset.offers ?? "")[game.value];
  if (!changed && !parameters().has("penetration")) penetration.value = usual;
  offer(penetration, penetrations, usual);
  offer(system, ways, ways[0]);
  const counts = (thresholds[system.value.split("+")[0]] ?? []).map(String);
  for (const select of [enter, leave]) offer(select, ["", ...counts], "");
  orderThresholds(enter, leave, changed);
  matchPace(players, pace, changed);
}
