/** A strategy chart: its cells by name, its plays in words, and a grid of buttons for the explorer. */

import { filled, listed } from "../../common/scripts/search/answers.js";

/**
 * As pages/printed.py lays it out.
 * @typedef {{hand: string, plays: string[]}} Row
 * @typedef {{columns: string[], sections: {continued: boolean, rows: Row[]}[]}} Table
 * @typedef {{stake: string, doubled: boolean, tables: Table[]}} Part
 * @typedef {{parts: Part[], key: {plays: {play: string}[], by_cards: boolean}}} Chart
 *
 * @typedef {{stake: string, hand: string, upcard: string, play: string}} Cell
 * @typedef {{plays: Record<string, string>, kinds: Record<string, string>, hitFrom: string, against: string, ofCards: string}} Words
 */

/**
 * A cell's name in the address, such as "hard-16-10", "hard-16-soft-13" or "hard-16-10-free".
 * @param {string} hand
 * @param {string} upcard
 */
export const cellName = (hand, upcard, stake = "bet") =>
  `${hand} ${upcard}${stake === "bet" ? "" : ` ${stake}`}`.replaceAll(" ", "-");

/** @param {Chart} chart @returns {Map<string, Cell>} */
export function cellsOf(chart) {
  const cells = chart.parts.flatMap(({ stake, tables }) =>
    tables.flatMap(({ columns, sections }) =>
      sections
        .flatMap(({ rows }) => rows)
        .flatMap(({ hand, plays }) => plays.map((play, at) => ({ stake, hand, upcard: columns[at], play }))),
    ),
  );
  return new Map(cells.filter(({ play }) => play).map((cell) => [cellName(cell.hand, cell.upcard, cell.stake), cell]));
}

/** @param {string} play Such as "Dh" or "S4". @param {Words} words */
export function playInWords(play, words) {
  const [plain, cards] = play.split(/(?=\d)/);
  return cards ? filled(words.hitFrom, { play: words.plays[plain], cards }) : words.plays[plain];
}

/** @type {Record<string, string>} */
const ACTIONS = { R: "surrender", P: "split", D: "double", H: "hit", S: "stand" };

/**
 * The first action of a play that is allowed.
 * @param {string} play Such as "Rh".
 * @param {(action: string) => boolean} isAllowed
 */
export const actionIn = (play, isAllowed) => [...play.toUpperCase()].flatMap((letter) => ACTIONS[letter] ?? []).find(isAllowed) ?? "stand";

/** @param {string} row Such as "soft 18". @param {Words} words */
export const rowInWords = (row, words) => row.replace(/^[a-z]+/, (kind) => words.kinds[kind]);

/** @param {string} column An upcard, or a total such as "hard 16". @param {Words} words */
export const columnInWords = (column, words) => column.replace(/^(?:hard|soft)/, (kind) => words.kinds[kind].toLowerCase());

/** Where no dealer's card shows, a column is a number of the player's own cards, such as "3 cards". @param {string} column */
export const cardsIn = (column) => column.match(/^(\S+) cards$/)?.[1];

/**
 * A hand in its column, such as "Hard 16 against 10" or "Hard 16 with 3 cards".
 * @param {string} hand In words.
 * @param {string} column
 * @param {Words} words
 */
export function cellInWords(hand, column, words) {
  const cards = cardsIn(column);
  return cards ? filled(words.ofCards, { hand, cards }) : filled(words.against, { hand, upcard: columnInWords(column, words) });
}

/**
 * A row of the chart in words, such as "Stand: 2–6 · Hit: 7–A".
 * @param {Cell[]} cells
 * @param {Words} words
 */
export function playsInWords(cells, words) {
  if (cardsIn(cells[0].upcard)) return listed(...cells.map(({ upcard, play }) => `${cardsIn(upcard)}: ${playInWords(play, words)}`));
  const run = (/** @type {number} */ at) => `${cells[at]?.play} ${cells[at]?.upcard.startsWith("soft")}`;
  const starts = cells.flatMap((_, at) => (run(at) === run(at - 1) ? [] : [at]));
  const runs = starts.map((start, at) => {
    const [first, last] = [start, (starts[at + 1] ?? cells.length) - 1].map((end) => cells[end].upcard);
    const span = columnInWords(first, words) + (first === last ? "" : `–${last.split(" ").at(-1)}`);
    return `${playInWords(cells[start].play, words)}: ${span}`;
  });
  return listed(...runs);
}

/**
 * A chart's parts, in which each row has the view of each of its cells.
 * @template View
 * @param {Chart} chart
 * @param {(cell: Cell) => View} viewOf
 */
