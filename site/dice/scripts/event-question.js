/** From the words of a question about dice to its notation: which dice, how many throws, and what they must show. */

import { isList, isWaiting, takeMatching, takeNegation, takeQuantity, takeSign, takeTest } from "./event-slots.js";
import { ofOneThrow, soMany } from "./one-throw.js";
import { combined, isPlain, signed, spelled, takePool } from "./pool-slots.js";
import { SET_PIECES } from "./set-pieces.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {import("./event-slots.js").Quantity} Quantity
 * @typedef {import("./one-throw.js").Throw} Throw
 * @typedef {import("./pool-slots.js").Pool} Pool
 * @typedef {{pool: Pool, throws?: number, times?: Quantity, quantity?: Quantity}} Counts
 *   `times` is how many of the `throws` must succeed, and `quantity` how many of something must pass.
 * @typedef {object} Worded
 * @property {string[]} texts Each fair reading in notation, the likeliest first.
 * @property {string} [wanted] A figure other than the chance or the mean.
 * @property {number} [percent] The chance that some number of tries should reach.
 * @property {boolean} [isAboutTotal] The words rule out that one die's face is meant.
 * @property {boolean} [isAlike] It asks only for dice that match.
 * @property {boolean} [isCoin]
 * @property {boolean} [isInDoubt] The dice were assumed, or some word was not understood.
 */

const D20 = "ac|dc|critical|critical_from|fumble|natural|extra";
const EVENT = "number|face|side|parity|doubled|natural|critical|both|alike";
/** So many tokens before a target stand right before it. */
const NEAR = 3;
const STATISTICS = ["sd", "variance", "median", "mode"];

/** Whether anything says that dice are meant, where none are named. @param {Words} words */
function isAboutDice(words) {
  const areFaces =
    words.has("face") && (words.has("chance|streak|together") || Boolean(words.find("number faces", (_, { number }) => number <= 6)));
  // A pair, or a double that is not of ones or sixes, is more often blackjack's.
  const areAlike =
    words.has("doubled|tripled") &&
    !words.has("pair") &&
    (!words.has("double") || Boolean(words.find("double number=1|number=6|face=1|face=6")));
  const areShots = words.has("hit_on") && words.has("attacks");
  return words.context.isInItsField || words.has(`rolling|throws|both|role_playing|spots|${D20}`) || areFaces || areAlike || areShots;
}

/**
 * "4 times" is the number of throws in "roll a die 4 times", and the number of successes in "a six 4 times".
 * @param {Words} words
 * @param {import("../../common/scripts/search/tokens.js").Token} token
 */
function countsThrows(words, token) {
  const [[event], all] = [words.all(EVENT), words.all("times")];
  if (!event) return true;
  const isLargest = all.length > 1 && all.every((other) => Number(other.value("times")) <= Number(token.value("times")));
  const isApart =
    token.start < event.start ? words.beside(token, 1) !== event : words.between(event, token).some((each) => each.is("rolling|coin"));
  return isLargest || isApart;
}

/** @param {Words} words @param {Pool} pool @returns {Counts | undefined} */
function takeCounts(words, pool) {
  const isStreak = words.has("streak");
  if (words.all("throws").every((token) => token.is("throws=1"))) words.takeAll("throws");
  let throws = words.number("throws|attacks") ?? words.match("number tries")?.[0].number;
  // So many coins are so many throws of one.
  if (pool.sides === 2 && Number(pool.count) > 1 && !throws && isPlain(pool)) [throws, pool] = [pool.count, { ...pool, count: 1 }];
  const quantity = takeQuantity(words, throws ?? pool.count);
  let times;
  for (const token of words.all("times")) {
    const [count, sign] = [Number(token.value("times")), takeSign(words, token)];
    if (!throws && !sign && !isStreak && (quantity || countsThrows(words, token))) throws = count;
    else if (times) continue;
    else times = { sign: sign ?? (count === 1 && throws ? ">=" : undefined), count };
    words.use(token);
  }
  if (isStreak) {
    const run = Number((times ?? quantity)?.count ?? throws ?? (words.has("streak=2") && 2));
    // A run somewhere within more throws is another question.
    if (!run || (throws ?? run) !== run) return undefined;
    words.takeAll("streak");
    return { pool, throws: run, times: { count: "all" }, quantity: times && quantity };
  }
  if (throws || !times) return { pool, throws, times, quantity };
  // With no throws, "a six twice" is in two throws or on two of the dice.
  const isOfDice = times.sign || Number(times.count) < Number(pool.count);
  return isOfDice ? { pool, quantity: times } : { pool, throws: Number(times.count), times, quantity };
}

/** The usual dice that can show a total. @param {number} total @param {boolean} isSum */
const diceFor = (total, isSum) => (total <= 6 && !isSum ? [1, 6] : total <= 12 ? [2, 6] : total <= 20 ? [1, 20] : [1, 100]);

/**
 * The dice of a question that names none, or not their number.
 * @param {Words} words
 * @param {Throw} parts
 * @param {number} [throws]
 * @returns {Pool | undefined}
 */
