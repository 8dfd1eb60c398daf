/**
 * The answer to a query that is a question, through the calculators' own parsers and data.
 *
 * @typedef {{question: string, answer: string, detail?: string, assumed?: string, url: URL}} Answer
 */

import { cellName } from "../blackjack/chart.js";
import { findGame, loadIndex } from "../blackjack/games.js";
import { lookUp } from "../blackjack/hand.js";
import { HOME, load, records } from "../data.js";
import { ask, shown, Unlisted } from "../dice/ask.js";
import { NotationError, readQuestion, spellQuestion } from "../dice/notation.js";
import { inNotation } from "../dice/phrases.js";
import { query } from "../form.js";
import { say } from "../numbers.js";
import { readBlackjack } from "./blackjack-query.js";
import { likeness, words } from "./words.js";

const MOST_SQUARES = 10;
const { lang } = document.documentElement;

const filled = (pattern, values) => pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** How well all the typed words fit a name, from 0 to 1. */
function fit(typed, name) {
  const known = words(name ?? "");
  const each = typed.map((word) => Math.max(0, ...known.map((other) => likeness(word, other))));
  return typed.length && Math.min(...each) * (typed.length >= known.length ? 1 : 0.9);
}

const longWords = (text) => words(text).filter((word) => word.length > 2);

async function diceAnswers(text, phrases) {
  const { names } = await load("dice/index");
  const typed = /\d/.test(text) ? [] : longWords(text);
  const [named] = names.find(([, ...both]) => both.some((name) => [0.4, 1].includes(fit(typed, name)))) ?? [];
  try {
    const question = readQuestion(inNotation(named ?? text));
    if (!question.left.some((term) => term.die)) return [];
    const view = await ask(question);
    const asked = shown(spellQuestion(question));
    const url = new URL(`dice/${query({ q: asked })}`, HOME);
    if (view.percent) {
      const detail = view.bounded ? phrases.bounds : asked.includes("!") ? view.fraction : `${view.ways}/${view.outOf}`;
      return [{ question: asked, answer: view.percent, detail, url }];
    }
    const answer = filled(phrases.mean, { mean: say.number(view.odds.mean) });
    const detail = filled(phrases.spread, { sd: say.number(view.odds.sd, 4) });
    return [{ question: asked, answer, detail, url: view.page || url }];
  } catch (error) {
    if (error instanceof NotationError || error instanceof Unlisted) return [];
    throw error;
  }
}

async function blackjackAnswers(text, phrases) {
  const index = await loadIndex();
  const { given, hand } = readBlackjack(text) ?? {};
  const rules = { ...index.baseline, ...given };
  const found = given && (await findGame(rules));
  if (!found) return [];
  const named = (said) =>
    Object.keys(phrases.rules)
      .filter((rule) => rule in given === said)
      .map((rule) => phrases.rules[rule][rules[rule]])
      .join(" · ");
  const shared = { detail: named(true), assumed: named(false) && filled(phrases.assumed, { rules: named(false) }) };
  const link = (page, state) => new URL(`blackjack/${page}${query({ ...rules, ...state })}`, HOME);
  if (!hand) return [{ ...shared, question: phrases.edge, answer: say.percent(found.game.edge_basic, 3), url: link("") }];
  const { row, cards, upcard } = hand;
  if (cards) {
    const { choice } = await lookUp(cards, upcard, rules);
    const question = filled(phrases.against, { hand: cards.join(","), upcard });
    const url = link("hand/", { cards: cards.join(" "), upcard });
    return choice ? [{ ...shared, question, answer: phrases.actions[choice.best], url }] : [];
  }
  const play = found.chart[row]?.[index.upcards.indexOf(upcard)];
  const question = filled(phrases.against, { hand: row.replace(/\w+/, (kind) => phrases.kinds[kind]), upcard });
  return play ? [{ ...shared, question, answer: phrases.plays[play], url: link("", { cell: cellName(row, upcard) }) }] : [];
}

/** Squares, and groups of them. Each board gives those of its own that fit best. */
async function squareAnswers(text, phrases) {
  const squares = await load("boards/squares");
  if (/\d/.test(text)) return [];
  const [rows, typed] = [records(squares), longWords(text)];
  for (const row of rows) {
    const own = typed.filter((word) => !words(row.board_en).includes(word));
    row.fit = Math.max(...[row.name_en, row.name_pl, row.also].map((name) => fit(own, name)));
  }
  const best = (among) => among.reduce((most, row) => Math.max(most, row.fit), 0);
  const close = 0.8 * best(rows);
  return rows
    .filter((row) => row.fit > close)
    .filter((row, _, found) => row.fit === best(found.filter((other) => other.board === row.board)))
    .slice(0, MOST_SQUARES)
    .map((row) => ({
      question: `${[row[`name_${lang}`], row.also].filter(Boolean).join(" / ")} · ${row[`board_${lang}`]}`,
      answer: say.percent(row.p_exact),
      detail: filled(phrases.rank, { rank: row.rank, count: row.of }),
      assumed: row.square && filled(phrases.square, row),
      url: new URL(`boards/${row.board}/#${row.square ? `square-${row.square}` : "groups"}`, HOME),
    }));
}

/**
 * An empty query has no answers, but loads what the next one will need.
 * @returns {Promise<Answer[]>}
 */
export async function answersTo(text, phrases) {
  const found = await Promise.all([diceAnswers, blackjackAnswers, squareAnswers].map((answer) => answer(text, phrases)));
  return found.find((answers) => answers.length) ?? [];
}
