"""A race between so many players: simulated, and exact too while its positions fit in memory."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.estimates import Estimate, mean_of, share_of
from oddsbook.subjects.boards.engine.exact.races import Endings


class Figure(NamedTuple):
    exact: float | None
    simulated: Estimate


class RaceFigures:
    """From the `exact` endings, if there are any, and from the counts of `simulate_races`."""

    def __init__(self, exact: Endings | None, counts: Ints) -> None:
        self._exact, self._counts, self.by_round = exact, counts, counts.sum(axis=0)

    def _chance(self, exact: float | None, count: int) -> Figure:
        share = share_of(count, int(self.by_round.sum()), exact or 0.0)
        return Figure(None if exact is None else min(float(exact), 1.0), share)

    def mean(self) -> Figure:
        """Long games may go unseen, so the error is at least what the exact SD gives."""
        mean, error = mean_of(self.by_round)
        if not self._exact:
            return Figure(None, Estimate(mean, error))
        least = self._exact.sd / sqrt(self.by_round.sum())
        return Figure(self._exact.mean, Estimate(mean, max(error, least)))

    def seats(self) -> list[Figure]:
        return [
            self._chance(self._exact.wins[seat].sum() if self._exact else None, counts.sum())
            for seat, counts in enumerate(self._counts[:-1])
        ]

    def deadlock(self) -> Figure:
        exact = self._exact.deadlocks.sum() if self._exact else None
        return self._chance(exact, self._counts[-1].sum())

    def lengths(self) -> dict[int, Figure]:
        """For each number of rounds that can happen, or without exact figures, that did."""
        if not self._exact:
            seen = np.flatnonzero(self.by_round).tolist()
            return {rounds: self._chance(None, self.by_round[rounds]) for rounds in seen}
        listed = enumerate(self._exact.lengths, start=1)
        return {rounds: self._chance(p, self.by_round[rounds]) for rounds, p in listed if p > 0}