function assumedPool(words, { pool, test, quantity, matching }, throws) {
  const largest = Math.max(
    0,
    ...[...(test?.tokens ?? []), ...words.tokens.filter((token) => token.is("hit_on"))].map(({ number }) => number),
  );
  const isD20 = words.has(`${D20}|role_playing|attack|save`) && !pool.isNamed && !words.has("hit_on");
  const [usualCount, usualSides] = isD20 ? [1, 20] : diceFor(largest, words.has("two_dice_game") || (words.has("total") && !throws));
  const counted = throws ? undefined : words.has("all=2") ? 2 : typeof quantity?.count === "number" ? quantity.count : undefined;
  const listed = test && isList(test) && !throws ? test.tokens.length : undefined;
  const isOpen = !pool.count && !pool.written && !pool.sides;
  if (isOpen && ((words.has("some_dice") && largest > 12) || !(test || matching))) return undefined;
  if (quantity?.count === "all" && !(pool.count ?? counted ?? throws)) return undefined;
  // In "one die shows a 3 and the other a 5", and in "two heads with a coin", one die is named and more are thrown.
  const named = pool.count === 1 && (pool.sides === 2 || words.has("other")) ? (counted ?? listed ?? 1) : pool.count;
  const sides = pool.sides ?? (pool.count && (pool.count > 1 || largest <= 6) ? 6 : usualSides);
  return { ...pool, sides, count: named ?? matching?.count ?? counted ?? listed ?? (pool.sides ? 1 : usualCount) };
}

/** What each throw must show. A number before "doubles" counts throws. @param {Words} words @param {Counts} counts @param {string} usual */
function takeEvent(words, { pool, throws, times, quantity }, usual) {
  const isOneDie = (pool.count ?? 1) === 1 && isPlain(pool);
  // "The same number three times" and "the product of two throws" are about the throws together.
  const areTogether = isOneDie && throws && !words.has("doubled") && words.has("alike|different|combined|extreme");
  if (areTogether) [pool, throws, times] = [{ ...pool, count: throws }, undefined, undefined];
  const matching = takeMatching(words, isOneDie && !areTogether ? undefined : pool.count);
  const dice = combined(words, matching ? { ...pool, count: matching.count } : pool);
  const isRollUnder = words.has("checks=3d6-under|checks=1d100-under") || (pool.sides === 100 && words.has("skill|check"));
  const test = takeTest(words, isRollUnder ? "<=" : usual);
  if (matching?.isOfAll && quantity?.count === "all") quantity = undefined;
  if (matching && quantity && !matching.isOfAll && throws) [times, quantity] = [quantity, undefined];
  const isMuddled = matching && (quantity || (test && !words.has("or|and|total")) || (matching.isOfAll && throws && words.has("total")));
  if (isMuddled || test?.conditions.length === 0) return undefined;
  const parts = { pool: dice, test, quantity, matching, isNegated: takeNegation(words) };
  const full = assumedPool(words, parts, throws);
  return full && { parts: { ...parts, pool: full }, throws, times };
}

/**
 * So many throws of one die are one throw of so many dice.
 * @param {Words} words
 * @param {Throw} parts
 * @param {number} throws
 * @param {Quantity} [times]
 */
function ofThrowsOfOneDie(words, parts, throws, times) {
  const { pool, test, isNegated } = parts;
  const isSum = words.has("total") || !test || test.tokens.some(({ number }) => number > Number(pool.sides));
  const quantity = times ?? parts.quantity;
  const together = { ...parts, pool: { ...pool, count: throws }, quantity };
  if (quantity || isSum || words.has("how_many|mean") || (words.has("hit_on") && !words.has("chance")) || isList(test))
    return ofOneThrow(words, together);
  return ofOneThrow(words, { ...together, isNegated: false, quantity: isNegated ? { sign: "=", count: 0 } : { sign: ">=", count: 1 } });
}

/** @param {Words} words @param {Throw} parts @param {number} throws @param {Quantity} [times] */
function ofThrows(words, parts, throws, times) {
  const { pool, test, quantity, matching, isNegated } = parts;
  if (pool.count === 1 && isPlain(pool) && !words.has("ac|dc")) return ofThrowsOfOneDie(words, parts, throws, times);
  // "Three sevens in ten throws" counts throws, and "two sixes in ten throws of two dice" counts dice.
  const isOfThrows =
    !isPlain(pool) || pool.count === 1 || words.has("total") || test?.tokens.some(({ number }) => number > Number(pool.sides));
  const outer = times ?? (isOfThrows ? quantity : undefined);
  const inner = isOfThrows ? undefined : quantity && { ...quantity, sign: quantity.sign ?? ">=" };
  const isCounted = !outer && words.has("how_many|mean") && !words.has("chance");
  const [event] = ofOneThrow(words, { ...parts, quantity: inner, isNegated: isNegated && (Boolean(outer) || isCounted) });
  if (!event) return [];
  if (!test && !matching) return isNegated ? [] : [`repeat(${throws},${event})`];
  const passes = `repeat(${throws},(${event}))`;
  if (isCounted) return [passes];
  return soMany(passes, outer ?? (isNegated ? { sign: "=", count: 0 } : { sign: ">=", count: 1 }), throws);
}

