/** From the words of a question about dice to its notation. */

import { Words } from "../../common/scripts/search/tokens.js";
import { asked, passing, takeQuantity, takeSign, takeTest } from "./event-slots.js";
import { isPlain, signed, spelled, takePool, takeWritten } from "./pool-slots.js";

/**
 * @typedef {import("./event-slots.js").Quantity} Quantity
 * @typedef {import("./event-slots.js").Test} Test
 * @typedef {import("./pool-slots.js").Pool} Pool
 * @typedef {{texts: string[], wanted?: string, percent?: number, isAboutTotal?: boolean, isAlike?: boolean, isCoin?: boolean, isInDoubt?: boolean}} Worded
 *   `texts` has each fair reading in notation, the likeliest first. `wanted` is a figure other than the chance or the mean.
 *   `isInDoubt` says that the dice were assumed, or that some word was not understood.
 */

const D20 = "ac|dc|critical|critical_from|fumble|natural|extra";
const STATISTICS = ["sd", "variance", "median", "mode"];

/** The usual dice that can show a total. @param {number} total @param {boolean} isSum */
const diceFor = (total, isSum) => (total <= 6 && !isSum ? [1, 6] : total <= 12 ? [2, 6] : total <= 20 ? [1, 20] : [1, 100]);

/**
 * "4 times" is the number of throws in "roll a die 4 times", and the number of successes in "a six 4 times".
 * @param {Words} words
 * @param {boolean} isCounted Whether other words say how many must pass.
 * @returns {{throws?: number, times?: Quantity}}
 */
function takeThrows(words, isCounted) {
  let throws = words.number("throws|attacks") ?? words.match("number tries")?.[0].number;
  let times;
  for (const token of words.all("times")) {
    const [count, sign] = [Number(token.value("times")), takeSign(words, token)];
    const [event] = words.all("number|face|side|parity|doubled|natural|critical|both|alike");
    const isAfterVerb = words.tokens.some((each) => each.is("rolling|coin") && each.start > Number(event?.start) && each.start < token.start);
    const isBeforeEvent = event && token.start < event.start && words.beside(token, 1) !== event;
    const isLargest = words.all("times").length > 1 && words.all("times").every((other) => Number(other.value("times")) <= count);
    if (throws === undefined && !sign && !words.has("streak") && (isCounted || isAfterVerb || isBeforeEvent || isLargest || !event)) throws = count;
    else if (times) continue;
    else times = { sign: sign ?? (count === 1 && words.has("throws|attacks") ? ">=" : undefined), count };
    words.use(token);
  }
  return { throws, times };
}

/** So many of `total` pass. Where the words allow both, "exactly" and "at least" are each a reading. @type {(passes: string, quantity: Quantity, total: number) => string[]} */
function soMany(passes, { sign, count }, total) {
  if (count === "all" || count === total) return [`${passes}${sign === "<" || sign === "<=" ? sign : "="}${total}`];
  return (sign ? [sign] : count ? ["=", ">="] : ["="]).map((each) => `${passes}${each}${count}`);
}

/** @param {string} question */
const negated = (question) => {
  const [, left, sign, right] = question.match(/^([^;<>=]+)(>=|<=|>|<)(-?\d+)$/) ?? [];
  return sign ? `${left}${{ ">=": "<", "<=": ">", ">": "<=", "<": ">=" }[sign]}${right}` : question.replace(/^(let [^;]*; )?(.*)$/, "$1not ($2)");
};

/** Dice that match each other: doubles, all alike, all different. @param {Words} words @param {number | undefined} count */
function takeMatching(words, count) {
  const size = words.takeAll("doubled").length ? 2 : words.takeAll("tripled").length ? 3 : undefined;
  const face = words.number("both") ?? (size && words.match("face|number", (token) => Boolean(words.beside(token, -1)?.is("doubled|tripled")) && !words.beside(token, 1)?.is("bound"))?.[0].number);
  if (face) return { count: count ?? size ?? 2, of: (/** @type {string} */ dice, sides = 6) => (face > sides ? "" : (count ?? 2) === 2 && size !== 3 && [1, sides].includes(face) ? `${dice}=${2 * face}` : `count(${dice},=${face})>=${size ?? 2}`) };
  if (size) return { count: count ?? size, of: (/** @type {string} */ dice) => `alike(${dice})>=${size}`, isAlike: true };
  const [isAlike, differ] = [words.takeAll("alike").length > 0, words.takeAll("different").length > 0];
  return isAlike === differ ? undefined : { count: count ?? 2, of: (/** @type {string} */ dice) => `alike(${dice})=${differ ? 1 : (count ?? 2)}`, isAlike, isOfAll: true };
}

