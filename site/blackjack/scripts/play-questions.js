/** Questions about a way of playing or of betting: a habit, a streak, Martingale, or doubling the bankroll. */

import { say } from "../../common/scripts/numbers.js";
import { filled, given, listed } from "../../common/scripts/search/answers.js";
import { rowOf } from "./cards.js";
import { actionIn, cellInWords, cellsOf, playInWords, rowInWords } from "./chart.js";
import { amountsOf } from "./figures.js";
import { isPlain, rowsOf } from "./games.js";
import { takeHand } from "./hand-slots.js";
import { moneySlots } from "./table-slots.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {import("./figures.js").Setting} Setting
 */

/** @type {Record<string, string>} */
const LETTERS = { stand: "S", hit: "H", double: "D", split: "P", surrender: "R" };
const MOST_SAID = 3;

/** @param {number} edge With the habit. @param {any} asked @param {Setting} setting */
function costOf(edge, asked, { found: { game }, phrases }) {
  const { bet, pace, hours } = amountsOf(asked, phrases);
  const amount = say.fixed((edge - game.edge_basic) * bet * pace * hours, 2);
  return filled(phrases.habitCost, { edge: say.percent(game.edge_basic, 3), amount, rounds: say.number(pace * hours), bet: say.number(bet, 15) });
}

/** A habit and the money. "I never surrender" implies a table that offers it. @param {Words} words */
export function habitSlots(words) {
  const habit = words.value("habit") ?? (words.has("never") && words.has("surrender") && words.takeAll("never") && "never-surrender");
  // "Play like the dealer and hit until 17" says it twice.
  if (habit === "copy-the-dealer") words.takeAll("action|number=17|number=16|till");
  if (habit === "never-bust") words.takeAll("bust|none");
  return habit && { habit, ...moneySlots(words), implied: habit === "never-surrender" ? { surrender: "late" } : {} };
}

/** @param {any} asked @param {Setting} setting */
export async function habitCost(asked, setting) {
  const { found: { game, classic }, phrases } = setting;
  const [row] = classic ? await rowsOf(`habits/${game.play_key}`, { variant: game.variant, habit: asked.habit }) : [];
  const question = filled(phrases.habitEdge, { habit: phrases.habits[asked.habit] });
  return row ? [{ question, answer: say.percent(row.edge, 3), detail: costOf(row.edge, asked, setting) }] : [];
}

/** "I always stand on 16 against 10", or "I never double a soft hand". @param {Words} words */
export function mistakeSlots(words) {
  const [isNever, money, hand] = [words.has("never"), moneySlots(words), takeHand(words)];
  const [action, kind] = [words.value("action"), hand ? undefined : ["soft", "hard"].find((each) => words.take(each))];
  words.takeAll("none");
  if (!hand && !(isNever && ["double", "split"].includes(`${action}`))) return undefined;
  return { action, isNever, ...money, kind, row: hand?.cards ? rowOf(hand.cards) : hand?.row, upcards: hand?.upcards ?? hand?.shown ?? [] };
}

/** The edge with those cells changed. In place of an action that is never taken comes the next best. @param {any} asked @param {Setting} setting */
export async function mistakeCost(asked, setting) {
  const [{ action, isNever, kind, row, upcards, bet, pace }, { found, rules, phrases }] = [asked, setting];
  if (!isPlain(found, rules)) return [];
  const { pricing, writePlays } = await import("./own-chart/pricing.js");
  const table = await pricing(found, rules);
  const cells = [...cellsOf(found.chart)].flatMap(([name, { hand, upcard, play }]) => {
    const isMeant = (row ? hand === row : hand.startsWith(kind ?? "")) && (!upcards.length || upcards.includes(upcard));
    if (!isMeant || (actionIn(play, () => true) === action) !== isNever) return [];
    const { all, two = all } = table.values.get(name) ?? {};
    const best = Object.keys(LETTERS).filter((each) => typeof two?.[each] === "number").sort((one, other) => Number(two?.[other]) - Number(two?.[one]));
    const chosen = best.find((each) => (each === action) !== isNever);
    const fallback = LETTERS[best.find((each) => each === "hit" || each === "stand") ?? "stand"].toLowerCase();
    return chosen ? [{ name, hand, upcard, play: LETTERS[chosen] + (["double", "surrender"].includes(chosen) ? fallback : "") }] : [];
  });
  if (!cells.length) return [];
  const changed = new Map(cells.map(({ name, play }) => [name, play]));
  const edge = found.game.edge_basic + table.price(new Map([...table.book, ...changed])).total;
  const said = cells.map(({ hand, upcard, play }) => `${cellInWords(rowInWords(hand, phrases.words), upcard, phrases.words)}: ${playInWords(play, phrases.words)}`);
  const question = filled(phrases.habitEdge, { habit: said.slice(0, MOST_SAID).join("; ") + (said.length > MOST_SAID ? "; …" : "") });
  const place = { page: "my-chart/", state: given({ plays: writePlays(changed), bet, pace }) };
  return [{ question, answer: say.percent(edge, 3), detail: listed(phrases.approximate, costOf(edge, asked, setting)), place }];
}

