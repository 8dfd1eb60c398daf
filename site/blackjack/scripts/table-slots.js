/** What a question asks of a table as a whole: its edge, the worth of a rule, how its rounds end, and what they cost. */

import { given } from "../../common/scripts/search/answers.js";
import { isGiven, rulesOf, takeTable } from "./rule-slots.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {import("./games.js").Rules} Rules
 * @typedef {import("./rule-slots.js").Table} Table
 */

/** The concepts that leave no doubt of the game. */
export const BLACKJACK = "blackjack|dealt_blackjack|dealer|game|shuffler";
/** For each concept, the figure of one round that it asks for. */
export const RESULTS = { win: "p_win", push: "p_push", lose: "p_loss", sd: "sd", variance: "variance" };

/** "How much do I lose" asks for the edge, and "how many hands do I lose" for the rounds. @param {Words} words */
const isAboutLosing = (words) => words.has("lose") && words.has("how_many|mean") && !words.has("how_often|many_hands");

/** @param {Words} words @param {any} phrases */
export function edgeSlots(words, phrases) {
  const table = takeTable(words, phrases);
  if (isAboutLosing(words) && !words.has("amount|hourly")) words.takeAll("lose");
  const isAsked = words.has("edge|value|odds") || isAboutLosing(words);
  if (isGiven(table)) {
    // "d10" alone is a die and no rule, and "when to surrender" asks for the chart.
    const isRoll = [...words.used].every((token) => token.is("roll"));
    const isAboutPlay = words.has("should") && !isAsked && Object.keys(table.given).join() === "surrender";
    if (isRoll || isAboutPlay || (words.has("chart") && !isAsked && !words.has("by_the_book"))) return undefined;
  } else if (!isAsked || !(words.has(`${BLACKJACK}|by_the_book`) || (words.has("how_many") && words.has("edge|table")))) return undefined;
  return { ...table, returned: words.has("returned"), isByCards: words.takeAll("composition").length > 0 };
}

/** "The chance of a blackjack" is about the hand. "Blackjack odds" and "my chances at blackjack" are about the game. @param {Words} words */
export function isAboutNatural(words) {
  const isTheGame = words.has("odds") || Boolean(words.find("within|playing blackjack"));
  return !words.has("edge|dealer|effect") && (words.has("natural|dealt_blackjack") || !isTheGame);
}

/** @param {Words} words */
export function resultSlots(words) {
  if (!words.has("chance|sd|variance|how_many") || isAboutLosing(words)) return undefined;
  // In "lose, not win or push" only the first is wanted.
  if (words.find("win|push|lose stop? none")) for (const result of ["none ~ win|push|lose", "or win|push|lose"]) words.match(result);
  // The figures are the player's, who loses where the dealer wins.
  const isDealers = words.find("dealer|house none? win|lose") ?? words.find("win|lose dealer|house");
  const results = isDealers ? { ...RESULTS, win: RESULTS.lose, lose: RESULTS.win } : RESULTS;
  return { wanted: Object.entries(results).flatMap(([concept, name]) => (words.takeAll(concept).length ? [name] : [])) };
}

/** A bet, and how long it is played. Beside a number of hours, so many hands are the pace. @param {Words} words */
export function moneySlots(words) {
  const [pace, hours, rounds] = ["pace", "hours", "rounds"].map((concept) => words.number(concept));
  const bet = words.number("amount") ?? (words.match("betting ~ number")?.[1] ?? words.match("number ~ betting|table")?.[0])?.number;
  const isPace = rounds && !pace && (hours || words.has("hourly"));
  return given({ bet, hours, pace: isPace ? rounds : pace, rounds: isPace ? undefined : rounds });
}

/** The table with some rules changed, and those rules as it had them. @param {Table} table @param {Rules} changes */
function swapped(table, changes) {
  const other = Object.fromEntries(Object.keys(changes).map((rule) => [rule, table.given[rule]]));
  return { ...table, given: given({ ...table.given, ...changes }), other };
}

/**
 * The one rule whose worth is asked, against a table without it. The number of decks may stand beside it.
 * @param {Table} table
 * @param {any} phrases
 */
function againstTheUsual(table, phrases) {
  const named = Object.keys(table.given);
  const [rule, another] = named.length > 1 ? named.filter((each) => each !== "decks") : named;
  if (!rule || another) return undefined;
  const [value, usual] = [table.given[rule], rulesOf({ ...table, given: {} }, phrases)[rule]];
  const without = value === usual ? value === "true" && "false" : usual;
  return without ? swapped(table, { [rule]: without }) : undefined;
}

/**
 * Two values of one rule, as in "3:2 vs 6:5"; or one rule whose effect is asked. The change is from the table to its `other` rules.
 * @param {Words} words
 * @param {any} phrases
 */
export function differenceSlots(words, phrases) {
  const [table, { given: other }] = [takeTable(words, phrases), takeTable(words, phrases)];
  const isEffect = words.has("effect|cost|worth") && !words.has("amount|hourly|hours");
  if (!Object.keys(other).length) {
    const found = isEffect && againstTheUsual(table, phrases);
    return found ? { ...found, isEffect } : undefined;
  }
  if (!words.has("versus|or|effect|till|from|than")) return undefined;
  // In "6:5 rather than 3:2" the usual rule is what the other is measured from.
  const endsUsual = isEffect && Object.entries(other).every(([rule, value]) => phrases.baseline[rule] === value);
  return { ...(endsUsual ? swapped(table, other) : { ...table, other }), isEffect };
}
