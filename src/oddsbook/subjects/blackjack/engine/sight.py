"""What the player sees of the dealer: one of 10 upcards, one of 55 pairs, or nothing.

Arrays call this axis `seen`. Where nothing shows, a chart's columns go by the player's own cards.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.blackjack.engine.hands import (
    ACE,
    EMPTY,
    HANDS,
    NATURAL,
    OPENINGS,
    POINTS,
    SINGLES,
    hand_names,
)
from oddsbook.subjects.blackjack.rules.house import HoleCard, Rules

#: Where no dealer's card shows, the last column of a chart is for hands of so many cards or more.
LONGEST_COLUMN = 5


class Sight(NamedTuple):
    hands: Ints  # [seen]: the dealer's cards that show
    #: The columns of a chart, each with the place of one `seen` that it is for. A natural has none.
    columns: dict[str, int]
    alike: Bools  # [seen, seen]: whether they share a column
    #: [hand]: the place of its column, where they go by the player's cards. Otherwise all are 0.
    by_cards: Ints

    @property
    def is_blind(self) -> bool:
        return len(self.hands) == 1

    @property
    def names(self) -> list[str]:
        return [hand_names()[hand] or "none" for hand in self.hands]


def _column(hand: int) -> str:
    if HANDS.size[hand] == 1:
        return hand_names()[hand]
    return f"{'soft' if HANDS.soft[hand] else 'hard'} {HANDS.total[hand]}"


@cache
def sight(shows: int) -> Sight:
    """Of a dealer with so many cards face up."""
    if not shows:
        by_cards = np.clip(HANDS.size, 2, LONGEST_COLUMN) - 2
        sizes = (*range(2, LONGEST_COLUMN), f"{LONGEST_COLUMN}+")
        columns = {f"{cards} cards": 0 for cards in sizes}
        return Sight(np.array([EMPTY]), columns, np.ones((1, 1), np.bool_), by_cards)
    hands, exposed = OPENINGS if shows == 2 else SINGLES, shows == 2
    names = np.array([_column(hand) for hand in hands])
    in_order = np.lexsort((HANDS.cards[hands] @ POINTS, HANDS.soft[hands] & exposed)).tolist()
    columns = {str(names[seen]): seen for seen in in_order if hands[seen] != NATURAL}
    return Sight(hands, columns, names[:, None] == names, np.zeros_like(HANDS.size))


def peeked(rules: Rules) -> Bools:
    """[seen]: whether a dealer natural is found at once, and so takes the first bet alone."""
    hands = sight(rules.shows).hands
    if rules.hole_card is HoleCard.PEEK_ACE:
        under_an_ace: Bools = hands == SINGLES[ACE]
        return under_an_ace
    return np.full(len(hands), rules.hole_card is not HoleCard.NONE)
