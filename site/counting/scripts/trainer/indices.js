/** The drill for the index plays. */

import { actionIn, cellInWords, cellName, rowInWords } from "../../../blackjack/scripts/chart.js";
import { CLASSIC } from "../../../blackjack/scripts/offers.js";
import { known, rulesInForm, rulesInWords, settleOffers } from "../../../blackjack/scripts/rules-form.js";
import { drill } from "../../../blackjack/scripts/trainer/drill.js";
import { OF_THREE, OF_TWO, SHOWN, chanceOf, dealtFrom } from "../../../blackjack/scripts/trainer/hands.js";
import { pick } from "../../../blackjack/scripts/trainer/picking.js";
import { part } from "../../../common/scripts/dom.js";
import { control } from "../../../common/scripts/form.js";
import { cardOf } from "../sources.js";

/**
 * @typedef {import("../../../blackjack/scripts/trainer/drill.js").Item} Item
 * @typedef {object} Index
 * @property {string} name
 * @property {object} label
 * @property {import("../../../blackjack/scripts/trainer/hands.js").Deal[]} deals
 * @property {string} upcard
 * @property {string[]} sides The action below the index, and from it up.
 * @property {number[]} counts Where the first of those starts, the index, and where the second ends.
 * @property {number} slope What a point of count is worth to the choice, in bets.
 */

/** A hand is dealt at these distances from its index. */
const NEAR = [-2, -1, 0, 1];

/** @param {Index} index @param {string} way @returns {Item} */
function itemOf({ name, label, deals, upcard, sides: [below, above], counts: [lowest, index, beyond], slope }, way) {
  const shown = SHOWN[upcard] ?? [];
  return {
    key: `${way}/${name}-${above}-${index}`,
    often: chanceOf(deals) * chanceOf(shown),
    cost: slope,
    label,
    deal() {
      const count = pick(NEAR.map((gap) => index + gap).filter((each) => lowest <= each && each < beyond));
      const [best, other] = count >= index ? [above, below] : [below, above];
      // The two plays are level near the index, and a count stands for all that round down to it.
      const costs = { [best]: 0, [other]: slope * Math.abs(count + 0.5 - index) };
      return { tray: { own: dealtFrom(deals), dealer: dealtFrom(shown) }, best, costs, more: { count, index, above } };
    },
  };
}

/**
 * Where only a cell's second letter changes, its hand has three cards.
 * @param {import("../sources.js").Card} card
 * @param {import("../../../blackjack/scripts/chart.js").Words} words
 * @returns {Index[]}
 */
function indicesOf({ ranges }, words) {
  return ranges.flatMap(({ hand, upcard, play, from_count, gain_per_count = 0 }, at) => {
    if (from_count === null) return [];
    const sidesFor = (/** @type {(action: string) => boolean} */ isAllowed) => [ranges[at - 1].play, play].map((each) => actionIn(each, isAllowed));
    const long = new Set(sidesFor(() => true)).size === 1;
    const [sides, deals] = long ? [sidesFor((action) => action === "hit"), OF_THREE[hand]] : [sidesFor(() => true), OF_TWO[hand]];
    if (!deals || sides[0] === sides[1]) return [];
    const counts = [ranges[at - 1].from_count ?? -Infinity, from_count, ranges[at + 1]?.from_count ?? Infinity];
    return { name: cellName(hand, upcard), label: { name: cellInWords(rowInWords(hand, words), upcard, words), long }, deals, upcard, sides, counts, slope: gain_per_count };
  });
}

/** @param {import("../sources.js").Card} card @param {string} name Insurance in words. It goes by no hand. @returns {Index[]} */
function insuranceOf({ insureFrom, insuranceSlope = 0 }, name) {
  if (insureFrom === null) return [];
  const [deals, counts] = [Object.values(OF_TWO).flatMap((each) => each ?? []), [-Infinity, insureFrom, Infinity]];
  return [{ name: "any", label: { name }, deals, upcard: "A", sides: ["decline", "insurance"], counts, slope: insuranceSlope }];
}

/** @param {HTMLElement} root */
export function start(root) {
  const [form, words] = [part(root, "form"), JSON.parse(root.dataset.words ?? "")];
  /** @param {import("../../../common/scripts/form.js").State} state */
  async function prepare({ system: way }) {
    const rules = rulesInForm(form);
    const card = await cardOf({ rules }, way);
    if (!card) return { uncounted: true };
    const indices = [...insuranceOf(card, cellInWords(root.dataset.insurance ?? "", "A", words)), ...indicesOf(card, words)];
    const floored = "balanced" in control(form, "system").selectedOptions[0].dataset;
    return { items: indices.map((index) => itemOf(index, way)), floored, running: !floored, rulesInWords: rulesInWords(form, rules) };
  }
  part(root, '[data-action="usual"]').addEventListener("click", () => location.assign(location.pathname));
  const classic = known(form).games[CLASSIC];
  const offers = { ...classic, decks: classic.decks.filter((decks) => decks !== "inf") };
  drill(root, "indices", prepare, (_, changed) => settleOffers(form, changed, rulesInForm(form), offers));
}
