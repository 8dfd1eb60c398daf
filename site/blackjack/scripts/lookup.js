/** The hand lookup's form. */

import { query } from "../../common/scripts/address.js";
import { part } from "../../common/scripts/dom.js";
import { calculator, control } from "../../common/scripts/form.js";
import { FACE_DOWN, cardView } from "../../common/scripts/pieces.js";
import { faceView, readCards, rowOf, totalOf } from "./cards.js";
import { cellInWords, cellName, cellsOf, playInWords, rowInWords } from "./chart.js";
import { findGame, loadIndex, rulesIn } from "./games.js";
import { columnOf, lookUp, showing } from "./hand.js";
import { operateKeypad } from "./keypad.js";
import { gameInWords, offer, rulesInForm, rulesInWords, settleRules, unlisted } from "./rules-form.js";

const DEALERS = ["upcard", "hole"];

/**
 * Each of the dealer's cards is asked for where it shows.
 * @param {HTMLFormElement} form
 * @param {Element} [changed]
 */
function settle(form, changed) {
  settleRules(form, changed);
  for (const [place, name] of DEALERS.entries()) {
    const card = control(form, name);
    offer(form, name, place < showing(rulesInForm(form)) ? [...card.options].map(({ value }) => value) : [], card.value);
  }
  // A stake belongs to the rules that it was chosen under.
  if (changed?.closest("details")) control(form, "stake").value = "bet";
  const stake = control(form, "stake");
  stake.toggleAttribute("data-unsaved", stake.value === "bet");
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
    const shown = DEALERS.slice(0, showing(rules)).map((name) => state[name]);
    const total = rowInWords(Object.values(totalOf(cards)).join(" "), words);
    const reading = {
      hand: cards.length > 0 && { faces: faces.join(" "), name: shown.length ? cellInWords(total, shown.join(","), words) : total },
      tray: { own: faces.map(faceView), dealer: shown.length ? shown.map((rank, at) => cardView(rank, at + 2)) : FACE_DOWN },
      classic: found.classic,
      variant: found.variant,
      draw: () => offer(form, "stake", stakes, "bet"),
    };
    if (cards.length < 2) return { ...reading, short: true };
    if (totalOf(cards).total > 21) return { ...reading, bust: true };
    const view = await lookUp(found, rules, { cards, faces }, shown, state.stake);
    const cell = cellName(rowOf(cards), columnOf(shown, cards.length), state.stake);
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
  operateKeypad(root, calculator(root, answer, settle));
}
