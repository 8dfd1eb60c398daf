/** The questions about squares and the length of a race that the question box answers. The pages declare those about whole games. */

import { earnings, extreme, landing } from "./figures.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Question} Question
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {import("./figures.js").Place} Place
 */

const PLACE = "square|group|kind";
/** The tables count a hotel as so many houses. */
const HOTEL = 5;

/** "Chance" and "Go" are squares only where the words around them say so. @param {Token} token @param {Words} words */
function isPlace(token, words) {
  const [before, next] = [words.beside(token, -1), words.beside(token, 1)];
  return token.matters || before?.is("squares") || next?.is("squares") || (before?.is("onto") && words.has("landing"));
}

/**
 * The board that is named, or else all of them, this language's usual one first.
 * @param {Words} words
 * @param {any} phrases
 * @returns {string[]}
 */
function takeBoards(words, { circuits }) {
  const named = words
    .all("board")
    .flatMap((token) => token.values("board"))
    .find((board) => circuits.includes(board));
  if (named) words.takeAll(`board=${named}`);
  const isUsual = (/** @type {string} */ board) => Number(words.context.assumes === `board=${board}`);
  return named ? [named] : [...circuits].sort((one, other) => isUsual(other) - isUsual(one));
}

/**
 * What one name stands for on each board. Its values are "board/square/edition" and "board/group".
 * @param {Words} words
 * @param {any} phrases
 */
function placeSlots(words, phrases) {
  const boards = takeBoards(words, phrases);
  const token = words.all(PLACE).find((each) => isPlace(each, words));
  if (!token) return undefined;
  const places = boards.flatMap((board) => {
    const [squares, groups] = ["square", "group"].map((concept) =>
      token
        .values(concept)
        .map((value) => value.split("/"))
        .filter(([own]) => own === board),
    );
    const place = {
      board,
      squares: [...new Set(squares.map(([, square]) => Number(square)))],
      editions: squares.map(([, , edition]) => edition),
    };
    if (groups.length) return [{ board, squares: [], editions: [], group: groups[0][1] }];
    return squares.length ? [place] : token.is("kind") ? [{ ...place, kind: token.value("kind") }] : [];
  });
  words.use(...words.all(PLACE).filter(({ word }) => word === token.word));
  words.ruleOut(PLACE);
  return places.length ? { places, ruleset: words.value("ruleset") } : undefined;
}

/**
 * @param {(place: Place, asked: any, phrases: any) => Promise<import("../../common/scripts/search/answers.js").Answer[]>} figure
 * @returns {Question["answer"]}
 */
const forEachPlace = (figure) => async (asked, phrases) =>
  (await Promise.all(asked.places.map((/** @type {Place} */ place) => figure(place, asked, phrases)))).flat();

/** @param {string} page @returns {Question["page"]} */
const onItsBoard =
  (page) =>
  ({ places }) =>
    `boards/${places[0].board}/${page}`;

/** "More than 50 rounds", in a race. @param {Words} words @param {any} phrases */
function lengthSlots(words, { races }) {
  const board = words
    .all("board")
    .flatMap((token) => token.values("board"))
    .find((key) => key in races);
  const [before, rounds, , after] = words.match("compare|within? number turns bound?") ?? [];
  const compare = (after ?? before)?.value("compare|bound") ?? (before ? "<=" : undefined);
  return board && compare && words.take(`board=${board}`)
    ? { board, rounds: rounds.number, compare, players: words.number("players") ?? 2 }
    : undefined;
}

/** @type {Question[]} */
export const QUESTIONS = [
  {
    cue: "board number turns",
    also: "chance length",
    event: "compare|number|length",
    slots: lengthSlots,
    page: ({ board }) => `boards/${board}/`,
    answer: async (asked, phrases) => (await import("./race-lengths.js")).raceLength(asked, phrases),
  },
  {
    cue: PLACE,
    also: "landing chance squares groups streets",
    event: "landing",
    asks: "landing|chance",
    slots: (words, phrases) => (words.has("should|buying|verdict") && !words.has("landing") ? undefined : placeSlots(words, phrases)),
    page: onItsBoard("#odds"),
    answer: forEachPlace(landing),
  },
  {
    cue: `${PLACE} in_exchange`,
    also: "trade amount number should",
    slots(words, phrases) {
      const [mine, theirs] = [placeSlots(words, phrases), words.takeAll(PLACE).filter(({ matters }) => matters)];
      return theirs.length ? mine : undefined;
    },
    page: onItsBoard("trade/"),
  },
  {
    cue: "busiest|quietest",
    also: "landing squares",
    slots(words, phrases) {
      const places = takeBoards(words, phrases).map((board) => ({ board, squares: [], editions: [] }));
      const wanted = ["groups", "streets"].find((concept) => words.takeAll(concept).length) ?? "squares";
      return words.has("landing|squares|board|streets|groups") && places.length
        ? { places, wanted, least: words.has("quietest"), ruleset: words.value("ruleset") }
        : undefined;
    },
    page: onItsBoard("#odds"),
    answer: forEachPlace(extreme),
  },
  {
    cue: `${PLACE} payback|rent`,
    also: "length turns groups streets mean payback",
    slots(words, phrases) {
      const [asked, houses] = [placeSlots(words, phrases), words.takeAll("hotel").length ? HOTEL : words.number("houses")];
      // The rent that a visitor pays is printed on the deed. The tables have what it comes to in an average turn.
      const isAverage = words.has("payback|mean|turns");
      return asked && isAverage ? { ...asked, houses, wanted: words.has("payback") ? "payback" : "rent" } : undefined;
    },
    page: onItsBoard("rents/"),
    answer: forEachPlace(earnings),
  },
];
