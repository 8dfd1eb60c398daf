/** What a question in words hopes for: a test of a total or of a face, and how many times it must pass. */

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {object} Test
 * @property {string[]} conditions Each in notation, with an "a" for what is tested.
 * @property {string} joiner
 * @property {Token[]} tokens Those of its numbers.
 * @typedef {{sign?: string, count: number | "all"}} Quantity Without a sign, the words do not say whether more will do.
 */

const TARGET = "number|face";
const THING = "face|side|natural|critical|fumble|parity|doubled|tripled|both";
const SMALL_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23];

/** The comparison that stands before a token or after it. @param {Words} words @param {Token} token */
export function takeSign(words, token) {
  const isJoined = (/** @type {Token} */ sign) => !words.tokens.some((each) => each.start > sign.start && each.start < token.start && each.is("or|and|versus") && each.word !== "a");
  const [before] = words.find(`compare|or_max ~ ${token.meanings[0].concept}`, (sign, found) => found === token && isJoined(sign)) ?? [];
  const after = words.beside(token, 1);
  const sign = words.use(before ?? (after?.is("bound") && !words.used.has(after) ? after : undefined))[0];
  return sign && (sign.value("compare|bound") ?? "<=");
}

/** "From 9 to 12", "between 9 and 12" or "7-9". @param {Words} words */
function takeRange(words) {
  const isRising = (/** @type {Token} */ low, /** @type {Token} */ high) => low.number < high.number;
  const [, low, , high] = words.match("from number till|and number", (_, one, __, other) => isRising(one, other)) ?? [];
  const [first, , last] = (!low && words.match("number till number", (one, till, other) => till.word !== "a" && isRising(one, other))) || [];
  return low ? [low, high] : first && [first, last];
}

/** Conditions that need no number of their own. @param {Words} words */
function takeKinds(words) {
  const [parity, multiple, from] = ["parity", "multiple", "critical_from"].map((concept) => words.value(concept));
  const sides = words.takeAll("side").map((token) => (token.value("side") === "heads" ? "a=2" : "a=1"));
  const isCritical = words.takeAll("critical").length > 0 || from;
  return [
    parity && `mod(a,2)=${parity}`,
    multiple && `mod(a,${multiple})=0`,
    words.take("prime") && `(${SMALL_PRIMES.map((prime) => `a=${prime}`).join(" or ")})`,
    isCritical && (from ? `a>=${from}` : "a=20"),
    words.take("fumble") && "a=1",
    ...sides,
    ...words.takeAll("ac|dc|hp|hit_on").map(({ number }) => `a>=${number}`),
  ].filter((each) => typeof each === "string");
}

/**
 * All that is left must hold, or any of it if an "or" stands among it.
 * @param {Words} words
 * @param {string} [usual] The comparison for a number that has none.
 * @returns {Test | undefined}
 */
export function takeTest(words, usual = "=") {
  const before = new Set(words.used);
  const range = takeRange(words) ?? [];
  const tokens = words.all(`${TARGET}|natural`);
  // In "he rolled a 4, can I beat it" the comparison stands apart from its number.
  const apart = () => (tokens.length === 1 && words.all("compare").length === 1 && !words.has("compare=>=") ? words.value("compare") : undefined);
  const compared = tokens.map((token) => `a${takeSign(words, token) ?? apart() ?? (words.beside(token, -1)?.is("versus|from") ? ">=" : usual)}${words.use(token)[0]?.number}`);
  const degree = words.number("degree");
  if (degree) compared.splice(0, 1, `a<=${Math.floor(tokens[0]?.number / degree)}`);
  const kinds = takeKinds(words).filter((kind) => !compared.includes(kind));
  const conditions = [...new Set([...(range.length ? [`a=${range[0].number}..${range[1].number}`] : []), ...compared, ...kinds])];
  if (!conditions.length && words.has("checks=shadowrun")) conditions.push("a>=5");
  const own = words.tokens.filter((token) => words.used.has(token) && !before.has(token));
  const isEither = words.tokens.some((token) => token.is("or") && token.start > own[0]?.start && token.start < Number(own.at(-1)?.start));
  return conditions.length ? { conditions, joiner: isEither ? "or" : "and", tokens: [...range, ...tokens] } : undefined;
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
  return comparison && !die.endsWith("!") ? `${count}${die}cs${comparison}` : `repeat(${count},(${asked(test, `1${die}`)}))`;
}

/** Whether the first of two numbers counts the second, as in "at least one 6" and not in "5 or 6". @param {Words} words @param {Token} count @param {Token} thing */
function isCounting(words, count, thing) {
  const between = words.tokens.filter(({ start }) => start > count.start && start < thing.start);
  if (count.isSigned || between.some((token) => token.is("or|and|versus|from|within") || (token.is("till") && token.word !== "a"))) return false;
  if (thing.is(THING)) return between.length < 2 || /[a-z]/.test(count.word);
  return between.length ? count.number <= 2 && /[a-z]/.test(count.word) && between.some(({ word }) => /^(?:of|is|them|z|nich)$/.test(word)) : !/^\d+ \d+$/.test(`${count.word} ${thing.word}`) || Boolean(words.beside(count, -1)?.is("compare"));
}

/**
 * How many dice or throws must pass: "exactly two sixes", "no ones", "all even", "3 successes".
 * @param {Words} words
 * @returns {Quantity | undefined}
 */
export function takeQuantity(words) {
  const [number] = words.find(`number bound? ~ ${THING}|number`, (count, _, thing) => isCounting(words, count, thing)) ?? [];
  const counter = words.all("successes")[0] ?? words.all("dice")[0] ?? number ?? words.find("number ~ dice", (count, dice) => words.used.has(dice))?.[0];
  if (counter) {
    const sign = takeSign(words, counter) ?? (counter.is("successes") ? ">=" : undefined);
    words.use(counter);
    // "Three sixes with five dice, exactly".
    return { sign: sign ?? (words.all("compare==").some((token) => !words.beside(token, 1)?.matters) ? words.value("compare==") : undefined), count: counter.number ?? 1 };
  }
  if (words.takeAll("all").length) return { sign: "=", count: "all" };
  return words.take("any") ? { sign: ">=", count: 1 } : undefined;
}
