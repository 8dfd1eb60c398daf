/** The view of an index card, for parts/card.html. Its twin is pages/cards.py. */

import { keyTo, withCells } from "../../blackjack/scripts/chart.js";

/** @param {string} play */
const shown = (play) => ({ play, attributes: { "data-play": play } });

/**
 * The chart's play if it holds at any count, and then the changes on the way out from it.
 * @param {string} charted
 * @param {import("./sources.js").Range[]} ranges
 */
function cellOf(charted, ranges) {
  const usual = Math.max(ranges.findIndex(({ play }) => play === charted), 0);
  const higher = ranges.slice(usual + 1).map(({ play, from_count }) => ({ ...shown(play), sign: "≥", count: from_count }));
  const lower = ranges.slice(0, usual).map(({ play }, at) => ({ ...shown(play), sign: "<", count: ranges[at + 1].from_count }));
  return { ...shown(ranges[usual]?.play ?? charted), changes: [...higher, ...lower.reverse()] };
}

/** @param {import("./sources.js").Card} card */
export function cardView({ chart, ranges, insureFrom }) {
  const parts = withCells(chart, ({ stake, hand, upcard, play }) =>
    cellOf(play, ranges.filter((range) => stake === "bet" && range.hand === hand && range.upcard === upcard)),
  );
  const plays = [...chart.key.plays, ...ranges].map(({ play }) => play);
  return { parts, key: keyTo(plays, chart.key.by_cards), insurance: insureFrom !== null && { count: insureFrom }, uninsured: insureFrom === null };
}
