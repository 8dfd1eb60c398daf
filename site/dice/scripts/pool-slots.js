/** The dice that a question in words is about, with their rerolls, keeps and bonuses. */

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {import("../../common/scripts/search/tokens.js").Token} Token
 * @typedef {object} Pool
 * @property {number} [count] Nothing, where the words leave it open.
 * @property {number | string} [sides]
 * @property {string} [written] A roll that is more than so many like dice.
 * @property {string} modifiers What follows the dice in notation.
 * @property {string} added
 * @property {boolean} isNamed Whether the question speaks of dice at all.
 */

const LIKE_DICE = /^(\d*)[dkw](\d+|f|%)$/;
/** @type {Record<string, [count: number, keep: string]>} */
const ADVANTAGES = { advantage: [2, "kh1"], disadvantage: [2, "kl1"], elven: [3, "kh1"] };
const MOST_FACTORS = 10;
const KEEPS = { drop_low: "dl", drop_high: "dh", keep_high: "kh", keep_low: "kl" };

/** @param {number} number */
export const signed = (number) => (number ? `${number > 0 ? "+" : ""}${number}` : "");

/** A bare number that stands right before one of these tokens. @param {Words} words @param {string} wanted */
const countBefore = (words, wanted) => {
  const [number] = words.find(`number ${wanted}`, (token) => !token.isSigned && !words.beside(token, -1)?.is("compare|or")) ?? [];
  return words.use(number)[0]?.number;
};

/** A stat block writes a roll's average before it: "10 (2d6 + 3)". @param {Words} words */
function takeAverage(words) {
  const [average] =
    words.find("number roll", ({ number }, { word }) => {
      const [, count, sides, added = "0"] = word.replace(/\s/g, "").match(/^\((\d+)[dk](\d+)([-+]\d+)?\)$/) ?? [];
      return Math.floor((Number(count) * (Number(sides) + 1)) / 2 + Number(added)) === number;
    }) ?? [];
  words.use(average);
}

/** A roll as it was typed, perhaps after its number of dice. @param {Words} words @returns {Partial<Pool> | undefined} */
export function takeWritten(words) {
  takeAverage(words);
  const [token] = words.all("roll");
  if (!token) return undefined;
  const counted = /^[dk]/.test(token.word) && words.beside(token, -1)?.is("number") ? countBefore(words, "roll") : undefined;
  words.use(token);
  const text = `${counted ?? ""}${token.word.replace(/^\(([^()]*)\)$/, "$1")}`;
  const [, count, sides] = text.match(LIKE_DICE) ?? [];
  if (!sides) return { written: text };
  return { count: Number(count) || words.number("dice") || 1, sides: sides === "%" ? 100 : Number(sides) || "F" };
}

/** @param {Words} words @returns {Partial<Pool> | undefined} */
function takeDice(words) {
  if (words.has("coins|coin|side"))
    return { count: words.number("coins") ?? countBefore(words, "coin") ?? (words.takeAll("coin").length || undefined), sides: 2 };
  const [, usualCount, usualSides] = words.value("checks")?.match(/^(\d+)d(\d+)/) ?? [];
  if (usualSides) return { count: words.number("dice") ?? Number(usualCount), sides: Number(usualSides) };
  if (words.has("fate")) return { count: words.number("dice") ?? countBefore(words, "fate") ?? 4, sides: "F" };
  if (words.takeAll("percentile").length) return { count: 1, sides: 100 };
  const count = countBefore(words, "sides") ?? words.match("number ordinary some_dice")?.[0].number;
  // In "2 of 5 dice" and "5 dice, at least 2 dice show a six" the most are thrown.
  const [most] = words.all("dice").sort((one, other) => Number(other.value("dice")) - Number(one.value("dice")));
  const [sides, [bare]] = [words.number("sides"), words.all("some_dice")];
  const isOne = bare?.is("one_die");
  const found = { count: count ?? (most ? Number(words.use(most)[0]?.value("dice")) : isOne || (sides && !bare) ? 1 : undefined), sides };
  return found.count || sides || bare ? found : undefined;
}

