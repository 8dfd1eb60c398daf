/** Oczko under the reader's own rules, and with the reader's cards. */

import { part, parts } from "../../common/scripts/dom.js";
import { calculator, control } from "../../common/scripts/form.js";
import { readCards, wordsIn } from "./cards.js";
import { chartFor, gamesFor, packFor } from "./games.js";
import { valuesOf } from "./values.js";

/**
 * @param {string} text
 * @param {import("./hands.js").Pack} pack
 * @param {import("./games.js").Rules} rules
 * @param {Record<string, any>[]} chart
 */
function handView(text, pack, rules, chart) {
  const { cards, fault } = readCards(wordsIn(text), pack);
  if (fault || cards.length < 2) return { fault, waiting: !fault };
  const { choice, ...hand } = valuesOf(cards, pack, rules);
  if (!choice) return { hand: { ...hand, waits: !hand.wins && !hand.isBust } };
  const offChart = chart.some(({ total, play }) => total === hand.total && play !== choice.play);
  return { hand: { ...hand, choice: { ...choice, offChart, margin: Math.abs(choice.draw - hand.stand) } } };
}

/** From the first total that has a risk, with the stops marked. @param {Record<string, any>[]} chart */
function chartView(chart) {
  const first = chart.findIndex(({ p_bust, play }) => p_bust > 0 || play === "stand");
  return chart.slice(first).map((row) => ({ ...row, attributes: { class: row.play === "stand" ? "chosen" : "" } }));
}

/** @param {HTMLElement} root */
export function start(root) {
  const [field, keys] = [control(part(root, "form"), "cards"), parts(root, "[data-card]")];
  const update = calculator(root, async ({ cards, ...rules }) => {
    const [[game], chart, pack] = await Promise.all([gamesFor(rules), chartFor(rules), packFor(rules)]);
    return {
      game,
      banker: game.gain < 0 && { gain: -game.gain },
      player: game.gain >= 0,
      chart: chartView(chart),
      ...handView(cards, pack, rules, chart),
      draw() {
        for (const key of keys) key.hidden = !pack.some(({ card }) => card === key.dataset.card);
      },
    };
  });

  /** @param {HTMLElement} button @param {(words: string[]) => string[]} change */
  const onTap = (button, change) =>
    button.addEventListener("click", () => {
      field.value = change(wordsIn(field.value)).join(" ");
      update();
    });
  for (const key of keys) onTap(key, (words) => [...words, key.value]);
  onTap(part(root, '[data-action="undo"]'), (words) => words.slice(0, -1));
  onTap(part(root, '[data-action="clear"]'), () => []);
}
