/** The house edge of the rules in the form. */

import { load } from "../data.js";
import { calculator } from "../form.js";
import { say } from "../numbers.js";

/** Aces cannot be resplit in a game of two hands: the control that was not touched gives way. */
function settle({ elements: { split_hands: hands, resplit_aces: resplit } }, changed) {
  if (hands.value !== "2" || resplit.value !== "true") return;
  const more = [...hands.options].find((option) => option.value !== "2");
  if (changed === resplit && more) hands.value = more.value;
  else resplit.value = "false";
}

/** @param {HTMLElement} root */
export function start(root) {
  const shardRules = root.dataset.shardRules.split(" ");
  async function answer(rules) {
    const shard = await load(`blackjack/${shardRules.map((name) => rules[name]).join("_")}`);
    const game = shard[Object.values(rules).join("_")];
    if (!game) return { unlisted: true };
    return { variant: game.variant, edge_composition: say.percent(game.edge_composition, 3) };
  }
  calculator(root, answer, settle);
}
