"""The cards that are left to deal."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Self

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.subjects.blackjack.engine.hands import POINTS, RANK_NAMES, RANKS, rank_of
from oddsbook.subjects.blackjack.rules.house import Deck, Rules

SUITS = 4
#: How many cards of each rank a deck has.
DECKS = {Deck.STANDARD: (*[SUITS] * 9, 4 * SUITS), Deck.SPANISH: (*[SUITS] * 9, 3 * SUITS)}
DECK = DECKS[Deck.STANDARD]
DECK_SIZE = sum(DECK)


@dataclass(frozen=True)
class Shoe:
    """How many aces, twos, ... and tens there are. An infinite shoe keeps these proportions.

    Counts that are not whole stand for an average over many shoes.
    """

    counts: Sequence[float]
    infinite: bool = False

    def __post_init__(self) -> None:
        counts = tuple(self.counts) if isinstance(self.counts, Sequence | np.ndarray) else ()
        if len(counts) != RANKS or not all(
            isinstance(n, Real) and 0 <= n < math.inf for n in counts
        ):
            raise ValueError("a shoe is ten counts, none negative: aces first, tens last")
        object.__setattr__(self, "counts", counts)  # A shoe is a key in caches.
        if not any(self.counts):
            raise ValueError("the shoe has no cards")

    @classmethod
    def of_decks(cls, decks: float | str) -> Self:
        """A fresh shoe of standard decks; `math.inf` or "infinite" gives the infinite one."""
        return cls._of(DECK, math.inf if decks == "infinite" else float(str(decks)))

    @classmethod
    def fresh(cls, rules: Rules) -> Self:
        """The shoe that these rules deal from."""
        return cls._of(DECKS[rules.deck], rules.decks)

    @classmethod
    def _of(cls, deck: tuple[int, ...], decks: float) -> Self:
        if math.isinf(decks):
            return cls(deck, infinite=True)
        return cls(tuple(round(decks * count) for count in deck))

    def without(self, *cards: str | int) -> Self:
        """This shoe after these cards are dealt."""
        counts = list(self.counts)
        for rank in map(rank_of, cards):
            if counts[rank] < 1:
                raise ValueError(f"the shoe has no {RANK_NAMES[rank]} left")
            counts[rank] -= self.depletion
        return replace(self, counts=tuple(counts))

    @property
    def depletion(self) -> int:
        """By how much a count falls when such a card is dealt."""
        return 0 if self.infinite else 1

    def left(self, removed: Ints) -> Floats:
        """The counts after each row of `removed` [..., rank] is dealt."""
        return np.array(self.counts, dtype=np.float64) - self.depletion * removed

    def one_suit(self, cards: Ints) -> float:
        """The chance that these cards [rank] are all of a given suit, if the suits are even."""
        return math.prod(
            max(count / SUITS - gone, 0) / (count - gone) if count > gone else 0.0
            for count, held in zip(self.counts, cards.tolist(), strict=True)
            for gone in (self.depletion * earlier for earlier in range(held))
        )

    def require_a_round(self, split_hands: int) -> None:
        """Refuse a shoe that could run out in mid-round, where no exact answer exists.

        A player's hand draws on at most 20 points and the dealer's on at most 16.
        """
        highest = int(POINTS[np.flatnonzero(self.counts)].max())
        hands = min(split_hands, math.ceil(max(self.counts)))
        needed, points = hands * (20 + highest) + 17, int(POINTS @ self.counts)
        if not self.infinite and points < needed:
            raise ValueError(
                f"this shoe could run out in mid-round: its cards add up to {points} points, "
                f"and a round of {hands} hands needs {needed}"
            )
