/** A counter's win and risk, in money and hours, for the trip planner and the question box. */

import { amountsIn, currenciesOf, withCurrency } from "../../common/scripts/amounts.js";
import { sum } from "../../common/scripts/arithmetic.js";
import { records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { chanceBelow, lastingBankroll, lastingRisk, score, tripWin } from "./betting.js";
import { readBets, unitsAt, writeBets } from "./own-bets.js";
import { TAILS, drawRange } from "./range-chart.js";
import { runOf } from "./sources.js";
import { bestBets, percentile, plan, playedAt, tripBankroll } from "./trip.js";

/**
 * @typedef {import("./trip.js").Estimate} Estimate
 * @typedef {import("../../common/scripts/form.js").State} State
 */

/** A win is called one only if it is so many errors from zero. */
const CLEAR = 3;
/** So many halvings find a point of the chart to within a pixel. */
const DRAWING_HALVINGS = 16;
/** A row of the table by count has at least this share of the rounds, unless its bet is its own. */
const LEAST_SHOWN = 0.015;

/** The decimal places that show an error's first digit. @param {number} error */
const placesFor = (error) => (error > 0 ? Math.min(Math.max(-Math.floor(Math.log10(error)), 0), 4) : 0);

/** Money is not written to one decimal place. @param {number} places */
const inCents = (places) => (places === 1 ? 2 : places);

/** @param {Estimate} figure */
function told({ value, error }, sign = false, places = placesFor(error)) {
  return { value: say.fixed(value, places, sign), error: error > 0 && error < Infinity && say.fixed(error, places) };
}

/** @param {Estimate} figure */
function toldChance({ value, error }) {
  const text = say.estimate(value);
  if (/[<>]/.test(text)) return { value: text };
  const places = placesFor(100 * error);
  return { value: say.percent(value, places), error: say.points(error, places) };
}

/**
 * To three digits, which is as well as the formulas know it.
 * @param {number} amount
 * @param {(scaled: number) => number} round
 * @param {number} size The amount whose digits count.
 */
function rough(amount, round, size = amount, sign = false) {
  const power = size ? Math.max(Math.floor(Math.log10(size)) - 2, -4) : 0;
  return say.fixed(round(amount / 10 ** power) * 10 ** power, inCents(Math.max(-power, 0)), sign);
}

/**
 * @param {ReturnType<typeof plan>} planned
 * @param {Record<string, number>} amounts
 * @param {number} allowed The risk.
 * @param {(digits: string) => string} money
 */
function figures({ figure, outlook, sharePlayed }, { unit, bankroll, hours, pace }, allowed, money) {
  const [units, rounds] = [bankroll / unit, hours * pace];
  const win = figure(({ win }) => win);
  const losing = win.value < -CLEAR * win.error;
  /** @param {Estimate} estimate */
  function toldMoney(estimate, sign = false) {
    const { value, error } = told(estimate, sign, inCents(placesFor(estimate.error)));
    return { value: money(value), error };
  }
  /** Rounded down, so that it keeps within the risk. @param {number} needed The bankroll, in units. */
  const unitFor = (needed) => money(rough(bankroll / needed, Math.floor));
  const [low, high] = [TAILS[0], 1 - TAILS[0]].map((chance) => unit * percentile(outlook, units, rounds, chance));
  /**
   * What a trip that ends with this much has won or lost, rounded to suit the width of the range.
   * A loss is rounded towards zero, so that it never shows as more than the bankroll.
   * @param {number} held
   */
  function result(held) {
    const lost = bankroll - held;
    if (held === 0) return money(say.number(-bankroll, 15));
    return money(rough(-lost, lost > 0 ? Math.trunc : Math.round, Math.max(high - low, Math.abs(lost) / 10) / 2, true));
  }
  return {
    rounds,
    allowed,
    losing,
    unclear: Math.abs(win.value) <= CLEAR * win.error,
    hour: toldMoney(figure(({ win }) => win * unit * pace), true),
    total: toldMoney(figure((each) => unit * tripWin(each, units, rounds)), true),
    sd: toldMoney(figure(({ variance }) => unit * Math.sqrt(variance * pace))),
    score: told(figure(score)),
    n0: told(figure((each) => 1e6 / score(each))),
    played: sharePlayed.value > 1 - 1e-5 ? { value: say.percent(1, 0) } : toldChance(sharePlayed),
    tripRisk: say.estimate(chanceBelow(outlook, units, rounds)),
    risk: losing ? { value: say.percent(1, 0) } : toldChance(figure((each) => lastingRisk(each, units))),
    tripUnit: unitFor(Math.max(tripBankroll(outlook, rounds, allowed), 1)),
    lastingUnit: unitFor(lastingBankroll(outlook, allowed)),
    low: result(low),
    high: result(high),
  };
}

/** The counts that are played at which the bet changes. @param {any[]} steps @param {Estimate[]} played @param {number[]} bets */
const raisesOf = (steps, played, bets) =>
  steps
    .map(({ count }, at) => ({ count, units: bets[at] }))
    .filter((_, at) => played[at].value > 0)
    .filter(({ units }, at, all) => units !== all[at - 1]?.units);

/**
 * The rows of the table by count. Rare counts share a row with their neighbours.
 * @param {any[]} steps
 * @param {(at: number) => string} betAt
 */
function byCount(steps, betAt) {
  /** @type {{first: number, last: number, frequency: number, win: number, bet: string}[]} */
  const rows = [];
  steps.forEach(({ count, frequency, win }, at) => {
    const [row, bet] = [rows.at(-1), betAt(at)];
    const isLeftOver = sum(steps.slice(at).map((step) => step.frequency)) < LEAST_SHOWN / 2;
    if (row?.bet === bet && (row.frequency < LEAST_SHOWN || isLeftOver)) Object.assign(row, { last: count, frequency: row.frequency + frequency, win: row.win + win });
    else rows.push({ first: count, last: count, frequency, win, bet });
  });
  return rows.map(({ first, last, frequency, win, bet }, at) => {
    const [from, to] = [first, last].map((count) => say.fixed(count, 0, true));
    const counts = !at ? `≤ ${to}` : at === rows.length - 1 ? `≥ ${from}` : first === last ? from : `${from} … ${to}`;
    return { counts, frequency, ev: win / frequency, bet };
  });
}

/**
 * @param {import("./sources.js").Table} table
 * @param {State} state
 * @param {string} usualCurrency For amounts that name none.
 */
export async function tripView(table, state, usualCurrency) {
  const { amounts, unread } = amountsIn(state, ["unit", "bankroll", "hours", "pace"]);
  const own = state.bets.trim() ? readBets(state.bets) : undefined;
  if (unread || own?.unread) return { badMoney: unread, unreadBets: own?.unread };
  const [currency = usualCurrency, other] = currenciesOf([state.unit, state.bankroll]);
  if (other) return { mixed: { one: currency, other } };
  const money = (/** @type {string} */ digits) => withCurrency(digits, currency);

  const run = await runOf(table, state.system, Number(state.penetration));
  if (!run) return { uncounted: true };
  const { steps } = run;
  const top = steps[steps.length - 1].count;
  if (own?.raises.some(({ count }) => count > top)) return { tooRare: { top } };

  const [enter, leave] = [state.enter, state.leave].map((count) => (count ? Number(count) : null));
  const entry = { enter_from: enter, sit_out_below: leave };
  const played = playedAt(steps, entry, records(run.entries, entry));
  if (!played.some(({ value }) => value)) return { neverPlays: true };
  const bets = own ? steps.map(({ count }) => unitsAt(own.raises, count)) : bestBets(steps, played, Number(state.spread));
  const planned = plan(steps, played, bets, run.roundsPerShoe);
  if (!planned.sharePlayed.value) return { neverPlays: true };

  const { unit, bankroll, hours, pace } = amounts;
  const raises = raisesOf(steps, played, bets);
  const largest = unit * Math.max(...raises.map(({ units }) => units));
  const given = { bankroll: money(say.number(bankroll, 15)), unit: money(say.number(unit, 15)) };
  if (largest > bankroll) return { tooPoor: { ...given, bet: money(say.number(largest)) } };

  return {
    trip: true,
    hours,
    ...given,
    ...figures(planned, amounts, Number(state.risk), money),
    ownBets: own,
    bestBets: !own,
    ramp: raises.map(({ count, units }, at) => ({ bet: money(say.number(units * unit)), from_count: count, later: at > 0 })),
    editing: { "data-bets": writeBets(raises.length > 1 ? raises.slice(1) : raises) },
    byCount: byCount(steps, (at) => (bets[at] && played[at].value ? money(say.number(bets[at] * unit)) : "–")),
    from: { [run.from]: true },
    start: run.start,
    enter: enter !== null && { count: enter },
    leave: leave !== null && { count: leave },
    stays: enter !== null && leave === null,
    kelly: run.kelly,
    drawIn: (/** @type {any} */ svg) =>
      drawRange(svg, hours, (time, chance) => {
        return unit * percentile(planned.outlook, bankroll / unit, time * pace, chance, DRAWING_HALVINGS);
      }),
  };
}
