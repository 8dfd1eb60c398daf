"""A small model of the chance of winning: a conditional logit.

A player's score is a weighted sum of terms, each a product of features. The chances go as the
exponentials of the scores. The weights are those that make the play-outs likeliest, less a small
penalty on their squares, and Newton's method finds them.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.boards.engine.exact.prospects import Prospects
from oddsbook.subjects.boards.engine.position import OUT, Positions
from oddsbook.subjects.boards.engine.verdicts.features import features

_OWN = (
    *("cash", "funds", "worth", "share", "scattered", "open", "swappable", "completable"),
    *("rent_now", "rent_soon", "rent_next", "rent_later", "rent_most", "rent_other"),
)
_PAIRED = ("funds", "rent_soon", "rent_later", "rent_other", "scattered")
#: What all the players share counts only where it changes the weight of something of their own.
_SHARED: tuple[tuple[str, ...], ...] = (
    *((), ("unsold",), ("heat",), ("few",)),
    *(("unsold", "unsold"), ("unsold", "few"), ("unsold", "heat"), ("heat", "heat")),
)
_PENALTY, _MOST_STEPS, _CLOSE_ENOUGH = 1.0, 30, 0.1

Term = tuple[str, ...]


class Seen(NamedTuple):
    """Some positions as the model sees them."""

    #: Each for the players of all the positions, in a row.
    features: dict[str, Floats]
    playing: Bools  # [position, seat]

    @classmethod
    def of(cls, prospects: Prospects, positions: Positions) -> "Seen":
        playing, found = positions.cash != OUT, features(prospects, positions)
        return cls({name: values[playing] for name, values in found.items()}, playing)

    def values(self, terms: Collection[Term]) -> Floats:
        """[term, player]"""
        values = np.empty((len(terms), self.playing.sum()))
        for row, (first, *others) in zip(values, terms, strict=True):
            row[:] = self.features[first]
            for name in others:
                row *= self.features[name]
        return values

    def shares(self, scores: Floats) -> Floats:
        """[position, seat], from each player's score."""
        seated = np.full(self.playing.shape, -np.inf)
        seated[self.playing] = scores
        found: Floats = softmax(seated, axis=1)
        return found

    def chances(self, weights: Mapping[Term, float]) -> Floats:
        return self.shares(np.array([*weights.values()]) @ self.values(weights))


def _slopes(seen: Seen, wins: Ints, terms: list[Term], weights: Floats) -> tuple[Floats, Floats]:
    """The gradient of the log likelihood, and its curvature."""
    values, games = seen.values(terms), wins.sum(axis=1, keepdims=True)
    chances, position = seen.shares(weights @ values), seen.playing.nonzero()[0]
    gradient = values @ (wins - games * chances)[seen.playing]
    # A covariance among each position's players: the mean square, less the square of the mean.
    shares = (np.sqrt(games) * chances)[seen.playing]
    means = csr_array((shares, (position, np.arange(len(position))))) @ values.T
    values *= np.sqrt(games * chances)[seen.playing]
    return gradient, values @ values.T - means.T @ means


def fit(played: Sequence[tuple[Seen, Ints]]) -> dict[Term, float]:
    """From positions, and the games that each seat won from them."""
    owns: list[Term] = [*zip(_OWN), *combinations_with_replacement(_PAIRED, 2)]
    terms = [own + shared for own in owns for shared in _SHARED]
    terms += [(name,) for name in played[0][0].features if name.startswith(("whole_", "part_"))]
    weights = np.zeros(len(terms))
    for _ in range(_MOST_STEPS):
        gradient, curvature = -_PENALTY * weights, _PENALTY * np.eye(len(terms))
        for seen, wins in played:
            slope, bend = _slopes(seen, wins, terms, weights)
            gradient, curvature = gradient + slope, curvature + bend
        step = np.linalg.solve(curvature, gradient)
        weights += step
        if step @ gradient < _CLOSE_ENOUGH * len(terms):
            break
    return dict(zip(terms, weights.tolist(), strict=True))
