/** How good a final score is. */

import { calculator } from "../../common/scripts/form.js";
import { say } from "../../common/scripts/numbers.js";
import { chancesAround } from "./cards.js";

/** @param {HTMLElement} root */
export function start(root) {
  calculator(root, async ({ rules, score }) => {
    if (!score.trim()) return {};
    if (!/^\d{1,4}$/.test(score.trim())) return { notPoints: { text: score.slice(0, 40) } };
    const chances = await chancesAround(rules, Number(score));
    return { found: { score: Number(score), atLeast: say.chance(chances[">="]), below: say.chance(chances["<"]) } };
  });
}
