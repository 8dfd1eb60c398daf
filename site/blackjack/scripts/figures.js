/** The figures that answer a question about blackjack, from the explorer's own data. */

import { load } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, listed } from "../../common/scripts/search/answers.js";
import { rowOf, totalOf } from "./cards.js";
import { cardsIn, cellInWords, cellName, cellsOf, columnInWords, playInWords, playsInWords, rowInWords } from "./chart.js";
import { findGame, findNearest } from "./games.js";
import { columnOf, lookUp, showing, valuesOfCell } from "./hand.js";
import { hourOf, visitOf } from "./money.js";
import { inWords, pageAt, rulesOf } from "./rule-slots.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {import("./games.js").Rules} Rules
 * @typedef {import("./rule-slots.js").Table} Table
 * @typedef {{rules: Rules, found: import("./games.js").Found, phrases: any}} Setting
 * @typedef {Answer & {place?: Parameters<typeof pageAt>[2]}} Figure With its place in the explorer, where the question's own is not it.
 * @typedef {(asked: any, setting: Setting) => Figure[] | Promise<Figure[]>} LookUp
 */

/**
 * A question's answers at its table. Where the book lacks that table, it says so and offers the nearest.
 * @param {LookUp} lookUp
 * @param {(asked: any) => Parameters<typeof pageAt>[2]} placeOf
 * @returns {(asked: Table, phrases: any) => Promise<Answer[]>}
 */
export const atItsTable = (lookUp, placeOf) => async (asked, phrases) => {
  /** @param {Rules} rules @param {import("./games.js").Found} found */
  async function answersAt(rules, found) {
    const { detail, assumed } = inWords(rules, asked, phrases);
    const figures = await lookUp(asked, { rules, found, phrases });
    return figures.map((each) => ({
      assumed,
      ...each,
      detail: listed(each.detail, detail),
      page: pageAt(rules, phrases, each.place ?? placeOf(asked)),
    }));
  }
  const rules = rulesOf(asked, phrases);
  const found = await findGame(rules);
  if (found) return answersAt(rules, found);

  const games = Object.entries(phrases.games).map(([key, { offers }]) => [key, offers]);
  const nearest = await findNearest(rules, Object.fromEntries(games), phrases.clashes);
  if (!nearest) return [{ missing: phrases.unlisted }];
  if (!Object.keys(nearest.changes).some((rule) => rule in asked.given) && !asked.game) return answersAt(nearest.rules, nearest.found);
  const changes = listed(...Object.entries(nearest.changes).map(([rule, value]) => phrases.rules[rule]?.[value] ?? value));
  return [
    { missing: phrases.unlisted, page: pageAt(nearest.rules, phrases, placeOf(asked)), instead: filled(phrases.nearest, { changes }) },
  ];
};

/**
 * From the chart, for a total or for a dealer who shows both cards.
 * @param {string} row
 * @param {string | undefined} column
 * @param {Setting} setting
 * @returns {Figure[]}
 */
function byTheChart(row, column, { found, phrases }) {
  const [{ words }, cells] = [phrases, cellsOf(found.chart)];
  const hand = rowInWords(row, words);
  if (!column) {
    const own = [...cells.values()].filter((cell) => cell.hand === row && cell.stake === "bet");
    return own.length
      ? [{ question: filled(cardsIn(own[0].upcard) ? phrases.byCards : phrases.byUpcard, { hand }), answer: playsInWords(own, words), place: { hash: "#strategy" } }]
      : [];
  }
  const [cell, question] = [cellName(row, column), cellInWords(hand, column, words)];
  const play = cells.get(cell)?.play;
  return play ? [{ question, answer: playInWords(play, words), place: { state: { cell }, hash: "#chosen" } }] : [];
}

