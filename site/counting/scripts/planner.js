/** The trip planner: a counter's win and risk, in money and hours. */

import { query } from "../../common/scripts/address.js";
import { amountsIn } from "../../common/scripts/amounts.js";
import { load, records } from "../../common/scripts/data.js";
import { part } from "../../common/scripts/dom.js";
import { calculator } from "../../common/scripts/form.js";
import { say } from "../../common/scripts/numbers.js";
import { chanceBelow, lastingBankroll, lastingRisk, score } from "./betting.js";
import { settle } from "./offers.js";
import { readBets, unitsAt, writeBets } from "./own-bets.js";
import { TAILS, drawRange } from "./range-chart.js";
import { bestBets, percentile, plan, playedAt, tripBankroll } from "./trip.js";

/**
 * @typedef {import("./trip.js").Estimate} Estimate
 * @typedef {import("../../common/scripts/form.js").State} State
 */

/** A win is called one only if it is so many errors from zero. */
const CLEAR = 3;

/** The decimal places that show an error's first digit. @param {number} error */
const placesFor = (error) => (error > 0 ? Math.min(Math.max(-Math.floor(Math.log10(error)), 0), 4) : 0);

/** @param {Estimate} figure */
function told({ value, error }, sign = false) {
  const places = placesFor(error);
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
 * @param {ReturnType<typeof plan>} planned
 * @param {Record<string, number>} amounts
 * @param {number} allowed The risk.
 */
function figures({ figure, sharePlayed }, { unit, bankroll, hours, pace }, allowed) {
  const [units, rounds] = [bankroll / unit, hours * pace];
  const win = figure(({ win }) => win);
  const losing = win.value < -CLEAR * win.error;
  const ending = (/** @type {number} */ chance) => told(figure((each) => unit * percentile(each, units, rounds, chance)));
  return {
    rounds,
    allowed,
    losing,
    unclear: Math.abs(win.value) <= CLEAR * win.error,
    hour: told(figure(({ win }) => win * unit * pace), true),
    total: told(figure(({ win }) => win * unit * rounds), true),
    sd: told(figure(({ variance }) => unit * Math.sqrt(variance * pace))),
    score: told(figure(score)),
    n0: told(figure((each) => 1e6 / score(each))),
    played: sharePlayed.value > 1 - 1e-5 ? { value: say.percent(1, 0) } : toldChance(sharePlayed),
    tripRisk: toldChance(figure((each) => chanceBelow(each, units, rounds))),
    risk: losing ? { value: say.percent(1, 0) } : toldChance(figure((each) => lastingRisk(each, units))),
    tripUnit: told(figure((each) => bankroll / Math.max(tripBankroll(each, rounds, allowed), 1))),
    lastingUnit: told(figure((each) => bankroll / lastingBankroll(each, allowed))),
    low: ending(TAILS[0]),
    high: ending(1 - TAILS[0]),
  };
}

/** The counts that are played at which the bet changes. @param {any[]} steps @param {Estimate[]} played @param {number[]} bets */
const raisesOf = (steps, played, bets) =>
  steps
    .map(({ count }, at) => ({ count, units: bets[at] }))
    .filter((_, at) => played[at].value > 0)
    .filter(({ units }, at, all) => units !== all[at - 1]?.units);

/** @param {State} state @param {HTMLElement} root */
async function answer(state, root) {
  const { amounts, unread } = amountsIn(state, ["unit", "bankroll", "hours", "pace"]);
  const own = state.bets.trim() ? readBets(state.bets) : undefined;
  if (unread || own?.unread) return { badMoney: unread, unreadBets: own?.unread };

  const [system, strategy = "basic"] = state.system.split("+");
  const data = await load(`counting/${state.game}/${system}_${state.penetration}`);
  const steps = records(data.steps, { strategy });
  const top = steps[steps.length - 1].count;
  if (own?.raises.some(({ count }) => count > top)) return { tooRare: { top } };

  const [enter, leave] = [state.enter, state.leave].map((count) => (count ? Number(count) : null));
  const entry = { enter_from: enter, sit_out_below: leave };
  const played = playedAt(steps, entry, records(data.entries, entry));
  if (!played.some(({ value }) => value)) return { neverPlays: true };
  const bets = own ? steps.map(({ count }) => unitsAt(own.raises, count)) : bestBets(steps, played, Number(state.spread));
  const planned = plan(steps, played, bets);
  if (!planned.sharePlayed.value) return { neverPlays: true };

  const { unit, bankroll, hours, pace } = amounts;
  const raises = raisesOf(steps, played, bets);
  const study = `../counting/${state.game}/`;
  return {
    trip: true,
    ...amounts,
    ...figures(planned, amounts, Number(state.risk)),
    ownBets: own,
    bestBets: !own,
    ramp: raises.map(({ count, units }, at) => ({ bet: say.number(units * unit), from_count: count, later: at > 0 })),
    editing: { "data-bets": writeBets(raises.length > 1 ? raises.slice(1) : raises) },
    running: data.start !== null && { start: data.start },
    enter: enter !== null && { count: enter },
    leave: leave !== null && { count: leave },
    stays: enter !== null && leave === null,
    card: strategy !== "basic" && `${study}${system}/${strategy}/`,
    study: study + query({ penetration: state.penetration }),
    kelly: records(data.kelly, { strategy }),
    growth: records(data.growth, { strategy }).reverse(),
    draw: () =>
      drawRange(part(root, "svg.drawn"), hours, (time, chance) => {
        return unit * percentile(planned.outlook, bankroll / unit, time * pace, chance);
      }),
  };
}

/** @param {HTMLElement} root */
export function start(root) {
  const update = calculator(root, (state) => answer(state, root), settle);
  const [edit, field] = [part(root, '[data-action="edit"]'), part(root, "[name=bets]")];
  edit.addEventListener("click", () => {
    field.value = edit.dataset.bets;
    field.focus();
    update();
  });
}
