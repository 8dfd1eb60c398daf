/** From the words of a question to the form of a ready question, such as an attack. */

import { given } from "../../common/scripts/search/answers.js";
import { takeSign } from "./event-slots.js";
import { spelled, takeAdvantage, takeBonus, takeBonusDice, takeWritten } from "./pool-slots.js";

/**
 * @typedef {import("../../common/scripts/search/tokens.js").Words} Words
 * @typedef {object} Ready
 * @property {string} ready The address of its page.
 * @property {Record<string, any>} state The fields that the question gives.
 * @property {string[]} shown The fields that its answer depends on.
 * @property {string} wanted Names the figure among the phrases.
 * @property {(written: any) => string[]} pick The notation of that figure, from what the page's writer gives.
 */

/** The form's value for no saving throw. */
const NO_SAVE = 7;

/** So many successes, as a comparison in notation. @param {Words} words */
function takeSuccesses(words) {
  if (words.match("none counted")) return "=0";
  const orMore = words.number("successes_or_more");
  if (orMore) return `>=${orMore}`;
  const token = words.all("successes")[0] ?? words.find("compare number")?.[1];
  return token && `${takeSign(words, token) ?? ">="}${words.use(token)[0]?.number}`;
}

/** The bonus to the d20, alone or written after it. @param {Words} words */
function takeD20Bonus(words) {
  const [d20] = words.match("roll", ({ word }) => /^1?[dk]20(?:\s*[-+]\s*\d+)?$/.test(word)) ?? [];
  return takeBonus(words) ?? (d20 && Number(d20.word.replace(/^1?[dk]20|\s/g, "")));
}

/** Which figure of an attack or a saving throw is asked for. @param {Words} words @param {boolean} hasHitPoints */
function takeAttackFigure(words, hasHitPoints) {
  const isChance = words.has("chance") && !words.has("mean");
  if (hasHitPoints) return isChance ? "kill" : "rounds";
  if (!isChance) return "damage";
  if (words.has("ac")) return "hit";
  return words.takeAll("fail").length ? "failedSave" : "passedSave";
}

/** An attack or a saving throw, with the damage that it does. @param {Words} words @returns {Ready | undefined} */
export function attackSlots(words) {
  const extra = takeBonusDice(words).replace(/^\+?(-?)1/, "$1") || undefined;
  const [bonus, damage, d20] = [takeD20Bonus(words), takeWritten(words), takeAdvantage(words)];
  // "2d6 against DC 8" is a plain roll.
  const isDamage = words.has("damage|half|hp|mean|save") || (bonus !== undefined && words.has("attack|ac"));
  if (!damage || !isDamage || d20 === "elven") return undefined;
  const saved = words.take("unharmed") ? "none" : words.takeAll("half").length ? "half" : undefined;
  const [kind, own] = words.has("ac")
    ? ["attack", { bonus: bonus ?? 0, armour: words.number("ac"), critical: words.number("critical_from") }]
    : ["save", { save: bonus ?? 0, dc: words.number("dc"), saved }];
  const general = given({ roll: spelled(damage), d20, attacks: words.number("attacks"), hp: words.number("hp"), extra });
  const wanted = takeAttackFigure(words, "hp" in general);
  // "Two attacks, 1d8 each".
  if ("attacks" in general && !words.has("chance")) words.takeAll("all");
  // The mean counts critical hits anyway.
  if (wanted !== "hit") words.takeAll("critical");
  /** @type {Ready["pick"]} */
  function pick({ figures: { question, roll, round, rounds } }) {
    const kill = `${round || `(${roll})`}>=${general.hp}`;
    return [{ kill, rounds, damage: round || roll, hit: question, failedSave: question, passedSave: `not ${question}` }[wanted]];
  }
  return { ready: "attack", state: given({ kind, ...general, ...own }), shown: Object.keys({ ...general, ...own }), wanted, pick };
}

/** @param {Words} words @returns {Ready | undefined} */
export function wargameSlots(words) {
  const attacks = words.number("attacks") ?? words.number("dice") ?? words.take("roll")?.word;
  const rerolled = words.match("reroll ~ faces=1|fail") ?? words.match("named", (token) => /r1$/.test(token.value("named")));
  const state = given({
    roll: attacks,
    hit: words.number("hit_on"),
    wound: words.number("wound_on"),
    save: words.number("save_on") ?? NO_SAVE,
    rehit: rerolled && (rerolled.at(-1).is("fail") ? "failed" : "ones"),
    rewound: words.value("rewound"),
    lethal: words.take("lethal") && "yes",
    sustained: words.number("sustained"),
    devastating: words.take("devastating") && "yes",
  });
  if (state.save === NO_SAVE) words.takeAll("no_save");
  const test = takeSuccesses(words);
  if (!attacks || !state.hit) return undefined;
  return {
    ready: "hit-wound-save",
    state,
    shown: Object.keys(state),
    wanted: test ? "wounds" : "meanWounds",
    pick: ({ figures }) => [figures.roll + (test ?? "")],
  };
}