/** Two aces that are not to be split: the chart has no row for a soft 12. @param {string} upcard @param {Setting} setting */
async function softTwelve(upcard, { rules, found, phrases }) {
  const { choice } = await lookUp(found, rules, { cards: ["A", "A"], faces: [] }, [upcard]);
  const best = choice?.actions.find((/** @type {any} */ { action }) => !action.endsWith("split"));
  return best
    ? [{ question: cellInWords(rowInWords("soft 12", phrases.words), upcard, phrases.words), answer: phrases.actions[best.action] }]
    : [];
}

/** The best play for these very cards. @param {{cards: string[], faces: string[]}} held @param {string[]} shown @param {Setting} setting */
async function byTheCards(held, shown, { rules, found, phrases }) {
  const { kind, total } = totalOf(held.cards);
  const { choice, play } = await lookUp(found, rules, held, shown);
  const answer = choice ? phrases.actions[choice.best] : play && playInWords(play, phrases.words);
  const named = `${held.faces.join(",")} (${columnInWords(`${kind} ${total}`, phrases.words)})`;
  return answer ? [{ question: shown.length ? cellInWords(named, shown[0], phrases.words) : named, answer }] : [];
}

/**
 * The chart after a double leaves out the totals that always stand, and most games have no such chart.
 * @param {string} row
 * @param {string | undefined} column
 * @param {Setting} setting
 * @returns {Figure[]}
 */
function afterADouble(row, column, { found, phrases: { words, doubled } }) {
  const own = [...cellsOf(found.chart).values()].filter((cell) => cell.hand === row && cell.stake === "doubled");
  const play = own.find(({ upcard }) => upcard === column)?.play ?? "S";
  const question = column ? cellInWords(rowInWords(row, words), column, words) : rowInWords(row, words);
  return [{ question: listed(question, doubled), answer: own.length && !column ? playsInWords(own, words) : playInWords(play, words) }];
}

/** @param {any} asked Its `held` is the number of cards that make a total. @param {Setting} setting @returns {Promise<Figure[]>} */
export async function play({ hand, held, isDoubled }, setting) {
  const { rules, phrases } = setting;
  const { cards = [], faces = [], shown, total, row = rowOf(cards) } = /** @type {import("./hand-slots.js").Hand} */ (hand);
  if (isDoubled) {
    const count = cards.length || held;
    // A doubled hand has its third card already.
    if (count < 3 || showing(rules) === 2) return [];
    return afterADouble(row, showing(rules) ? shown[0] : count && columnOf([], count), setting);
  }
  if (!showing(rules)) {
    const figures = cards.length ? await byTheCards({ cards, faces }, [], setting) : byTheChart(row, held && columnOf([], held), setting);
    return figures.map((each) => ({ ...each, detail: (shown.length || total) && phrases.noUpcard }));
  }
  if (showing(rules) === 2) return byTheChart(row, shown[1] ? columnOf(shown) : (total ?? shown[0]), setting);
  // A dealer's total, or two cards, is no question about this game.
  if (shown[1] || (total && !shown[0])) return [];
  const [upcard] = shown;
  if (row === "soft 12" && !cards.length && upcard) return softTwelve(upcard, setting);
  if (!cards.length || !upcard) return byTheChart(row, upcard, setting);
  return byTheCards({ cards, faces }, shown, setting);
}

/** What the named actions are worth to a hand, or else the best one. @param {any} asked @param {Setting} setting */
export async function values(
  {
    hand: {
      row,
      cards,
      faces,
      shown: [upcard],
    },
    actions,
  },
  { rules, found, phrases },
) {
  if (showing(rules) !== 1) return [];
  const choice = cards
    ? (await lookUp(found, rules, { cards, faces }, [upcard])).choice
    : (await valuesOfCell(found.game, rules, { hand: row, upcard, stake: "bet" })).first;
  const hand = cellInWords(faces?.join(",") ?? rowInWords(row, phrases.words), upcard, phrases.words);
  /** @type {{action: string, value: number}[]} */
  const all = choice?.actions ?? [];
  const detail = listed(...all.map(({ action, value }) => `${phrases.actions[action]} ${say.fixed(value, 4, true)}`));
  const wanted = all.filter(({ action }, at) => (actions.length ? actions.includes(action) : !at));
  return wanted.map(({ action, value }) => ({
    question: filled(phrases.value, { hand, action: phrases.actions[action] }),
    answer: say.fixed(value, 4, true),
    detail,
  }));
}

