/** From the words of a question to the form of a ready question, such as an attack or a hand of cards. */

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

/** @type {Record<string, string>} */
const CONDITIONS = { "=": "exactly", ">=": "at-least", "<=": "at-most", ">": "more-than", "<": "less-than" };
const [POKER_DECK, OPENING_HAND, MAGIC_DECK] = [52, 7, 60];

/** So many successes, as a comparison in notation. @param {Words} words */
function takeSuccesses(words) {
  const orMore = words.number("successes_or_more");
  if (orMore) return `>=${orMore}`;
  const token = words.all("successes")[0] ?? words.find("compare number")?.[1];
  return token && `${takeSign(words, token) ?? ">="}${words.use(token)[0]?.number}`;
}

/** An attack or a saving throw, with the damage that it does. @param {Words} words @returns {Ready | undefined} */
export function attackSlots(words) {
  const extra = takeBonusDice(words);
  const [damage] = words.all("roll").filter(({ word }) => !/[dk]20/.test(word));
  const [, typedBonus] = words.match("roll", ({ word }) => /^1?[dk]20(?:\s*[-+]\s*\d+)?$/.test(word))?.[0].word.replace(/\s/g, "").match(/20(.*)/) ?? [];
  const [bonus, kind] = [takeBonus(words) ?? (typedBonus === undefined ? undefined : Number(typedBonus)), words.has("ac") ? "attack" : "save"];
  // "2d6 against DC 8" is a plain roll.
  if (!damage || !(words.has("damage|half|hp|mean") || (bonus !== undefined && words.has("attack|save|ac")) || words.has("save"))) return undefined;
  const roll = spelled(takeWritten(words) ?? {});
  const [d20, attacks, hp] = [takeAdvantage(words), words.number("attacks"), words.number("hp")];
  if (d20 === "elven") return undefined;
  const general = { kind, roll, d20, attacks, hp, extra: extra.replace(/^\+?(-?)1/, "$1") || undefined };
  const own = kind === "attack" ? { bonus: bonus ?? 0, armour: words.number("ac"), critical: words.number("critical_from") } : { save: bonus ?? 0, dc: words.number("dc"), saved: words.take("none") ? "none" : words.has("half") ? "half" : undefined };
  words.takeAll("half|critical");
  const isChance = words.has("chance") && !words.has("mean");
  const wanted = hp ? (isChance ? "kill" : "rounds") : isChance ? (kind === "attack" ? "hit" : "failedSave") : "damage";
  if (wanted === "failedSave") words.takeAll("fail");
  /** @type {Ready["pick"]} */
  const pick = ({ figures: { question, roll: once, round, rounds } }) => [{ kill: `${round || `(${once})`}>=${hp}`, rounds, damage: round || once, hit: question, failedSave: question }[wanted]];
  const state = given({ ...general, ...own });
  return { ready: "attack", state, shown: [...Object.keys(own), ...Object.keys(state).filter((name) => name !== "kind")], wanted, pick };
}

/** @param {Words} words @returns {Ready | undefined} */
export function wargameSlots(words) {
  const attacks = words.number("attacks") ?? words.number("dice") ?? words.take("roll")?.word;
  const rerolled = words.match("reroll ~ faces|fail") ?? words.match("named", (token) => /r1$/.test(token.value("named")));
  const state = given({
    roll: attacks,
    hit: words.number("hit_on"),
    wound: words.number("wound_on"),
    save: words.number("save_on") ?? (words.takeAll("no_save"), 7),
    rehit: rerolled && (rerolled.at(-1).is("fail") ? "failed" : "ones"),
    lethal: words.take("lethal") && "yes",
    sustained: words.number("sustained"),
    devastating: words.take("devastating") && "yes",
  });
  const [test, isUnclear] = [takeSuccesses(words), rerolled && /reroll.*wound(?!ing|s? on)/i.test(words.text)];
  if (!attacks || !state.hit || isUnclear) return undefined;
  return { ready: "hit-wound-save", state, shown: Object.keys(state), wanted: test ? "wounds" : "meanWounds", pick: ({ figures }) => [figures.roll + (test ?? "")] };
}

/** @param {Words} words @returns {Ready | undefined} */
export function wildDieSlots(words) {
  const [, trait, added] = words.take("roll")?.word.replace(/\s/g, "").match(/^1?[dk](\d+)([-+]\d+)?$/) ?? [];
  words.takeAll("roll=d6|roll=k6|exploding|named");
  const modifier = Number(added ?? takeBonus(words) ?? 0);
  const target = words.number("dc") ?? words.match("compare=>=? number bound=>=?")?.[1].number;
  const [isRaise, isFumble] = [words.takeAll("raise").length > 0, words.takeAll("fumble|both=1").length > 0];
  const wanted = isFumble ? "ones" : isRaise ? "raise" : "success";
  /** @type {Ready["pick"]} */
  const pick = ({ tables }) => [tables().rows.find((/** @type {any} */ { label }) => label === wanted).question];
  return trait ? { ready: "wild-die", state: given({ trait, modifier, target }), shown: ["trait", "modifier", "target"], wanted, pick } : undefined;
}

/** A pool's size, as "5 dice" or "5d10". @param {Words} words @param {number} sides */
const takeSize = (words, sides) => words.number("dice") ?? words.match("roll", ({ word }) => new RegExp(`^\\d+[dk]${sides}$`).test(word))?.[0].word.match(/^\d+/)[0];

