/** Words that people put in a question about dice, in English and Polish. */

import { inDigits, plain } from "../../common/scripts/search/words.js";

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
/** A target, a word such as "on", and then the roll. */
const TARGET_FIRST = new RegExp(
  String.raw`^(\D*\d.*?)\s+(?:(?:on|with|in|using|when|na|w|z|przy|an?|${ROLLING})\s+)+(\d*[dk][\d%f[].*)$`,
  "iu",
);
const AFTER_ROLL = String.raw`(?<=[dk].*[\d!%f\])])\s+`;

/** Each is replaced in turn. @type {[RegExp, string | ((...found: string[]) => string)][]} */
const PHRASES = [
  [/snake eyes/gi, "2d6 = 2"],
  [/double six(?:es)?|boxcars|dwie sz[oó]stki/gi, "2d6 = 12"],
  [/\b(?:doubles|dublet\w*)\??$/gi, "1d6 = 1d6"],
  [/\bnat(?:ural)? ?(20|1)\b/gi, "1d20 = $1"],
  [/coin (?:flip|toss)|rzut monet[aą]/gi, "1d2"],
  [/\b(jedyn|dw[oó]j|tr[oó]j|czw[oó]r|pi[aą]t|sz[oó]st)k[aeęi](?!\p{L})/giu, (_, face) =>
    `wyrzucenie ${FACES.indexOf(plain(face)) + 1}`],
  [NO_DICE, (_, total) => `${Number(total) > 6 ? 2 : 1}d6 = ${total}`],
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
  [/^1?[dk](\d+)(.*?)\s*(?:with |z )?(?:disadvantage|utrudnieni\S+|dis\b)/gi, "2d$1kl1$2"],
  [/^1?[dk](\d+)(.*?)\s*(?:with |z )?(?:advantage|u[lł]atwieni\S+|przewag\S+|adv\b)/gi, "2d$1kh1$2"],
  [/\s(?:sum[aey]?|total)(?: of)?(?=\s)/gi, ""],
  [/\s(\d+)\+\s*$/g, " >= $1"],
  [/\s(?:vs\.? )?(?:dc|st|ac|kp|vs\.?)\s*(\d+)\s*$/gi, " >= $1"],
  [/\b(?:from|between|od|mi[eę]dzy)\s*(-?\d+)\s*(?:to|and|do|a)\s*(-?\d+)/gi, "= $1..$2"],
  [/(?<=\s)(-?\d+)\s*(?:or more|or higher|or better|lub wi[eę]cej)/gi, ">= $1"],
  [/(?<=\s)(-?\d+)\s*(?:or less|or lower|lub mniej)/gi, "<= $1"],
  [/at least|no less than|co ?najmniej|przynajmniej|minimum|nie mniej ni[zż]/gi, ">="],
  [/at most|no more than|co ?najwy[zż]ej|maksymalnie|maksimum|nie wi[eę]cej ni[zż]/gi, "<="],
  [/(?:more|greater|higher) than|over|above|beats?|\bvs\b\.?|wi[eę]cej ni[zż]|powy[zż]ej|ponad/gi, ">"],
  [/(?:less|lower) than|under|below|mniej ni[zż]|poni[zż]ej/gi, "<"],
  [/exactly|equals|dok[lł]adnie|r[oó]wne/gi, "="],
  [/drop (?:the )?lowest|(?:bez|odrzu[cć]) najni[zż]sz\S*/gi, "dl"],
  [/drop (?:the )?highest|(?:bez|odrzu[cć]) najwy[zż]sz\S*/gi, "dh"],
  [/keep (?:the )?(?:highest|best)|zostaw najwy[zż]sz\S*/gi, "kh"],
  [/keep (?:the )?(?:lowest|worst)|zostaw najni[zż]sz\S*/gi, "kl"],
  // After a roll and a space, as in "2d6 7" and "2d6 7-9", a number or a range is the target.
  [new RegExp(String.raw`${AFTER_ROLL}(?:=\s*)?(\d+)(?: to | do |\.\.|\s*[-–]\s*)(\d+)$`, "gi"), " = $1..$2"],
  [new RegExp(String.raw`${AFTER_ROLL}(\d+)$`, "gi"), " = $1"],
];

/** The same question in notation alone. @param {string} text */
export const inNotation = (text) =>
  PHRASES.reduce((done, [phrase, signs]) => done.replace(phrase, /** @type {any} */ (signs)), text.slice(0, 500));
