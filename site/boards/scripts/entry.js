/** The trade calculator's form: what it holds, and what a tap on a square does to it. */

import { readAmountOrZero } from "../../common/scripts/amounts.js";
import { ANYWHERE, HOTEL, LOCKED_UP } from "./engine/pieces.js";
import { ME, THEM, faults, isWhole, traded } from "./position.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("../../common/scripts/form.js").State} State
 * @typedef {ReturnType<typeof entered>} Entry
 */

/** What the address calls each seat. */
export const SEATS = ["me", "them", "p3", "p4", "p5", "p6"];

/** What a house rule can change in a game that has begun, as in `pages/boards.py`. */
const MID_GAME = ["trading", "auctions", "pot", "double_salary", "rounds"];

/** The first house rules, with whatever each ticked one does otherwise. @param {Board} board @param {State} state */
function houseRules(board, state) {
  const [usual, ...others] = board.tables.houses;
  const ticked = others.filter((each) => state[`rule_${each.house_rules}`]);
  return Object.fromEntries(MID_GAME.map((name) => [name, (ticked.find((each) => each[name] !== usual[name]) ?? usual)[name]]));
}

/** @param {string} chosen */
const tokenAt = (chosen) => (chosen === "jail" ? LOCKED_UP : chosen ? Number(chosen) - 1 : ANYWHERE);

/** @param {Board} board @param {State} state */
export function entered(board, state) {
  const holdings = board.deeds.map(({ square }) => [
    square,
    {
      owner: SEATS.indexOf(state[`owner${square}`]),
      houses: Number(state[`houses${square}`] ?? 0),
      mortgaged: Boolean(state[`mortgaged${square}`]),
    },
  ]);
  const seats = SEATS.slice(0, Number(state.players)), house = houseRules(board, state);
  const typed = [state.top_up.trim() || "0", (house.pot && state.pot.trim()) || "0", ...seats.map((seat) => state[`cash_${seat}`])];
  const amounts = typed.map(readAmountOrZero), [amount, pot, ...cash] = amounts;
  const badAmount = typed.find((_, at) => Number.isNaN(amounts[at]));
  const roundsLeft = house.rounds && state.rounds_left.trim();
  const badRounds = roundsLeft && !(/^0*[1-9]\d*$/.test(roundsLeft) && Number(roundsLeft) <= board.tables.rules.round_limit);
  if (roundsLeft && !badRounds) house.rounds = Number(roundsLeft);

  /** @type {import("./engine/pieces.js").Position} */
  const position = { land: Object.fromEntries(holdings), cash, tokens: seats.map((seat) => tokenAt(state[`token_${seat}`])) };
  const marked = board.deeds.filter(({ square }) => state[`swap${square}`]);
  const strays = marked.filter(({ square }) => ![ME, THEM].includes(position.land[square].owner));
  const found = [...faults(board, position), ...strays.map((deed) => ({ kind: "unowned", deed }))];
  for (const set of board.sets) {
    for (const holding of set.deeds.map(({ square }) => position.land[square])) {
      if (!isWhole(position, set, holding.owner)) holding.houses = 0;
    }
  }
  return {
    ...{ position, house, pot, ruleset: state.ruleset, faults: found },
    opener: state.turn ? SEATS.indexOf(state.turn) : null,
    swapped: marked.filter((deed) => !strays.includes(deed)).map(({ square }) => square),
    topUp: state.payer === "me" ? amount : -amount,
    unread: badAmount !== undefined ? { amount: true, text: badAmount.slice(0, 40) } : badRounds && { rounds: true },
  };
}

/** Whoever cannot pay for the trade. @param {Board} board @param {Entry} entry */
export const shortOfCash = (board, { position, swapped, topUp }) =>
  SEATS[traded(board, position, swapped, topUp).cash.findIndex((cash) => cash < 0)];

/**
 * The fields that a tool changes on a square, unless that makes a new fault. A built street may
 * still get another owner, since a whole group can only be given away street by street.
 * @param {Board} board @param {State} state @param {number} square
 */
export function tapped(board, state, square) {
  const { tool } = state;
  const flipped = (/** @type {string} */ name) => ({ [name + square]: state[name + square] ? "" : "true" });
  const houses = Number(state[`houses${square}`] ?? 0) + (tool === "build" ? 1 : -1);
  const [set] = board.sets.filter(({ deeds }) => deeds.some((deed) => deed.square === square));
  /** @type {State} */
  let changes;
  if (tool === "swap" || tool === "mortgaged") changes = flipped(tool);
  else if (SEATS.includes(tool)) {
    const owner = state[`owner${square}`] === tool ? "" : tool;
    changes = { [`owner${square}`]: owner, [`swap${square}`]: "", [`mortgaged${square}`]: "" };
  } else changes = set.streets && houses >= 0 && houses <= HOTEL ? { [`houses${square}`]: String(houses || "") } : {};
  const [old, next] = [state, { ...state, ...changes }].map((each) => entered(board, each).faults);
  const refused = next.find(({ kind, deed }) =>
    kind === "unbuilt"
      ? tool === "build" && set.deeds.includes(deed)
      : !old.some((was) => was.kind === kind && was.deed === deed));
  return { changes: refused ? {} : changes, refused };
}
