"""The space of hands in a game of 21: every set of cards that has not bust, and where a draw leads.

A hand says how many it holds of each kind of card. Order and suits do not matter.
"""

from collections.abc import Sequence

import numpy as np

from oddsbook.core.arrays import Ints

Hand = tuple[int, ...]
TARGET = 21
#: In place of a hand's index, for any that is not listed.
BUST = -1
#: A game's arrays take memory for every pair of hands.
MOST_HANDS = 5000


def hands_of(points: Sequence[int], copies: int = TARGET) -> dict[Hand, int]:
    """Each hand and its total, from so many `copies` of cards that count these `points`."""
    totals: dict[Hand, int] = {(): 0}
    for each in points:
        totals = {
            (*held, count): total + count * each
            for held, total in totals.items()
            for count in range(min(copies, (TARGET - total) // each) + 1)
        }
        if len(totals) > MOST_HANDS:
            raise ValueError(f"this pack deals over {MOST_HANDS} hands: give it fewer low cards")
    return totals


def after_a_draw(hands: Sequence[Hand]) -> Ints:
    """[hand, kind of card]: the index of the hand with one more such card, or `BUST`."""
    index, held = {hand: place for place, hand in enumerate(hands)}, np.array(hands)
    drawn = (held[:, None] + np.eye(held.shape[1], dtype=np.int64)).tolist()
    return np.array([[index.get(tuple(hand), BUST) for hand in row] for row in drawn])
