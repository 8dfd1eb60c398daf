/** Planning the work on a roll, and listing its odds. */

import { Distribution } from "./distribution.js";
import { attempt, RollError } from "./faults.js";
import { Holds } from "./logic.js";
import { subjectOf } from "./naming.js";
import { Question } from "./question.js";
import { Sum } from "./roll.js";
import { LITTLE_WORK, MOST_WORK, settingFor } from "./size.js";

/**
 * @typedef {import("./roll.js").Roll} Roll
 * @typedef {import("./size.js").NamedDice} NamedDice
 */

/** An exploding roll is listed until less than one in so many remains. */
const RAREST = 10n ** 12n;

/**
 * Refuses, before any work, what cannot be worked out or would take too long. Where it can be
 * afforded, each exploding pool is listed as far as the whole roll reaches.
 * @param {Roll} asked
 * @param {NamedDice} dice
 */
export function planned(asked, dice) {
  const shallow = settingFor(dice);
  const own = { setting: shallow, size: asked.size(shallow) };
  if (!own.size.reach) return own;
  const setting = { ...shallow, length: own.size.reach };
  const [size, spareWork] = [attempt(() => asked.size(setting)), asked instanceof Sum ? MOST_WORK : 30 * own.size.work];
  return size instanceof RollError || size.work > Math.max(LITTLE_WORK, spareWork) ? own : { setting, size };
}

/**
 * The roll to chart beside an answer: the one that the question is about. Taken out of a program, that
 * roll may lose a guard and be refused. The question itself is then charted, as 1 or 0.
 * @param {Roll} asked
 * @param {NamedDice} dice
 */
export function charted(asked, dice) {
  const subject = subjectOf(asked);
  if (!asked.asks || asked instanceof Question) return subject; // It was planned with what is asked.
  return attempt(() => planned(subject, dice)) instanceof RollError ? new Holds([asked]) : subject;
}

/**
 * As a table has it: up to the first total that leaves next to nothing, if it is exact so far.
 * @param {Distribution} odds
 * @param {boolean} even Whether it counts equally likely outcomes.
 */
export function listed(odds, even) {
  const { lowest, highest, ways, outOf, beyond, tail } = odds;
  for (let last = lowest; tail && last <= highest && last < beyond[0]; last++) {
    if ((outOf - odds.within(lowest, last)) * RAREST < outOf) {
      return new Distribution(lowest, ways.slice(0, last - lowest + 1), outOf, [last + 1, Infinity]).reduced();
    }
  }
  return even ? odds : odds.reduced();
}
