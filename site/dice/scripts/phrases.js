/** Words that people put in a question about dice, in English and Polish. */

import { inDigits, plain } from "../../common/scripts/search/words.js";

const LONGEST_PHRASE = 500;
/** The stems of the Polish names of faces, folded. */
const FACES = ["jedyn", "dwoj", "troj", "czwor", "piat", "szost"];

/** So many plain dice in notation, if the word is a number. @param {string} word */
const diceOf = (word) => inDigits(word).match(/^\d+$/)?.[0].concat("d6");

const ODDS = String.raw`odds|chances?|probability|average|mean|szans[aey]|prawdopodobie[nń]stwo|[sś]rednia|sum[aey]?`;
const ASKING = String.raw`what(?:['’]?s| is| are)(?: the| my)?|jak(?:a jest|ie s[aą]|ie jest)|ile wynosi`;
const ROLLING = String.raw`roll(?:ing)?|throw(?:ing)?|get(?:ting)?|rzu[tc]\p{L}*|wy(?:rzuc|pad)\p{L}+`;
const LINKS = "of|to|for|on|with|an?|na|z|[zż]e";
const FRAME_BEFORE = new RegExp(String.raw`^\s*(?:(?:${ASKING}|${ODDS}|${ROLLING}|${LINKS}),?\s+)+`, "iu");
const FRAME_AFTER = new RegExp(String.raw`(?:\s+(?:${ODDS}|${ROLLING}))*\s*\??\s*$`, "iu");
/** A number is thrown, and no dice are named. */
const NO_DICE = new RegExp(String.raw`(?<=(?:${ROLLING}) )(?:an? )?(\d\d?)\??$`, "iu");
const EITHER_TOTAL = new RegExp(String.raw`(?<=^\s*|(?:${ROLLING}) )(?:an? )?(\d\d?) or (?:an? )?(\d\d?)\??$`, "iu");
/** A target, a word such as "on", and then the roll. */
const TARGET_FIRST = new RegExp(
  String.raw`^(\D*\d.*?)\s+(?:(?:on|with|in|using|when|na|w|z|przy|an?|${ROLLING})\s+)+(\d*[dk][\d%f[].*)$`,
  "iu",
);
const AGAINST = String.raw`vs\.?|versus|against|na|przeciw(?:ko)?|kontra`;
const AFTER_ROLL = String.raw`(?<=[dk].*[\d!%f\])])\s+`;

export const NAMES_A_TOTAL = /snake eyes|\b(?:total|sum[aey]?)\b/i;

/** No die has such a least or most face, so "3d6 min 10" is about the total. @param {string} text */
export function onlyLooksLikeNotation(text) {
  const [, sides, number] = text.match(/[dk](\d+)\s+(?:min|max)\s+(\d+)\s*$/i) ?? [];
  return Number(number) > Number(sides);
}

/** The usual dice that can show a total. @param {number} total */
const diceFor = (total) => (total <= 6 ? "1d6" : total <= 12 ? "2d6" : total <= 20 ? "1d20" : "1d100");

/** A stat block's "10 (2d6 + 3)" is the roll's average, and then the roll. @param {string[]} found */
function afterItsAverage(...[all, average, roll, count, sides, added = "0"]) {
  const mean = (Number(count) * (Number(sides) + 1)) / 2 + Number(added.replace(/\s/g, "").replace(/[−–]/, "-"));
  return Math.floor(mean) === Number(average) ? roll : all;
}

/** The only d20, or else the only die, is thrown twice. @param {string} keep */
const twice = (keep) => (/** @type {string} */ _, /** @type {string} */ before) => {
  const dice = [...before.matchAll(/(?<!\w)(\d*)[dk](\d+)/gi)];
  const [die, ...others] = dice.length > 1 ? dice.filter(([, , sides]) => sides === "20") : dice;
  if (!die || others.length || Number(die[1]) > 1) return _;
  return `${before.slice(0, die.index)}2d${die[2]}${keep}${before.slice(Number(die.index) + die[0].length)}`;
};

