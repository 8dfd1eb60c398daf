/** The questions about Risk that the question box answers. */

import { query } from "../../common/scripts/address.js";
import { load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, given, listed } from "../../common/scripts/search/answers.js";
import { STAYS_BEHIND, battleOf, neededFor, toldChance } from "./battles.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {{armies?: number, defenders?: number, percent?: number, counted?: string, wanted?: string}} Battle
 *   `counted` says whether the armies are the `attackers`, or all on their `territory`.
 * @typedef {{attack: number, defence: number, loser: string, losses: number}} OneThrow
 */

const RISK = "game|armies|attackers|defenders";

/**
 * Whose a number is, by the words since the last one. In "attacking 5 with 8" the first is the defender's.
 * @param {Token[]} before
 * @param {boolean} isDefending Whether the one who asks is.
 */
function sideOf(before, isDefending) {
  const [mine, theirs] = isDefending ? ["defence", "attack"] : ["attack", "defence"];
  const marker = before.findLast(
    (token) => token.is("attack|attacked_by|defend|me|him|versus") && !(token.is("and") && document.documentElement.lang === "pl"),
  );
  const isWith = before.at(-1)?.is("with") && document.documentElement.lang === "en";
  if (marker?.is("attacked_by")) return "attack";
  if (marker?.is("defend")) return "defence";
  if (marker?.is("attack")) return isWith ? "attack" : undefined;
  if (marker) return marker.is("me") ? mine : theirs;
  return isWith ? "attack" : undefined;
}

/** "I defend with 5" and "he attacks my 3". @param {Words} words */
function asksAsDefender(words) {
  const defends = words.find("me ~ defend", (me, verb) => !words.between(me, verb).some((token) => token.is("him|attack")));
  return (
    Boolean(defends ?? words.find("attack me") ?? words.find("me ~ attacked")) ||
    words.has("attacked_by|i_defend") ||
    words.tokens[0].is("defending")
  );
}

/** The two sides' numbers: those that words assign, and the rest in order. @param {Words} words @param {string} concept */
function takeSides(words, concept) {
  const isDefending = asksAsDefender(words);
  /** @type {Record<string, number | undefined>} */
  const sides = { attack: words.number("attackers"), defence: words.number("defenders") };
  const tokens = words.all(concept);
  /** @type {Token[]} */
  const rest = [];
  for (const [at, token] of tokens.entries()) {
    const side = sideOf(
      words.tokens.filter(({ start }) => start < token.start && start > (tokens[at - 1]?.start ?? -1)),
      isDefending,
    );
    if (side && sides[side] === undefined) sides[side] = words.use(token)[0].number;
    else rest.push(token);
  }
  for (const side of isDefending ? ["defence", "attack"] : ["attack", "defence"]) sides[side] ??= words.use(rest.shift())[0]?.number;
  return { attack: sides.attack, defence: sides.defence, isDefending };
}

/**
 * Whether it asks for the defender's success. The side that is named before the outcome goes first, and then the asker's own.
 * @param {Words} words
 * @param {boolean} isDefending
 */
function asksForHold(words, isDefending) {
  const outcomes = "win|lose|fail|conquering|holding";
  const [who, , outcome] = words.find(`attacker|defender|him none? ${outcomes}`) ?? [];
  const isOfDefender = who ? who.is("defender") || (who.is("him") && !isDefending) : isDefending;
  const isDenied = words.takeDenial(outcomes);
  if (words.takeAll("lose|fail").length) return isOfDefender === isDenied;
  return (!outcome?.is("conquering") && (isOfDefender || words.has("holding"))) !== isDenied;
}

/** @param {Words} words @returns {Battle | undefined} */
function battleSlots(words) {
  const { attack, defence, isDefending } = takeSides(words, "number");
  // The tables have the armies that the attacker has left, and no one's losses.
  if (words.has("how_many|mean") && !words.has("chance|needed")) words.doubt(words.all("lose"));
  const isHeld = asksForHold(words, isDefending);
  const counted = words.takeAll("territory").length
    ? "territory"
    : words.take("all_attack") || words.has("attackers")
      ? "attackers"
      : undefined;
  const wanted = words.has("left") && words.has("how_many|mean") && words.take("left") ? "left" : isHeld ? "hold" : "conquest";
  const battle = { armies: attack, defenders: defence, percent: words.number("percent"), counted, wanted };
  // One number, with "how many", is the defenders'.
  if (defence === undefined)
    return words.has("how_many|needed") && attack !== undefined ? { ...battle, armies: undefined, defenders: attack } : undefined;
  return battle;
}