/** In "ten hands in a row in 200 hands", the number of hands that stands by the streak is its length. @param {Words} words */
export function streakSlots(words) {
  const isLosing = words.has("lose|losing_run");
  if (isLosing === words.has("win|winning_run") || words.has("dealer|house")) return undefined;
  const [run] = words.all("streak|straight|losing_run|winning_run");
  const gap = (/** @type {{start: number}} */ { start }) => Math.abs(start - run.start);
  const counts = words.all("number|rounds|times").sort((one, other) => Number(one.number > 50) - Number(other.number > 50) || gap(one) - gap(other));
  const length = Number(run.value("streak|losing_run|winning_run")) || words.use(counts[0])[0]?.number;
  words.use(...words.all("compare=>=|bound=>=|times=1"));
  return length && { length, kind: isLosing ? "losses" : "wins", ...moneySlots(words) };
}

/** @param {any} asked @param {Setting} setting */
export async function streakChances(asked, { found: { game }, phrases }) {
  const { pace, hours } = amountsOf({ hours: phrases.money.hours, ...asked }, phrases);
  const rounds = Math.round(pace * hours);
  const { streak } = (await import("./streaks/views.js")).streakView(game, asked.length, rounds);
  if (!streak) return [];
  const [view, said] = [streak[/** @type {"losses" | "wins"} */ (asked.kind)], { length: say.whole(asked.length), rounds: say.whole(rounds) }];
  const answers = [
    { question: filled(phrases.nextRun[asked.kind], said), answer: view.next, chance: view.chances.next, detail: listed(phrases.pushesAside, filled(phrases.unbroken, view)) },
    { question: filled(phrases.runWithin[asked.kind], said), answer: view.within, chance: view.chances.within, detail: phrases.pushesAside },
  ];
  return asked.rounds || asked.hours ? answers.reverse() : answers;
}

/**
 * A table's limit goes by its word, and so does a lone amount. The others go by their size: the bet, the bankroll and the goal.
 * Martingale with no amount at all is left to the page's own verdict.
 * @param {Words} words
 */
export function goalSlots(words) {
  const AMOUNT = "amount|number";
  const limit = (words.match(`table_limit ~ ${AMOUNT}`)?.[1] ?? words.match(`${AMOUNT} table_limit`)?.[0])?.number;
  const isBet = Boolean(words.find(`betting|table ~ ${AMOUNT}`) ?? words.find(`${AMOUNT} ~ betting|table`)) && !words.has("purse");
  const amounts = words.takeAll(AMOUNT).map(({ number }) => number).sort((one, other) => one - other);
  const hasGoal = words.has("goal") && !words.has("doubling_up");
  const names = [[], isBet ? ["bet"] : ["bankroll"], hasGoal ? ["bankroll", "goal"] : ["bet", "bankroll"], ["bet", "bankroll", "goal"]][amounts.length];
  const isAsked = words.has("doubling_up") || (words.has("martingale") ? amounts.length > 0 : names?.includes("goal"));
  if (!names || !isAsked) return undefined;
  return { ...given({ limit }), ...Object.fromEntries(names.map((name, at) => [name, amounts[at]])), isMartingale: words.has("martingale") };
}

/** @param {any} asked @param {Setting} setting */
export async function systemChances(asked, { found: { game }, phrases }) {
  const { bet, bankroll, limit, goal = 2 * bankroll } = { ...phrases.money, ...asked };
  const money = { bet, bankroll, goal, limit: asked.limit ?? Math.max(limit, bet) };
  const { systems } = (await import("./streaks/views.js")).systemsView(game, money, 0);
  const said = Object.fromEntries(Object.entries(money).map(([name, amount]) => [name, say.number(amount, 15)]));
  const detail = filled(phrases.sameEdge, { edge: say.percent(game.edge_basic) });
  /** @type {("martingale" | "flat")[]} */
  const wanted = asked.isMartingale ? ["martingale", "flat"] : ["flat"];
  if (!systems?.[wanted[0]].ever) return [];
  return wanted.flatMap((system) => {
    const { ever } = systems[system];
    return ever ? [{ question: filled(phrases.toGoal[system], said), answer: ever, detail }] : [];
  });
}
