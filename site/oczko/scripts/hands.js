/** Every hand that a pack can deal without passing 21, and where each further card leads. */

export const TARGET = 21;
const [ACE, PICTURES, PICTURES_TO_WIN] = ["A", ["J", "Q", "K"], 5];

/**
 * @typedef {{card: string, points: number, copies: number}[]} Pack
 *
 * @typedef {object} Hand
 * @property {number[]} held How many it has of each of the pack's cards.
 * @property {number} size
 * @property {number} total
 * @property {boolean} isTwoAces
 * @property {boolean} isFivePictures
 * @property {number[]} after For each card, the index of the hand that it makes, or `OVER`.
 */

/** In place of the index of a hand that is over 21, or that the pack cannot deal. */
export const OVER = -1;

/** @param {Pack} pack @param {number[]} held @returns {Hand} */
export function handOf(pack, held) {
  const sum = (/** @type {(card: Pack[0]) => unknown} */ worth) => pack.reduce((all, card, at) => all + held[at] * Number(worth(card)), 0);
  const size = sum(() => 1);
  return {
    held,
    size,
    total: sum(({ points }) => points),
    isTwoAces: size === 2 && sum(({ card }) => card === ACE) === size,
    isFivePictures: size === PICTURES_TO_WIN && sum(({ card }) => PICTURES.includes(card)) === size,
    after: [],
  };
}

/** @type {Map<string, Hand[]>} */
const listed = new Map();

/** In order of size, from the empty hand, so a draw always leads to a higher index. @param {Pack} pack */
export function handsOf(pack) {
  const known = listed.get(JSON.stringify(pack));
  if (known) return known;
  const [hands, indices] = [[handOf(pack, Array(pack.length).fill(0))], new Map()];
  for (const hand of hands) {
    hand.after = pack.map(({ copies }, card) => {
      const held = hand.held.map((count, at) => count + Number(at === card));
      if (!indices.has(`${held}`)) {
        const next = handOf(pack, held);
        const isDealt = held[card] <= copies && (next.total <= TARGET || next.isTwoAces);
        indices.set(`${held}`, isDealt ? hands.push(next) - 1 : OVER);
      }
      return indices.get(`${held}`);
    });
  }
  listed.set(JSON.stringify(pack), hands);
  return hands;
}
