"""What the player sees of the dealer: one of 10 upcards, or one of 55 pairs if both cards show.

Arrays call this axis `seen`.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.blackjack.engine.hands import (
    ACE,
    HANDS,
    NATURAL,
    OPENINGS,
    POINTS,
    SINGLES,
    hand_names,
)
from oddsbook.subjects.blackjack.rules.house import HoleCard, Rules


class Sight(NamedTuple):
    hands: Ints  # [seen]: the dealer's cards that show
    #: The columns of a chart, each with the place of one `seen` that it is for. A natural has none.
    columns: dict[str, int]
    alike: Bools  # [seen, seen]: whether they share a column

    @property
    def names(self) -> list[str]:
        return [hand_names()[hand] for hand in self.hands]


def _column(hand: int) -> str:
    if HANDS.size[hand] == 1:
        return hand_names()[hand]
    return f"{'soft' if HANDS.soft[hand] else 'hard'} {HANDS.total[hand]}"


@cache
def sight(exposed: bool) -> Sight:
    hands = OPENINGS if exposed else SINGLES
    names = np.array([_column(hand) for hand in hands])
    in_order = np.lexsort((HANDS.cards[hands] @ POINTS, HANDS.soft[hands] & exposed)).tolist()
    columns = {str(names[seen]): seen for seen in in_order if hands[seen] != NATURAL}
    return Sight(hands, columns, names[:, None] == names)


def peeked(rules: Rules) -> Bools:
    """[seen]: whether a dealer natural is found at once, and so takes the first bet alone."""
    hands = sight(rules.exposed).hands
    if rules.hole_card is HoleCard.PEEK_ACE:
        under_an_ace: Bools = hands == SINGLES[ACE]
        return under_an_ace
    return np.full(len(hands), rules.hole_card is not HoleCard.NONE)
