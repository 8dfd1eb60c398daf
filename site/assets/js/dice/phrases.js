/** Words that people put in a question about dice, in English and Polish. */

const PHRASES = [
  [/\b(?:from|between|od|mi[eę]dzy)\s*(-?\d+)\s*(?:to|and|do|a)\s*(-?\d+)/gi, "= $1..$2"],
  [/(?<=\s)(-?\d+)\s*(?:or more|or higher|or better|lub wi[eę]cej)/gi, ">= $1"],
  [/(?<=\s)(-?\d+)\s*(?:or less|or lower|lub mniej)/gi, "<= $1"],
  [/at least|co ?najmniej|przynajmniej/gi, ">="],
  [/at most|co ?najwy[zż]ej/gi, "<="],
  [/(?:more|greater|higher) than|wi[eę]cej ni[zż]|powy[zż]ej/gi, ">"],
  [/(?:less|lower) than|mniej ni[zż]|poni[zż]ej/gi, "<"],
  [/exactly|equals|dok[lł]adnie|r[oó]wne/gi, "="],
  [/drop (?:the )?lowest|(?:bez|odrzu[cć]) najni[zż]sz\S*/gi, "dl"],
  [/drop (?:the )?highest|(?:bez|odrzu[cć]) najwy[zż]sz\S*/gi, "dh"],
  [/keep (?:the )?(?:highest|best)|zostaw najwy[zż]sz\S*/gi, "kh"],
  [/keep (?:the )?(?:lowest|worst)|zostaw najni[zż]sz\S*/gi, "kl"],
];

/** The same question in notation alone. */
export const inNotation = (text) =>
  PHRASES.reduce((plain, [phrase, signs]) => plain.replace(phrase, signs), text.slice(0, 500));
