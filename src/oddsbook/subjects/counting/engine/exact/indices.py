"""Index plays: the counts at which the chart's plays should change."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.blackjack.engine.hands import RANKS
from oddsbook.subjects.blackjack.engine.strategy import ACTIONS
from oddsbook.subjects.counting.engine.exact.choices import DECISIONS, INSURANCE, Choices
from oddsbook.subjects.counting.engine.exact.depths import Counts

_LEAST_GAIN = 1e-9
_BEST_PLAYS, _BEST_SURRENDERS = 18, 4

#: The bets at which plays are ranked, by the richness of the shoe: a usual ramp.
_RAMP = (1, 5.4), (1, 12)

_INSURES, _SURRENDERS = (
    np.array([[action == wanted] for _, action in DECISIONS]) for wanted in (INSURANCE, "surrender")
)


class IndexPlay(NamedTuple):
    """Whether to take `action` flips at `from_count`. One side of that departs from the chart.

    The gains are per round: at a flat bet, and in units under a usual ramp.
    """

    hand: str
    upcard: int
    action: str
    from_count: int
    at_or_above: str
    below: str
    chart: str
    gain: float
    gain_with_ramp: float


class Indices(NamedTuple):
    """A set of index plays. Each field is [decision, upcard]."""

    used: Bools
    from_count: Ints
    #: Whether it is the counts from there up that depart from the chart, or those below.
    departs_above: Bools

    @classmethod
    def none(cls) -> Self:
        shape = len(DECISIONS), RANKS
        return cls(np.zeros(shape, bool), np.zeros(shape, np.int64), np.zeros(shape, bool))

    @classmethod
    def of(cls, plays: Iterable[IndexPlay]) -> Self:
        found = cls.none()
        for play in plays:
            at = DECISIONS.index((play.hand, play.action)), play.upcard
            found.used[at], found.from_count[at] = True, play.from_count
            found.departs_above[at] = play.chart == play.below
        return found

    def departs(self, counts: Ints) -> Bools:
        """[decision, upcard, count]"""
        above = counts >= self.from_count[..., None]
        departs: Bools = self.used[..., None] & (above == self.departs_above[..., None])
        return departs

    def gains(self, choices: Choices, counts: Counts) -> Floats:
        """[decision, upcard, count]: what each play adds to a round that has this count."""
        return choices.departing * self.departs(counts.counts)


def _ramp(counts: Counts) -> Floats:
    bets: Floats = np.interp(counts.powers[:, 1], *_RAMP)
    return bets


def best_indices(choices: Choices, counts: Counts) -> Indices:
    """An index for each choice in which the chart is not right at every count."""
    departing = choices.departing * counts.chance
    below = np.cumsum(departing, axis=-1)[..., :-1]
    above = departing.sum(axis=-1, keepdims=True) - below
    upward = (above.max(axis=-1) >= below.max(axis=-1)) | _INSURES
    gains = np.where(upward[..., None], above, below)
    used = choices.offered & (gains.max(axis=-1) > _LEAST_GAIN)
    return Indices(used, counts.counts[1 + gains.argmax(axis=-1)], upward)


def best_few(indices: Indices, choices: Choices, counts: Counts) -> Indices:
    """Those that gain the most for a player who raises the bet with the count."""
    gains = indices.gains(choices, counts) @ (counts.chance * _ramp(counts))
    kept = np.zeros(gains.shape, bool)
    for kind, most in ((~_SURRENDERS, _BEST_PLAYS), (_SURRENDERS, _BEST_SURRENDERS)):
        places = np.flatnonzero(indices.used & kind)
        kept.flat[places[np.argsort(-gains.flat[places], kind="stable")[:most]]] = True
    return indices._replace(used=kept)


class Listed(NamedTuple):
    """A play of a user's own. Without an index, it gets the best one."""

    hand: str
    upcard: int
    action: str
    from_count: int | None
    taken_above: bool


def listed_indices(listed: Iterable[Listed], choices: Choices, counts: Counts) -> Indices:
    """Those of them that the rules offer."""
    best, found = best_indices(choices, counts), Indices.none()
    for each in listed:
        at = DECISIONS.index((each.hand, each.action)), each.upcard
        if each.from_count is None:
            for field, of_the_best in zip(found, best, strict=True):
                field[at] = of_the_best[at]
        else:
            found.used[at], found.from_count[at] = choices.offered[at], each.from_count
            found.departs_above[at] = each.taken_above != choices.taken[at]
    return found


def index_plays(indices: Indices, choices: Choices, counts: Counts) -> list[IndexPlay]:
    """Each in words, with the one that gains the most at a flat bet first."""
    gains, plays = indices.gains(choices, counts) * counts.chance, []
    for decision, upcard in np.argwhere(indices.used).tolist():
        at, (row, action) = (decision, upcard), DECISIONS[decision]
        index = int(indices.from_count[at])
        lesser = ACTIONS[choices.otherwise[at][np.abs(counts.counts - index).argmin()]]
        other = "decline" if action == INSURANCE else lesser
        usual, departure = (action, other) if choices.taken[at] else (other, action)
        sides = (departure, usual) if indices.departs_above[at] else (usual, departure)
        worth = float(gains[at].sum()), float(gains[at] @ _ramp(counts))
        plays.append(IndexPlay(row, upcard, action, index, *sides, usual, *worth))
    return sorted(plays, key=lambda play: -play.gain)
