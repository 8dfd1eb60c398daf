/** One shuffled shoe, dealt and counted card by card. */

import { axes, canvasIn, setFigures, ticks, wholeTicks } from "../../../common/scripts/drawing.js";
import { experiment } from "../../../common/scripts/experiment.js";
import { say } from "../../../common/scripts/numbers.js";
import { cardView } from "../../../common/scripts/pieces.js";
import { picker } from "../../../common/scripts/random.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const [DECK, SHOWN] = [52, 6];

/** @param {number} decks @param {number} seed */
function shuffled(decks, seed) {
  const [pick, left] = [picker(seed), [...Array(decks * DECK).keys()]];
  return Array.from({ length: left.length }, () => left.splice(pick(left.length), 1)[0]);
}

/** @param {HTMLElement} root */
export function start(root) {
  experiment(root, (state, /** @type {{tags: Record<string, number>, decks: number, dealt: number, edges: number[][]}} */ given) => {
    const shoe = shuffled(given.decks, Number(state.seed));
    const seen = shoe.slice(0, Math.max(1, Math.floor((shoe.length * Number(state.dealt)) / 100)));
    const rankOf = (/** @type {number} */ card) => RANKS[card % RANKS.length];
    let running = 0;
    const counts = seen.map((card, at) => {
      running += given.tags[rankOf(card)] ?? given.tags[10];
      return [at + 1, (running * DECK) / (shoe.length - at - 1)];
    });
    const count = Math.floor(counts[counts.length - 1][1]);
    const edge = new Map(given.edges.map(([at, ev]) => [at, ev])).get(count);
    const goodFrom = (given.edges.findLast(([, ev]) => ev <= 0)?.[0] ?? given.edges[0][0] - 1) + 1;

    function draw() {
      const reach = Math.max(goodFrom + 2, ...counts.map(([, each]) => Math.abs(each)));
      const end = shoe.length * given.dealt;
      const { x, y, add, line } = axes(canvasIn(root), {
        across: [0, end],
        up: [-reach, reach],
        xTicks: wholeTicks(0, end),
        yTicks: ticks(-reach, reach, 1).map((each) => [each, say.fixed(each, 0, true)]),
      });
      add("path", { d: `M${x(0)} ${y(goodFrom)}H${x(end)}V${y(reach)}H${x(0)}Z`, class: "band" });
      line([[0, 0], ...counts], "line-1");
      setFigures(canvasIn(root), counts);
    }
    return {
      cards: seen.length,
      last: seen.slice(-SHOWN).map((card) => cardView(rankOf(card), Math.floor(card / RANKS.length))),
      running: say.fixed(running, running % 1 ? 1 : 0, true),
      decks: (shoe.length - seen.length) / DECK,
      count,
      known: edge !== undefined && { edge },
      good: counts.filter(([, each]) => each >= goodFrom).length / counts.length,
      draw,
    };
  });
}
