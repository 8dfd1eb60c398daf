/** What every kind of answer about dice shows. */

import { query } from "../../common/scripts/address.js";
import { HOME, load } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { repairs } from "./alternatives.js";
import { gcd } from "./engine/counts.js";
import { MOST } from "./engine/faults.js";
import { shown } from "./spelling.js";

/**
 * @typedef {import("./reading.js").Source} Source
 * @typedef {{pages: Record<string, string>, dice: import("./engine/size.js").NamedDice}} Index
 *   `pages` has the address of each roll that has a page.
 */

/** So many characters on each side of a fault are quoted. */
const QUOTED = 120;

/** @returns {Promise<Index>} */
export const loadIndex = () => load("dice/index");

/** The calculator, with this question. @param {Source} source */
export const calculatorPath = ({ text, dialect }) => `dice/${query({ q: text, ...(dialect !== "oddsbook" && { dialect }) })}`;

/** @param {Source} source */
export const calculatorFor = (source) => new URL(calculatorPath(source), HOME);

/** @param {import("./engine/question.js").Bounds} bounds */
export function chanceView({ fewest, most, outOf }) {
  /** @param {(ways: bigint, outOf: bigint) => string} write */
  const each = (write) => [...new Set([fewest, most].map((ways) => write(ways, outOf)))].join(" – ");
  const [bounded, common] = [fewest !== most, gcd(fewest, outOf)];
  return {
    bounded,
    percent: each((ways) => say.chance(ways, outOf)),
    decimal: each(say.decimal),
    oneIn: fewest > 0n && each(say.oneIn),
    ways: each(say.whole),
    outOf: say.whole(outOf),
    fraction: !bounded && `${say.whole(fewest / common)}/${say.whole(outOf / common)}`,
  };
}

/** A reading with its figures. @param {import("./reading.js").Reading} reading @param {import("./solving.js").Solved} solved */
export const answerView = ({ asked, roll }, { bounds, mean, sd }) => ({
  asked: shown(asked),
  roll: shown(roll),
  mean,
  sd,
  unasked: !bounds,
  ...(bounds && chanceView(bounds)),
});

/**
 * Why a text is refused, with the text and any place in it, and what it may have meant.
 * @param {Source} source
 * @param {import("./engine/faults.js").RollError} fault
 * @param {Index["dice"]} dice
 * @param {(source: Source) => URL | string} [linkTo] Without it, nothing is suggested.
 */
export function faultView(source, fault, dice, linkTo) {
  const signs = [...source.text.slice(0, 2 * MOST.letters + 2)];
  const { kind, at = Math.min(signs.length, QUOTED) } = fault;
  const [first, end] = [Math.max(at - QUOTED, 0), at + 1 + QUOTED];
  const suggested = linkTo ? repairs(source, fault, dice) : [];
  return {
    kind,
    limits: kind === "big" && MOST,
    before: (first ? "…" : "") + signs.slice(first, at).join(""),
    sign: fault.at === undefined ? "" : (signs[at] ?? " "),
    after: signs.slice(fault.at === undefined ? at : at + 1, end).join("") + (end < signs.length ? "…" : ""),
    suggested: suggested.length > 0,
    repairs: suggested.map((each) => ({ text: each.text, label: each.label, link: linkTo?.(each) })),
  };
}
