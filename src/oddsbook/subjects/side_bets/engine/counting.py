"""What a counter wins on a side bet, from many part-dealt shoes.

The shoes are simulated, and the bets are not. Given how many cards of each tag are left, a bet's
value is exact: each deal's chance off a full shoe, times how much likelier its tags have become.
"""

from typing import NamedTuple, Self

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.estimates import Estimate, average_of
from oddsbook.core.kernels import at, lean_kernel
from oddsbook.subjects.side_bets.engine.cards import DECK, RANKS, TEN, Shoe

#: About how many cards a round takes, for one player and the dealer.
_ROUND_CARDS = 5.5

#: No round starts with fewer cards than a dealer's hand can take.
FEWEST_LEFT = 13

#: A win is reported only if it is so many standard errors above nothing.
_CLEAR = 3


class Rounds(NamedTuple):
    """Shoes as they stand before a round, the least dealt first."""

    full: Ints  # [rank]
    left: Floats  # [round, rank]
    dealt: Ints  # [round]

    @classmethod
    def up_to(cls, penetration: float, shoe: Shoe, rounds: int, seed: int) -> Self:
        """About so many, evenly over the depths at which one player's rounds start."""
        full, random = shoe.ranks, np.random.default_rng([seed, shoe.decks, shoe.ranks.sum()])
        depths = np.arange(0, round(penetration * full.sum()), _ROUND_CARDS).astype(np.int64)
        each = -(-rounds // len(depths))
        gone = [random.multivariate_hypergeometric(full, depth, each) for depth in depths.tolist()]
        return cls(full, (full - np.concatenate(gone)).astype(np.float64), np.repeat(depths, each))

    def before(self, penetration: float) -> slice:
        return slice(np.searchsorted(self.dealt, round(penetration * self.full.sum())))

    def true_counts(self, tags: Ints) -> Ints:
        """Floored, and by decks of 52 cards. Ten-spots that a shoe lacks count as dealt."""
        running = -(self.left @ tags.astype(np.float64))
        counts: Ints = np.floor(running * DECK / (self.full.sum() - self.dealt)).astype(np.int64)
        return counts

    def showing(self, upcard: int | None) -> Floats:
        """[round]: the chance of this upcard, from the ace to a ten, or else of any."""
        fits = np.minimum(np.arange(RANKS), TEN) == upcard if upcard is not None else self.full > 0
        return np.asarray(self.left @ (1.0 * fits) / (self.full.sum() - self.dealt))


def _likelier(left: Floats, full: int, most: int) -> Floats:
    """[cards, round]: the ways to draw so many from those `left`, over the ways from the `full`."""
    ratios = np.ones((most + 1, len(left)))
    for drawn in range(most):
        ratios[drawn + 1] = ratios[drawn] * np.maximum(left - drawn, 0) / max(full - drawn, 1)
    return ratios


@lean_kernel
def _add_terms(values: Floats, term: Floats, factors: Floats, held: Ints, worths: Floats) -> None:
    """Each term adds its worth times a factor for each column of `held`. `term` is room for it."""
    for row, worth in enumerate(worths):
        term[:] = worth
        for column, cards in enumerate(held[row]):
            for place in range(len(values) if cards else 0):
                term[at(place)] *= factors[column, at(cards), at(place)]
        for place in range(len(values)):
            values[at(place)] += term[at(place)]


def values_by_tags(rounds: Rounds, tags: Ints, held: Ints, worths: Floats) -> Floats:
    """[round]: what the bet is worth, to one who knows how many cards of each tag are left.

    Off a full shoe, the deals that have the cards `held` [term, rank] add `worths` [term] to it.
    A dealer's hands go by values, so for those the ten-valued ranks must share a tag.
    """
    classes = tags[:, None] == np.unique(tags)
    # The last column has all of a term's cards, which are drawn from all those that are left.
    columns = np.hstack([classes, np.ones((len(tags), 1), bool)])
    terms, alike = np.unique(held @ columns, axis=0, return_inverse=True)
    left, full = (1.0 * columns.T) @ rounds.left.T, rounds.full @ columns
    factors = np.array([_likelier(*each, terms.max()) for each in zip(left, full, strict=True)])
    np.divide(1, factors[-1], out=factors[-1], where=factors[-1] > 0)
    values, room = np.zeros((2, len(rounds.dealt)))
    _add_terms(values, room, factors, terms, np.bincount(alike, worths).astype(np.float64))
    return values


class Trigger(NamedTuple):
    """The counts at which to bet, and what that gives over all the rounds."""

    from_count: int | None
    up_to_count: int | None
    p_bet: Estimate
    win: Estimate


def best_trigger(counts: Ints, values: Floats, offered: Floats) -> Trigger | None:
    """From some count up, or down. Nothing, if neither clearly wins.

    Each is [round]. `offered` is the chance that the round brings the bet at all.
    """
    by_count = np.bincount(counts - counts.min(), values)
    upward, downward = np.cumsum(by_count[::-1])[::-1], np.cumsum(by_count)
    rises = upward.max() >= downward.max()
    count = int(counts.min() + (upward if rises else downward).argmax())
    bets = counts >= count if rises else counts <= count
    win = average_of(values * bets)
    if win.value <= _CLEAR * win.error:
        return None
    low, high = (count, None) if rises else (None, count)
    return Trigger(low, high, average_of(offered * bets), win)
