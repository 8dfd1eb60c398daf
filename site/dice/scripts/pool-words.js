/** How dice and cards were read, in words. `words.js` says the rest. */

import { Clamp, Explode, Listed, Marked, Reroll, RerollInTurn, Sided } from "./engine/faces.js";
import { Draw } from "./engine/inside.js";
import { Constant } from "./engine/roll.js";

/**
 * @typedef {import("./words.js").Voice} Voice
 * @typedef {import("./engine/pools.js").LikeDice} LikeDice
 */

/** A die's rules in their order, from its bare faces on. @param {any} die @returns {any[]} */
export const rulesOf = (die) => (die.die ? [...rulesOf(die.die), die] : [die]);

/** @param {any} die @param {Voice} voice */
function ofFaces(die, { say, dice }) {
  if (die instanceof Sided) return say("sided", { sides: die });
  if (die instanceof Listed || die instanceof Marked) return say("listed", { faces: die.faces.join(", ") });
  const faces = dice[die.name]?.faces ?? [];
  const [names, weights] = [0, 1].map((at) => faces.map((face) => face[at]).join(", "));
  return say("weighted", { faces: names, weights });
}

/** @param {any} rule @param {Voice} voice */
function ofRule(rule, { say }) {
  /** @param {import("./engine/faces.js").Test} [test] */
  const faces = (test) => (test ? say(`face${test.comparison}`, test) : say("top"));
  if (rule instanceof Reroll) return say(rule.once ? "rerollOnce" : "reroll", { faces: faces(rule.test) });
  if (rule instanceof RerollInTurn) return say("rerollInTurn", { faces: faces(rule.test) });
  if (rule instanceof Explode) return say(rule.separate ? "extra" : "chain", { faces: faces(rule.test) });
  if (rule instanceof Clamp) return say(rule.atLeast ? "least" : "most", { number: rule.lastNamed });
  const failing = rule.failure ? ` ${say(rule.failureWins ? "failuresWin" : "failures", { faces: faces(rule.failure) })}` : "";
  return say("successes", { faces: faces(rule.success) }) + failing;
}

/** @param {import("./engine/keeping.js").Keep} keep @param {boolean} adds Whether the sentence also adds up what is left. @param {Voice} voice */
function ofKeep({ number, highest, drops }, adds, { say }) {
  const which = (drops ? "drop" : "keep") + (number === 1 ? "One" : "") + (highest !== drops ? "High" : "Low");
  return say(adds ? which : `${which}Only`, { number });
}

/** @param {LikeDice | Draw} pool @param {Voice} voice @returns {import("./engine/symbols.js").Face[]} */
function markedOn(pool, { dice }) {
  const faces = pool instanceof Draw ? pool.deck : (!pool.die.name || dice[pool.die.name]) && pool.die.markedFaces?.(dice);
  return (faces || []).map(([face]) => face);
}

/** @param {LikeDice | Draw} pool @param {boolean} summed Whether its total is used. @param {Voice} voice */
export function ofPool(pool, summed, voice) {
  const [{ say, brief }, faces, one] = [voice, markedOn(pool, voice), `${pool.count}` === "1"];
  const [count, fixed] = [brief(pool.count), pool.count instanceof Constant];
  const steps = [];
  if (pool instanceof Draw) {
    const deck = pool.deck.map(([card, copies]) => `${copies} × ${card}`).join(", ");
    steps.push(say("draw", { count, cards: pool.cards, deck }), summed && !one && say("total"));
  } else {
    const [[bare, ...rules], { keeps }] = [rulesOf(pool.die), pool];
    steps.push(say(one ? "oneDie" : fixed ? "dice" : "rolledDice", { count, kind: ofFaces(bare, voice) }));
    steps.push(...rules.map((rule) => ofRule(rule, voice)));
    steps.push(...keeps.map((keep, at) => ofKeep(keep, summed && at === keeps.length - 1, voice)));
    steps.push(summed && !one && !keeps.length && !rules.at(-1)?.success && say("total"));
  }
  const [numberless, twice] = [faces.filter(({ number }) => number === undefined), faces.some(({ symbols }) => new Set(symbols).size < symbols.length)];
  steps.push(numberless.length && numberless.length < faces.length && say("numberless"), twice && say("twice"));
  return steps.filter(Boolean).join(" ");
}
