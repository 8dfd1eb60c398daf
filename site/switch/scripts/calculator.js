/** Blackjack Switch under the reader's own rules, and whether to switch the reader's own cards. */

import { faceView, readCards, rowOf } from "../../blackjack/scripts/cards.js";
import { cellName, cellsOf, keyTo, playInWords, withCells } from "../../blackjack/scripts/chart.js";
import { operateKeypad } from "../../blackjack/scripts/keypad.js";
import { part } from "../../common/scripts/dom.js";
import { calculator, control } from "../../common/scripts/form.js";
import { listed } from "../../common/scripts/search/answers.js";
import { RULES, adviceOn, arranged, findTable, isNatural } from "./tables.js";

const CARDS = 4;

/**
 * Aces are not resplit where nothing is. The control that was not touched gives way.
 * @param {HTMLFormElement} form
 * @param {Element} [changed]
 */
function settle(form, changed) {
  const [hands, aces] = [control(form, "split_hands"), control(form, "resplit_aces")];
  if (aces.value !== "true" || Number(hands.value) > 2) return;
  if (changed === aces) hands.selectedIndex = hands.length - 1;
  else aces.value = "false";
}

/** @param {import("../../blackjack/scripts/chart.js").Chart} chart */
function chartView(chart) {
  const [{ tables }] = withCells(chart, ({ play }) => ({ play, attributes: { "data-play": play } }));
  return { tables, key: keyTo(chart.key.plays.map(({ play }) => play), false) };
}

/**
 * @param {import("../../common/scripts/form.js").State} state
 * @param {import("./tables.js").Table} table
 * @param {import("../../blackjack/scripts/chart.js").Words & {natural: string}} words
 */
async function adviceView(state, { chart }, words) {
  const { cards, faces, unread } = readCards(state.cards);
  if (unread) return { unread };
  const views = faces.map(faceView);
  const tray = { one: views.slice(0, 2), other: views.slice(2, CARDS), dealer: [faceView(state.upcard, 1)] };
  if (cards.length !== CARDS) return { tray, notFour: true };
  const advice = await adviceOn(cards, state.upcard, state);
  if (!advice) return { tray, impossible: true };

  /** @param {string[]} hand @param {string} way */
  const playOf = (hand, way) =>
    isNatural(hand, way, state) ? words.natural : playInWords(cellsOf(chart).get(cellName(rowOf(hand), state.upcard))?.play ?? "", words);
  const ways = /** @type {const} */ (["keep", "switch"]).map((way) => ({
    way,
    value: advice[way],
    attributes: way === advice.decision ? { class: "chosen" } : {},
    hands: arranged(cards)[way].map((hand, at) => ({ faces: arranged(faces)[way][at].join(","), play: playOf(hand, way) })),
  }));
  return { tray, advice: { ...advice, ways } };
}

/** @param {HTMLElement} root */
export function start(root) {
  const [form, words] = [part(root, "form"), JSON.parse(root.dataset.words ?? "")];
  const inWords = (/** @type {HTMLSelectElement} */ { labels, selectedOptions }) => `${labels[0].firstChild?.textContent?.trim()}: ${selectedOptions[0].text}`;

  /** @param {import("../../common/scripts/form.js").State} state */
  async function answer(state) {
    const table = await findTable(state);
    if (!table) return { unlisted: true };
    const rulesInWords = listed(...RULES.map((rule) => inWords(control(form, rule))));
    return { ...table, chart: chartView(table.chart), rulesInWords, ...(await adviceView(state, table, words)) };
  }
  operateKeypad(root, calculator(root, answer, settle), CARDS);
}
