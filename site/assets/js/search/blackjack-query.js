/** Reading house rules and hands from a search query. */

import { readCards } from "../blackjack/values.js";
import { fold } from "./words.js";

/** A pattern, the rule that it sets, and the value, in which $1 is what it caught. */
const PHRASES = [
  ["(?:infinite|inf|nieskoncz\\w+) ?(?:d|decks?|shoe|(?:wiele )?tali\\w*)?", "decks", "inf"],
  ["(\\d+)[ -]?(?:d|decks?|tali\\w*)", "decks", "$1"],
  ["(?:single|one|jedna) (?:deck|talia)", "decks", "1"],
  ["(?:double|two|dwie) (?:decks?|talie)", "decks", "2"],
  ["(?:four|cztery) (?:decks?|talie)", "decks", "4"],
  ["(?:six|szesc) (?:decks?|talii)", "decks", "6"],
  ["(?:eight|osiem) (?:decks?|talii)", "decks", "8"],
  ["h17|(?:dealer |krupier )?(?:hits?|dobiera) (?:on |na )?(?:soft|miek\\w+) 17(?! ?v| ag)", "soft_17", "hit"],
  ["s17|(?:dealer |krupier )?(?:stands?|pasuje|stoi) (?:on |na )?(?:soft|miek\\w+) 17(?! ?v| ag)", "soft_17", "stand"],
  ["doa|da2|double (?:on )?any(?: two cards)?", "double_on", "any"],
  ["d9(?:to11)?|(?:d|double (?:on )?|podwojenie na )?9-11", "double_on", "9-11"],
  ["d10to11|(?:d|double (?:on )?|podwojenie na )?10-11", "double_on", "10-11"],
  ["(?:n|no ?|bez )(?:das|double after split|podwojenia po splicie)", "double_after_split", "false"],
  ["das|double after split|podwojeniem? po splicie", "double_after_split", "true"],
  ["spl?(\\d)", "split_hands", "$1"],
  ["rsa|resplit aces", "resplit_aces", "true"],
  ["hsa|hit split aces", "hit_split_aces", "true"],
  ["e?nhc|no hole card|no peek|european|europejski|bez zakrytej karty", "hole_card", "none"],
  ["peek|obo", "hole_card", "peek"],
  ["ns|no surrender|bez poddania", "surrender", "none"],
  ["es10", "surrender", "early-vs-ten"],
  ["es|early surrender|wczesne poddanie", "surrender", "early"],
  ["ls|(?:late )?surrender|(?:z )?poddanie?m?", "surrender", "late"],
  ["(\\d) ?(?::|/|to|do) ?(\\d)", "payout", "$1:$2"],
].map(([pattern, ...rest]) => [new RegExp(`(?<![\\w:])(?:${pattern})(?![\\w:])`, "g"), ...rest]);

const FILLER = /\b(?:blackjack\w*|bj|house|edge|with|and|pays|przewaga|kasyna|platny)\b|\?/g;
const ASKING = /\b(?:should|do|i|have|hit|stand|split|double|or|on|czy|mam|ja|albo|dobrac|pasowac)\b/g;
const POLISH_RANKS = ["as", "dwoj", "troj", "czwor", "piat", "szost", "siodem", "osem", "dziewiat", "dziesiat"];
const ENGLISH_RANKS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const sign = (rank) => (rank ? rank + 1 : "a");

/** From the ways that people name a hand to "cards vs upcard", in this order. */
const HAND_WORDS = [
  ...POLISH_RANKS.map((stem, rank) => [`\\b${stem}(?:a|y|ow|owi|ek|k[aie]|ce)?\\b`, sign(rank)]),
  ...ENGLISH_RANKS.map((name, rank) => [`\\b${name}(e?s)?\\b`, (_, many) => `${sign(rank)}${many ? "s" : ""}`]),
  ["\\b(?:king|queen|jack|krol\\w*|dam[aey]|damie|walet\\w*)\\b", "10"],
  ["\\b(?:pair of|pair|par[ae]|dwa|dwie) (\\d+|[atjqk])'?s?\\b|\\b(\\d+|a)'?s\\b", "$1$2,$1$2"],
  ["(?:vs?\\.?|against|przeciw\\w*|\\bna\\b|kontra)(?: an?(?= \\w))?", " vs "],
  ["^(?:dealer|krupier)(?:'s| has| shows| ma)? (\\w+)[ ,]+(?:vs )?(.+)", "$2 vs $1"],
  ["[ ,]*(?:vs )? *(?:dealer|krupier)\\w*(?:'s| has| shows| ma)? ", " vs "],
].map(([pattern, signs]) => [new RegExp(pattern, "g"), signs]);
const HAND = /^(?:(hard|tward\w+|soft|miek\w+) ?)?([\w,+ -]+?) vs (10|[2-9atjqkwd])$/;

const tidy = (text) => text.replace(/\s+/g, " ").replace(/^[ ,-]+|[ ,-]+$/g, "");

function readHand(text) {
  const plain = HAND_WORDS.reduce((rest, [words, signs]) => tidy(rest.replace(words, signs)), text.replace(ASKING, " "));
  const [asked, kind, held, shown] = plain.match(HAND) ?? [];
  if (!asked) return null;
  const [upcard] = readCards(shown).cards;
  const soft = /^(soft|miek)/.test(kind);
  if (soft && held === "12") return { upcard, cards: ["A", "A"] };
  if (held >= 5 && held <= 21) return { upcard, row: `${soft ? "soft" : "hard"} ${Number(held)}` };
  const { cards, unread } = readCards(held);
  return unread || kind ? null : { upcard, cards };
}

/**
 * @returns {{given: Record<string, string>, hand?: {row?: string, cards?: string[], upcard: string}} | null}
 *   Nothing, unless all of the query is read and no rule has two values.
 */
export function readBlackjack(query) {
  const given = {};
  let rest = tidy(fold(query).replaceAll("–", "-").replace(FILLER, " "));
  for (const [pattern, rule, value] of PHRASES) {
    for (const found of rest.match(pattern) ?? []) {
      const said = found.replace(pattern, value);
      if ((given[rule] ??= said) !== said) return null;
    }
    rest = tidy(rest.replace(pattern, " "));
  }
  if (!rest) return Object.keys(given).length ? { given } : null;
  const hand = readHand(rest);
  return hand && { given, hand };
}