export function withCells(chart, viewOf) {
  /** @param {Table} table @param {string} stake */
  const sectionsOf = ({ columns, sections }, stake) =>
    sections.map((section) => ({
      ...section,
      attributes: { class: section.continued ? "upcards screen-only" : "upcards" },
      rows: section.rows.map((row) => ({
        ...row,
        attributes: { "data-hand": row.hand },
        cells: row.plays.map((play, at) => viewOf({ stake, hand: row.hand, upcard: columns[at], play })),
      })),
    }));
  return chart.parts.map((part) => ({
    ...part,
    tables: part.tables.map((table) => ({ ...table, sections: sectionsOf(table, part.stake) })),
  }));
}

/**
 * The same chart with other plays.
 * @param {Chart} chart
 * @param {(cell: Cell) => string} playIn
 * @returns {Chart}
 */
export function withPlays(chart, playIn) {
  const parts = withCells(chart, (cell) => ({ play: playIn(cell) }));
  const rows = parts.flatMap(({ tables }) => tables.flatMap(({ sections }) => sections.flatMap((section) => section.rows)));
  for (const row of rows) row.plays = row.cells.map(({ play }) => play);
  return { parts, key: keyTo(rows.flatMap(({ plays }) => plays), chart.key.by_cards) };
}

/**
 * The view of a chart's key, in the order of pages/printed.py.
 * @param {string[]} plays
 * @param {boolean} by_cards Whether any cell has a number of cards.
 */
export function keyTo(plays, by_cards) {
  const place = (/** @type {string} */ play) => `${"HSPDFR".indexOf(play[0])}${play}`;
  const plain = [...new Set(plays.map((play) => play.replace(/\d+$/, "")))].sort((one, other) => (place(one) < place(other) ? -1 : 1));
  return { plays: plain.map((play) => ({ play, attributes: { "data-play": play } })), by_cards, surrenders: plain.some((play) => /^R./.test(play)) };
}

/**
 * The view for parts/chart.html. Only the chosen cell, or else the first, is a tab stop.
 * @param {Chart} chart
 * @param {Chart | undefined} other One to compare with.
 * @param {string} chosen
 * @param {Words} words
 */
export function dressed(chart, other, chosen, words) {
  const theirs = other && cellsOf(other);
  const [first] = cellsOf(chart).keys();

  /** @param {string} name @param {string} play */
  function cell(name, play) {
    if (!play) return { button: { hidden: true } };
    const instead = theirs?.get(name)?.play ?? play;
    const tabindex = name === (chosen || first) ? 0 : -1;
    const button = { value: name, title: playInWords(play, words), tabindex, "aria-pressed": name === chosen };
    // A link to a cell lands on it, and not on a part of the chart that its sheet may cover.
    if (name === chosen) Object.assign(button, { id: "chosen" });
    return { play, attributes: { "data-play": play }, button: instead === play ? button : { ...button, "data-other": instead } };
  }
  const keys = other ? [chart.key, other.key] : [chart.key];
  return {
    key: keyTo(keys.flatMap((key) => key.plays.map(({ play }) => play)), keys.some((key) => key.by_cards)),
    parts: withCells(chart, ({ hand, upcard, stake, play }) => cell(cellName(hand, upcard, stake), play)),
  };
}

/**
 * Let taps and arrow keys work the charts within `root`, which are made anew with each answer.
 * @param {HTMLElement} root
 * @param {(cell: string) => void} choose
 */
export function operate(root, choose) {
  /** @param {Event} event @returns {HTMLButtonElement | null} */
  const buttonOf = ({ target }) => /** @type {Element} */ (target).closest(".strategy button");
  root.addEventListener("click", (event) => {
    const button = buttonOf(event);
    if (button) choose(button.value);
  });
  root.addEventListener("keydown", (event) => {
    const button = buttonOf(event);
    const width = button?.closest("tr")?.querySelectorAll("button").length ?? 0;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!button || !step) return;
    event.preventDefault();
    const buttons = /** @type {HTMLButtonElement[]} */ ([...root.querySelectorAll(".strategy button")]);
    let next = buttons.indexOf(button) + step;
    while (buttons[next]?.hidden) next += step;
    buttons[next]?.focus();
  });
}

/**
 * A function that gives the focus back to the cell that has it now, once the charts are made anew.
 * @param {HTMLElement} root
 */
export function keepingFocus(root) {
  const name = document.activeElement?.closest(".strategy button")?.getAttribute("value");
  /** @returns {HTMLElement | null} */
  const cell = () => root.querySelector(`.strategy button[value="${name}"]`);
  return () => name && cell()?.focus({ preventScroll: true });
}