/** The highest of the dice, their product or their difference, where that is what is tested. @param {Words} words @param {Pool} pool @returns {Pool} */
function combined(words, pool) {
  if (!isPlain(pool)) return pool;
  const [count, die] = [pool.count ?? 2, spelled({ ...pool, count: 1 })];
  if (words.take("combined=product")) return { ...pool, written: Array(Math.min(count, 20)).fill(die).join("*"), modifiers: "" };
  if (count === 2 && words.take("combined=difference")) return { ...pool, written: `abs(${die}-${die})`, modifiers: "" };
  const extreme = Number(pool.count) > 1 && words.value("extreme");
  return extreme ? { ...pool, modifiers: `${pool.modifiers}${extreme}1` } : pool;
}

/** One roll against another, and the mean of each. @param {Words} words @param {Pool} pool @returns {Worded | undefined} */
function opposed(words, pool) {
  const [mine, theirs] = [spelled(pool), spelled(takeWritten(words) ?? {})];
  const sign = words.value("compare") ?? (words.take("push|alike") ? "=" : words.take("lose") ? "<" : ">");
  words.takeAll("win|best|extreme");
  const isContest = !words.has("mean|or|damage|best|extreme") && !/better|lepsz/i.test(words.text);
  return { texts: isContest ? [`${mine}${sign}${theirs}`] : [mine, theirs], isAboutTotal: true };
}

/** A natural 1 always misses and a natural 20 always hits. That matters only at the ends of the die. @type {(pool: Pool, armour: number) => string | undefined} */
function withNaturals(pool, armour) {
  const [, bonus = "0", minus, sides = "0"] = pool.added.match(/^([-+]\d+(?!\d*d))?(?:(?:\+|(-))1d(\d+))?$/) ?? [];
  const [least, most] = minus ? [-Number(sides), -1] : [Math.min(Number(sides), 1), Number(sides)];
  const isAtAnEnd = 1 + Number(bonus) + most >= armour || 20 + Number(bonus) + least < armour;
  return isAtAnEnd ? `let a=${spelled({ ...pool, added: "" })}; a=20 or a>1 and a${pool.added}>=${armour}` : undefined;
}

/** Each of the listed faces shows on some die, as in "a 5 and a 6". @param {Test} test @param {string} dice */
function eachShows({ tokens }, dice) {
  const faces = tokens.map(({ number }) => number);
  return `let a=${dice}; ${[...new Set(faces)].map((face) => `count(a,=${face})>=${faces.filter((each) => each === face).length}`).join(" and ")}`;
}

/** @typedef {{pool: Pool, test?: Test, quantity?: Quantity, matching?: ReturnType<typeof takeMatching>, isNegated: boolean}} Throw */

