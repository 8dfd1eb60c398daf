/** What stopping and drawing gain with the reader's cards. `Game.best` in the engine's `exact.py` is its twin. */

import { OVER, TARGET, handOf, handsOf } from "./hands.js";

/**
 * @typedef {import("./games.js").Rules} Rules
 * @typedef {import("./hands.js").Hand} Hand
 * @typedef {import("./hands.js").Pack} Pack
 * @typedef {{play: string, draw: number, p_bust: number}} Choice
 * @typedef {{total: number, stand: number, wins: boolean, isBust: boolean, choice?: Choice}} Values
 */

/** A hand's score is its total. A bust is below every total, and a special hand above them all. */
const [BUST, SPECIAL] = [0, TARGET + 1];
/** @type {Record<string, number>} */
const TWO_ACES_SCORE = { win: SPECIAL, 21: TARGET, bust: BUST };
/** @type {Record<string, number>} */
const GAIN_ON_A_TIE = { banker: -1, push: 0, player: 1 };
/** Drawing must be better than stopping by more than a rounding error. */
const ROUNDING = 1e-12;

/** @param {Hand} hand @param {Rules} rules */
function scoreOf({ total, isTwoAces, isFivePictures }, rules) {
  if (isTwoAces) return TWO_ACES_SCORE[rules.two_aces];
  if (total > TARGET) return BUST;
  return isFivePictures && rules.five_pictures === "yes" ? SPECIAL : total;
}

/**
 * @param {string[]} cards At least two, and no more of any than the pack has.
 * @param {Pack} pack
 * @param {Rules} rules
 * @returns {Values}
 */
export function valuesOf(cards, pack, rules) {
  const hands = handsOf(pack);
  const scores = hands.map((hand) => scoreOf(hand, rules));
  const [size, stands] = [pack.reduce((sum, { copies }) => sum + copies, 0), Number(rules.banker_stands)];
  const bankerDraws = hands.map((hand, at) => !hand.size || (scores[at] > BUST && scores[at] < stands));
  const bankersHands = [...hands.keys()].filter((at) => bankerDraws[at]);

  /** The gain from stopping, over every way for the banker's hand to end. @param {Hand} mine @param {number} score */
  function stopping(mine, score) {
    const gainAgainst = (/** @type {number} */ theirs) => (theirs === score ? GAIN_ON_A_TIE[rules.ties] : Math.sign(score - theirs));
    const left = pack.map(({ copies }, card) => copies - mine.held[card]);
    const reached = new Float64Array(hands.length).fill(1, 0, 1);
    let gain = 0;
    for (const at of bankersHands) {
      const { held, after } = hands[at];
      const each = reached[at] && reached[at] / (size - mine.size - hands[at].size);
      for (let card = 0; each && card < left.length; card += 1) {
        const [next, chance] = [after[card], each * (left[card] - held[card])];
        if (next === OVER) gain += chance;
        else if (bankerDraws[next]) reached[next] += chance;
        else gain += chance * gainAgainst(scores[next]);
      }
    }
    return gain;
  }

  /** @type {number[]} By the hand's index. */
  const solved = [];

  /** @param {number} at */
  function bestGain(at) {
    if (solved[at] === undefined) {
      const { stand, choice } = solve(hands[at]);
      solved[at] = choice?.play === "draw" ? choice.draw : stand;
    }
    return solved[at];
  }

  /** @param {Hand} hand @returns {Values} */
  function solve(hand) {
    const score = scoreOf(hand, rules);
    const [wins, isBust] = [score === SPECIAL || (score === TARGET && rules.player_21 === "wins"), score === BUST];
    const ended = { total: hand.total, wins, isBust, stand: wins ? 1 : isBust ? -1 : stopping(hand, score) };
    if (isBust || score >= TARGET) return ended;
    let [draw, p_bust] = [0, 0];
    hand.after.forEach((next, card) => {
      const chance = (pack[card].copies - hand.held[card]) / (size - hand.size);
      draw += chance * (next === OVER ? -1 : bestGain(next));
      if (next === OVER) p_bust += chance;
    });
    return { ...ended, choice: { play: draw > ended.stand + ROUNDING ? "draw" : "stand", draw, p_bust } };
  }

  const held = pack.map(({ card }) => cards.filter((each) => each === card).length);
  return solve(hands.find((hand) => hand.held.every((count, card) => count === held[card])) ?? handOf(pack, held));
}
