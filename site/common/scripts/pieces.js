/** The views of `ui.die` and `ui.playing_card`. */

const SUITS = "♠♥♣♦";

/** @param {number | string} face */
export const dieView = (face) => ({ face, attributes: { "data-face": face } });

/** Where the suit does not matter, the cards of a hand take turns at them. @param {string} rank @param {number} place */
export const cardView = (rank, place, suit = SUITS[place % SUITS.length]) => ({ rank, attributes: { "data-suit": suit } });

/** A dealer's two cards, where neither shows. */
export const FACE_DOWN = Array(2).fill({ attributes: { class: "playing-card back" } });
