/** The top-up at which a trade changes both sides' chances alike. */

import { CLEAR, direction } from "./estimates.js";

/** @import { Estimate } from "./estimates.js" */

/**
 * Found by halving the range, in steps of a banknote. A top-up is what I pay, so theirs is negative.
 * @param {(topUp: number) => Promise<Estimate>} leadAt How much more I gain than they do. It falls as I pay more.
 * @param {{entered: number, least: number, most: number, note: number}} amounts
 * @returns {Promise<{beyond: "me" | "them"} | {amount: number, margin: number}>} Who cannot afford it;
 *   or else the amount, which is the one entered if the games cannot tell that from fair.
 */
export async function fairTopUp(leadAt, { entered, least, most, note }) {
  const now = await leadAt(entered), iPayMore = now.value > 0;
  if (direction(now) === "level") return { amount: entered, margin: 0 };
  if (direction(await leadAt(iPayMore ? most : least)) === direction(now)) return { beyond: iPayMore ? "me" : "them" };

  // The range does not depend on what was entered, so the amount found seldom does.
  const tried = [{ amount: entered, ...now }];
  for (let low = Math.ceil(least / note), high = Math.floor(most / note); low <= high; ) {
    const middle = Math.floor((low + high) / 2), amount = middle * note;
    const settled = iPayMore ? amount <= entered : amount >= entered;
    const lead = settled ? now : await leadAt(amount);
    if (!settled) tried.push({ amount, ...lead });
    if (Math.abs(lead.value) <= lead.error) break;
    if (lead.value > 0) low = middle + 1;
    else high = middle - 1;
  }
  const [fair] = [...tried].sort((one, other) => Math.abs(one.value) - Math.abs(other.value));
  const distance = (/** @type {{amount: number}} */ each) => Math.abs(each.amount - fair.amount);
  const [unfair] = tried.filter((each) => each !== fair && direction(each) !== "level").sort((a, b) => distance(a) - distance(b));
  if (!unfair) return { amount: fair.amount, margin: 0 };
  const slope = Math.abs(unfair.value - fair.value) / distance(unfair);
  return { amount: fair.amount, margin: note * Math.ceil(Math.min((CLEAR * fair.error) / slope, most - least) / note) };
}
