/** The search's answer to the name of a square, or of a group of them. */

import { HOME, load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled } from "../../common/scripts/search/answers.js";
import { gist, likeness, words } from "../../common/scripts/search/words.js";

const MOST_SQUARES = 10;
const { lang } = document.documentElement;

/**
 * How well all the typed words fit a name, from 0 to 1.
 * @param {string[]} typed
 * @param {string | null} name
 */
function fit(typed, name) {
  const known = gist(name ?? "");
  const each = typed.map((word) => Math.max(0, ...known.map((other) => likeness(word, other))));
  return typed.length && Math.min(...each) * (typed.length >= known.length ? 1 : 0.9);
}

/** @param {Record<string, any>[]} rows */
const bestFit = (rows) => rows.reduce((most, row) => Math.max(most, row.fit), 0);

/**
 * Each board gives those of its own that fit best. A square that fits in several editions comes
 * once, in the one that this language opens with.
 * @type {import("../../common/scripts/search/answers.js").Answering}
 */
export async function answersTo(text, phrases) {
  const squares = await load("boards/squares");
  const [rows, typed] = [records(squares), gist(text)];
  if (/\d/.test(text) || !typed.some((word) => word.length > 2)) return [];
  for (const row of rows) {
    const own = typed.filter((word) => !words(`${row.board_en} ${row.board_also ?? ""}`).includes(word));
    row.fit = Math.max(...[row.name_en, row.name_pl, row.also].map((name) => fit(own, name)));
  }
  const close = 0.8 * bestFit(rows);
  const usualFirst = rows.sort((one, other) => other[`first_${lang}`] - one[`first_${lang}`]);
  return usualFirst
    .filter((row) => row.fit > close)
    .filter((row, _, found) => row.fit === bestFit(found.filter(({ board }) => board === row.board)))
    .filter((row, _, found) => !row.square || row === found.find(({ board, square }) => board === row.board && square === row.square))
    .sort((one, other) => one.board.localeCompare(other.board))
    .slice(0, MOST_SQUARES)
    .map((row) => ({
      question: `${row[`name_${lang}`]} · ${row[`board_${lang}`]}`,
      answer: say.percent(row.p_exact),
      detail: row.p_exact ? filled(phrases.rank, { rank: row.rank, count: row.of }) : phrases.never,
      assumed: [
        row.fit < 1 && phrases.nearest,
        row.square && filled(phrases.square, row),
        row.edition && filled(phrases.edition, { name: row[`edition_${lang}`] }),
        filled(phrases.ruleset, { name: row[`ruleset_${lang}`] }),
      ]
        .filter(Boolean)
        .join(" · "),
      url: new URL(`boards/${row.board}/${row[`first_${lang}`] ? "" : `?edition=${row.edition}`}#${row.square ? `square-${row.square}` : "groups"}`, HOME),
    }));
}