/**
 * The wait for an event: its mean number of throws, or those that give some chance.
 * @param {Words} words
 * @param {string} event
 * @returns {Worded}
 */
function waitingFor(words, event) {
  const percent = words.number("percent");
  words.takeAll(percent ? "until|compare=>=|compare=>" : "until");
  return percent ? { texts: [event], wanted: "tries", percent } : { texts: [`until((${event}),1)`], wanted: "waiting" };
}

/** An attack's bonus may lack its plus, and a critical hit goes by the die alone. @param {Words} words @param {Pool} pool */
function withItsBonus(words, pool) {
  if (words.has("critical|fumble|natural")) return { ...pool, added: "" };
  const bonus = words.has("ac|dc") && !pool.added && words.match("number attack|save", ({ number }) => number < 20)?.[0].number;
  return bonus ? { ...pool, added: signed(bonus) } : pool;
}

/**
 * A word that is not understood, right before a target, may say what is tested: "a factor of 6". So may "the average".
 * @param {Words} words
 * @param {import("./event-slots.js").Test} test
 * @param {string} text The notation that the words came to.
 */
function doubtOtherTests(words, { tokens: [target] }, text) {
  const isChance = /[<>=]-?\d+\)?$/.test(text.replace(/cs[<>=]+\d+$/, ""));
  if (isChance && !isWaiting(words)) words.doubt(words.all("mean").filter((token) => !token.is("expect")));
  if (!target || words.has(`${D20}|check|damage`)) return;
  const clause = words.tokens.slice(0, words.tokens.indexOf(target)).slice(-NEAR);
  words.doubt(clause.slice(clause.findLastIndex((token) => token.is("stop")) + 1).filter(({ isUnknown }) => isUnknown));
}

/**
 * @param {Words} words
 * @param {string} usual The comparison for a number that has none.
 * @returns {Worded | undefined}
 */
function readEvent(words, usual) {
  const named = takePool(words);
  if (!named || (!named.isNamed && !isAboutDice(words))) return undefined;
  const general = {
    isCoin: named.sides === 2 && !words.has("roll"),
    isInDoubt: !named.isNamed || words.tokens.some(({ isUnknown }) => isUnknown),
  };
  for (const piece of SET_PIECES) {
    const texts = piece(words, named);
    if (texts) return texts.length ? { ...general, texts, isAboutTotal: true } : undefined;
  }
  const wanted = STATISTICS.find((concept) => words.takeAll(concept).length);
  const counts = takeCounts(words, withItsBonus(words, named));
  const event = counts && takeEvent(words, counts, usual);
  if (!event) return undefined;
  const { parts, throws, times } = event;
  const texts = throws ? ofThrows(words, parts, throws, times) : ofOneThrow(words, parts);
  if (!texts.length) return undefined;
  if (parts.test) doubtOtherTests(words, parts.test, texts[0]);
  if (words.has("need")) words.takeAll("win");
  // With no cards in the question, a club or a king is no card.
  if (!words.has("drawing|cards|deck")) words.waive("kind");
  if (isWaiting(words) && !throws && (parts.test || parts.matching)) return { ...general, ...waitingFor(words, texts[0]) };
  // Some games reroll a face until it is gone. Those that count successes usually reroll it once.
  const once = /r(?!o)/.test(named.modifiers) ? [texts[0].replace(/(?<=\d)r(?=[<\d])/, "ro")] : [];
  return {
    ...general,
    texts: texts[0].includes("cs") ? [...once, ...texts] : [...texts, ...once],
    wanted,
    isAboutTotal:
      !/^\d+d\d+$/.test(spelled(parts.pool)) ||
      words.has("total|both|compare|bound|from|two_dice_game") ||
      Boolean(throws ?? parts.matching),
    isAlike: parts.matching && !parts.matching.face && !words.has("different|streak") && !parts.test && !parts.isNegated && !times,
  };
}

/**
 * A bare number may be the one result that counts, or the least that will do. Where the words allow both, both are read.
 * @param {Words} words
 * @returns {Worded | undefined}
 */
export function eventSlots(words) {
  const isNamedFace = words.has("natural|critical|face");
  if (words.has("check|attack|save|kill|successes|successes_or_more|counted") && !isNamedFace) return readEvent(words, ">=");
  const [atLeast, exactly] = [readEvent(words.afresh(), ">="), readEvent(words, "=")];
  if (!exactly || !atLeast || isNamedFace || / (?:or|and) /.test(exactly.texts[0])) return exactly;
  const isThreshold = words.has("need|threshold|advantage|damage") || /\d\s*[-+]\s*\d+=/.test(exactly.texts[0]);
  if (isThreshold) return { ...exactly, texts: [...new Set([atLeast.texts[0], ...exactly.texts])] };
  return words.tokens.some(({ isUnknown }) => isUnknown)
    ? { ...exactly, texts: [...new Set([...exactly.texts, atLeast.texts[0]])] }
    : exactly;
}
