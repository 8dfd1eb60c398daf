/** What a question in words hopes for: a test of a total or of a face, dice that match, and how many must pass. */

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {object} Test
 * @property {string[]} conditions Each in notation, with an "a" for what is tested. None, if they cannot hold together.
 * @property {string[]} each The same in the order of the words, with any repeats.
 * @property {string} joiner
 * @property {Token[]} tokens Those of its numbers.
 * @typedef {{sign?: string, count: number | "all"}} Quantity Without a sign, the words do not say whether more will do.
 * @typedef {{count: number, of: (dice: string, sides: number) => string, face?: number, isOfAll?: boolean}} Matching
 *   `count` is the number of dice, and `of` writes the question about them.
 */

const THING = "face|side|natural|critical|fumble|parity|doubled|tripled|both";
const PRIMES_OF_A_D20 = [2, 3, 5, 7, 11, 13, 17, 19];

/** For each concept that is a condition, its notation. @type {Record<string, (value: string) => string>} */
const CONDITIONS = {
  parity: (rest) => `mod(a,2)=${rest}`,
  multiple: (factor) => `mod(a,${factor})=0`,
  prime: () => `(${PRIMES_OF_A_D20.map((prime) => `a=${prime}`).join(" or ")})`,
  critical_from: (least) => `a>=${least}`,
  critical: () => "a=20",
  fumble: () => "a=1",
  side: (side) => (side === "heads" ? "a=2" : "a=1"),
  "ac|dc|hp|hit_on": (least) => `a>=${least}`,
};

const isEquality = (/** @type {string} */ condition) => /^a=\d+$/.test(condition);

/** Whether it lists several results that must all come, as "a 5 and a 6" does. @param {Test} test */
export const isList = ({ each, joiner, tokens }) => joiner === "and" && tokens.length > 1 && each.every(isEquality);

/** Whether it asks how many throws something takes. @param {Words} words */
export const isWaiting = (words) =>
  words.has("until") ||
  Boolean(
    words.tokens.some((token) => token.is("tries") && [-1, -2, -3].some((places) => words.beside(token, places)?.is("how_many|mean"))),
  );

/** The comparison that stands before a token or after it. @param {Words} words @param {Token} token */
export function takeSign(words, token) {
  const isJoined = (/** @type {Token} */ sign) => !words.between(sign, token).some((each) => each.is("or|and|versus"));
  const [before] = words.find(`compare|or_max ~ ${token.meanings[0].concept}`, (sign, found) => found === token && isJoined(sign)) ?? [];
  const [, after] = words.find(`${token.meanings[0].concept} ~ bound`, (found) => found === token) ?? [];
  const sign = words.use(before ?? after)[0];
  return sign && (sign.value("compare|bound") ?? "<=");
}

/** "From 9 to 12", "between 9 and 12" or "7-9", but not "1-2-3". @param {Words} words @returns {Token[]} */
function takeRange(words) {
  const [, low, , high] = words.match("from number till|and number", (_, one, __, other) => one.number < other.number) ?? [];
  if (low) return [low, high];
  if (words.find("number till number till number")) return [];
  const [first, , last] = words.match("number till number", (one, till, other) => till.word !== "a" && one.number < other.number) ?? [];
  return first ? [first, last] : [];
}

/** The condition that each number makes. @param {Words} words @param {Token[]} tokens @param {string} usual */
function takeComparisons(words, tokens, usual) {
  // In "he rolled a 4, can I beat it" the comparison stands apart from its number.
  const apart = () =>
    tokens.length === 1 && words.all("compare").length === 1 && !words.has("compare=>=") ? words.value("compare") : undefined;
  // A roll "against 7", "od 8" or "na 10" needs at least that.
  const isTarget = (/** @type {Token} */ token) =>
    words.beside(token, -1)?.is("versus|from") || (words.beside(token, -1)?.is("on") && words.beside(token, -2)?.is("roll"));
  const signs = tokens.map((token) => takeSign(words, token) ?? apart() ?? (isTarget(token) ? ">=" : undefined));
  // A hard check in Call of Cthulhu needs half the skill.
  const share = words.number("degree") ?? 1;
  return words.use(...tokens).flatMap((token, at) => {
    // In "my skill is 42, can I roll 42 or less" the number is said twice.
    const isRepeat = !signs[at] && tokens.some((other, place) => signs[place] && other.number === token.number);
    return isRepeat ? [] : [{ token, condition: `a${signs[at] ?? usual}${Math.floor(token.number / share)}` }];
  });
}

