/** The chance that a roll meets a target. */

import { HOME, load } from "../data.js";
import { calculator } from "../form.js";
import { say } from "../numbers.js";

const CONDITIONS = {
  exactly: (total, target) => total === target,
  "at-least": (total, target) => total >= target,
  "at-most": (total, target) => total <= target,
  "more-than": (total, target) => total > target,
  "less-than": (total, target) => total < target,
};

/** @param {HTMLElement} root */
export function start(root) {
  const listed = root.dataset.rolls.split(" ");
  calculator(root, async ({ dice, sides, condition, target }) => {
    const name = `${dice}d${sides}`;
    if (!/^-?\d+$/.test(target)) return { badTarget: true };
    if (!listed.includes(name)) return { unlisted: true };
    const roll = await load(`dice/${name}`);
    const outOf = BigInt(roll.outOf);
    const ways = roll.ways
      .filter((_, index) => CONDITIONS[condition](roll.lowest + index, Number(target)))
      .reduce((sum, count) => sum + BigInt(count), 0n);
    return {
      percent: say.chance(ways, outOf),
      decimal: say.decimal(ways, outOf),
      oneIn: say.oneIn(ways, outOf),
      ways: say.whole(ways),
      outOf: say.whole(outOf),
      page: new URL(`dice/${name}/`, HOME),
    };
  });
}
