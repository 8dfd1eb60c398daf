/** The figures that answer a question about an attack. */

import { sum } from "../../common/scripts/arithmetic.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, listed } from "../../common/scripts/search/answers.js";
import { STAYS_BEHIND, attackOn, battleOf, neededFor, toldChance } from "./battles.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {object} Battle
 * @property {number} [armies]
 * @property {string} [counted] Whether those are the `attackers`, or all on their `territory`.
 * @property {number[]} defenders
 * @property {number} [percent]
 * @property {number} [stop_at]
 * @property {number} [defence_dice]
 * @property {string} [wanted]
 */

/** @param {ReturnType<typeof battleOf>} battle @param {string} [wanted] */
function figureOf(battle, wanted) {
  if (wanted === "left") return battle.mine ? say.fixed(battle.mine.mean, 1) : "–";
  return wanted === "lost" ? say.fixed(battle.lost, 1) : wanted === "hold" ? toldChance(1 - battle.p) : battle.chance;
}

/**
 * "10 vs 7" may or may not count the army that stays behind, so it gets both answers.
 * @param {Battle} asked
 * @param {any} phrases
 * @param {(battle: Battle) => string} pageOf
 * @returns {Promise<Answer[]>}
 */
export async function battleAnswers(asked, phrases, pageOf) {
  const { armies, defenders, percent, wanted, stop_at: stopAt = 0, defence_dice: defenceDice = phrases.rules.defence_dice } = asked;
  const isWithin = (/** @type {number} */ count, most = phrases.most) => Number.isInteger(count) && count >= 1 && count <= most;
  const counts = [armies ?? 1, stopAt || 1, ...defenders, sum(defenders)];
  if (!counts.every((count) => isWithin(count)) || !isWithin(percent ?? 1, 99) || !phrases.dice[defenceDice])
    return [{ missing: phrases.unlisted }];

  const attack = await attackOn(defenders, { stopAt, attackDice: phrases.rules.attack_dice, defenceDice });
  const [assumed, against] = [phrases.dice[defenceDice], defenders.join(" + ")];
  const terms = [
    defenders.length > 1 && filled(phrases.chain, { count: defenders.length }),
    stopAt && filled(phrases.stop, { armies: stopAt }),
  ];
  const readings = Object.entries({ attackers: armies ?? 0, territory: (armies ?? 0) - STAYS_BEHIND });
  const answers = readings
    .filter(([counted, attackers]) => attackers > 0 && counted === (asked.counted ?? counted))
    .map(([counted, attackers]) => {
      const battle = battleOf(attack, attackers);
      return {
        question: listed(filled(phrases.battle, { attackers, defenders: against }), ...terms, phrases.figures[`${wanted}`]),
        answer: figureOf(battle, wanted),
        detail: filled(wanted === "conquest" ? phrases.conquest : phrases.beside, battle),
        assumed,
        page: pageOf({ ...asked, percent: undefined, counted }),
      };
    });
  if (armies && !percent) return answers;
  const need = neededFor(attack, percent ?? phrases.percent);
  const question = listed(filled(phrases.need, { defenders: against, percent: `${need.percent}%` }), ...terms);
  const page = pageOf({ ...asked, armies: Math.min(need.attackers, phrases.most), percent: need.percent, counted: undefined });
  return [...answers, { question, answer: `${need.attackers}`, detail: filled(phrases.territory, need), assumed, page }];
}