/** Conditions that need no number of their own. @param {Words} words */
function takeKinds(words) {
  if (words.has("critical_from")) words.takeAll("critical");
  // To win a toss is as likely as heads.
  const tosses =
    words.has("coin|coins") && !words.has("side") ? words.takeAll("win|lose").map((token) => ({ token, condition: "a=2" })) : [];
  const kinds = Object.entries(CONDITIONS).flatMap(([concept, write]) =>
    words.takeAll(concept).map((token) => ({ token, condition: write(token.value(concept)) })),
  );
  return [...tosses, ...kinds];
}

/**
 * All that is left must hold, or any of it if an "or" stands among it.
 * @param {Words} words
 * @param {string} [usual] The comparison for a number that has none.
 * @returns {Test | undefined}
 */
export function takeTest(words, usual = "=") {
  const range = takeRange(words);
  const tokens = words.all("number|face|natural");
  const ranged = range.length ? [{ token: range[0], condition: `a=${range[0].number}..${range[1].number}` }] : [];
  const found = [...ranged, ...takeComparisons(words, tokens, usual), ...takeKinds(words)].sort(
    (one, other) => one.token.start - other.token.start,
  );
  if (!found.length) return words.has("checks=shadowrun") ? { conditions: ["a>=5"], each: ["a>=5"], joiner: "and", tokens } : undefined;
  const each = found.map(({ condition }) => condition);
  const conditions = [...new Set(each)];
  // "Hits on 5s and 6s" counts either face.
  const isEither =
    words.between(found[0].token, found[found.length - 1].token).some((token) => token.is("or|none")) ||
    (words.has("successes|successes_or_more|counted") && tokens.length > 1);
  // One total cannot be both 4 and something else, nor has it two armour classes to reach. Such words were misread.
  const hasTwoTargets = !isEither && conditions.filter((each) => each.startsWith("a>")).length > 1;
  const isAtOdds =
    !isEither && conditions.length > 1 && conditions.some(isEquality) && !(conditions.every(isEquality) && tokens.length > 1);
  return { conditions: isAtOdds || hasTwoTargets ? [] : conditions, each, joiner: isEither ? "or" : "and", tokens: [...range, ...tokens] };
}

/**
 * Whether the opposite of the whole event is asked for. A "not" that denies only a part of it, or something else, is left in doubt.
 * @param {Words} words
 */
export function takeNegation(words) {
  const [nots, fails] = [words.takeAll("none"), words.takeAll("fail")];
  const isOfThePool = (/** @type {Token} */ token) => token.isSigned || words.beside(token, 1)?.is("roll|sides");
  const parts = words.tokens.filter((token) => token.is(`${THING}|number|ac|dc|alike|different|prime|multiple`) && !isOfThePool(token));
  const isAmongParts = (/** @type {Token} */ not) =>
    parts.some(({ start }) => start < not.start) && parts.some(({ start }) => start > not.start);
  const deniesOther = (/** @type {Token} */ not) => {
    const next = words.tokens.find((token) => token.start > not.start && !token.is("filler|with"));
    return next?.isUnknown || next?.is("flavour|fail");
  };
  words.doubt(nots.filter((not) => deniesOther(not) || (not === nots[0] && isAmongParts(not))));
  return fails.length > 0 || nots.some((not) => !words.doubted.has(not));
}

/** The test of one roll, in notation. @param {Test} test @param {string} roll */
export function asked({ conditions, joiner }, roll) {
  const all = conditions.join(` ${joiner} `);
  // Without the space, a comparison after a "!" could be that of the explosion.
  return all.match(/\ba\b/g)?.length === 1 ? all.replace(/\ba\b/, roll.endsWith("!") ? `${roll} ` : roll) : `let a=${roll}; ${all}`;
}

/** How many of so many dice pass the test, in notation. @param {Test} test @param {number} count @param {string} die Such as "d6". */
export function passing(test, count, die) {
  const [, comparison] = (test.conditions.length === 1 && test.conditions[0].match(/^a([<>=]+\d+)$/)) || [];
  // Where successes are counted, each explosion is a die of its own.
  return comparison ? `${count}${die.replace("!", "x")}cs${comparison}` : `repeat(${count},(${asked(test, `1${die}`)}))`;
}

