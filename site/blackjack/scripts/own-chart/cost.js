/**
 * What a reader's own chart costs, cell by cell.
 *
 * The tables say what each action is worth if the book is followed afterwards. A chart's whole cost is the sum, over
 * all its decisions, of how often that chart comes to the decision times what its action gives up there. That is exact
 * for hands told apart by their cards. Here they go by their totals, and later cards come as from a full shoe.
 */

import { RANKS, rowOf, totalOf } from "../cards.js";
import { actionIn, cellName } from "../chart.js";

/**
 * @typedef {import("../games.js").Rules} Rules
 * @typedef {Record<string, number | null | undefined>} Values Of each action that is allowed.
 * @typedef {Map<string, {two?: Values, all?: Values, more?: Values}>} CellValues For hands of two cards, for all the hands of
 *   a total, and for those of three cards or more.
 * @typedef {Map<string, string>} Plays By the cell's name.
 * @typedef {{rules: Rules, values: CellValues, book: Plays}} Setting
 */

/** A total that has less than this share of longer hands is valued as a whole. */
const LEAST_SHARE = 1e-3;

/**
 * Takes the two-card hands out of a total's mean. On 16 against 10, they gain by hitting and the others by standing.
 * @param {Record<string, any>} all
 * @param {Record<string, any>} two
 * @returns {Values}
 */
function ofMoreCards(all, two = all) {
  const share = 1 - two.p_reached / all.p_reached;
  const valueOf = (/** @type {string} */ action) => (share > LEAST_SHARE ? two[action] + (all[action] - two[action]) / share : all[action]);
  return { stand: valueOf("stand"), hit: valueOf("hit") };
}

/**
 * @param {Record<string, any>[]} cells Rows of `blackjack_cell_values`.
 * @param {Record<string, any>[]} splits Rows of `blackjack_split_values`.
 * @returns {CellValues}
 */
export function cellValues(cells, splits) {
  const values = new Map();
  /** The row of each total's two-card hands. */
  const twos = new Map(cells.filter(({ over }) => over === "two-cards").map((cell) => [cellName(cell.hand, cell.upcard), cell]));
  for (const cell of cells) {
    const { hand, upcard, over, stand, hit, double, surrender } = cell;
    const [name, own] = [cellName(hand, upcard), { stand, hit, double, surrender }];
    values.set(name, { ...values.get(name), ...(over === "all" ? { all: own, more: ofMoreCards(cell, twos.get(name)) } : { two: own }) });
  }
  for (const { hand, upcard, split_basic } of splits) values.get(cellName(rowOf(hand.split(",")), upcard)).two.split = split_basic;
  return values;
}

/** The chance that the next card is of a rank, once some are out. @param {Rules} rules */
function drawing({ decks }) {
  const [size, taken] = decks === "inf" ? [1, 0] : [Number(decks), 1];
  return (/** @type {string} */ rank, /** @type {string[]} */ out) =>
    Math.max((rank === "10" ? 16 : 4) * size - taken * out.filter((card) => card === rank).length, 0) / (52 * size - taken * out.length);
}

/**
 * How many hands of a split draw another rank, and how many are left with a pair that may be split no more.
 * @param {number} again The chance of the pair's rank.
 * @param {number} resplits How many more are allowed.
 * @param {number} open The hands that have no second card yet.
 * @returns {number[]}
 */
function splitHands(again, resplits, open = 2) {
  if (!open || !resplits) return [open * (1 - again), open * again];
  const [more, settled] = [splitHands(again, resplits - 1, open + 1), splitHands(again, resplits, open - 1)];
  return [again * more[0] + (1 - again) * (1 + settled[0]), again * more[1] + (1 - again) * settled[1]];
}

/** Every total, in an order in which a draw always leads to a later one. */
const TOTALS = [
  ...Array.from({ length: 8 }, (_, at) => ({ kind: "hard", total: 4 + at })),
  ...Array.from({ length: 10 }, (_, at) => ({ kind: "soft", total: 12 + at })),
  ...Array.from({ length: 10 }, (_, at) => ({ kind: "hard", total: 12 + at })),
];

/** @param {{kind: string, total: number}} hand */
const nameOf = ({ kind, total }) => `${kind} ${total}`;

/** @param {{kind: string, total: number}} hand @param {string} rank */
const after = ({ kind, total }, rank) => totalOf(kind === "soft" ? ["A", `${total - 11}`, rank] : [`${total}`, rank]);

/**
 * Follows the reader's chart against one upcard, and adds what each cell loses to `costs`.
 * @param {Setting} setting
 * @param {Plays} own
 * @param {string} upcard
 * @param {Map<string, number>} costs
 */
function follow({ rules, values, book }, own, upcard, costs) {
  const draw = drawing(rules);
  /** How often each total is held with three cards or more. @type {Record<string, number>} */
  const later = {};

  /** @param {{kind: string, total: number}} hand @param {number} often @param {string[]} out */
  function hit(hand, often, out = []) {
    for (const rank of RANKS) later[nameOf(after(hand, rank))] = (later[nameOf(after(hand, rank))] ?? 0) + often * draw(rank, [upcard, ...out]);
  }

  /** Gives the action that is taken. A row that the chart lacks is a hit. @param {string} row @param {number} often @param {(values: any) => Values} allowed */
  function decide(row, often, allowed) {
    const name = cellName(row, upcard);
    if (!book.has(name)) return "hit";
    const worth = allowed(values.get(name) ?? {});
    const [mine, best] = [own, book].map((plays) => actionIn(plays.get(name) ?? "", (action) => typeof worth[action] === "number"));
    if (mine !== best) costs.set(name, (costs.get(name) ?? 0) + often * (Number(worth[best]) - Number(worth[mine])));
    return mine;
  }

  /** @param {string} rank @param {number} often */
  function split(rank, often) {
    if (rank === "A" && rules.hit_split_aces === "false") return;
    const most = rank === "A" && rules.resplit_aces === "false" ? 2 : Number(rules.split_hands);
    const out = [upcard, rank, rank];
    const [settled, stuck] = splitHands(draw(rank, out), most - 2);
    const mayDouble = rank !== "A" && rules.double_after_split === "true";
    for (const card of RANKS) {
      const [hand, hands] = [totalOf([rank, card]), card === rank ? stuck : (settled * draw(card, out)) / (1 - draw(rank, out))];
      const action = decide(nameOf(hand), often * hands, ({ all, two = all }) => ({ ...two, surrender: null, ...(!mayDouble && { double: null }) }));
      if (action === "hit") hit(hand, often * hands, [rank, rank, card]);
    }
  }

  for (const cards of RANKS.flatMap((first) => RANKS.map((second) => [first, second]))) {
    const [hand, often] = [totalOf(cards), draw(upcard, []) * draw(cards[0], [upcard]) * draw(cards[1], [upcard, cards[0]])];
    const action = hand.total < 21 && decide(rowOf(cards), often, ({ two }) => two);
    if (action === "hit") hit(hand, often, cards);
    if (action === "split") split(cards[0], often);
  }
  for (const hand of TOTALS) {
    const often = later[nameOf(hand)];
    if (often && decide(nameOf(hand), often, ({ more }) => more ?? {}) === "hit") hit(hand, often);
  }
}

/**
 * What each cell that departs from the book adds to the house edge.
 * @param {Setting} setting
 * @param {Plays} own
 */
export function costsOf(setting, own) {
  /** @type {Map<string, number>} */
  const costs = new Map();
  for (const upcard of RANKS) follow(setting, own, upcard, costs);
  return costs;
}
