/** The tables of whole score cards. */

import { load, records } from "../../common/scripts/data.js";

/** @typedef {import("./turn.js").Position} Position */

const { lang } = document.documentElement;

/** Each with its `name` and its `boxes`, the usual one first. @returns {Promise<any[]>} */
export async function loadCards() {
  const { cards, boxes } = await load("yahtzee/cards");
  const named = (/** @type {Record<string, any>} */ row) => /** @type {any} */ ({ ...row, name: row[`name_${lang}`] });
  return records(cards).map((card) => ({ ...named(card), boxes: records(boxes, { card: card.card }).map(named) }));
}

/** The chance that the best play's score is "<" this one, ">=" it, and so on. @param {string} card @param {number} score */
export async function chancesAround(card, score) {
  const rows = records(await load(`yahtzee/scores/${card}`));
  const where = (/** @type {number} */ side) => rows.reduce((sum, row) => sum + (Math.sign(row.score - score) === side ? row.p : 0), 0);
  const [below, exactly, above] = [-1, 0, 1].map(where);
  // The chances are rounded, so they may add up to a little more or less than one.
  const whole = (/** @type {number} */ share, /** @type {number} */ rest) => (rest ? Math.min(share, 1 - 1e-12) : 1);
  return {
    "=": exactly,
    "<": whole(below, exactly + above),
    ">": whole(above, exactly + below),
    "<=": whole(below + exactly, above),
    ">=": whole(above + exactly, below),
  };
}

/**
 * Loads the points to come from positions with these sets of open boxes, and little else.
 * @param {any} card
 * @param {string[][]} sets
 * @returns {Promise<(position: Position) => number>}
 */
export async function loadValues(card, sets) {
  /** @param {string[]} open @param {any[]} boxes */
  const bitsOf = (open, boxes = card.boxes) => boxes.reduce((bits, each) => bits | (+open.includes(each.box) << (each.position - 1)), 0);
  const upperBoxes = card.boxes.filter((/** @type {any} */ { face }) => face);
  const known = new Map();
  async function read(/** @type {string[]} */ open) {
    const { parts, subtotals, positions } = await load(`yahtzee/values/${card.card}/${bitsOf(open, upperBoxes)}_${open.length}`);
    for (const { yahtzee_scored: scored, steps } of records(positions, { open_boxes: bitsOf(open) })) {
      let sum = 0;
      for (const [at, upper] of subtotals.entries()) known.set(`${bitsOf(open)} ${scored} ${upper}`, (sum += steps[at]) / parts);
    }
  }
  await Promise.all(sets.filter((open) => open.length).map(read));
  return ({ open, upper, scored }) => (open.length ? known.get(`${bitsOf(open)} ${scored} ${Math.min(upper, card.upper_bonus_at)}`) : 0);
}

/** Whether the filled upper boxes can add up to the subtotal. @param {any} card @param {Position} position @param {number} dice */
export function isPossible(card, { open, upper }, dice) {
  let sums = new Set([0]);
  for (const { face } of card.boxes.filter((/** @type {any} */ each) => each.face && !open.includes(each.box))) {
    sums = new Set([...sums].flatMap((sum) => Array.from({ length: dice + 1 }, (_, count) => sum + count * face)));
  }
  return sums.has(upper);
}

/** The choices, each with its `cost` and any box's `name`. @param {any} card @param {Position} position @param {string[]} faces @param {number} rollsLeft */
export async function adviceFor(card, position, faces, rollsLeft) {
  const following = position.open.map((box) => position.open.filter((other) => other !== box));
  const [{ choices }, toCome, points] = await Promise.all([
    import("./turn.js"),
    loadValues(card, following),
    load(`yahtzee/points/${card.card}`),
  ]);
  const scores = new Map(records(points).map((row) => [row.box + row.faces.replaceAll(" ", ""), row]));
  /** @type {import("./turn.js").Sheet["score"]} */
  const score = (box, dice, asJoker) => scores.get(box + dice)?.[asJoker ? "joker_points" : "points"];
  const found = choices({ ...card, score }, position, [...faces].sort().join(""), rollsLeft, toCome);
  return found.map((choice) => ({
    ...choice,
    cost: Math.max(found[0].points - choice.points, 0),
    name: card.boxes.find((/** @type {any} */ { box }) => box === choice.box)?.name,
  }));
}