/** What one throw must show. Each text is a fair reading. @param {Words} words @param {Throw} parts @returns {string[]} */
function ofOneThrow(words, { pool, test, quantity, matching, isNegated }) {
  const [{ count = 1, sides = 6 }, dice] = [pool, spelled(pool)];
  const maybeNot = (/** @type {string} */ question) => (isNegated ? negated(question) : question);
  if (matching) {
    const alone = matching.of(dice, Number(sides));
    if (!alone || !isPlain(pool)) return [];
    return [maybeNot(test ? `let a=${dice}; ${[...test.conditions, matching.of("a", Number(sides))].join(words.has("or") ? " or " : " and ")}` : alone)];
  }
  // The mean answers a bare roll, but not one that stands in some question that was not understood.
  const isBare = words.has("mean|damage|how_many|sd|variance|median|mode") || !words.tokens.some((token) => token.isUnknown || token.is("distribution|should|need"));
  if (!test) return quantity || isNegated || !isBare ? [] : [dice];
  const numbers = test.tokens.map(({ number }) => number);
  // No die can reach the target of "k6 na 10", so that is a king and a six.
  if (words.tokens.some(({ word }) => /^k[2-9]$/.test(word)) && dice === `1d${sides}` && (numbers.some((number) => number > Number(sides)) || (words.has("versus") && document.documentElement.lang === "en"))) return [];
  // Only a d20 has critical hits, and Pathfinder's go by the margin.
  if (words.has("critical|fumble") && (!/d20/.test(dice) || /[-+]/.test(dice) || words.has("role_playing=pathfinder"))) return [];
  const areFaces = isPlain(pool) && numbers.every((number) => number <= Number(sides)) && (!words.has("total") || Boolean(quantity));
  const isList = test.joiner === "and" && test.conditions.length > 1 && test.conditions.every((each) => /^a=\d+$/.test(each));
  if (isList && words.takeAll("then|ordinal").length) return isNegated ? [] : [test.conditions.map((each) => each.replace("a", spelled({ ...pool, count: count === numbers.length ? 1 : count }))).join(" and ")];
  if (isList) return areFaces && !quantity && numbers.length <= count ? [maybeNot(eachShows(test, dice))] : [];
  const passes = passing(test, count, `d${sides}${pool.modifiers}`);
  if (count > 1 && areFaces) {
    if (quantity) return soMany(passes, quantity, count).map(maybeNot);
    if (words.has("how_many|mean|hit_on|counted") && !words.has("chance|tries|until")) return [passes];
    const isFace = test.tokens.some((token) => token.is("face|natural")) || words.has("side|critical|fumble|hit_on") || (numbers.length > 0 && Math.max(...numbers) < count);
    if (isFace || (isNegated && test.conditions.every((each) => /^a=/.test(each)))) return [`${passes}${isNegated ? "=0" : ">=1"}`];
  }
  if (quantity && (count > 1 || !["all", 1].includes(quantity.count))) return [];
  const armour = words.tokens.find((token) => token.is("ac"))?.number;
  const isD20 = sides === 20 && !words.has("roll") && test.conditions.length === 1;
  return [maybeNot((armour && isD20 && withNaturals(pool, armour)) || asked(test, dice))];
}

/** The dice of a question that names none, or not their number. @param {Words} words @param {Throw} parts @param {number} [throws] @returns {Pool | undefined} */
function assumedPool(words, { pool, test, quantity, matching }, throws) {
  const largest = Math.max(0, ...(test?.tokens.map(({ number }) => number) ?? []));
  const isD20 = words.has(`${D20}|role_playing|attack|save`) && !pool.isNamed;
  const [usualCount, usualSides] = isD20 ? [1, 20] : diceFor(largest, words.has("two_dice_game") || (words.has("total") && !throws));
  const counted = words.has("all=2") ? 2 : typeof quantity?.count === "number" && !throws ? quantity.count : undefined;
  if (quantity?.count === "all" && !(pool.count ?? counted ?? throws)) return undefined;
  const listed = test?.joiner === "and" && test.tokens.length > 1 && test.conditions.every((each) => /^a=\d+$/.test(each)) ? test.tokens.length : undefined;
  if (!pool.count && !pool.written && !pool.sides && ((words.has("some_dice") && largest > 12) || (!test && !matching))) return undefined;
  const sides = pool.sides ?? (pool.count && (pool.count > 1 || largest <= 6) ? 6 : usualSides);
  return { ...pool, sides, count: (pool.count === 1 && sides === 2 ? counted : undefined) ?? pool.count ?? matching?.count ?? counted ?? listed ?? (pool.sides ? 1 : usualCount) };
}

/** Whether anything says that dice are meant, where none are named. @param {Words} words */
const isAboutDice = (words) =>
  words.has(`rolling|throws|both|role_playing|${D20}`) || (words.has("face") && (words.has("chance|streak|together") || Boolean(words.find("number faces", (_, { number }) => number <= 6)))) || (words.has("doubled|tripled") && !/\b(?:pair|par[ae]?|double)\b(?! (?:six|6|one|1))/i.test(words.text));

/** The number that a roll ends with is its target in "4dF +2 or better". @param {Words} words @param {Pool} pool */
function withTargetAtItsEnd(words, pool) {
  const [, roll, target] = pool.written?.match(/^(.*\S)\s+([-+]\d+)$/) ?? [];
  const bound = roll && words.all("bound").find((token) => words.beside(token, -1)?.is("roll"));
  return bound ? { texts: [`${roll}${words.use(bound)[0]?.value("bound")}${Number(target)}`] } : undefined;
}