/** @param {Words} words @returns {Ready | undefined} */
export function tenAgainSlots(words) {
  const [dice, again, test] = [takeSize(words, 10) ?? words.match("number", (token) => !words.beside(token, -1)?.is("compare"))?.[0].number, words.number("again"), takeSuccesses(words)];
  words.match("number=8 bound=>=");
  words.takeAll("roll=d10|roll=k10|dc=8");
  const isMean = !test && words.has("mean|how_many");
  const state = given({ dice, again, successes: test?.startsWith(">=") ? test.slice(2) : undefined });
  /** @type {Ready["pick"]} */
  const pick = ({ figures }) => [figures.roll + (isMean ? "" : (test ?? ">=1"))];
  return dice ? { ready: "ten-again", state, shown: ["dice", "again", ...(isMean || (test && !state.successes) ? [] : ["successes"])], wanted: isMean ? "meanSuccesses" : "success", pick } : undefined;
}

/** @param {Words} words @returns {Ready | undefined} */
export function bestDieSlots(words) {
  const dice = takeSize(words, 6) ?? words.match("number", ({ number }) => number < 4)?.[0].number;
  const [band, isCritical, isBad] = [words.value("band"), words.takeAll("critical").length > 0, words.takeAll("fail").length > 0];
  const isOrBetter = words.takeAll("compare=>=|bound=>=").length > 0;
  const wanted = isCritical ? "critical" : isBad ? "failure" : band === "partial" && isOrBetter ? "success" : (band ?? "success");
  /** @type {Ready["pick"]} */
  const pick = ({ figures, tables }) => [wanted === "full" ? `${figures.roll}=6` : (tables().rows[["failure", "partial", "", "critical"].indexOf(wanted)]?.question ?? figures.question)];
  return dice === undefined ? undefined : { ready: "best-die", state: { dice }, shown: ["dice"], wanted, pick };
}

/** How many cards of a poker deck are wanted: the aces, the hearts, or "a king or a queen". @param {Words} words */
function takeKind(words) {
  const kinds = words.all("kind").filter((token, at, all) => at === all.findIndex(({ word }) => word.slice(0, 3) === token.word.slice(0, 3)));
  const [areApart, isFaceCard] = [["kind=4", "kind=13"].some((size) => kinds.every((token) => token.is(size))), words.has("kind=12") && kinds.every((token) => token.is("kind=4|kind=12"))];
  if (kinds.length < 2 || !(isFaceCard || (areApart && words.has("or")))) return kinds.length > 1 ? Number(words.take("kind")?.value("kind")) : words.number("kind");
  words.takeAll("kind");
  return isFaceCard ? Number(kinds.find((token) => token.is("kind=12"))?.value("kind")) : kinds.reduce((sum, token) => sum + Number(token.value("kind")), 0);
}

/** So many cards of one kind, from a deck. Of two numbers of cards or of lands, the larger is in the deck. @param {Words} words @returns {Ready | undefined} */
export function cardsSlots(words) {
  const bySize = (/** @type {string} */ concept) => words.all(concept).sort((one, other) => other.number - one.number);
  const [kind, isOpening] = [takeKind(words), words.takeAll("opening_hand").length > 0 || /opening|startow/i.test(words.text)];
  const [cards, lands] = [bySize("cards"), bySize("lands|copies")];
  const deck = words.number("deck") ?? (cards[0]?.number > 20 ? words.use(cards.shift())[0]?.number : words.match("number", ({ number }) => number >= 30)?.[0].number);
  // Players of Magic call four copies of a card "a 4-of".
  const copies = kind && lands.length < 2 ? kind : Number(words.use(lands.shift())[0]?.value("lands|copies") ?? words.match("number among")?.[0].number);
  const drawn = words.use(cards[0])[0]?.number ?? words.match("drawing number", (_, number) => !words.beside(number, 1)?.is("kind"))?.[1].number;
  const counter = lands[0] ?? words.all("number")[0];
  const sign = counter && takeSign(words, counter);
  const wanted = words.takeAll("none").length ? 0 : (words.use(counter)[0]?.number ?? (words.take("all") ? drawn : 1));
  if (!copies || wanted === undefined || (!kind && !deck && !isOpening)) return undefined;
  const hand = drawn ?? (isOpening ? OPENING_HAND : words.takeAll("streak").length + 1 && Math.max(wanted, 1));
  const condition = CONDITIONS[sign ?? (!wanted || (counter && wanted < hand) ? "=" : ">=")];
  const state = { deck: deck ?? (kind ? POKER_DECK : MAGIC_DECK), copies, drawn: hand, condition, wanted };
  return { ready: "cards", state, shown: Object.keys(state), wanted: "hand", pick: ({ figures }) => (figures ? [figures.question] : []) };
}

/** A chance that is given, and not rolled: "5%", "1/36" or "1 in 20". @param {Words} words */
export function triesSlots(words) {
  const [some, , all] = words.match("number within|with|slash number", (one, _, other) => one.number === 1 && other.number > 1) ?? [];
  const percents = words.takeAll("percent").map(({ number }) => number).sort((one, other) => one - other);
  const q = some ? `1/${all.number}` : `${percents.shift()}%`;
  words.match("compare=>= times=1|number=1|successes=1");
  const tries = words.number("throws|times|attacks") ?? words.take("number")?.number;
  const isAsked = (tries === undefined) === (percents.length === 1) && percents.length < 2;
  return isAsked && !q.startsWith("undefined") ? given({ q, tries, chance: percents[0] }) : undefined;
}
