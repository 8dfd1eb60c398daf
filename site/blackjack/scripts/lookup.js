/** The hand lookup's form. */

import { parameters, query } from "../../common/scripts/address.js";
import { part, parts } from "../../common/scripts/dom.js";
import { calculator, control } from "../../common/scripts/form.js";
import { cardView } from "../../common/scripts/pieces.js";
import { readCards, rowOf, totalOf } from "./cards.js";
import { cellName, cellsOf, playInWords } from "./chart.js";
import { findGame, loadIndex, rulesIn } from "./games.js";
import { columnOf, lookUp } from "./hand.js";
import { gameInWords, offer, rulesInWords, settleRules, unlisted } from "./rules-form.js";

/**
 * The dealer's second card is asked for where it shows.
 * @param {HTMLFormElement} form
 * @param {Element} [changed]
 */
function settle(form, changed) {
  settleRules(form, changed);
  const hole = control(form, "hole");
  const isExposed = control(form, "hole_card").value === "exposed";
  offer(form, "hole", isExposed ? [...hole.options].map(({ value }) => value) : [], hole.value);
  // A stake belongs to the rules that it was chosen under.
  if (changed?.closest("details")) control(form, "stake").value = "bet";
  const stake = control(form, "stake");
  stake.toggleAttribute("data-unsaved", stake.value === "bet");
}

/** With its own suit, if one was typed. @param {string} face @param {number} place */
function faceView(face, place) {
  const [, rank, suit] = /** @type {RegExpMatchArray} */ (face.match(/^(.*?)([♠♥♦♣])?$/));
  return cardView(rank, place, suit);
}

/** @param {HTMLElement} root */
export function start(root) {
  const [form, words] = [part(root, "form"), JSON.parse(root.dataset.words ?? "")];

  /** @param {import("../../common/scripts/form.js").State} state */
  async function answer(state) {
    const { cards, faces, unread } = readCards(state.cards);
    if (unread) return { unread };
    const index = await loadIndex();
    const rules = rulesIn(state, index);
    const found = await findGame(rules);
    if (!found) return unlisted(form, rules);
    const stakes = found.chart.parts.map(({ stake }) => stake);
    if (!stakes.includes(state.stake)) {
      control(form, "stake").value = "bet";
      return { badAddress: `stake=${state.stake}` };
    }
    const shown = rules.hole_card === "exposed" ? [state.upcard, state.hole] : [state.upcard];
    const reading = {
      hand: cards.length > 0 && { faces: faces.join(" "), ...totalOf(cards), upcard: shown.join(",") },
      tray: { own: faces.map(faceView), dealer: shown.map((rank, at) => cardView(rank, at + 2)) },
      classic: found.classic,
      variant: found.variant,
      draw: () => offer(form, "stake", stakes, "bet"),
    };
    if (cards.length < 2) return { ...reading, short: true };
    if (totalOf(cards).total > 21) return { ...reading, bust: true };
    const view = await lookUp(found, rules, { cards, faces }, shown, state.stake);
    const cell = cellName(rowOf(cards), columnOf(shown), state.stake);
    const place = !view.natural && cellsOf(found.chart).has(cell) && { cell };
    return {
      ...reading,
      ...view,
      charted: view.play && playInWords(view.play, words),
      explorer: place ? `../${query(place)}#chosen` : "../#strategy",
      rulesInWords: rulesInWords(form, rules),
      name: gameInWords(form),
    };
  }
  const update = calculator(root, answer, settle);

  const field = control(form, "cards");
  let chosen = parameters().has("cards");
  field.addEventListener("input", () => (chosen = true));
  for (const key of parts(root, ".keypad button")) {
    key.addEventListener("click", () => {
      const held = readCards(field.value).faces;
      // The first card that is tapped takes the place of the example.
      if (key.value === "back") field.value = held.slice(0, -1).join(" ");
      else field.value = key.value && [...(chosen ? held : []), key.value].join(" ");
      chosen = true;
      update();
    });
  }
}