/** The faces that are rolled again, as modifiers. @param {Words} words */
function takeRerolls(words) {
  const isGreatWeapon = words.takeAll("great_weapon").length > 0;
  const [, first, , second, bound] =
    words.match(
      "reroll ~ number|face and|or|stop|till? number|face bound?",
      (_, one, __, other) => one.number === 1 && other.number === 2,
    ) ?? [];
  const [, face, below] = (!first && words.match("reroll ~ number|face bound=<=?")) || [];
  if (!first && !face) return isGreatWeapon ? "ro<=2" : "";
  const once = words.take("times=1") || isGreatWeapon ? "o" : "";
  return second || below || bound ? `r${once}<=${(second ?? face).number}` : `r${once}${face.number}`;
}

/** A die explodes on its highest face. Words that name another face are left in doubt. @param {Words} words @param {number | string} sides */
function takeExplosion(words, sides) {
  const [, , face] = words.find("exploding on? number|face", (_, on, token) => on || token.is("face")) ?? [];
  const [before] = words.find("faces exploding") ?? [];
  const named = face ?? before;
  if (named && named.number !== sides) words.doubt([named]);
  words.use(named);
  return words.takeAll("exploding").length ? "!" : "";
}

/** @param {Words} words @param {Partial<Pool>} [dice] */
function takeModifiers(words, { count, sides = 6 } = {}) {
  const [rerolls, explosion] = [takeRerolls(words), takeExplosion(words, sides)];
  const keeps = Object.entries(KEEPS).map(([concept, sign]) => (words.all(concept).length ? `${sign}${words.value(concept)}` : ""));
  const middle = count === 3 && words.take("keep_middle") ? "dh1dl1" : "";
  return rerolls + explosion + keeps.join("") + middle;
}

/** What is added to a roll. In "+2 or better" the number is a target. @param {Words} words */
export function takeBonus(words) {
  const isTarget = (/** @type {Token} */ token) => words.beside(token, 1)?.is("bound") || words.beside(token, -1)?.is("compare");
  const terms = words.all("number|plus|minus").filter((token) => token.is("plus|minus") || (token.isSigned && !isTarget(token)));
  // In "+5 to hit, +3 damage" and in "+5 against +3" the second is added to some other roll.
  const isOneRoll =
    !words.has("damage") &&
    !words.between(terms[0] ?? words.tokens[0], terms.at(-1) ?? words.tokens[0]).some((token) => token.is("versus|or|opponent"));
  const added = words
    .use(...(isOneRoll ? terms : terms.slice(0, 1)))
    .map((token) => (token.is("minus") ? -Math.abs(token.number) : token.number));
  return added.length ? added.reduce((sum, term) => sum + term) : undefined;
}

/** The die that a spell such as Bless adds, named or written with its sign or both. @param {Words} words */
export function takeBonusDice(words) {
  const named = words.value("extra")?.replace(/^(-?)/, (_, minus) => `${minus || "+"}1`);
  const [sign, die] =
    words.match(
      "bound=>=|till roll",
      (before, { word }) =>
        /^[-+]$/.test(before.word) && /^1?[dk]\d+$/.test(word) && !/\d/.test(words.text[before.start - 1] ?? "") && words.has("ac|dc"),
    ) ?? [];
  // In "blessed, so d20+d4" the roll has that die already.
  if (named && words.all("roll").some(({ word }) => /20.*[-+]\s*1?[dk]4\b/.test(word))) return "";
  if (named) words.takeAll("roll=d4|roll=1d4|roll=k4|roll=1k4|roll=(d4)|roll=(1d4)|roll=(k4)|roll=(1k4)");
  return named ?? (sign ? `${sign.word}${die.word.replace(/^1?[dk]/, "1d")}` : "");
}

