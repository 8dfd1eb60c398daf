/** The figures that answer a question about squares: how often they are landed on, and what they earn. */

import { load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, listed } from "../../common/scripts/search/answers.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {{board: string, squares: number[], editions: string[], group?: string, kind?: string}} Place
 *   Squares that have one name in these editions; or a group; or all the squares of a kind.
 * @typedef {{places: Place[], ruleset?: string, houses?: number, wanted?: string}} Asked
 */

const { lang } = document.documentElement;

/**
 * A board's tables under one rule set, with the squares' names in one edition: the one that this language opens with, if it can be.
 * @param {Place} place
 * @param {string} [wanted] A rule set other than the main one.
 */
async function boardOf({ board, editions: named }, wanted) {
  const data = await load(`boards/squares/${board}`);
  const ruleset = records(data.rulesets).find((each) => each.ruleset === (wanted ?? each.ruleset));
  const editions = records(data.editions).sort((one, other) => other[`first_${lang}`] - one[`first_${lang}`]);
  const edition = editions.find((each) => named.includes(each.edition)) ?? editions[0];
  const names = records(data.names, { edition: edition.edition });
  const [squares, groups] = [data.squares, data.groups].map((rows) => records(rows, { ruleset: ruleset?.ruleset }));
  const home = `boards/${board}/${ruleset?.position > 1 ? `rules/${ruleset?.ruleset}/` : ""}`;
  return {
    data,
    ruleset,
    groups,
    edition: editions.length > 1 && edition,
    /** @type {Record<string, any>[]} */
    squares: squares.map((square) => ({ ...square, ...names[square.square - 1] })),
    pageAt: (/** @type {string} */ hash, page = "") =>
      `${home}${page}${edition === editions[0] ? "" : `?edition=${edition.edition}`}${hash}`,
  };
}

/** @param {Record<string, any>} row */
const nameOf = (row) => row[`name_${lang}`];

/** @param {Awaited<ReturnType<typeof boardOf>>} board @param {any} phrases @param {number[]} squares */
const assumedOf = ({ edition, ruleset }, phrases, squares) =>
  listed(
    squares.length && filled(phrases.square, { square: squares.join(", ") }),
    squares.length && edition && filled(phrases.edition, { name: nameOf(edition) }),
    ruleset && filled(phrases.ruleset, { name: nameOf(ruleset) }),
  );

/** @param {Record<string, any>} row @param {Record<string, any>[]} among @param {any} phrases */
function rankOf({ p_exact }, among, phrases) {
  const rank = 1 + among.filter((other) => other.p_exact > p_exact + 1e-12).length;
  return p_exact ? filled(phrases.rank, { rank, count: among.length }) : phrases.never;
}

/** @param {Place} place @param {Asked} asked @param {any} phrases @returns {Promise<Answer[]>} */
export async function landing(place, { ruleset }, phrases) {
  const board = await boardOf(place, ruleset);
  const group = board.groups.find((each) => each.group === place.group);
  const squares = board.squares.filter(({ square, kind }) => place.squares.includes(square) || kind === place.kind);
  const rows = group ? [group] : squares;
  if (!rows.length) return [];
  const [first, numbers] = [rows[0], squares.map(({ square }) => square)];
  const inJail =
    first.p_prisoner > 0 &&
    filled(phrases.jail, { prisoners: say.percent(first.p_prisoner), visitors: say.percent(first.p_exact - first.p_prisoner) });
  const chance = rows.reduce((sum, { p_exact }) => sum + p_exact, 0);
  const each = rows.map(({ p_exact }) => say.percent(p_exact)).join(" + ");
  return [
    {
      question: listed(place.kind ? phrases.kinds[place.kind] : nameOf(first), nameOf(board.data.board)),
      answer: say.percent(chance),
      chance,
      detail:
        rows.length > 1 ? filled(phrases.together, { each }) : listed(rankOf(first, group ? board.groups : board.squares, phrases), inJail),
      assumed: assumedOf(board, phrases, numbers),
      page: board.pageAt(group ? "#groups" : `#square-${numbers[0]}`),
    },
  ];
}

/**
 * The most or the least visited square, street or group.
 * @param {Place} place
 * @param {Asked & {least: boolean}} asked
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function extreme(place, { ruleset, wanted, least }, phrases) {
  const board = await boardOf(place, ruleset);
  const rows = (wanted === "groups" ? board.groups : board.squares).filter(
    ({ p_exact, group }) => p_exact && (wanted === "squares" || group),
  );
  const [first, ...next] = rows.sort((one, other) => (other.p_exact - one.p_exact) * (least ? -1 : 1)).slice(0, 3);
  const told = (/** @type {Record<string, any>} */ row) => `${nameOf(row)} (${say.percent(row.p_exact)})`;
  if (!first) return [];
  const question = listed(phrases[least ? "least" : "most"][`${wanted}`], nameOf(board.data.board));
  return [
    {
      question,
      answer: told(first),
      detail: filled(phrases.next, { rows: next.map(told).join(", ") }),
      assumed: assumedOf(board, phrases, []),
      page: board.pageAt("#odds"),
    },
  ];
}

/**
 * What a street or a whole set earns a turn, and how soon it pays back.
 * @param {Place} place
 * @param {Asked} asked
 * @param {any} phrases
 * @returns {Promise<Answer[]>}
 */
export async function earnings(place, { ruleset, houses, wanted }, phrases) {
  const board = await boardOf(place, ruleset);
  const square = board.squares[place.squares[0] - 1];
  const where = square ? { square: square.square } : { group: place.group ?? place.kind };
  const levels = records(board.data[square ? "propertyRents" : "groupRents"], { ...where, ruleset: board.ruleset?.ruleset });
  const row = levels.findLast((level) => level.houses === (houses ?? level.houses));
  if (!row?.payback) return [];
  const name = square
    ? nameOf(square)
    : place.kind
      ? phrases.kinds[place.kind]
      : nameOf(board.groups.find(({ group }) => group === place.group) ?? {});
  const figures = { invested: say.fixed(row.invested), rent: say.fixed(row.rent_per_turn, 2), turns: say.fixed(row.payback, 2) };
  const question = listed(phrases[`${wanted}`], name, phrases.levels[row.houses], nameOf(board.data.board));
  const answer = wanted === "rent" ? figures.rent : figures.turns;
  return [
    {
      question,
      answer,
      detail: filled(phrases.earnings, figures),
      assumed: assumedOf(board, phrases, place.squares),
      page: board.pageAt("", "rents/"),
    },
  ];
}
