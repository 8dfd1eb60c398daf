/** How a roll was read, in words: a line for each of its parts. `parts/words.jinja` has the phrases. */

import { filled } from "../../common/scripts/search/answers.js";
import { Absolute, Remainder, Repeat } from "./engine/functions.js";
import { Draw, isPool, Look } from "./engine/inside.js";
import { Holds, If, Joined, Not } from "./engine/logic.js";
import { Let, membersOf, Name } from "./engine/naming.js";
import { Best, bracketed, Product, Sum } from "./engine/roll.js";
import { ofPool } from "./pool-words.js";
import { shown } from "./spelling.js";

/**
 * @typedef {import("./engine/roll.js").Roll} Roll
 * @typedef {object} Voice
 * @property {(key: string, values?: Record<string, any>) => string} say
 * @property {(roll: Roll, ...kinds: Function[]) => string} brief A short roll, in brackets if it is of these kinds; or the mark of a long one.
 * @property {import("./engine/size.js").NamedDice} dice
 */

/** A roll that is longer than this goes by a mark. */
const LONGEST_NOTATION = 28;
/** Past so many lines, a short sum goes without saying. */
const MOST_LINES = 7;
const MARKS = [..."①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"];

/** @param {Roll} roll */
export const hasDice = (roll) => roll.walk().some(isPool);

/** Whether a node has a line. A question is said within the line of what asks it. @param {Roll} node */
const hasLine = (node) => !(node instanceof Name || /^-?\d+$/.test(`${node}`)) && (!node.asks || node instanceof Let);

/** @param {Roll} question @param {Voice} voice @returns {string} */
function ofQuestion(question, voice) {
  const { say, brief } = voice;
  const within = (/** @type {Roll} */ part) => (part instanceof Joined ? `(${ofQuestion(part, voice)})` : ofQuestion(part, voice));
  if (question instanceof Joined) return question.parts.map(within).reduce((first, second) => say(question.word, { first, second }));
  if (question instanceof Not) return say("not", { question: within(question.parts[0]) });
  if (question instanceof Let) return ofQuestion(question.rest, voice);
  const { left, comparison, right, last } = /** @type {import("./engine/question.js").Question} */ (question);
  return say(last === undefined ? comparison : "range", { left: brief(left), right: brief(right), last });
}

/** @param {Look} look @param {Voice} voice */
function ofLook({ word, pool, argument, counted: { comparison, last, symbol } }, { say, brief }) {
  const values = { pool: brief(pool), number: brief(argument), last, symbol };
  if (word !== "count") return say(`${argument}` === "1" ? `${word}One` : word, values);
  return symbol ? say("countSymbol", values) : say("count", { ...values, faces: say(last === undefined ? `face${comparison}` : "faceRange", values) });
}

/** @param {Let} node @param {Voice} voice */
function ofLet({ name, named, rest, asks }, { say, brief }) {
  const naming = say(named instanceof Draw ? "letCards" : hasDice(named) ? "let" : "letNumber", { name: brief(new Name(name)), roll: brief(named) });
  return asks ? naming : `${naming} ${say("result", { roll: brief(rest) })}`;
}

/** @param {Sum} sum @param {Voice} voice */
function ofSum({ terms }, { say, brief }) {
  const said = terms.map(({ sign, roll }, at) => (at || sign < 0 ? say(sign < 0 ? "minus" : "plus", { term: brief(roll, Sum) }) : brief(roll, Sum)));
  return `${said.join(" ")}.`;
}

/** @param {Roll} node @param {boolean} summed Whether the total of a pool is used. @param {Voice} voice */
function ofNode(node, summed, voice) {
  const { say, brief } = voice;
  if (isPool(node)) return ofPool(node, summed, voice);
  if (node instanceof Look) return ofLook(node, voice);
  if (node instanceof Let) return ofLet(node, voice);
  if (node instanceof Holds) return say("holds", { question: ofQuestion(node.parts[0], voice) });
  if (node instanceof If) {
    const [question, first, second] = [ofQuestion(node.parts[0], voice), brief(node.parts[1]), brief(node.parts[2])];
    return say(node.hasNames ? "ifNamed" : "if", { question, first, second });
  }
  if (node instanceof Product) return say(node.sign, { left: brief(node.left, Sum), right: brief(node.right, Sum, Product) });
  const parts = node.parts.map((part) => brief(part));
  if (node instanceof Sum) return summed ? ofSum(node, voice) : say("together", { rolls: parts.join(", ") });
  if (node instanceof Best) {
    return say((node.keep === 1 ? "best" : "bestFew") + (node.highest ? "High" : "Low"), { number: node.keep, rolls: parts.join(", ") });
  }
  const key = node instanceof Repeat ? (summed ? "repeat" : "repeatApart") : node instanceof Remainder ? "mod" : node instanceof Absolute ? "abs" : "until";
  return say(key, { first: parts[0], second: parts[1] });
}

/** The pools, and the sums of pools, that are only looked into. @param {Roll[]} nodes */
function onlyLookedInto(nodes) {
  const pools = nodes.flatMap((node) => (node instanceof Look ? [node.pool] : node instanceof Let && node.looksInside && !node.usesTotal ? [node.named] : []));
  return new Set([...pools, ...pools.flatMap(membersOf)]);
}

/**
 * @param {Roll} asked
 * @param {Record<string, string>} phrases
 * @param {import("./engine/size.js").NamedDice} dice
 * @returns {{notation: string, words: string}[]}
 */
export function inWords(asked, phrases, dice) {
  const [all, unsummed] = [asked.walk().filter(hasLine), onlyLookedInto(asked.walk())];
  const isPlainSum = (/** @type {Roll} */ node) => node instanceof Sum && !unsummed.has(node) && `${node}`.length <= LONGEST_NOTATION;
  const nodes = all.length > MOST_LINES ? all.filter((node) => !isPlainSum(node)) : all;
  const long = [...new Set(nodes.filter((node) => !node.asks && `${node}`.length > LONGEST_NOTATION).map(String))];
  /** @type {Voice} */
  const voice = {
    say: (key, values = {}) => filled(phrases[key], values),
    brief(roll, ...kinds) {
      if (roll instanceof Name) return voice.say("name", roll);
      return MARKS[long.indexOf(`${roll}`)] ?? shown(kinds.length ? bracketed(roll, ...kinds) : roll);
    },
    dice,
  };
  const lines = nodes.map((node) => ({
    notation: node instanceof Let && node.asks ? node.name : voice.brief(node),
    words: ofNode(node, !unsummed.has(node), voice),
  }));
  const ofTheWhole = [
    ...(asked.asks ? [voice.say("asked", { question: ofQuestion(asked, voice) })] : []),
    ...(all.filter((node) => node instanceof Draw).length > 1 ? [voice.say("decks")] : []),
  ];
  return [...ofTheWhole.map((words) => ({ notation: "", words })), ...new Map(lines.map((line) => [line.notation + line.words, line])).values()];
}
