/** What one throw of some dice must show, in notation. */

import { asked, isList, isWaiting, passing } from "./event-slots.js";
import { isPlain, spelled } from "./pool-slots.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {import("./event-slots.js").Quantity} Quantity
 * @typedef {import("./event-slots.js").Test} Test
 * @typedef {import("./pool-slots.js").Pool} Pool
 * @typedef {{pool: Pool, test?: Test, quantity?: Quantity, matching?: import("./event-slots.js").Matching, isNegated: boolean}} Throw
 */

/** @type {Record<string, string>} */
const OPPOSITES = { ">=": "<", "<=": ">", ">": "<=", "<": ">=" };

/**
 * So many of `total` pass. Where the words allow both, "exactly" and "at least" are each a reading.
 * @type {(passes: string, quantity: Quantity, total: number) => string[]}
 */
export function soMany(passes, { sign, count }, total) {
  if (count === "all" || count === total) return [`${passes}${sign === "<" || sign === "<=" ? sign : "="}${total}`];
  return (sign ? [sign] : count ? ["=", ">="] : ["="]).map((each) => `${passes}${each}${count}`);
}

/** The opposite of a question, in notation. @param {string} question */
export function negated(question) {
  const [, left, sign, right] = question.match(/^([^;<>=]+)(>=|<=|>|<)(-?\d+)$/) ?? [];
  return sign ? `${left}${OPPOSITES[sign]}${right}` : question.replace(/^(let [^;]*; )?(.*)$/, "$1not ($2)");
}

/**
 * A natural 1 always misses and a natural 20 always hits. That matters only at the ends of the die.
 * @type {(pool: Pool, armour: number) => string | undefined}
 */
function withNaturals(pool, armour) {
  const [, bonus = "0", minus, sides = "0"] = pool.added.match(/^([-+]\d+(?!\d*d))?(?:(?:\+|(-))1d(\d+))?$/) ?? [];
  const [least, most] = minus ? [-Number(sides), -1] : [Math.min(Number(sides), 1), Number(sides)];
  const isAtAnEnd = 1 + Number(bonus) + most >= armour || 20 + Number(bonus) + least < armour;
  return isAtAnEnd ? `let a=${spelled({ ...pool, added: "" })}; a=20 or a>1 and a${pool.added}>=${armour}` : undefined;
}

/** Each of these faces shows on some die, as in "a 5 and a 6". @param {number[]} faces @param {string} dice */
function eachShows(faces, dice) {
  const counts = [...new Set(faces)].map((face) => `count(a,=${face})>=${faces.filter((each) => each === face).length}`);
  return `let a=${dice}; ${counts.join(" and ")}`;
}

/** The mean answers a bare roll, but not one that stands in some question that was not understood. @param {Words} words */
function wantsMean(words) {
  if (words.has("mean|damage|how_many|sd|variance|median|mode")) return true;
  const isQuestion = !words.has("roll") || words.has("chance|define|question");
  return !words.has("distribution|should|need|versus|times|other") && !(isQuestion && words.tokens.some(({ isUnknown }) => isUnknown));
}

/**
 * "K6 vs 10" is a king and a six. Only a d20 has an armour class to reach, or critical hits, and Pathfinder's go by the margin.
 * @param {Words} words
 * @param {Pool} pool
 * @param {number[]} targets
 */
function isAnotherGame(words, pool, targets) {
  const dice = spelled(pool);
  const isKing = words.tokens.some(({ word }) => /^k[2-9]$/.test(word)) && dice === `1d${pool.sides}`;
  if (isKing)
    return targets.some((target) => target > Number(pool.sides)) || (words.has("versus") && document.documentElement.lang === "en");
  if (words.has("ac") && !/[dk]20/.test(dice)) return true;
  return words.has("critical|fumble") && (!/d20/.test(dice) || /[-+]/.test(dice) || words.has("role_playing=pathfinder"));
}

/** A test of each die's face, where the words mean that and not their total. @param {Words} words @param {Throw & {test: Test}} parts */
function ofFaces(words, { pool: { count = 1, sides, modifiers }, test, quantity, isNegated }) {
  const passes = passing(test, count, `d${sides}${modifiers}`);
  // "Not a single six".
  if (isNegated && quantity?.count === 1 && !quantity.sign && !words.has("other")) return [`${passes}=0`];
  const isNotAll = quantity?.count === "all" && words.afresh().takeDenial("all");
  if (quantity && isNegated && !words.has("fail") && !isNotAll) return [];
  if (quantity) return soMany(passes, quantity, count).map((text) => (isNegated ? negated(text) : text));
  // Wargames write "10d6 on 4+" for the dice that pass.
  const isOnSoMuch = test.tokens.some((token) => words.beside(token, -1)?.is("on") && words.beside(token, 1)?.word === "+");
  if ((isOnSoMuch || words.has("how_many|mean|hit_on|counted")) && !words.has("chance") && !isWaiting(words)) {
    return [!isNegated ? passes : words.has("mean|fail") ? `${count}-${passes}` : `${passes}=0`];
  }
  // No total of several dice is less than their number.
  const isFace = test.tokens.some((token) => token.is("face|natural") || token.number < count) || words.has("side|critical|fumble|hit_on");
  return isFace || (isNegated && test.conditions.every((each) => each.startsWith("a=")))
    ? [`${passes}${isNegated ? "=0" : ">=1"}`]
    : undefined;
}

/**
 * @param {Words} words
 * @param {Throw} parts
 * @returns {string[]} Each fair reading, the likeliest first. None, if the parts do not go together.
 */
export function ofOneThrow(words, parts) {
  const { pool, test, quantity, matching, isNegated } = parts;
  const [{ count = 1, sides = 6 }, dice] = [pool, spelled(pool)];
  const only = (/** @type {string} */ question) => [isNegated ? negated(question) : question];
  if (matching) {
    if (!isPlain(pool) || Number(matching.face) > Number(sides)) return [];
    const conditions = [...(test?.conditions ?? []), matching.of(test ? "a" : dice, Number(sides))];
    return only(test ? `let a=${dice}; ${conditions.join(words.has("or") ? " or " : " and ")}` : conditions[0]);
  }
  if (!test) return quantity || isNegated || !wantsMean(words) ? [] : [dice];
  const targets = test.tokens.map(({ number }) => number);
  if (isAnotherGame(words, pool, targets)) return [];
  const canBeFaces = isPlain(pool) && targets.every((target) => target <= Number(sides)) && (!words.has("total") || Boolean(quantity));
  if (isList(test)) return canBeFaces && !quantity && !isNegated && targets.length <= count ? [eachShows(targets, dice)] : [];
  const byFaces = count > 1 && canBeFaces && ofFaces(words, { ...parts, test });
  if (byFaces) return byFaces;
  if (quantity && (count > 1 || !["all", 1].includes(quantity.count))) return [];
  const armour = words.tokens.find((token) => token.is("ac"))?.number;
  const isAttack = armour && sides === 20 && !words.has("roll") && test.conditions.length === 1;
  return only((isAttack && withNaturals(pool, armour)) || asked(test, dice));
}