/**
 * A figure of the shoe's, if the classic tables have it.
 * @param {(shoe: any, asked: any, setting: Setting) => Figure[]} figures
 * @param {boolean} [isDealers] Whether it depends on how the dealer plays or what the dealer shows.
 * @returns {LookUp}
 */
const ofTheShoe = (figures, isDealers = true) => async (asked, setting) => {
  const { shoeKey, classicDealer } = setting.found;
  return shoeKey && (classicDealer || !isDealers) ? figures(await load(`blackjack/shoes/${shoeKey}`), asked, setting) : [];
};

/** @param {string} question @param {number | undefined} chance @returns {Figure[]} */
const chanceOf = (question, chance) => (chance === undefined ? [] : [{ question, answer: say.percent(chance), chance }]);

export const natural = ofTheShoe((shoe, _, { phrases }) => [
  {
    question: phrases.natural,
    answer: say.percent(shoe.natural),
    chance: shoe.natural,
    detail: filled(phrases.oneIn, { rounds: say.fixed(shoe.rounds_to_a_natural, 1) }),
  },
], false);

export const insurance = ofTheShoe((shoe, _, { phrases }) => chanceOf(phrases.insurance, shoe.insurance));

export const dealt = ofTheShoe((shoe, { total }, { phrases }) =>
  chanceOf(
    filled(phrases.dealt, { total }),
    shoe.totals.find((/** @type {any} */ row) => row.total === total && total <= 21)?.by_cards[1].p,
  ),
);

export const ownBust = ofTheShoe((shoe, { total }, { phrases }) =>
  chanceOf(filled(phrases.ownBust, { total }), shoe.busts.find((/** @type {any} */ row) => row.total === total)?.p_bust),
);

/** How the dealer ends: on a total, with a `bust` or with a `natural`. */
export const dealerEnds = ofTheShoe((shoe, { end, upcard, kind, total, order }, { rules, phrases }) => {
  const ending = filled(phrases.endings[end] ?? phrases.endings.total, { total: end });
  if (order) {
    const rows = [...shoe.after_peek].sort((one, other) => (order === "mostBusts" ? other.bust - one.bust : one.bust - other.bust));
    const [first, ...rest] = rows.map((row) => `${row.upcard} (${say.percent(row.bust)})`);
    return [{ question: phrases[order], answer: first, detail: rest.join(", ") }];
  }
  if (total) {
    const row = shoe.by_total.find((/** @type {any} */ each) => each.kind === kind && each.total === total);
    return chanceOf(filled(phrases.fromTotal, { ending, hand: columnInWords(`${kind} ${total}`, phrases.words) }), row?.[end]);
  }
  if (!upcard) {
    // Four of a deck's thirteen ranks count as ten.
    const shares = shoe.before_peek.map((/** @type {any} */ row) => (row[end] * (row.upcard === "10" ? 4 : 1)) / 13);
    return chanceOf(
      filled(phrases.anyUpcard, { ending }),
      shares.reduce((/** @type {number} */ sum, /** @type {number} */ share) => sum + share),
    );
  }
  const [before, after] = [shoe.before_peek, shoe.after_peek].map((rows) => rows.find((/** @type {any} */ row) => row.upcard === upcard));
  const unpeeked = chanceOf(filled(phrases.beforePeek, { ending, upcard }), before[end]);
  const peeked = chanceOf(filled(phrases.afterPeek, { ending, upcard }), after[end]);
  if (end === "natural") return unpeeked;
  return !before.natural ? peeked : rules.hole_card === "none" ? [...unpeeked, ...peeked] : [...peeked, ...unpeeked];
});