/**
 * Doubles, a double six, all alike or all different.
 * @param {Words} words
 * @param {number} [named] The number of dice.
 * @returns {Matching | undefined}
 */
export function takeMatching(words, named) {
  const size = words.takeAll("doubled").length ? 2 : words.takeAll("tripled").length ? 3 : undefined;
  const isItsFace = (/** @type {Token} */ token) => words.beside(token, -1)?.is("doubled|tripled") && !words.beside(token, 1)?.is("bound");
  if (words.has("both=1") && words.has("both=6") && words.has("or") && !size) {
    words.takeAll("both");
    return { count: 2, face: 6, of: (dice) => `let b=${dice}; b=2 or b=12` };
  }
  const face = words.number("both") ?? words.match("face|number", isItsFace)?.[0].number;
  const count = named ?? size ?? 2;
  if (face) {
    const isAtAnEnd = (/** @type {number} */ sides) => count === (size ?? 2) && [1, sides].includes(face);
    return { count, face, of: (dice, sides) => (isAtAnEnd(sides) ? `${dice}=${count * face}` : `count(${dice},=${face})>=${size ?? 2}`) };
  }
  if (size) return { count, of: (dice) => `alike(${dice})>=${size}` };
  const [isAlike, differ] = [words.takeAll("alike").length > 0, words.takeAll("different").length > 0];
  return isAlike === differ ? undefined : { count, of: (dice) => `alike(${dice})=${differ ? 1 : count}`, isOfAll: true };
}

/**
 * Whether the first of two numbers counts the second, as in "at least one 6" and not in "5 or 6".
 * @param {Words} words
 * @param {Token} count
 * @param {Token} thing
 */
function isCounting(words, count, thing) {
  const [between, isSpelled] = [words.between(count, thing), /[a-z]/.test(count.word)];
  if (count.isSigned || between.some((token) => token.is("or|and|versus|from|within") || (token.is("till") && token.word !== "a")))
    return false;
  if (thing.is(THING)) return between.length < 2 || isSpelled;
  if (between.length) return isSpelled && between.some((token) => token.is("among"));
  return isSpelled || /[a-z]/.test(thing.word) || Boolean(words.beside(count, -1)?.is("compare"));
}

/**
 * How many dice or throws must pass: "exactly two sixes", "one of the dice", "all even", "3 successes".
 * @param {Words} words
 * @param {number} [total] Of the dice or the throws.
 * @returns {Quantity | undefined}
 */
export function takeQuantity(words, total) {
  const spared = total ? words.number("all_but") : undefined;
  if (spared) return { sign: "=", count: Number(total) - spared };
  if (words.find("merely faces|side")) return { sign: "=", count: "all" };
  if (words.take("only")) return { sign: "=", count: 1 };
  const orMore = words.number("successes_or_more");
  if (orMore) return { sign: ">=", count: orMore };
  const isOfTheDice = (/** @type {Token} */ token) =>
    words.beside(token, 1)?.is("among") &&
    [2, 3].some((places) => words.beside(token, places)?.is("dice|some_dice|throws|roll|coins|them"));
  const [number] = words.find(`number bound? ~ ${THING}|number`, (count, _, thing) => isCounting(words, count, thing)) ?? [];
  const counter =
    words.all("successes")[0] ??
    words.all("dice")[0] ??
    number ??
    (words.all("number|face|parity").length > 1 ? words.all("number").find(isOfTheDice) : undefined);
  if (!counter) return words.takeAll("all").length ? { sign: "=", count: "all" } : words.take("any") && { sign: ">=", count: 1 };
  const sign = takeSign(words, counter) ?? (counter.is("successes") ? ">=" : undefined);
  words.use(counter);
  // "Every 5 or 6 is a success".
  if (counter.is("successes")) words.takeAll("all");
  // "Three sixes with five dice, exactly".
  const endsExactly = words.all("compare==").some((token) => !words.beside(token, 1)?.matters);
  return { sign: sign ?? (endsExactly ? words.value("compare==") : undefined), count: counter.number ?? 1 };
}
