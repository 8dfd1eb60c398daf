/** The tables of Blackjack Switch, and what they say of four cards. */

import { handName } from "../../blackjack/scripts/cards.js";
import { load } from "../../common/scripts/data.js";

/**
 * @typedef {Record<string, string>} Rules Spelled as in the address, in the order of pages.py.
 * @typedef {{game: Record<string, any>, points: object[], chart: import("../../blackjack/scripts/chart.js").Chart}} Table
 */

const PLAY_RULES = ["decks", "soft_17", "split_hands", "resplit_aces"];
export const RULES = [...PLAY_RULES, "switched_blackjack", "tied_naturals"];
const [NATURAL, NATURAL_PAYS, SUITS] = ["A,10", 1, 4];
/** The values are rounded, so a smaller difference is none. */
const LEVEL = 2e-5;

/** @param {Rules} rules @param {string[]} names */
const named = (rules, names) => names.map((rule) => rules[rule]).join("_");

/** @param {Rules} rules @returns {Promise<Table | undefined>} Nothing, if the book does not have these rules. */
export async function findTable(rules) {
  const name = named(rules, RULES);
  return (await load("switch/index")).includes(name) ? load(`switch/games/${name}`) : undefined;
}

/** The two hands as they are dealt, and once their second cards are exchanged. @template Card @param {Card[]} four */
export const arranged = ([a, b, c, d]) => ({ keep: [[a, b], [c, d]], switch: [[a, d], [c, b]] });

/** Whether these two cards are paid as a blackjack. @param {string[]} hand @param {string} way @param {Rules} rules */
export const isNatural = (hand, way, rules) => handName(hand) === NATURAL && (way === "keep" || rules.switched_blackjack === "natural");

/**
 * Its twin is `switch_advice` in the API.
 * @param {string[]} cards Four, hand by hand.
 * @param {string} upcard
 * @param {Rules} rules Of a table that the book has.
 * @returns {Promise<{decision: string, gain: number, keep: number, switch: number} | undefined>} Nothing, if the shoe lacks these cards.
 */
export async function adviceOn(cards, upcard, rules) {
  const dealt = [...cards, upcard];
  if (upcard !== "10" && dealt.filter((card) => card === upcard).length > SUITS * Number(rules.decks)) return undefined;
  const { hands, values } = await load(`switch/values/${named(rules, PLAY_RULES)}_${upcard}`);
  /** @param {string[]} hand @param {string[]} other @param {string} way @returns {number} */
  const worth = (hand, other, way) =>
    isNatural(hand, way, rules) ? NATURAL_PAYS : values[hands.indexOf(handName(hand))][hands.indexOf(handName(other))];
  const [keep, switched] = Object.entries(arranged(cards)).map(([way, [one, other]]) => worth(one, other, way) + worth(other, one, way));
  const gain = Math.abs(switched - keep) > LEVEL ? Math.abs(switched - keep) : 0;
  return { decision: !gain ? "either" : switched > keep ? "switch" : "keep", gain, keep, switch: switched };
}
