/** Questions about dice that have a shape of their own. Each gives its notation, or nothing if the words have another shape. */

import { takeTest } from "./event-slots.js";
import { spelled, takeWritten } from "./pool-slots.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {(words: Words, pool: import("./pool-slots.js").Pool) => string[] | undefined} SetPiece
 */

/** One roll against another; or the mean of each, where the question is which is better. @type {SetPiece} */
function opposed(words, pool) {
  if (!words.all("roll").length) return undefined;
  const [mine, theirs] = [spelled(pool), spelled(takeWritten(words) ?? {})];
  const [ties, compared] = [words.value("ties"), words.value("compare")];
  const sign = ties ?? compared ?? (words.take("tie|alike") ? "=" : words.take("lose") ? "<" : ">");
  words.takeAll("win|best|extreme");
  return words.has("mean|or|damage|best|extreme|better") ? [mine, theirs] : [`${mine}${sign}${theirs}`];
}

/** "We each roll a die, and mine is higher". It is as likely for either of the two. @type {SetPiece} */
function eachAgainstTheOther(words, pool) {
  if (!words.find("all rolling") || words.has("number|face|mean|players") || !words.take("compare=>|compare=<")) return undefined;
  words.takeAll("all");
  return [`${spelled(pool)}>${spelled(pool)}`];
}

/** The number that a roll ends with is its target in "4dF +2 or better". @type {SetPiece} */
function withTargetAtItsEnd(words, pool) {
  const [, roll, target] = pool.written?.match(/^(.*\S)\s+([-+]\d+)$/) ?? [];
  const bound = roll ? words.all("bound").find((token) => words.beside(token, -1)?.is("roll")) : undefined;
  return bound && [`${roll}${words.use(bound)[0]?.value("bound")}${Number(target)}`];
}

/** The damage of a critical hit, whose dice are rolled twice, or half of some damage. @type {SetPiece} */
function changedDamage(words, pool) {
  if (!(pool.count || pool.written) || /d20/.test(spelled(pool)) || words.all("number").length || words.has("chance")) return undefined;
  if (words.take("critical")) return [spelled(pool).replace(/(\d*)[dk](?=\d)/g, (_, count) => `${2 * (count || 1)}d`)];
  return words.take("half") && [`(${spelled(pool)})/2`];
}

/** "Two heads and a tail", in any order. @type {SetPiece} */
function ofBothSides(words, pool) {
  const sides = words.all("side");
  const isBoth = sides.length === 2 && sides[0].value("side") !== sides[1].value("side");
  if (!isBoth || words.has("then|ordinal|or|bound") || words.all("compare").some((token) => !token.is("compare=="))) return undefined;
  const [first, second] = sides.map((token) => words.match("number side", (_, side) => side === token)?.[0].number ?? 1);
  const total = words.number("throws|times") ?? (Number(pool.count) > 1 ? pool.count : first + second);
  words.takeAll("side|compare");
  return total === first + second ? [`${total}d2cs=${sides[0].is("side=heads") ? 2 : 1}=${first}`] : [];
}

/** "The first six comes on the third throw". @type {SetPiece} */
function firstSuccess(words, pool) {
  const turn = words.all("ordinal").find((token) => !token.is("ordinal=1"));
  if (!turn || !words.find("ordinal=1 number|face|side") || words.all("number|face|side").length > 1) return undefined;
  words.takeAll("ordinal");
  const [condition] = takeTest(words)?.conditions ?? [];
  return [`until((${condition.replace("a", spelled(pool))}),1)=${turn.value("ordinal")}`];
}

/** One thing and then another: "a 6, then an even number", or "heads, tails, heads". @type {SetPiece} */
function inOrder(words, pool) {
  if (!words.has("then|ordinal=2") && words.all("side").length < 3) return undefined;
  const throws = words.all("throws|times").map((token) => Number(token.value("throws|times")));
  const { each = [], joiner } = takeTest(words) ?? {};
  if (each.length < 2 || joiner === "or" || words.has("total") || throws.some((count) => count !== 1 && count !== each.length)) return [];
  words.takeAll("then|ordinal|throws|times|streak");
  const dice = spelled({
    ...pool,
    count: pool.count === each.length && !throws.includes(each.length) && !words.has("then") ? 1 : pool.count,
  });
  return [each.map((condition) => condition.replace(/\ba\b/, dice)).join(" and ")];
}

export const SET_PIECES = [opposed, eachAgainstTheOther, withTargetAtItsEnd, changedDamage, ofBothSides, firstSuccess, inOrder];
