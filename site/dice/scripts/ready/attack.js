/** A d20 attack, or a saving throw against damage. */

import { range } from "../engine/counts.js";
import { Repeat } from "../engine/functions.js";
import { isPool } from "../engine/inside.js";
import { namesIn, unusedName } from "../engine/naming.js";
import { Sum } from "../engine/roll.js";
import { Until } from "../engine/until.js";
import { notNegative, signed } from "./rows.js";

/** @typedef {import("../engine/roll.js").Roll} Roll */

const MOST_ROUNDS = 20;
const ARMOURS = range(10, 26);
const SAVING_BONUSES = range(-2, 13);
/** @type {Record<string, string>} */
const D20 = { normal: "1d20", advantage: "2d20kh1", disadvantage: "2d20kl1" };

/** Each pool is rolled twice. The numbers around it stay, and so do questions and counts of rolls. @param {Roll} roll @returns {Roll} */
function diceTwice(roll) {
  if (isPool(roll)) return diceTwice(new Sum([{ sign: 1, roll }]));
  if (roll instanceof Sum) return new Sum(roll.terms.flatMap((term) => (isPool(term.roll) ? [term, term] : [{ ...term, roll: diceTwice(term.roll) }])));
  if (roll.asks || roll instanceof Until) return roll;
  return roll.rebuilt(roll.parts.map((part, at) => (roll instanceof Repeat && !at ? part : diceTwice(part))));
}

/** @param {string} extra A bonus die, such as d4 or -d4, or none. */
const bonusDie = (extra) => (extra === "none" ? "" : extra.replace(/^(-?)/, (_, minus) => `${minus || "+"}1`));

/** A natural 1 misses, and a critical hit always hits. @param {Record<string, string>} state @param {Roll} damage */
function attackRoll({ d20, bonus, armour, critical, extra }, damage) {
  const [die, hit, doubled] = [unusedName(namesIn(damage)), notNegative(damage), notNegative(diceTwice(damage))];
  /** @param {number} label */
  function against(label) {
    const [named, hits] = [`let ${die}=${D20[d20]}; `, `${die}>1 and ${die}${signed(Number(bonus))}${bonusDie(extra)}>=${label}`];
    return { label, question: `${named}${die}>=${critical} or ${hits}`, roll: `${named}if(${die}>=${critical},${doubled},if(${hits},${hit},0))` };
  }
  return { own: against(Number(armour)), rows: { armours: ARMOURS.map(against) } };
}

/** The question is whether the target fails. @param {Record<string, string>} state @param {Roll} damage */
function savingThrow({ d20, save, dc, saved, extra }, damage) {
  const name = unusedName(namesIn(damage));
  /** @param {number} label */
  function withBonus(label) {
    const question = `${D20[d20]}${signed(label)}${bonusDie(extra)}<${dc}`;
    return { label, question, roll: `let ${name}=(${notNegative(damage)}); if(${question},${name},${saved === "half" ? `${name}/2` : 0})` };
  }
  return { own: withBonus(Number(save)), rows: { saves: SAVING_BONUSES.map(withBonus) } };
}

/** Each round until the target is nearly sure to be down. A long fight is listed in steps. @param {import("./rows.js").Solved} [rounds] */
function roundsUpTo(rounds) {
  const last = rounds ? Math.ceil(rounds.mean + 3 * rounds.sd) : MOST_ROUNDS;
  const step = Math.ceil(last / MOST_ROUNDS);
  return range(1, Math.ceil(last / step) + 1).map((at) => at * step);
}

/** @type {import("./rows.js").Writer} */
export function attack(state, { roll: damage }) {
  const [{ kind, hp }, attacks] = [state, Number(state.attacks)];
  const { own: { question, roll }, rows } = (kind === "save" ? savingThrow : attackRoll)(state, damage);
  const round = attacks > 1 && `repeat(${attacks},${roll})`;
  const downBy = (/** @type {number} */ label) => ({ label, question: `repeat(${label * attacks},${roll})>=${hp}` });
  return {
    figures: { question, roll, round, rounds: `until(${round || roll},${hp})` },
    tables: (solved) => ({ kills: roundsUpTo(solved.rounds).map(downBy), ...rows }),
    more: () => ({ hp, [kind]: true }),
  };
}
