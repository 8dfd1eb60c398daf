/** What the worker does: from rolls to the figures that a page shows or saves. */

import { workbookOf } from "../../common/scripts/spreadsheet.js";
import { gcd, range, shareOf, sum } from "./engine/counts.js";
import { read } from "./engine/notation.js";
import { charted, listed, planned } from "./engine/odds.js";
import { boundsOf, Question } from "./engine/question.js";
import { casualties } from "./ready/casualties.js";

/**
 * @typedef {import("./engine/distribution.js").Distribution} Distribution
 * @typedef {import("./engine/size.js").NamedDice} NamedDice
 * @typedef {"exactly" | "at-least" | "at-most"} Measure
 * @typedef {import("./reading.js").Source & {name?: string}} Named With the roll as its reader spells it.
 * @typedef {{sources: Named[], dice: NamedDice, measure?: Measure, wounds?: number}} Request
 * @typedef {{first: number, last: number, chance: number}} Bar
 * @typedef {{mean: number, sd: number, bounds?: import("./engine/question.js").Bounds, bars?: Bar[]}} Solved
 */

const [MOST_BARS, MOST_TARGETS, MOST_SAVED_TARGETS, MOST_REMEMBERED] = [280, 40, 5000, 200];
/** What is drawn leaves out this much of an exploding roll. */
const UNSEEN = 1e-3;

/** A new target needs no new work. @type {Map<string, Distribution>} */
const remembered = new Map();

/** @param {import("./engine/roll.js").Roll} roll @param {import("./engine/size.js").Setting} setting */
function oddsOf(roll, setting) {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  return roll.rememberedOdds({ ...setting, knownOdds: remembered });
}

/** Where a tail could add to a chance, it is what is sure. @type {(odds: Distribution, measure: Measure) => (total: number) => number} */
function chanceOf(odds, measure) {
  const share = shareOf(odds.outOf);
  return (total) => share(odds.within(measure === "at-most" ? -Infinity : total, measure === "at-least" ? Infinity : total));
}

/** @param {Distribution} odds */
function momentsOf(odds) {
  const [share, items] = [shareOf(odds.outOf), odds.items()];
  const mean = share(sum(items.map(([total, ways]) => BigInt(total) * ways)));
  return { mean, sd: Math.sqrt(items.reduce((all, [total, ways]) => all + (total - mean) ** 2 * share(ways), 0)) };
}

/** The totals that can come up, short of an exploding roll's far ends. @param {Distribution} odds */
function totalsSeen(odds) {
  const [above, below] = [chanceOf(odds, "at-least"), chanceOf(odds, "at-most")];
  const totals = odds.items().map(([total]) => total);
  const seen = (/** @type {number} */ total) =>
    (odds.beyond[1] < Infinity || above(total) > UNSEEN) && (odds.beyond[0] > -Infinity || below(total) > UNSEEN);
  return totals.filter(seen);
}

/** Where there are too many totals, a bar stands for several, at the highest of their chances. @param {Distribution} odds @param {Measure} measure */
function barsOf(odds, measure) {
  const [totals, chance] = [totalsSeen(odds), chanceOf(odds, measure)];
  const width = Math.ceil((totals[totals.length - 1] - totals[0] + 1) / MOST_BARS);
  /** @type {Bar[]} */
  const bars = [];
  for (const total of totals) {
    const bar = bars.at(-1);
    if (totals.length <= MOST_BARS || !bar || total >= bar.first + width) bars.push({ first: total, last: total, chance: chance(total) });
    else Object.assign(bar, { last: total, chance: Math.max(bar.chance, chance(total)) });
  }
  return bars;
}

/** @param {import("./reading.js").Source} source @param {NamedDice} dice */
function worked({ text, dialect }, dice) {
  const { asked } = read(text, dialect);
  const [{ setting, size }, roll] = [planned(asked, dice), charted(asked, dice)];
  // A plain comparison works out its left side anyway.
  const odds = oddsOf(roll, roll === asked || asked instanceof Question ? setting : planned(roll, dice).setting);
  if (!asked.asks) return { odds };
  const { fewest, most, outOf } = boundsOf(oddsOf(asked, setting));
  const common = size.even ? 1n : gcd(gcd(fewest, outOf), most);
  return { odds, bounds: { fewest: fewest / common, most: most / common, outOf: outOf / common } };
}

/** @param {Request} request @param {number} most How many targets, at round steps if need be. */
function grid({ sources, dice, measure = "at-least" }, most) {
  const all = sources.map((source) => worked(source, dice));
  const totals = [...new Set(all.flatMap(({ odds }) => totalsSeen(odds)))].sort((a, b) => a - b);
  const [low, high] = [totals[0], totals[totals.length - 1]];
  const step = range(0, 40).map((at) => [1, 2, 5][at % 3] * 10 ** Math.floor(at / 3)).find((each) => each * most > high - low) ?? 1;
  const spaced = () => range(Math.ceil(low / step), Math.floor(high / step) + 1).map((at) => at * step);
  const chances = all.map(({ odds }) => chanceOf(odds, measure));
  const rows = (totals.length <= most ? totals : spaced()).map((target) => ({
    target,
    chances: chances.map((chance) => chance(target)),
  }));
  return { rows, columns: all.map(({ odds, bounds }) => ({ bounds, ...momentsOf(odds) })) };
}

export const TASKS = {
  /** With a `measure`, each has the bars of its chart. @param {Request} request @returns {Solved[]} */
  answers: ({ sources, dice, measure }) =>
    sources.map((source) => {
      const { odds, bounds } = worked(source, dice);
      return { bounds, ...momentsOf(odds), bars: measure && barsOf(odds, measure) };
    }),

  /** Every total of each roll. @param {Request} request */
  outcomesBook({ sources, dice }) {
    const rows = sources.flatMap(({ text, dialect, name = text }) => {
      const roll = charted(read(text, dialect).asked, dice);
      const { setting, size } = planned(roll, dice);
      const odds = listed(oddsOf(roll, setting), size.even);
      const chances = /** @type {Measure[]} */ (["exactly", "at-least", "at-most"]).map((each) => chanceOf(odds, each));
      return odds.items().map(([total, ways]) => [name, total, ways, odds.outOf, ...chances.map((chance) => chance(total))]);
    });
    return workbookOf([["roll", "total", "ways", "out_of", "p_exactly", "p_at_least", "p_at_most"], ...rows]);
  },

  /** From the wounds that get through, and the damage of each. Neither can be negative. @param {Request} request */
  casualties({ sources, dice, wounds = 1 }) {
    const [through, damage] = sources.map((source) => worked(source, dice).odds).map((odds) => range(0, odds.highest + 1).map(chanceOf(odds, "exactly")));
    return casualties(through, damage, wounds);
  },

  /** Each roll against each target. @param {Request} request */
  grid: (request) => grid(request, MOST_TARGETS),

  /** @param {Request} request */
  gridBook(request) {
    const { rows, columns } = grid(request, MOST_SAVED_TARGETS);
    return workbookOf([
      [`p_${request.measure}`.replace("-", "_"), ...request.sources.map(({ text, name = text }) => name)],
      ...rows.map(({ target, chances }) => [target, ...chances]),
      ["mean", ...columns.map(({ mean }) => mean)],
      ["sd", ...columns.map(({ sd }) => sd)],
    ]);
  },
};
