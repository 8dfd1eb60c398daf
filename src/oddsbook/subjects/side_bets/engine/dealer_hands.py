"""Bets on the dealer's hand, which is always played out: every way in which it can end.

However the players draw, the dealer's cards are as random as the top of the shoe. Suits do not
change how the dealer plays, so they are dealt onto a hand's ranks afterwards.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.hands import BUST
from oddsbook.subjects.blackjack.engine.dealer import dealer_draws
from oddsbook.subjects.blackjack.engine.hands import (
    EMPTY,
    HANDS,
    NATURAL,
    POINTS,
    RANKS,
    SINGLES,
    TEN,
)
from oddsbook.subjects.blackjack.rules.house import Dealer, Soft17
from oddsbook.subjects.side_bets.engine.bet import Bet, Condition, Placed, Trait
from oddsbook.subjects.side_bets.engine.cards import RANK_CODES, SUITS, Shoe, values_called

#: A hand's cards are of both colours, of one colour in two suits, or of one suit.
_MIXED, _ONE_COLOUR, _ONE_SUIT = _SUITINGS = range(3)
_LEAST_SUITING = {Trait.COLOUR: _ONE_COLOUR, Trait.SUIT: _ONE_SUIT}

#: Any ten-valued card stands as a king, which every kind of deck has.
_CODES = np.append(RANK_CODES[:TEN], RANK_CODES[-1])


def _ways_to_draw(count: int, drawn: Ints) -> Floats:
    """In order, from so many cards: count × (count − 1) × …, with `drawn` factors."""
    return np.cumprod([1.0, *np.maximum(count - np.arange(drawn.max()), 0)])[drawn]


def _endings(soft_17: Soft17, start: int) -> Iterator[tuple[int, int, int]]:
    """Each hand that is drawn to from `start`, a card that ends it, and the orders of the hand."""
    draws, orders = dealer_draws(Dealer(soft_17)), np.zeros(len(HANDS.size), np.int64)
    orders[start] = 1
    for hand in range(start, -1, -1):  # A draw always leads to a lower index.
        for rank, after in enumerate(HANDS.next[hand] if orders[hand] else ()):
            if after != BUST and draws[after]:
                orders[after] += orders[hand]
            else:
                yield hand, rank, orders[hand]


def _by_value(shoe: Shoe) -> Ints:
    return np.append(shoe.ranks[:TEN], shoe.ranks[TEN:].sum())


class DealerHands:
    """A deal is a hand that the dealer draws to, and the card that ends it.

    Where the bet asks, deals are also told apart by their upcard, and by how their suits fall.
    """

    def __init__(self, bet: Bet, soft_17: Soft17) -> None:
        conditions = [each for _, when in bet.outcomes for each in when]
        is_late = bet.placed is Placed.AFTER_UPCARD
        by_upcard = is_late or any(each.upcard for each in conditions)
        self._by_suits = any(each.same for each in conditions)
        deals = [
            (upcard, suiting, hand, last, orders)
            for upcard, start in (enumerate(SINGLES) if by_upcard else [(-1, EMPTY)])
            if bet.against in (None, upcard)
            for hand, last, orders in _endings(soft_17, start)
            if not (is_late and HANDS.next[hand, last] == NATURAL)
            for suiting in (_SUITINGS if self._by_suits else [_MIXED])
        ]
        self._upcard, self._suiting, hands, last, self._orders = np.transpose(deals)
        after = HANDS.next[hands, last]
        #: [deal, rank], with the ten-valued cards as one rank.
        self._held = HANDS.cards[hands] + np.eye(RANKS, dtype=int)[last]
        self._size = self._held.sum(axis=1)
        self._total = np.where(after == BUST, self._held @ POINTS, HANDS.total[after])
        self._natural = after == NATURAL
        self._suit_chances = lru_cache(maxsize=1)(self._suits)

    def _holds(self, names: tuple[str, ...]) -> Bools:
        """By Hall's theorem, there is a card for each name if any few names fit as many cards."""
        fits = [values_called(name) for name in names]
        groups = (group for size in range(len(fits)) for group in combinations(fits, size + 1))
        enough = [self._held @ np.any(few, axis=0) >= len(few) for few in groups]
        return np.asarray(np.all(enough, axis=0))

    def meeting(self, condition: Condition) -> Bools:
        """[deal]"""
        passed = self._size >= (condition.least_cards or 0)
        passed &= self._size <= (condition.most_cards or np.inf)
        if total := condition.total:
            passed &= (total.lowest <= self._total) & (self._total <= total.highest)
        if condition.dealer_natural is not None:
            passed &= self._natural == condition.dealer_natural
        for trait in condition.same or ():
            passed &= self._suiting >= _LEAST_SUITING[trait]
        if condition.holds:
            passed &= self._holds(condition.holds)
        if condition.upcard:
            passed &= np.any([values_called(name) for name in condition.upcard], axis=0)[
                self._upcard
            ]
        return np.asarray(passed)

    def _ways(self, counts: Ints) -> Floats:
        """[deal]: to draw its ranks in one order, from so many cards of each."""
        ways = [_ways_to_draw(n, held) for n, held in zip(counts, self._held.T, strict=True)]
        return np.asarray(np.prod(ways, axis=0))

    def _suits(self, shoe: Shoe) -> Floats:
        """[deal]: the chance of its suiting, given its ranks.

        A card that has left the shoe is as likely to be of any suit, so it changes nothing here.
        """
        counts = _by_value(shoe)
        every = np.maximum(self._ways(counts), 1)
        colour, suit = (kinds * self._ways(counts // kinds) / every for kinds in (2, SUITS))
        return np.asarray(np.choose(self._suiting, [1 - colour, colour - suit, suit]))

    def chances(self, shoe: Shoe, removed: int | None) -> Floats:
        """[deal]: off a full shoe, or one that lacks a card of the rank `removed`."""
        left = _by_value(shoe)
        if removed is not None:
            left[min(removed, TEN)] -= 1
        chances = self._orders * self._ways(left) / _ways_to_draw(left.sum(), self._size)
        return np.asarray(chances * self._suit_chances(shoe) if self._by_suits else chances)

    def terms(self, shoe: Shoe) -> tuple[Ints, Ints, Floats]:
        """As for `FirstCards`. Here each deal is one term."""
        return np.arange(len(self._size)), self._held @ _CODES, self.chances(shoe, None)
