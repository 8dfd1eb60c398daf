/** One hand against what the dealer shows. */

import { handName, rowOf, suitsOf, totalOf } from "./cards.js";
import { cellName, cellsOf } from "./chart.js";
import { rowsOf, splitOf } from "./games.js";
import { choiceOf, hasPeeked } from "./values.js";

/** @typedef {import("./games.js").Rules} Rules */

const NATURAL = "A,10";
const LONGEST_COLUMN = 5;

/** How many of the dealer's cards are face up. @param {Rules} rules */
export const showing = ({ hole_card }) => ({ hidden: 0, exposed: 2 })[hole_card] ?? 1;

/** @param {string} stake */
const isDoubled = (stake) => stake.includes("doubled");

/** Whether a double on this hand is free where its total is right. @param {Rules} rules @param {string} stake @param {boolean} hasTwoCards */
const mayBeFree = (rules, stake, hasTwoCards) => hasTwoCards || (rules.free_any_cards === "true" && !isDoubled(stake));

/**
 * The column of the chart that the dealer's cards go by, or else the player's number of cards.
 * @param {string[]} shown
 */
export function columnOf(shown, held = 2) {
  if (!shown.length) return `${held < LONGEST_COLUMN ? held : `${LONGEST_COLUMN}+`} cards`;
  const { kind, total } = totalOf(shown);
  return shown.length === 1 ? shown[0] : `${kind} ${total}`;
}

/**
 * A natural is paid unless the dealer has one too. Where rarer rules pay it, it is left unvalued.
 * @param {Record<string, any>} row
 * @param {Rules} rules
 */
function naturalOf({ upcard, p_natural }, rules) {
  const isKnown = hasPeeked(rules, upcard);
  if ((rules.tied_naturals !== "push" && !isKnown) || rules.bonuses !== "none") return { best: "stand" };
  const [win, bet] = rules.payout.split(":").map(Number);
  const tied = isKnown ? 0 : p_natural;
  return choiceOf({ p_natural: tied, stand: (win / bet) * (1 - tied) }, rules);
}

/**
 * @param {import("./games.js").Found} found
 * @param {Rules} rules
 * @param {{cards: string[], faces: string[]}} held Two or more cards that have not bust.
 * @param {string[]} shown The dealer's.
 * @returns {Promise<Record<string, any>>} A view with the `choice`; or with the chart's `play`, for
 *   a variant's hand that has no values; or with the reason that there is neither.
 */
export async function lookUp({ game, chart, variant }, rules, { cards, faces }, shown, stake = "bet") {
  const [hand, upcard] = [handName(cards), handName(shown) || "none"];
  if (upcard === NATURAL) return { beaten: true };
  const hasOptions = rules.double_on !== "none" || rules.surrender !== "none";
  const [[row], [options], split, bySuits] = await Promise.all([
    rowsOf(`hands/${game.hand_key}_${upcard}`, { hand, stake }),
    hasOptions ? rowsOf(`options/${game.play_key}`, { hand, upcard, stake }) : [],
    stake === "bet" && rowOf(cards).startsWith("pair") ? splitOf(game, rules, { hand, upcard }) : undefined,
    game.by_suits ? rowsOf(`suits/${game.hand_key}`, { hand, upcard, stake }) : [],
  ]);
  const playOn = (/** @type {string} */ on) => cellsOf(chart).get(cellName(rowOf(cards), columnOf(shown, cards.length), on))?.play;
  if (!row) {
    const charlie = (rules.charlie_undoubled === "true" && isDoubled(stake)) ? Infinity : Number(rules.charlie) || Infinity;
    const [isRare, hasWon] = [variant && cards.length > 3 && cards.length <= charlie, cards.length === charlie];
    return isRare ? { play: (!hasWon && playOn(stake)) || "S" } : { impossible: true };
  }
  if (hand === NATURAL && stake === "bet") return { natural: true, choice: naturalOf({ ...row, upcard }, rules) };
  const resplit = stake === "free" && playOn("bet")?.endsWith("P");
  const suited = bySuits.find(({ suits }) => suits === suitsOf(faces));
  const opening = mayBeFree(rules, stake, cards.length === 2) ? rowOf(cards) : "";
  return {
    choice: choiceOf({ upcard, ...row, ...options, ...split, ...suited }, rules, opening),
    resplit,
    suits: bySuits.length > 0 && { used: suited, averaged: !suited, split: suited && split },
  };
}

/**
 * The values of a cell of the chart: over its hands of `two` cards, over `all` its hands and over those of `more`. `first` ranks the actions.
 * @param {any} game
 * @param {Rules} rules
 * @param {{hand: string, upcard: string, stake: string}} cell
 */
export async function valuesOfCell(game, rules, cell) {
  const [kind, label] = cell.hand.split(" ");
  const rows = await rowsOf(`cells/${game.play_key}`, cell);
  const [two, all, more] = ["two-cards", "all", "more-cards"].map((over) => rows.find((row) => row.over === over));
  const split = kind === "pair" && (await splitOf(game, rules, { hand: `${label},${label}`, upcard: cell.upcard }));
  if (two && split) Object.assign(two, { split: split.split_basic, split_once: split.split_once_basic });
  return { first: rows.length ? choiceOf(two ?? all ?? rows[0], rules, mayBeFree(rules, cell.stake, Boolean(two)) ? cell.hand : "") : undefined, two, all, more };
}
