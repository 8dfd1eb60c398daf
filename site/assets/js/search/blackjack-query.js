/** Reading house rules and hands from a search query. */

import { readCards } from "../blackjack/values.js";
import { fold } from "./words.js";

/** A pattern, the rule that it sets, and the value, in which $1 is what it caught. */
const PHRASES = [
  ["(?:infinite|inf|nieskoncz\\w+) ?(?:d|decks?|shoe|tali\\w*)?", "decks", "inf"],
  ["(\\d+)[ -]?(?:d|decks?|tali\\w*)", "decks", "$1"],
  ["(?:single|one|jedna) (?:deck|talia)", "decks", "1"],
  ["(?:double|two|dwie) (?:decks?|talie)", "decks", "2"],
  ["(?:six|szesc) (?:decks?|talii)", "decks", "6"],
  ["(?:eight|osiem) (?:decks?|talii)", "decks", "8"],
  ["h17|hits? soft 17", "soft_17", "hit"],
  ["s17|stands? (?:on )?soft 17", "soft_17", "stand"],
  ["doa|da2", "double_on", "any"],
  ["d9(?:to11)?|d?9-11", "double_on", "9-11"],
  ["d10to11|d?10-11", "double_on", "10-11"],
  ["(?:n|no ?|bez )das", "double_after_split", "false"],
  ["das", "double_after_split", "true"],
  ["spl?(\\d)", "split_hands", "$1"],
  ["rsa", "resplit_aces", "true"],
  ["hsa", "hit_split_aces", "true"],
  ["e?nhc|no hole card|bez zakrytej karty", "hole_card", "none"],
  ["peek|obo", "hole_card", "peek"],
  ["ns|no surrender|bez poddania", "surrender", "none"],
  ["es10", "surrender", "early-vs-ten"],
  ["es|early surrender|wczesne poddanie", "surrender", "early"],
  ["ls|(?:late )?surrender|(?:z )?poddanie?m?", "surrender", "late"],
  ["(\\d) ?(?::|/|to|do) ?(\\d)", "payout", "$1:$2"],
].map(([pattern, ...rest]) => [new RegExp(`(?<![\\w:])(?:${pattern})(?![\\w:])`), ...rest]);

const FILLER = /\b(?:blackjack\w*|bj|house|edge|with|and|pays|przewaga|kasyna|dealer)\b/g;
const HAND = /^(?:(hard|tward\w+|soft|miek\w+) ?)?([\w,+ -]+?) ?(?:vs?\.?|against|przeciw\w*|na|kontra) ?(10|[2-9atjqkwd])\b/;

/**
 * @returns {{given: Record<string, string>, hand?: {row?: string, cards?: string[], upcard: string}} | null}
 *   Nothing, unless all of the query is read.
 */
export function readBlackjack(query) {
  const given = {};
  let rest = fold(query).replace(FILLER, " ").replace(/\s+/g, " ").trim();
  const [asked, kind, held, upcard] = rest.match(HAND) ?? [];
  if (asked) rest = rest.slice(asked.length);
  for (const [pattern, rule, value] of PHRASES) {
    const [found] = rest.match(pattern) ?? [];
    if (!found) continue;
    given[rule] = found.replace(pattern, value);
    rest = rest.replace(pattern, " ");
  }
  if (/[^\s,-]/.test(rest)) return null;
  if (!asked) return Object.keys(given).length ? { given } : null;
  const hand = { upcard: readCards(upcard).cards[0] };
  if (held >= 5 && held <= 21) {
    return { given, hand: { ...hand, row: `${/^(soft|miek)/.test(kind) ? "soft" : "hard"} ${Number(held)}` } };
  }
  const { cards, unread } = readCards(held);
  return unread ? null : { given, hand: { ...hand, cards } };
}