/** @type {LookUp} */
export const edge = ({ returned, isByCards }, { found: { game }, phrases }) => [
  ...(returned ? [{ question: phrases.returned, answer: say.percent(1 - game.edge_basic, 3) }] : []),
  ...(isByCards ? [{ question: phrases.composition, answer: say.percent(game.edge_composition, 3) }] : []),
  { question: phrases.edge, answer: say.percent(game.edge_basic, 3) },
];

/** How one round ends, or how far it swings. @type {LookUp} */
export function round({ wanted }, { found: { game }, phrases }) {
  const figures = { p_win: say.percent(game.p_win), p_push: say.percent(game.p_push), p_loss: say.percent(game.p_loss) };
  const swings = { sd: say.fixed(game.sd, 3), variance: say.fixed(game.sd ** 2, 3) };
  return wanted.map((/** @type {keyof (typeof figures & typeof swings)} */ name) => ({
    question: phrases.round[name],
    answer: { ...figures, ...swings }[name],
    chance: wanted.length === 1 && name in figures ? game[name] : undefined,
    detail: name in figures && filled(phrases.results, figures),
  }));
}

/** What the question gave of its bet and pace, and what was assumed. @param {any} asked @param {any} phrases */
export function amountsOf({ bet, pace, hours, rounds }, phrases) {
  const all = { bet: bet ?? phrases.money.bet, pace: pace ?? phrases.money.pace };
  return { ...all, hours: rounds ? rounds / all.pace : (hours ?? 1) };
}

/** @param {Record<string, number>} amounts */
const asTyped = (amounts) => Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, amount.toExponential(12)]));

/** @type {LookUp} */
export function cost(asked, { found: { game }, phrases }) {
  const { bet, pace, hours } = amountsOf(asked, phrases);
  const { hour } = hourOf(game, asTyped({ bet, pace: pace * hours }));
  if (!hour) return [];
  const said = { bet: say.number(bet, 15), pace: say.number(pace, 15), rounds: say.number(pace * hours), hours: say.number(hours) };
  const question = filled(phrases[asked.rounds ? "costOfRounds" : "costOfHours"], said);
  return [
    {
      question,
      answer: say.fixed(-hour.result, 2),
      detail: listed(hour.winning && phrases.aGain, filled(phrases.atAnEdge, { edge: say.percent(game.edge_basic, 3) })),
    },
  ];
}

/** @type {LookUp} */
export function ahead(asked, { found: { game }, phrases }) {
  const { pace, hours } = amountsOf({ hours: phrases.money.hours, ...asked }, phrases);
  const { visit } = visitOf(game, { hours: `${Math.round(hours * pace)}`, pace: "1" });
  const detail = !asked.rounds && filled(phrases.atAPace, { hours: say.number(hours), pace: say.number(pace) });
  return visit ? [{ question: filled(phrases.ahead, { rounds: say.whole(visit.rounds) }), answer: visit.ahead, detail }] : [];
}

/**
 * What the `other` rules add to the edge of the table, and then both edges.
 * @param {Table & {other: Rules, isEffect: boolean}} asked
 * @param {any} phrases
 */
export async function difference(asked, phrases) {
  const tables = [asked, { ...asked, given: { ...asked.given, ...asked.other } }];
  const games = await Promise.all(tables.map((table) => findGame(rulesOf(table, phrases))));
  const edges = (await Promise.all(tables.map((table) => atItsTable(edge, () => ({}))(table, phrases)))).flat();
  if (!games[0] || !games[1]) return edges;
  const [from, to] = tables.map((table) =>
    listed(...Object.keys(asked.other).map((rule) => phrases.rules[rule][rulesOf(table, phrases)[rule]])),
  );
  const change = {
    ...edges[1],
    question: filled(phrases.change, { from, to }),
    answer: say.percent(games[1].game.edge_basic - games[0].game.edge_basic, 3, true),
    detail: filled(phrases.fromTo, { from: edges[0].answer, to: edges[1].answer }),
  };
  return asked.isEffect ? [change, edges[1]] : [...edges, change];
}