/** The only d20, or else the only die, is thrown twice. @param {Pool} pool @param {string} kind @returns {Pool | undefined} */
function withAdvantage(pool, kind) {
  const [count, keep] = ADVANTAGES[kind];
  if (!pool.written)
    return [1, count].includes(pool.count ?? 1)
      ? { ...pool, count: 1, sides: pool.sides ?? 20, written: `${count}d${pool.sides ?? 20}${pool.modifiers}${keep}`, modifiers: "" }
      : undefined;
  const dice = [...pool.written.matchAll(/(?<!\w)(\d*)[dk](\d+)/g)];
  const [die, ...others] = dice.length > 1 ? dice.filter(([, , sides]) => sides === "20") : dice;
  if (!die || others.length || Number(die[1]) > 1) return undefined;
  return {
    ...pool,
    written: `${pool.written.slice(0, die.index)}${count}d${die[2]}${keep}${pool.written.slice(die.index + die[0].length)}`,
  };
}

/** Elven accuracy goes with advantage, and an advantage and a disadvantage cancel. @param {Words} words */
export function takeAdvantage(words) {
  const kinds = new Set(words.takeAll("advantage").map((token) => token.value("advantage")));
  return kinds.has("disadvantage") && kinds.size > 1 ? undefined : kinds.has("elven") ? "elven" : [...kinds][0];
}

/** A roll that has a name is that roll, or lends its rerolls to other dice. @param {Words} words @param {Partial<Pool> | undefined} dice */
function takeNamed(words, dice) {
  const [token] = words.all("named").filter((each) => !each.is("advantage|coin|fate|great_weapon"));
  const [, rerolls] = token?.value("named").match(/^\d+d\d+((?:r|!$).*)$/) ?? [];
  const hasDice = Boolean(dice?.count ?? dice?.written);
  if (!token || (hasDice && !rerolls)) return {};
  words.use(token);
  return hasDice ? { modifiers: rerolls } : { written: token.value("named") };
}

/** @param {Words} words @returns {Pool | undefined} Nothing, if its parts do not go together. */
export function takePool(words) {
  const extra = takeBonusDice(words);
  const dice = takeWritten(words) ?? takeDice(words);
  words.takeAll("coin|fate");
  const named = takeNamed(words, dice);
  // "A d6 and a d8" are added up.
  const [, other] = (dice?.sides && words.match("and ~ roll")) || [];
  const modifiers = (named.modifiers ?? "") + takeModifiers(words, dice);
  const added = (other ? `+${other.word}` : "") + signed(takeBonus(words) ?? 0) + extra;
  const [pool, advantage] = [{ ...dice, ...named, modifiers, added, isNamed: Boolean(dice ?? named.written) }, takeAdvantage(words)];
  return advantage ? withAdvantage({ ...pool, isNamed: true }, advantage) : pool;
}

/** Whether it is only so many like dice, whose faces can be counted. @param {Pool} pool */
export const isPlain = ({ written, modifiers, added }) => !written && !added && !/[kd]/.test(modifiers);

/** The pool in notation. @param {Partial<Pool>} pool */
export function spelled({ count = 1, sides = 6, written, modifiers = "", added = "" }) {
  return (written?.replace(/[dk]\d+/, (die) => die + modifiers) ?? `${count}d${sides}${modifiers}`) + added;
}

/**
 * The highest of the dice, their product or their difference, where that is what is tested.
 * @param {Words} words
 * @param {Pool} pool
 * @returns {Pool}
 */
export function combined(words, pool) {
  if (!isPlain(pool)) return pool;
  const [count, die] = [pool.count ?? 2, spelled({ ...pool, count: 1 })];
  if (count <= MOST_FACTORS && words.takeAll("combined=product").length)
    return { ...pool, written: Array(count).fill(die).join("*"), modifiers: "" };
  if (count === 2 && words.take("combined=difference")) return { ...pool, written: `abs(${die}-${die})`, modifiers: "" };
  const extreme = Number(pool.count) > 1 && words.value("extreme");
  return extreme ? { ...pool, modifiers: `${pool.modifiers}${extreme}1` } : pool;
}
