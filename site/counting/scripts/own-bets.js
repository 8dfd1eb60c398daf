/** A reader's own ramp, as text: `1:2 3:8` is two units from a count of +1, and eight from +3. */

/** @typedef {{count: number, units: number}} Raise */

/** A comma is a decimal one, unless a colon shows that a count follows it. */
const RAISE = /(?<![\d.:=+−-])([+−-]?\d{1,3})\s*[:=]\s*(\d{1,4}(?:[.,]\d{1,2})?)(?![\d.]|\s*[:=])/g;

/**
 * @param {string} text
 * @returns {{raises: Raise[], unread?: string}} The raises from the lowest count up.
 */
export function readBets(text) {
  const raises = [...text.matchAll(RAISE)].map(([, count, units]) => ({
    count: Number(count.replace("−", "-")),
    units: Number(units.replace(",", ".")),
  }));
  const whole = /^[\s,;]*(?:x(?:[\s,;]+|$))*$/.test(text.replaceAll("x", "?").replace(RAISE, "x"));
  const distinct = new Set(raises.map(({ count }) => count)).size === raises.length;
  if (!whole || !distinct || !raises.length) return { raises: [], unread: text.slice(0, 40) };
  return { raises: raises.sort((one, other) => one.count - other.count) };
}

/** Below the first raise the bet is one unit. @param {Raise[]} raises @param {number} count */
export const unitsAt = (raises, count) => raises.filter((raise) => raise.count <= count).at(-1)?.units ?? 1;

/** @param {Raise[]} raises */
export const writeBets = (raises) => raises.map(({ count, units }) => `${count}:${units}`).join(" ");
