"""Every hand that has not bust, indexed once.

A hand is a multiset of ranks: order and suits do not matter. Rank 0 is the ace and rank 9 any
ten-valued card. Hands are in descending hard total, so a draw always leads to a lower index.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.core.hands import BUST, after_a_draw, hands_of

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
RANKS = len(RANK_NAMES)
ACE, TEN = 0, 9
POINTS = np.arange(1, RANKS + 1)


class Hands(NamedTuple):
    cards: Ints  # [hand, rank]: how many it holds
    size: Ints  # [hand]
    total: Ints  # [hand]: an ace counts 11 where that does not bust
    soft: Bools  # [hand]
    next: Ints  # [hand, rank]: the hand after drawing that rank, or BUST


def _all_hands() -> Hands:
    totals = hands_of(POINTS.tolist())
    ordered = sorted(totals, key=lambda held: (totals[held], held), reverse=True)
    cards = np.array(ordered)
    hard = cards @ POINTS
    soft = (cards[:, ACE] > 0) & (hard <= 11)
    return Hands(cards, cards.sum(axis=1), hard + 10 * soft, soft, after_a_draw(ordered))


HANDS = _all_hands()
EMPTY = len(HANDS.size) - 1


def rank_of(card: str | int) -> int:
    """The rank of a card written A, 2 to 10, T, J, Q or K."""
    name = str(card).strip().upper()
    if name in ("T", "J", "Q", "K"):
        return TEN
    if name not in RANK_NAMES:
        raise ValueError(f"{card!r} is not a card: write A, 2 to 10, J, Q or K")
    return RANK_NAMES.index(name)


def hand_of(cards: Iterable[str | int]) -> int:
    """The index of the hand that holds these cards."""
    hand = EMPTY
    for card in cards:
        hand = int(HANDS.next[hand, rank_of(card)])
        if hand == BUST:
            raise ValueError("this hand has bust")
    return hand


SINGLES = HANDS.next[EMPTY]
PAIRS = HANDS.next[SINGLES, np.arange(RANKS)]
NATURAL = hand_of(["A", "10"])
#: The hands that a round can start with. Those in `PAIRS` come first, by rank, and a natural last.
OPENINGS = np.array(
    [*PAIRS, *np.setdiff1d(np.flatnonzero(HANDS.size == 2), [*PAIRS, NATURAL]), NATURAL]
)


@cache
def hand_names() -> tuple[str, ...]:
    """Each hand as players write it: aces first, then from high to low, as in A,10,2."""
    order = (ACE, *range(TEN, ACE, -1))
    return tuple(
        ",".join(RANK_NAMES[rank] for rank in order for _ in range(cards[rank]))
        for cards in HANDS.cards.tolist()
    )
