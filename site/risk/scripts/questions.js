/** The questions about Risk that the question box answers. */

import { query } from "../../common/scripts/address.js";
import { load, records } from "../../common/scripts/data.js";
import { say } from "../../common/scripts/numbers.js";
import { filled, given } from "../../common/scripts/search/answers.js";

/**
 * @typedef {import("../../common/scripts/search/answers.js").Answer} Answer
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {import("./figures.js").Battle} Battle
 * @typedef {{attack: number, defence: number, loser: string, losses: number}} OneThrow
 */

const RISK = "game|armies|attackers|defenders";
/** A longer chain would not fit in an answer. */
const MOST_LISTED = 50;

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

/**
 * The two sides' numbers: those that words assign, and the rest in order.
 * @param {Words} words
 * @param {string} concept
 * @param {number} [defence] If it is known already.
 */
function takeSides(words, concept, defence) {
  const isDefending = asksAsDefender(words);
  /** @type {Record<string, number | undefined>} */
  const sides = { attack: words.number("attackers"), defence: defence ?? words.number("defenders") };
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

/** The last run of two or more numbers with only commas and the like between them. @param {Words} words */
function listedNumbers(words) {
  /** @type {Token[][]} */
  const runs = [];
  for (const token of words.all("number|defenders")) {
    const run = runs.at(-1) ?? [];
    const goesOn = run.length && words.between(run[run.length - 1], token).every((each) => each.is("stop|and|chain|slash|bound=>="));
    if (goesOn) run.push(token);
    else runs.push([token]);
  }
  const listed = runs.findLast((run) => run.length > 1);
  // Two numbers and no more are the two sides, and in "10 and 5 vs 7" the list is not the defender's.
  const isOfDefence = listed === runs.at(-1) || listed?.some((token) => token.is("defenders")) || words.has("defend|territories");
  return isOfDefence && (runs.length > 1 || words.has("attackers|how_many")) ? listed : undefined;
}

/** The defenders of a chain: "3, 2 and 2", or "4 territories with 2 each". @param {Words} words @returns {number[] | undefined} */
function takeChain(words) {
  const [count, listed] = [words.all("territories")[0]?.number, listedNumbers(words)];
  if (listed) {
    if (count === listed.length) words.take("territories");
    return words.use(...listed).map(({ number }) => number);
  }
  const [each] =
    (count && (words.match("number|defenders armies? each") ?? words.match("one_each") ?? words.match("per number|defenders")?.slice(1))) ||
    [];
  return each && Number.isInteger(count) && count <= MOST_LISTED && words.take("territories")
    ? Array(count).fill(each.number ?? 1)
    : undefined;
}

/** In "18 v 12, defender rolls 3 dice" the word may have been read with the 12. @param {Words} words */
function takeDefenceDice(words) {
  const isDefences = (/** @type {Token} */ dice) => words.beside(dice, -1)?.is("rolling") && words.beside(dice, -2)?.is("defenders");
  return words.number("defence_dice") ?? words.match("dice", isDefences)?.[0].number;
}

/** @param {Words} words @returns {Battle | undefined} */
function battleSlots(words) {
  const chain = takeChain(words);
  const sides = takeSides(words, "number", chain?.[0]);
  const { isDefending } = sides;
  // One number, with "how many", is the defenders'.
  const isLone = sides.defence === undefined && words.has("how_many|needed");
  const [armies, defence] = isLone ? [undefined, sides.attack] : [sides.attack, sides.defence];
  const isCounted = words.has("how_many|mean") && !words.has("chance|needed");
  const losses = isCounted ? words.all("lose") : [];
  // Only the attacker's losses are worked out.
  if (isDefending || words.find("defender|him ~ lose")) words.doubt(losses);
  const isHeld = asksForHold(words, isDefending);
  const counted = words.takeAll("territory").length
    ? "territory"
    : words.take("all_attack") || words.has("attackers")
      ? "attackers"
      : undefined;
  const isLeft = words.has("left") && words.has("how_many|mean") && words.take("left");
  const wanted = isLeft ? "left" : losses.length ? "lost" : isHeld ? "hold" : "conquest";
  const [percent, stop_at, defence_dice] = [words.number("percent"), words.number("stop_at"), takeDefenceDice(words)];
  return defence === undefined ? undefined : { armies, defenders: chain ?? [defence], percent, counted, wanted, stop_at, defence_dice };
}

/** @param {Battle} battle */
const pageOf = ({ armies, defenders, percent, counted, stop_at, defence_dice }) =>
  `risk/${query(given({ armies, defenders: defenders.join(","), percent, counted, stop_at, defence_dice }))}`;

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
    .map((row) => ({
      question: filled(phrases.oneThrow, row),
      answer: say.chance(row.p),
      assumed: phrases.dice[Math.max(defence, phrases.rules.defence_dice)],
    }));
}

/** @type {import("../../common/scripts/search/answers.js").Question[]} */
export const QUESTIONS = [
  {
    cue: RISK,
    also: "win should chance mean compare=>= compare=> versus streak",
    slots: battleSlots,
    page: pageOf,
    answer: async (asked, phrases) => (await import("./figures.js")).battleAnswers(asked, phrases, pageOf),
  },
  {
    cue: "game dice|throws=1",
    also: "win lose throws=1 versus",
    slots: throwSlots,
    page: () => "risk/#throw",
    answer: throwAnswers,
  },
];