/** The damage of a critical hit, whose dice are rolled twice, or half of some damage. @param {Words} words @param {Pool} pool */
function changedDamage(words, pool) {
  if (!(pool.count || pool.written) || /d20/.test(spelled(pool)) || words.all("number").length || words.has("chance")) return undefined;
  if (words.take("critical")) return { texts: [spelled(pool).replace(/(\d*)[dk](?=\d)/g, (_, count) => `${2 * (count || 1)}d`)] };
  return words.take("half") && { texts: [`(${spelled(pool)})/2`] };
}

/** "Two heads and a tail" in any order, or "heads, tails, heads" in this one. @param {Words} words @param {Pool} pool */
function ofBothSides(words, pool) {
  const sides = words.all("side");
  if (new Set(sides.map((token) => token.value("side"))).size < 2 || words.has("or|compare=>|compare=<|compare=>=|compare=<=|bound")) return undefined;
  const counts = sides.map((token) => words.match("number side", (_, side) => side === token)?.[0].number);
  const total = counts.reduce((sum, count) => sum + (count ?? 1), 0);
  if ((words.number("throws|times") ?? (Number(pool.count) > 1 ? pool.count : total)) !== total) return undefined;
  const faces = words.use(...sides).map((token) => (token.value("side") === "heads" ? 2 : 1));
  const isInOrder = words.takeAll("then|ordinal|streak").length > 0 || sides.length > 2;
  words.takeAll("compare==");
  if (isInOrder) return counts.some(Boolean) ? undefined : { texts: [faces.map((face) => `1d2=${face}`).join(" and ")], isCoin: true };
  return { texts: [`${total}d2cs=${faces[0]}=${counts[0] ?? 1}`], isCoin: true };
}

/** The waiting for an event: its mean number of throws, or those that give some chance. @param {Words} words @param {string[]} events @returns {Worded} */
function waitingFor(words, [event]) {
  const percent = words.number("percent");
  words.takeAll(`until${percent ? "|compare=>=|compare=>" : ""}`);
  return percent ? { texts: [event], wanted: "tries", percent } : { texts: [`until((${event}),1)`], wanted: "waiting" };
}

/**
 * @param {Words} words
 * @param {string} usual The comparison for a number that has none.
 * @returns {Worded | undefined}
 */
