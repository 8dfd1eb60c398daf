/** The figures that answer a question about counting cards. */

import { rowOf } from "../../blackjack/scripts/cards.js";
import { cellName, cellsOf, playInWords, rowInWords } from "../../blackjack/scripts/chart.js";
import { findGame } from "../../blackjack/scripts/games.js";
import { load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, listed } from "../../common/scripts/search/answers.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {{game: any, system: any, count?: number, isRunning?: boolean}} Counted One of the front's `games`, and one of its `systems`.
 */

/** @param {number} count */
const signed = (count) => say.fixed(count, Number(!Number.isInteger(count)), true);

/** @param {Counted} asked @param {any} phrases @param {string} [more] */
const assumedOf = ({ game, system }, phrases, more) =>
  filled(phrases.assumed, { rules: listed(game.name, system.name, !system.balanced && phrases.running, more) });

/**
 * Index plays go by the true count rounded down, or by an unbalanced system's running count. The other kind gives none.
 * @param {Counted} asked
 */
async function playsOf({ game, system, count, isRunning }) {
  const isUsable = game.indexed.includes(system.system) && (count === undefined || !isRunning || !system.balanced);
  return isUsable ? load(`counting/${game.game}/${system.system}_plays`) : undefined;
}

/**
 * The play at a count; or, with no count, where the play changes.
 * @param {Counted & {hand: any, action?: string}} asked
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function indexPlay(asked, phrases) {
  const [{ hand, count, game }, { words }, plays] = [asked, phrases, await playsOf(asked)];
  const [row, [upcard]] = [hand.row ?? rowOf(hand.cards), hand.shown];
  if (!plays) return [];
  const found = await findGame({ ...phrases.baseline, ...game.rules });
  const byChart = { from_count: null, play: found && cellsOf(found.chart).get(cellName(row, upcard))?.play };
  const listedRanges = records(plays.cards, { hand: row, upcard });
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
  const [{ count }, index] = [asked, (await playsOf(asked))?.insurance];
  if (typeof index !== "number") return [];
  const assumed = assumedOf(asked, phrases);
  if (count === undefined) return [{ question: phrases.insureFrom, answer: signed(index), assumed }];
  const answer = Math.floor(count) >= index ? phrases.insure : phrases.decline;
  return [
    { question: filled(phrases.insureAt, { count: signed(count) }), answer, detail: `${phrases.insureFrom} ${signed(index)}`, assumed },
  ];
}

/** @param {Counted} asked @param {any} phrases @returns {Promise<Answer[]>} */
export async function edgeAtCount(asked, phrases) {
  const [{ count = 0, game }, plays] = [asked, await playsOf(asked)];
  const rows = plays ? records(plays.edges, { true_count: Math.floor(count), penetration: game.usual }) : [];
  const assumed = assumedOf(asked, phrases, filled(phrases.dealt, { share: say.percent(game.usual, 0) }));
  return rows.map(({ strategy, ev, ev_se }) => ({
    question: filled(phrases.edges[strategy], { count: signed(Math.floor(count)) }),
    answer: say.percent(ev, 2, true),
    detail: filled(phrases.simulated, { error: say.points(ev_se, 3) }),
    assumed,
  }));
}

/**
 * The planner's choices: those of the question, over its usual ones.
 * @param {Counted & {trip: Record<string, any>}} asked
 * @param {any} phrases
 */
export const plannerState = ({ game, system, trip }, phrases) => ({
  game: game.game,
  system: game.ways.find((/** @type {string} */ way) => way.split("+")[0] === system.system) ?? game.ways[0],
  penetration: game.usual,
  ...phrases.trip,
  ...trip,
});

/**
 * A counter's risk of ruin, or win.
 * @param {Counted & {trip: Record<string, any>, wanted: string}} asked
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function trip(asked, phrases) {
  const [state, { game, system, wanted }] = [plannerState(asked, phrases), asked];
  if (!game.penetrations.includes(state.penetration) || !state.system.startsWith(system.system)) return [];
  const typed = Object.fromEntries(Object.entries({ ...state, bets: "", enter: "", leave: "" }).map(([name, value]) => [name, `${value}`]));
  /** @type {any} */
  const view = await (await import("./trip-view.js")).tripView(typed, "");
  if (!view.trip) return [];
  const said = Object.fromEntries(["bankroll", "unit", "spread", "hours", "pace"].map((name) => [name, say.number(state[name], 15)]));
  const assumed = assumedOf(
    asked,
    phrases,
    listed(
      filled(phrases.dealt, { share: say.percent(state.penetration, 0) }),
      filled(phrases.bets, said),
      state.system.includes("+") && phrases.withIndices,
    ),
  );
  /** @param {string} name @param {{value: string, error?: string}} figure */
  const answerOf = (name, { value, error }) => ({
    question: filled(phrases[name], said),
    answer: value.trim(),
    detail: error ? filled(phrases.simulated, { error }) : phrases.approximate,
    assumed,
  });
  if (wanted === "win") return [answerOf("winAnHour", view.hour)];
  const risks = [answerOf("ruin", view.risk), answerOf("tripRuin", { value: view.tripRisk })];
  return asked.trip.hours ? risks.reverse() : risks.slice(0, 1);
}