/** Each is replaced in turn. @type {[RegExp, string | ((...found: string[]) => string)][]} */
const PHRASES = [
  [/^\s*(\d+)\s+\(((\d+)[dk](\d+)\s*([-+−–]\s*\d+)?)\)(?:\s+\p{L}+)*\s*$/iu, afterItsAverage],
  [/snake eyes/gi, "2d6 = 2"],
  [/double six(?:es)?|boxcars|dwie sz[oó]stki/gi, "2d6 = 12"],
  [/\s(?:lub|albo)\s(?!wi[eę]cej|mniej)/gi, " or "],
  [/\si\s/gi, " and "],
  [/(?<=^(?!.*\s(?:or|and)\s).*)\b(?:doubles|dublet\w*)\??$/gi, "1d6 = 1d6"],
  [/\bnat(?:ural)? ?(20|1)\b/gi, "1d20 = $1"],
  [/coin (?:flip|toss)|rzut monet[aą]/gi, "1d2"],
  [/\b(jedyn|dw[oó]j|tr[oó]j|czw[oó]r|pi[aą]t|sz[oó]st)k[aeęi](?!\p{L})/giu, (_, face) =>
    `wyrzucenie ${FACES.indexOf(plain(face)) + 1}`],
  [NO_DICE, (_, total) => `${diceFor(Number(total))} = ${total}`],
  [EITHER_TOTAL, (_, a, b) => `${diceFor(Math.max(Number(a), Number(b)))} = ${a} or ${b}`],
  [/\ba (?:dice|die)\b/gi, "1d6"],
  [/(\w+) (?:dice|die)\b/gi, (all, count) => diceOf(count) ?? all],
  [/([\p{L}\d]+) ko[sś]\p{L}+/giu, (all, count) => (diceOf(count) ? `na ${diceOf(count)}` : all)],
  [/\bna kostce|\bkostk[aą]\??$/gi, "na 1d6"],
  [FRAME_BEFORE, ""],
  [FRAME_AFTER, ""],
  [/^at least (one|two|three) (\d+|six)(?:e?s)? (?:on|in|with) (\d*d\d+)$/gi, (_, count, face, roll) =>
    `${roll}cs=${inDigits(face)} >= ${inDigits(count)}`],
  [TARGET_FIRST, (all, target, roll) => (/[dk][\d%]/i.test(target) ? all : `${roll} ${target}`)],
  [/^(?:exploding|wybuchaj\S+) (\d*[dk]\d+)/gi, "$1!"],
  [/,? (?:reroll(?:ing)?|przerzu\S+) (\d+|ones)s?/gi, (_, face) => `r${Number(face) || 1}`],
  [/^(.*?)\s*(?:with |z )?(?:disadvantage|utrudnieni\S+|dis\b)/gi, twice("kl1")],
  [/^(.*?)\s*(?:with |z )?(?:advantage|u[lł]atwieni\S+|przewag\S+|adv\b)/gi, twice("kh1")],
  [/\s(?:sum[aey]?|total)(?: of)?(?=\s)/gi, ""],
  // A pool that hits "on 4+" counts successes, so only one die is read as a question.
  [/^(\s*1?[dk]\d+)\s+(?:on|na)(?=\s+\d+\+\s*$)/gi, "$1"],
  [/\s(?:(?:vs\.?|against|przeciw(?:ko)?)\s+)?(\d+)\+\s*$/gi, " >= $1"],
  [new RegExp(String.raw`\s(?:(?:${AGAINST}) )?(?:dc|st|ac|kp|${AGAINST})\s*(\d+)\s*$`, "gi"), " >= $1"],
  [/\b(?:from|between|od|mi[eę]dzy)\s*(-?\d+)\s*(?:to|and|do|a)\s*(-?\d+)/gi, "= $1..$2"],
  [/(?<=\s)(-?\d+)\s*(?:or more|or higher|or better|lub wi[eę]cej)/gi, ">= $1"],
  [/(?<=\s)(-?\d+)\s*(?:or less|or lower|lub mniej)/gi, "<= $1"],
  [/at least|no less than|co ?najmniej|przynajmniej|minimum|\smin\.?(?=\s)|nie mniej ni[zż]/gi, ">="],
  [/at most|no more than|co ?najwy[zż]ej|maksymalnie|maksimum|maximum|\sma(?:x|ks)\.?(?=\s)|nie wi[eę]cej ni[zż]/gi, "<="],
  [/(?:more|greater|higher) than|over|above|beats?|\bvs\b\.?|wi[eę]cej ni[zż]|powy[zż]ej|ponad/gi, ">"],
  [/(?:less|lower) than|under|below|mniej ni[zż]|poni[zż]ej/gi, "<"],
  [/exactly|equals|dok[lł]adnie|r[oó]wne/gi, "="],
  [/drop (?:the )?lowest|(?:bez|odrzu[cć]) najni[zż]sz\S*/gi, "dl"],
  [/drop (?:the )?highest|(?:bez|odrzu[cć]) najwy[zż]sz\S*/gi, "dh"],
  [/keep (?:the )?(?:highest|best)|zostaw najwy[zż]sz\S*/gi, "kh"],
  [/keep (?:the )?(?:lowest|worst)|zostaw najni[zż]sz\S*/gi, "kl"],
  [/(?<=(\d+[dk]\d+).*?),?\s+(or|and)\s+(?:doubles|dublet\w*)$/gi, " $2 alike($1) >= 2"],
  // After a roll and a space, as in "2d6 7" and "2d6 7-9", a number or a range is the target.
  [new RegExp(String.raw`${AFTER_ROLL}(?:=\s*)?(\d+)(?: to | do |\.\.|\s*[-–]\s*)(\d+)$`, "gi"), " = $1..$2"],
  [new RegExp(String.raw`${AFTER_ROLL}(\d+(?: or \d+)*)(?=$| or alike)`, "gi"), " = $1"],
];

/** The same question in notation alone. @param {string} text */
export const inNotation = (text) =>
  text.length > LONGEST_PHRASE ? text : PHRASES.reduce((done, [phrase, signs]) => done.replace(phrase, /** @type {any} */ (signs)), text);
