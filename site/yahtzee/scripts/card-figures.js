/** The figures that answer a question about a score card: what to hold or score, and how good a score is. */

import { say } from "../../common/scripts/numbers.js";
import { filled, listed } from "../../common/scripts/search/answers.js";
import { adviceFor, chancesAround, isPossible } from "./cards.js";

export { loadCards } from "./cards.js";

/** @typedef {import("../../common/scripts/search/answers.js").Answer} Answer */

/**
 * @param {{card: any, faces: string[], left: number, filled: string[], scored: boolean, upper: number, isPar: boolean}} asked
 *   `isPar` says that the subtotal was not given.
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function advice({ card, faces, left, filled: done, scored, upper, isPar }, phrases) {
  const boxes = card.boxes.filter((/** @type {any} */ { box }) => !done.includes(box));
  const position = { open: boxes.map((/** @type {any} */ { box }) => box), upper, scored };
  if (left >= phrases.turn.rolls || !boxes.length) return [];
  if (!isPossible(card, position, faces.length)) return [{ missing: filled(phrases.noSubtotal, { points: upper }) }];
  const [best, second] = await adviceFor(card, position, faces, left);
  const said = (/** @type {typeof best} */ { keep = "", name, score }) =>
    name ? filled(phrases.write, { box: name, score }) : keep ? filled(phrases.keep, { dice: [...keep].join(" ") }) : phrases.none;
  const ownCard = listed(
    filled(phrases.openBoxes, { boxes: boxes.map((/** @type {any} */ { name }) => name).join(", ") }),
    filled(isPar ? phrases.parSubtotal : phrases.subtotal, { points: upper }),
    card.yahtzee_bonus && done.includes(card.yahtzee_box) && phrases.yahtzeeBox[Number(scored)],
  );
  return [
    {
      question: listed(filled(phrases.position, { faces: faces.join(" "), left }), card.name),
      answer: said(best),
      detail: [
        filled(phrases.toCome, { points: say.fixed(best.points, 2) }),
        second ? filled(phrases.second, { choice: said(second), cost: say.fixed(second.cost, 2) }) : "",
      ].join(" "),
      assumed: done.length ? ownCard : phrases.emptyCard,
    },
  ];
}

/** @param {{card: any, score: number, compare: "=" | "<" | ">" | "<=" | ">="}} asked @param {any} phrases @returns {Promise<Answer[]>} */
export async function scoreChance({ card, score, compare }, phrases) {
  const chance = (await chancesAround(card.card, score))[compare];
  const question = listed(filled(phrases.score[compare], { score }), card.name);
  return [{ question, answer: say.chance(chance), chance, detail: filled(phrases.bestPlay, { mean: say.fixed(card.mean, 1) }) }];
}
