/** The figures that answer a question about counting cards. */

import { rowOf } from "../../blackjack/scripts/cards.js";
import { cellName, cellsOf, playInWords, rowInWords } from "../../blackjack/scripts/chart.js";
import { load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, listed } from "../../common/scripts/search/answers.js";
import { signed } from "./signed.js";
import { cardOf, partsOf, runOf } from "./sources.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {import("./sources.js").Table & {name: string}} Place
 * @typedef {{table: Place, studies: import("./sources.js").Studied[], system: any, count?: number, isRunning?: boolean}} Counted
 *   Its `system` is one of the front's `systems`.
 */

/** @param {Counted} asked @param {any} phrases @param {string} [more] */
const assumedOf = ({ table, system }, phrases, more) =>
  filled(phrases.assumed, { rules: listed(table.name, system.name, !system.balanced && phrases.running, more) });

/**
 * Index plays go by the true count rounded down, or by an unbalanced system's running count. The other kind gives none.
 * @param {Counted} asked
 */
function indexedWay({ studies, system, count, isRunning }) {
  const way = `${system.system}+indices`;
  return studies.some(({ ways }) => ways.includes(way)) && (count === undefined || !isRunning || !system.balanced) && way;
}

/** @param {Counted} asked */
async function playsOf(asked) {
  const way = indexedWay(asked);
  return way ? cardOf(asked.table, way) : undefined;
}

/**
 * The play at a count; or, with no count, where the play changes.
 * @param {Counted & {hand: any, action?: string}} asked
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function indexPlay(asked, phrases) {
  const [{ hand, count }, { words }, plays] = [asked, phrases, await playsOf(asked)];
  const [row, [upcard]] = [hand.row ?? rowOf(hand.cards), hand.shown];
  if (!plays) return [];
  const byChart = { from_count: null, play: cellsOf(plays.chart).get(cellName(row, upcard))?.play ?? "" };
  const listedRanges = plays.ranges.filter((range) => range.hand === row && range.upcard === upcard);
  const ranges = listedRanges.length ? listedRanges : [byChart];
  if (!ranges[0].play) return [];
  const [first, ...changes] = ranges.map((range) => ({
    from_count: range.from_count,
    play: playInWords(range.play, words),
    count: range.from_count === null ? "" : signed(range.from_count),
  }));
  const from = changes.map((change) => filled(phrases.from, change));
  const always = filled(phrases.always, first);
  const all = changes.length ? [filled(phrases.below, { play: first.play, count: changes[0].count }), ...from] : [always];
  const about = { hand: rowInWords(row, words), upcard };
  const assumed = assumedOf(asked, phrases);
  if (count === undefined)
    return [
      {
        question: filled(phrases.index, about),
        answer: changes.length ? listed(...from) : always,
        detail: changes.length > 0 && all[0],
        assumed,
      },
    ];
  const { play } = [first, ...changes].findLast(({ from_count }) => from_count === null || from_count <= Math.floor(count)) ?? first;
  return [{ question: filled(phrases.atCount, { ...about, count: signed(count) }), answer: play, detail: listed(...all), assumed }];
}

/** @param {Counted} asked @param {any} phrases @returns {Promise<Answer[]>} */
export async function insurance(asked, phrases) {
  const [{ count }, index] = [asked, (await playsOf(asked))?.insureFrom];
  if (typeof index !== "number") return [];
  const assumed = assumedOf(asked, phrases);
  if (count === undefined) return [{ question: phrases.insureFrom, answer: signed(index), assumed }];
  const answer = Math.floor(count) >= index ? phrases.insure : phrases.decline;
  return [
    { question: filled(phrases.insureAt, { count: signed(count) }), answer, detail: `${phrases.insureFrom} ${signed(index)}`, assumed },
  ];
}

/**
 * The edge at one true count, with and without index plays.
 * @param {Counted} asked
 * @param {number} count
 * @returns {Promise<{strategy: string, ev: number, ev_se?: number}[]>}
 */
async function edgesAt({ table, studies: [{ usual }], system: { system, balanced } }, count) {
  if (table.game) {
    const { edges } = await load(`counting/games/${table.game}/${system}_plays`);
    return /** @type {any[]} */ (records(edges, { true_count: count, penetration: usual }));
  }
  const ways = balanced ? [system, `${system}+indices`] : [];
  const runs = await Promise.all(ways.map((way) => runOf(table, way, usual)));
  // The steps at the two ends take in the counts beyond them.
  const steps = runs.map((run) => run?.steps.slice(1, -1).find((step) => step.count === count));
  return steps.flatMap((step, at) => (step ? [{ strategy: partsOf(ways[at]).strategy, ev: step.win / step.frequency }] : []));
}

/** @param {Counted} asked @param {any} phrases @returns {Promise<Answer[]>} */
export async function edgeAtCount(asked, phrases) {
  const count = Math.floor(asked.count ?? 0);
  const rows = indexedWay(asked) ? await edgesAt(asked, count) : [];
  const assumed = assumedOf(asked, phrases, filled(phrases.dealt, { share: say.percent(asked.studies[0].usual, 0) }));
  return rows.map(({ strategy, ev, ev_se }) => ({
    question: filled(phrases.edges[strategy], { count: signed(count) }),
    answer: say.percent(ev, 2, true),
    detail: ev_se === undefined ? phrases.approximate : filled(phrases.simulated, { error: say.points(ev_se, 3) }),
    assumed,
  }));
}

/**
 * The planner's choices: those of the question, over its usual ones.
 * @param {Counted & {trip: Record<string, any>}} asked
 * @param {any} phrases
 */
export function plannerState({ studies, system, trip }, phrases) {
  const ways = studies.flatMap((study) => study.ways);
  const way = ways.find((each) => partsOf(each).system === system.system) ?? ways[0];
  return { system: way, penetration: studies[0].usual, ...phrases.trip, ...trip };
}

/**
 * A counter's risk of ruin, win or SCORE.
 * @param {Counted & {trip: Record<string, any>, wanted: string}} asked
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function trip(asked, phrases) {
  const [state, { table, system, wanted }] = [plannerState(asked, phrases), asked];
  if (partsOf(state.system).system !== system.system) return [];
  const typed = Object.fromEntries(Object.entries({ ...state, bets: "", enter: "", leave: "" }).map(([name, value]) => [name, `${value}`]));
  /** @type {any} */
  const view = await (await import("./trip-view.js")).tripView(table, typed, "");
  if (!view.trip) return [];
  const said = Object.fromEntries(["bankroll", "unit", "spread", "hours", "pace"].map((name) => [name, say.number(state[name], 15)]));
  const assumed = assumedOf(
    asked,
    phrases,
    listed(
      filled(phrases.dealt, { share: say.chance(state.penetration) }),
      filled(phrases.bets, said),
      state.system.includes("+") && phrases.withIndices,
    ),
  );
  /** @param {string} name @param {{value: string, error?: string}} figure */
  const answerOf = (name, { value, error }) => ({
    question: filled(phrases[name], said),
    answer: value.trim(),
    detail: error ? filled(view.from.run ? phrases.simulated : phrases.anchored, { error }) : phrases.approximate,
    assumed,
  });
  if (wanted === "score") return [answerOf("score", view.score), answerOf("winAnHour", view.hour)];
  if (wanted === "win") return [answerOf("winAnHour", view.hour)];
  const risks = [answerOf("ruin", view.risk), answerOf("tripRuin", { value: view.tripRisk })];
  return asked.trip.hours ? risks.reverse() : risks.slice(0, 1);
}