/** @param {Battle} battle */
const pageOf = ({ armies, defenders, percent, counted }) => `risk/${query(given({ armies, defenders, percent, counted }))}`;

/**
 * "10 vs 7" may or may not count the army that stays behind, so it gets both answers.
 * @param {Battle} asked
 * @param {any} phrases
 */
function chances({ armies = 0, defenders = 0, counted: only, wanted }, phrases) {
  const readings = Object.entries({ attackers: armies, territory: armies - STAYS_BEHIND });
  return readings
    .filter(([counted, attackers]) => attackers > 0 && counted === (only ?? counted))
    .map(async ([counted, attackers]) => {
      const battle = await battleOf(attackers, defenders);
      const answer =
        wanted === "left" ? say.fixed(battle.attackers_left_mean, 1) : wanted === "hold" ? toldChance(1 - battle.p_conquer) : battle.chance;
      return {
        question: listed(filled(phrases.battle, battle), phrases.figures[`${wanted}`]),
        answer,
        detail: filled(wanted === "conquest" ? phrases.conquest : phrases.beside, battle),
        assumed: phrases.dice,
        page: pageOf({ armies, defenders, counted }),
      };
    });
}

/** @param {Battle} asked @param {any} phrases @returns {Promise<Answer[]>} */
async function battleAnswers(asked, phrases) {
  const { armies, defenders = 0, percent } = asked;
  if ([armies ?? 1, defenders].some((count) => !Number.isInteger(count) || count < 1 || count > phrases.most))
    return [{ missing: phrases.unlisted }];
  const answers = await Promise.all(chances(asked, phrases));
  if (armies && !percent) return answers;
  const need = await neededFor(defenders, percent ?? phrases.percent);
  if (!need) return [{ missing: phrases.unlisted }];
  const page = pageOf({ armies: Math.min(need.attackers, phrases.most), defenders, percent: need.percent });
  const question = filled(phrases.need, { defenders, percent: `${need.percent}%` });
  return [...answers, { question, answer: `${need.attackers}`, detail: filled(phrases.territory, need), assumed: phrases.dice, page }];
}

/** One throw, and the side whose `losses` are asked about. @param {Words} words @returns {OneThrow | undefined} */
function throwSlots(words) {
  const isSplit = words.find("each ~ lose") ?? words.find("each", ({ size }) => size > 1);
  const isAttackersLoss = words.find("attack|me ~ lose") ?? words.find("defender ~ win") ?? words.find("win defender");
  const loser = isAttackersLoss ? "attacker_loses" : "defender_loses";
  const typed = words.match("lose none") ? 0 : words.match("lose ~ number=1|number=2")?.[1].number;
  const { attack, defence } = takeSides(words, "dice|number");
  words.waive("number=1|number=2");
  return attack && defence ? { attack, defence, loser, losses: isSplit ? 1 : (typed ?? Math.min(attack, defence)) } : undefined;
}

/** Each way that one throw can end, the one that was asked about first. @param {OneThrow} asked @param {any} phrases */
async function throwAnswers({ attack, defence, loser, losses }, phrases) {
  const rows = records(await load("risk/throws"), { attack_dice: attack, defence_dice: defence });
  return rows
    .sort((one, other) => Math.abs(one[loser] - losses) - Math.abs(other[loser] - losses))
    .map((row) => ({ question: filled(phrases.oneThrow, row), answer: say.chance(row.p), assumed: phrases.dice }));
}

/** @type {import("../../common/scripts/search/answers.js").Question[]} */
export const QUESTIONS = [
  { cue: RISK, also: "win should chance mean compare=>= compare=> versus", slots: battleSlots, page: pageOf, answer: battleAnswers },
  {
    cue: "game dice|throws=1",
    also: "win lose throws=1 versus",
    slots: throwSlots,
    page: () => "risk/#throw",
    answer: throwAnswers,
  },
];
