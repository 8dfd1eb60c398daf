/** Where a table's figures come from: a named game's own run, or else the anchor with its number of decks. */

import { load, records } from "../../common/scripts/data.js";
import { allowingFor, between, moved } from "./any-table.js";

/**
 * @typedef {import("../../blackjack/scripts/games.js").Rules} Rules
 * @typedef {{game?: string, rules: Rules}} Table Its rules, and the named game that has them.
 * @typedef {{usual: number, penetrations: number[], ways: string[], thresholds: Record<string, number[]>}} Studied
 * @typedef {{off: Rules, games: Record<string, Studied & {rules: Rules}>, anchors: Record<string, Studied & {miss: number}>}} Offers
 * @typedef {{hand: string, upcard: string, from_count: number | null, play: string, gain_per_count?: number}} Range
 * @typedef {{chart: import("../../blackjack/scripts/chart.js").Chart, ranges: Range[], insureFrom: number | null, insuranceSlope?: number}} Card
 */

/** A way to play is a system, such as "hi-lo", and perhaps its index plays: "hi-lo+best". @param {string} way */
export function partsOf(way) {
  const [system, strategy = "basic"] = way.split("+");
  return { system, strategy };
}

/** @param {Rules} rules @param {Offers} offers */
export const isClassic = (rules, { off }) => Object.entries(off).every(([rule, value]) => (rules[rule] ?? value) === value);

/** The runs that can speak for a table: its own, and then its anchor's. @param {Table} table @param {Offers} offers */
export const studiesOf = ({ game = "", rules }, offers) =>
  /** @type {Studied[]} */ ([offers.games[game], isClassic(rules, offers) && offers.anchors[rules.decks]].filter(Boolean));

/** Whether a table's anchor is counted with a system. @param {Table} table @param {string} system @param {Offers} offers */
export const anchorHas = ({ rules }, system, offers) => studiesOf({ rules }, offers).some(({ ways }) => ways.includes(system));

/** @param {Studied} study @param {number} penetration */
export const reaches = ({ penetrations }, penetration) => Math.min(...penetrations) <= penetration && penetration <= Math.max(...penetrations);

/** A classic table's row of `counting_rule_sets` with its shard, if the book has it. @param {Rules} rules @param {string} way */
async function ruleSetOf(rules, way) {
  const [index, { system, strategy }] = [await load("counting/index"), partsOf(way)];
  const named = (/** @type {string[]} */ names) => names.map((rule) => rules[rule]).join("_");
  const name = `${system}_${named(index.shardRules)}`;
  if (!isClassic(rules, index) || !index.shards.includes(name)) return undefined;
  const shard = await load(`counting/rules/${name}`);
  const [row] = records(shard.ruleSets, { id: named(index.rules), strategy });
  return row && { row, shard };
}

/**
 * The runs to either side of a penetration, as one.
 * @param {string} folder
 * @param {Studied} study
 * @param {string} way
 * @param {number} penetration
 */
async function runAt(folder, { penetrations }, way, penetration) {
  const { system, strategy } = partsOf(way);
  const [low, high] = [Math.max(...penetrations.filter((each) => each <= penetration)), Math.min(...penetrations.filter((each) => each >= penetration))];
  const share = high > low ? (penetration - low) / (high - low) : 0;
  const runs = await Promise.all([low, high].map((each) => load(`counting/${folder}/${system}_${each}`)));
  const nearest = runs[Math.round(share)];
  const isRun = low === high;
  return {
    steps: between(records(runs[0].steps, { strategy }), records(runs[1].steps, { strategy }), share),
    roundsPerShoe: (1 - share) * runs[0].rounds_per_shoe + share * runs[1].rounds_per_shoe,
    entries: nearest.entries,
    start: nearest.start,
    /** How the figures were found. */
    from: isRun ? "run" : "runs",
    kelly: isRun && nearest.kelly && { kelly: records(nearest.kelly, { strategy }), growth: records(nearest.growth, { strategy }).reverse() },
  };
}

/**
 * What each count brings. Nothing, if the book does not count this table in this way.
 * @param {Table} table
 * @param {string} way
 * @param {number} penetration
 */
export async function runOf(table, way, penetration) {
  /** @type {Offers} */
  const offers = await load("counting/index");
  const study = studiesOf(table, offers).find((each) => each.ways.includes(way) && reaches(each, penetration));
  if (!study) return undefined;
  if (study === offers.games[table.game ?? ""]) return runAt(`games/${table.game}`, study, way, penetration);
  const { decks } = table.rules;
  const [ruleSet, anchor] = await Promise.all([ruleSetOf(table.rules, way), runAt(`anchors/${decks}`, study, way, penetration)]);
  return ruleSet && { ...anchor, steps: allowingFor(moved(anchor.steps, ruleSet.row), offers.anchors[decks].miss), from: "anchor" };
}

/**
 * The chart, and the cells that go by the count.
 * @param {Table} table
 * @param {string} way
 * @returns {Promise<Card | undefined>}
 */
export async function cardOf({ game = "", rules }, way) {
  const { system, strategy } = partsOf(way);
  if ((await load("counting/index")).games[game]?.ways.includes(way)) {
    const { chart, cards, insurance } = await load(`counting/games/${game}/${system}_plays`);
    return { chart, ranges: /** @type {Range[]} */ (records(cards, { strategy })), insureFrom: insurance[strategy] ?? null };
  }
  const { row, shard } = (await ruleSetOf(rules, way)) ?? {};
  if (!row) return undefined;
  const ranges = [row.totals_key, row.pairs_key, row.aces_key].flatMap((key) => (key ? records(shard.cards[key]) : []));
  return { chart: shard.charts[row.chart_key], ranges: /** @type {Range[]} */ (ranges), insureFrom: row.insure_from, insuranceSlope: row.insurance_per_count };
}
