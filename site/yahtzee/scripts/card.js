/** What to hold or score, with the reader's card. The form keeps the card through a game. */

import { part, parts } from "../../common/scripts/dom.js";
import { calculator, control, stateOf } from "../../common/scripts/form.js";
import { dieView } from "../../common/scripts/pieces.js";
import { adviceFor, chancesAround, isPossible, loadCards, loadValues } from "./cards.js";
import { listenToKeys, trayView } from "./tray.js";

/** @typedef {import("../../common/scripts/form.js").State} State */

/** @param {string} filled */
const keysIn = (filled) => filled.split(",").filter(Boolean);

/** An empty field is no points. @param {string} typed */
const pointsIn = (typed) => (/^\d{0,4}$/.test(typed.trim()) ? Number(typed) : NaN);

/** The form's values once a choice has been made. @param {any} choice @param {State} state @param {number} rolls */
function made({ keep, box, score, extra, after }, state, rolls) {
  if (!box) return { faces: [...keep].join(" "), rolls_left: Number(state.rolls_left) - 1 };
  return {
    filled: [...keysIn(state.filled), box].join(","),
    upper: after.upper,
    lower: pointsIn(state.lower) + extra + score - (after.upper - pointsIn(state.upper)),
    scored: after.scored ? "yes" : (state.scored ?? ""),
    faces: "",
    rolls_left: rolls - 1,
  };
}

/** @param {any} choice @param {State} state @param {number} rolls */
const choiceView = (choice, state, rolls) => ({
  ...choice,
  dice: choice.keep && [...choice.keep].map(dieView),
  none: choice.keep === "",
  holds: !choice.box,
  button: { "data-sets": JSON.stringify(made(choice, state, rolls)) },
});

/** @param {State} state @param {{dice: number, rolls: number}} turn */
async function viewOf(state, { dice, rolls }) {
  const card = (await loadCards()).find((each) => each.card === state.rules);
  const [keys, filled] = [card.boxes.map((/** @type {any} */ { box }) => box), keysIn(state.filled)];
  const [upper, lower] = [pointsIn(state.upper), pointsIn(state.lower)];
  const open = keys.filter((/** @type {string} */ box) => !filled.includes(box));
  const canEarnBonus = card.yahtzee_bonus > 0 && filled.includes(card.yahtzee_box);
  const position = { open, upper, scored: canEarnBonus && Boolean(state.scored) };
  const { faces, miscounted, ...tray } = trayView(state.faces, dice);
  const view = { ...tray, filled: keys.length - open.length, holdsZero: canEarnBonus && !position.scored };
  const stray = filled.find((box) => !keys.includes(box));
  if (stray) return { ...view, stray: stray.slice(0, 40) };
  if (Number.isNaN(upper + lower)) return { ...view, notPoints: { text: (Number.isNaN(upper) ? state.upper : state.lower).slice(0, 40) } };
  if (!isPossible(card, position, dice)) return { ...view, noSubtotal: { upper } };
  if (lower && card.boxes.every((/** @type {any} */ { box, face }) => face || open.includes(box))) return { ...view, noLower: true };
  const soFar = upper + lower + (upper >= card.upper_bonus_at ? card.upper_bonus : 0);
  if (!open.length) return { ...view, over: { soFar, share: (await chancesAround(card.card, soFar))[">="] } };
  if (!faces && miscounted?.given === 0) {
    return { ...view, waiting: true, outlook: { soFar, final: soFar + (await loadValues(card, [open]))(position) } };
  }
  if (!faces) return miscounted && miscounted.given < dice ? { ...view, wanted: dice - miscounted.given } : { ...view, miscounted };
  const all = (await adviceFor(card, position, faces, Number(state.rolls_left))).map((choice) => choiceView(choice, state, rolls));
  return { ...view, all, best: all[0], second: all[1], outlook: { soFar, final: soFar + all[0].points } };
}

/** Keeps the ticks, the list of filled boxes and the Yahtzee box's state in step. @param {HTMLFormElement} form @param {any} [changed] */
function settle(form, changed) {
  const [filled, scored] = ["filled", "scored"].map((name) => control(form, name));
  for (const each of parts(form, "[data-card]")) each.hidden = each.dataset.card !== control(form, "rules").value;
  const sheet = part(form, "[data-card]:not([hidden])");
  const [ticks, bonusBox] = [parts(sheet, "input"), sheet.querySelector("[data-earns-bonus]")];
  if (!ticks.includes(changed)) for (const tick of ticks) tick.checked = keysIn(filled.value).includes(tick.value);
  // A box that these rules lack stays in the list, so that a change of rules loses nothing.
  const others = keysIn(filled.value).filter((box) => !ticks.some(({ value }) => value === box));
  if (ticks.includes(changed)) filled.value = [...others, ...ticks.flatMap(({ checked, value }) => (checked ? [value] : []))].join(",");
  scored.closest("label").hidden = !bonusBox?.checked;
  if (bonusBox && !bonusBox.checked) scored.checked = false;
}

/** @param {HTMLElement} root */
export function start(root) {
  const [form, undo] = [part(root, "form"), part(root, "[data-undo]")];
  const turn = { dice: Number(root.dataset.dice), rolls: Number(root.dataset.rolls) };
  const update = calculator(root, (state) => viewOf(state, turn), settle);
  listenToKeys(root, turn.dice, update);

  /** @type {State[]} */
  const earlier = [];
  root.addEventListener("click", (/** @type {any} */ { target }) => {
    const button = target.closest("[data-sets], [data-undo]");
    // A second tap must not make the old dice's choice again.
    if (!button || root.getAttribute("aria-busy") === "true") return;
    const values = button === undo ? earlier.pop() : JSON.parse(button.dataset.sets);
    if (button !== undo) earlier.push({ scored: "", ...stateOf(form) });
    for (const [name, value] of Object.entries(values))
      Object.assign(control(form, name), name === "scored" ? { checked: !!value } : { value });
    undo.disabled = !earlier.length;
    update();
    part(root, ".keypad").scrollIntoView({ block: "nearest" });
  });
}