function readEvent(words, usual) {
  let pool = takePool(words);
  if (!pool || (!pool.isNamed && !isAboutDice(words))) return undefined;
  if (words.all("roll").length) return opposed(words, pool);
  const special = withTargetAtItsEnd(words, pool) ?? changedDamage(words, pool) ?? ofBothSides(words, pool);
  if (special) return special;
  // A critical hit goes by the die alone.
  if (words.has("critical|fumble|natural")) pool = { ...pool, added: "" };
  const unsigned = words.has("ac|dc") && !pool.added ? words.match("number attack|save", ({ number }) => number < 20)?.[0].number : undefined;
  pool = combined(words, unsigned ? { ...pool, added: signed(unsigned) } : pool);

  const [isStreak, wanted] = [words.has("streak"), STATISTICS.find((concept) => words.takeAll(concept).length)];
  if (words.has("throws") && !words.has("attacks") && words.all("throws").every((token) => token.value("throws") === "1")) words.takeAll("throws");
  const trials = words.all("throws|attacks").length > 0 || Boolean(words.find("number tries"));
  let quantity = isStreak && trials ? undefined : takeQuantity(words);
  let { throws, times } = takeThrows(words, Boolean(quantity));
  if (pool.sides === 2 && Number(pool.count) > 1 && !throws && isPlain(pool)) [throws, pool] = [pool.count, { ...pool, count: 1 }];
  if (isStreak && !(throws && (quantity || times))) {
    words.takeAll("streak");
    [throws, times, quantity] = [Number((times ?? quantity)?.count ?? throws), { count: "all" }, times && quantity];
    if (!throws) return undefined;
  }
  throws ??= times && !times.sign && !(Number(pool.count) > 1 && Number(times.count) < Number(pool.count)) ? Number(times.count) : undefined;
  if (!throws && times) [quantity, times] = [times, undefined];

  const isRollUnder = words.has("checks=3d6-under|checks=1d100-under") || (pool.sides === 100 && words.has("skill|check"));
  const isOneDie = (pool.count ?? 1) === 1 && isPlain(pool);
  const matching = takeMatching(words, isOneDie ? (words.has("alike|different") && !words.has("doubled") ? throws : undefined) : pool.count);
  const test = takeTest(words, isRollUnder ? "<=" : usual);
  const isNegated = words.takeAll("none|fail").length > 0;
  if (matching?.isOfAll && isOneDie) [throws, times] = [undefined, undefined];
  if (matching?.isOfAll && quantity?.count === "all") quantity = undefined;
  if (matching && quantity && !matching.isOfAll) [throws, times, quantity] = [throws ?? Number(quantity.count), quantity, undefined];
  // Two throws with the same total are not two dice that are alike.
  if (matching?.isOfAll && throws && words.has("total")) return undefined;
  if (matching && (quantity || (test && !words.has("or|and|total")))) return undefined;

  const parts = { pool: matching && isOneDie ? { ...pool, count: undefined } : pool, test, quantity, matching, isNegated };
  const full = assumedPool(words, parts, throws);
  if (!full) return undefined;
  const general = { wanted, isCoin: words.has("side"), isInDoubt: !pool.isNamed || words.tokens.some(({ isUnknown }) => isUnknown), isAboutTotal: !/^\d+d\d+$/.test(spelled(full)) || words.has("total|both|compare|bound|from") || Boolean(throws), isAlike: matching?.isAlike && !test && !isStreak && !isNegated };
  const isWaiting = !throws && (words.has("until") || (words.has("how_many|mean") && words.has("tries") && Boolean(test ?? matching)));
  if (!throws) {
    const events = ofOneThrow(words, { ...parts, pool: full });
    const rerolledOnce = /r(?!o)/.test(pool.modifiers) && !words.has("named") ? events.slice(0, 1).map((text) => text.replace(/(?<=\d)r(?=[<\d])/, "ro")) : [];
    return events.length ? { ...general, ...(isWaiting ? waitingFor(words, events) : { texts: [...events, ...rerolledOnce] }) } : undefined;
  }

  // So many throws of one die are one throw of so many dice.
  if (full.count === 1 && isPlain(full) && !words.has("ac|dc")) {
    const isSum = !times && !quantity && (words.has("total") || !test || test.tokens.some(({ number }) => number > Number(full.sides)));
    const isCounted = words.has("how_many|mean") || test?.joiner === "and" && test.conditions.length > 1;
    const counted = times ?? quantity ?? (isSum || isCounted ? undefined : { sign: isNegated ? "=" : ">=", count: Number(!isNegated) });
    const texts = ofOneThrow(words, { ...parts, pool: { ...full, count: throws }, quantity: counted, isNegated: isNegated && Boolean(times ?? quantity ?? !counted) });
    return texts.length ? { ...general, texts } : undefined;
  }
  const isOfThrows = quantity && (!isPlain(full) || full.count === 1 || test?.tokens.some(({ number }) => number > Number(full.sides)) || words.has("total"));
  const outer = times ?? (isOfThrows ? quantity : undefined);
  const [event] = ofOneThrow(words, { ...parts, pool: full, quantity: isOfThrows ? undefined : quantity && { sign: ">=", ...quantity }, isNegated: isNegated && Boolean(outer) });
  if (!event) return undefined;
  if (!test && !matching) return { ...general, texts: [`repeat(${throws},${event})`] };
  const passes = `repeat(${throws},(${event}))`;
  if (!outer && words.has("how_many|mean") && !words.has("chance")) return { ...general, texts: [passes] };
  return { ...general, texts: soMany(passes, outer ?? (isNegated ? { sign: "=", count: 0 } : { sign: ">=", count: 1 }), throws) };
}

/**
 * A bare number may be the one result that counts, or the least that will do. Where the words allow both, both are read.
 * @param {Words} words
 * @returns {Worded | undefined}
 */
export function eventSlots(words) {
  const isNamedFace = words.has("natural|critical|face");
  if (words.has("check|attack|save|kill|successes|counted") && !isNamedFace) return readEvent(words, ">=");
  const [atLeast, exactly] = [readEvent(new Words(words.text, words.tokens), ">="), readEvent(words, "=")];
  const isThreshold = words.has("need|threshold|advantage|damage") || /\d\s*[-+]\s*\d/.test(exactly?.texts[0] ?? "");
  const isOpen = !isNamedFace && !/ (?:or|and) /.test(exactly?.texts[0] ?? "") && (isThreshold || words.tokens.some(({ isUnknown }) => isUnknown));
  if (!exactly || !atLeast || !isOpen) return exactly;
  return { ...exactly, texts: [...new Set(isThreshold ? [atLeast.texts[0], ...exactly.texts] : [...exactly.texts, atLeast.texts[0]])] };
}
