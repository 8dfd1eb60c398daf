"""Exact splits, resplits included, for any strategy in which a hand sees only its own cards.

For pair rank p, W(a) is the chance that the split goes on to show a cards of rank p in a row.
F(a) is W(a) times the outcome of a hand that starts from one p, with a such cards out; G(a) is
the same for p,p played without splitting. Every split hand is a sum of these with whole weights.
The first hand keeps the bet, and the added ones may have a free stake, with terms of their own.
"""

from collections import Counter
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.blackjack.engine.dealer import DEALER_NATURAL, OUTCOMES
from oddsbook.subjects.blackjack.engine.exact.card_chances import MOST_EXTRA, Deal, removal_sets
from oddsbook.subjects.blackjack.engine.exact.hand_outcomes import Playout
from oddsbook.subjects.blackjack.engine.hands import PAIRS, SINGLES
from oddsbook.subjects.blackjack.engine.stakes import BET

F, G = 0, 1
_MOST_OUT = MOST_EXTRA + 1


class Leaf(NamedTuple):
    """How the deal of the second cards can end. A settled hand has drawn a card other than p."""

    orders: int
    weights: Ints  # [hand, term, a]


def _each_hand(h: int, b: int) -> Ints:
    """Of h hands, b are settled, and are F(h, b-1) - G(h+1, b-1). An open one is F(h, b)."""
    return np.array(
        [
            _with_others_out(F, h, b - 1) - _with_others_out(G, h + 1, b - 1)
            if hand < b
            else _with_others_out(F, h, b)
            for hand in range(h)
        ]
    )


def _with_others_out(term: int, out: int, others: int) -> Ints:
    """The weights [term, a] of F(a, b) or G(a, b), from F(a, b+1) = F(a, b) - F(a+1, b)."""
    weights = np.zeros((2, _MOST_OUT + 1), np.int64)
    for more in range(others + 1):
        weights[term, out + more] = (-1) ** more * comb(others, more)
    return weights


@cache
def leaves(limit: int) -> tuple[Leaf, ...]:
    """Deal second cards until every hand is settled or there are `limit` hands."""
    ends: Counter[tuple[int, int]] = Counter()
    pending = [(2, 0)]
    while pending:
        hands, settled = pending.pop()
        if hands in (limit, settled):
            ends[hands, settled] += 1
        else:
            pending += [(hands + 1, settled), (hands, settled + 1)]
    return tuple(Leaf(orders, _each_hand(*end)) for end, orders in ends.items())


@cache
def split_weights(limit: int) -> Ints:
    """The weights [first or added, term, a] that add up all the hands of a split."""
    total = np.zeros((2, 2, _MOST_OUT + 1), np.int64)
    for leaf in leaves(limit):
        first, *added = leaf.weights
        total += leaf.orders * np.array([first, sum(added)])
    return total


def _terms(deal: Deal, playout: Playout, stake: int, rank: int) -> Floats:
    odds, sets = deal.odds, removal_sets()[1][rank]
    terms = np.zeros((2, _MOST_OUT + 1, len(playout.results), OUTCOMES, len(odds.dealer)))
    terms[F, 2:] = playout.outcomes(stake, SINGLES[rank], sets[1:])
    terms[G, 3:] = playout.outcomes(stake, PAIRS[rank], sets[1:-1])
    removed = sets[:-2, PAIRS[rank], None]
    one_more = (odds.left[removed, rank] - odds.shown[rank]) * odds.per_card[removed]
    terms[:, 3:] *= np.cumprod(one_more, axis=0)[:, None, None]
    return terms


class Split(NamedTuple):
    """The splits of one rank. F and G are [term, a, result, dealer's outcome, seen]."""

    results: Floats
    first: Floats
    added: Floats

    @classmethod
    def of(cls, deal: Deal, playout: Playout, rank: int, added_stake: int) -> "Split":
        first = _terms(deal, playout, BET, rank)
        added = first if added_stake == BET else _terms(deal, playout, added_stake, rank)
        return cls(playout.results, first, added)

    def value(self, limit: int, peeked: Bools) -> Floats:
        """[seen]: the value of splitting to at most so many hands, before any peek."""
        first, added = split_weights(limit)
        hands = np.tensordot(first, self.first) + np.tensordot(added, self.added)
        by_outcome: Floats = np.tensordot(self.results, hands, 1)
        by_outcome[DEALER_NATURAL, peeked] = -self.first[F, 2, :, DEALER_NATURAL].sum(0)[peeked]
        value: Floats = by_outcome.sum(axis=0)
        return value