/** @param {Words} words @returns {Ready | undefined} */
export function wildDieSlots(words) {
  const [, trait, added] =
    words
      .take("roll")
      ?.word.replace(/\s/g, "")
      .match(/^1?[dk](\d+)([-+]\d+)?$/) ?? [];
  words.takeAll("roll=d6|roll=k6|exploding|named");
  const modifier = Number(added ?? takeBonus(words) ?? 0);
  const target = words.number("dc") ?? words.match("compare=>=? number bound=>=?")?.[1].number;
  const [isRaise, isFumble] = [words.takeAll("raise").length > 0, words.takeAll("fumble|both=1").length > 0];
  const wanted = isFumble ? "ones" : isRaise ? "raise" : "success";
  /** @type {Ready["pick"]} */
  const pick = ({ tables }) => [tables().rows.find((/** @type {any} */ { label }) => label === wanted).question];
  return trait
    ? { ready: "wild-die", state: given({ trait, modifier, target }), shown: ["trait", "modifier", "target"], wanted, pick }
    : undefined;
}

/** A pool's size, as "5 dice" or "5d10". @param {Words} words @param {number} sides */
const takeSize = (words, sides) =>
  words.number("dice") ?? words.match("roll", ({ word }) => new RegExp(`^\\d+[dk]${sides}$`).test(word))?.[0].word.match(/^\d+/)[0];

/** @param {Words} words @returns {Ready | undefined} */
export function tenAgainSlots(words) {
  const [dice, again, test] = [
    takeSize(words, 10) ?? words.match("number", (token) => !words.beside(token, -1)?.is("compare"))?.[0].number,
    words.number("again"),
    takeSuccesses(words),
  ];
  words.match("number=8 bound=>=");
  words.takeAll("roll=d10|roll=k10|dc=8");
  const isMean = !test && words.has("mean|how_many");
  const state = given({ dice, again, successes: test?.startsWith(">=") ? test.slice(2) : undefined });
  /** @type {Ready["pick"]} */
  const pick = ({ figures }) => [figures.roll + (isMean ? "" : (test ?? ">=1"))];
  return dice
    ? {
        ready: "ten-again",
        state,
        shown: ["dice", "again", ...(isMean || (test && !state.successes) ? [] : ["successes"])],
        wanted: isMean ? "meanSuccesses" : "success",
        pick,
      }
    : undefined;
}

/** @param {Words} words @returns {Ready | undefined} */
export function bestDieSlots(words) {
  const dice = takeSize(words, 6) ?? (words.match("none some_dice") ? 0 : words.match("number", ({ number }) => number < 4)?.[0].number);
  const isSix = words.take("number=6|face=6") && words.takeAll("extreme=kh|keep_high");
  const [band, isCritical, isBad] = [
    isSix ? "full" : words.value("band"),
    words.takeAll("critical").length > 0,
    words.takeAll("fail").length > 0,
  ];
  const isOrBetter = words.takeAll("compare=>=|bound=>=").length > 0;
  const wanted = isCritical ? "critical" : isBad ? "failure" : band === "partial" && isOrBetter ? "success" : (band ?? "success");
  /** @type {Ready["pick"]} */
  const pick = ({ figures, tables }) => [
    wanted === "full"
      ? `${figures.roll}=6`
      : (tables().rows[["failure", "partial", "", "critical"].indexOf(wanted)]?.question ?? figures.question),
  ];
  return dice === undefined ? undefined : { ready: "best-die", state: { dice }, shown: ["dice"], wanted, pick };
}

/** A chance that is given, and not rolled: "5%", "1/36" or "1 in 20". @param {Words} words */
export function triesSlots(words) {
  const [some, , all] = words.match("number within|with|slash number", (one, _, other) => one.number === 1 && other.number > 1) ?? [];
  // "15% each time".
  words.use(words.find("percent ~ all")?.[1]);
  const percents = words
    .takeAll("percent")
    .map(({ number }) => number)
    .sort((one, other) => one - other);
  if (!some && !percents.length) return undefined;
  // Of two percentages, the smaller is the chance of one try, and the larger the one that is wanted.
  const [q, chance, another] = some ? [`1/${all.number}`, ...percents] : [`${percents[0]}%`, ...percents.slice(1)];
  words.match("compare=>= times=1|number=1|successes=1");
  // "20% in one try, and in six?"
  if (words.all("throws").length > 1) words.take("throws=1");
  const tries = words.number("throws|times|attacks") ?? words.take("number")?.number;
  return !another && (tries === undefined) !== (chance === undefined) ? given({ q, tries, chance }) : undefined;
}
