"""The exact length of a race, and each seat's chance of winning it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.subjects.boards.engine.course import MOST_MOVES, Course
from oddsbook.subjects.boards.engine.exact.positions import (
    DEADLOCK,
    MOST_ENTRIES,
    WIN,
    Places,
    dead_ends,
)

#: A game's length is listed until less than this remains.
TAIL = 1e-12
#: A chain of this size is solved in well under a second.
_QUICK_ENTRIES = 300_000


class TooLongError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"a token can be kept from the end for over {MOST_MOVES:,} moves")


@dataclass(frozen=True)
class Endings:
    """How a game ends, and in which round. Round 1 has index 0, and the last may be cut short."""

    #: [seat, round]
    wins: Floats
    #: [round]: every token is held, and nobody is left to free them.
    deadlocks: Floats

    @cached_property
    def lengths(self) -> Floats:
        chances: Floats = self.wins.sum(axis=0) + self.deadlocks
        return chances

    @cached_property
    def no_fewer(self) -> Floats:
        """The chance that each round is begun."""
        return np.cumsum(self.lengths[::-1])[::-1]

    @property
    def shortest(self) -> int:
        return int(np.flatnonzero(self.lengths)[0] + 1)

    @property
    def median(self) -> int:
        return int((self.no_fewer > 0.5).sum())

    @property
    def mean(self) -> float:
        return float(self.no_fewer.sum())

    @property
    def sd(self) -> float:
        rounds = np.arange(1, len(self.lengths) + 1)
        return float(np.sqrt(self.lengths @ (rounds - self.mean) ** 2))


def _together(places: Places, players: int) -> Endings:
    turns, again = places.chain(players)
    start = (np.arange(turns.steps.shape[0]) == 0).astype(np.float64)
    ends = np.array([*islice(turns.ends_by_turn(start, again, TAIL), players * MOST_MOVES)])
    if 1 - ends.sum() > 1e3 * TAIL:
        raise TooLongError
    by_seat = np.pad(ends, [(0, -len(ends) % players), (0, 0)]).reshape(-1, players, 2).T
    return Endings(by_seat[WIN], by_seat[DEADLOCK].sum(axis=0))


def _apart(alone: Endings, players: int) -> Endings:
    """A seat wins on its nth move if those before it need more, and those after no fewer."""
    no_fewer, more = alone.no_fewer, np.append(alone.no_fewer[1:], 0)
    wins = [
        alone.lengths * more**seat * no_fewer ** (players - 1 - seat) for seat in range(players)
    ]
    return Endings(np.array(wins), alone.deadlocks)


class RaceSolver:
    def __init__(self, course: Course) -> None:
        self._places = Places(course)
        #: One token's race.
        self.alone = _together(self._places, 1)

    def endings(self, players: int, most_entries: int = MOST_ENTRIES) -> Endings | None:
        """None, where tokens meet and their positions are too many."""
        if players == 1 or not self._places.course.tokens_meet:
            return _apart(self.alone, players)
        fits = self._places.entries(players) <= most_entries
        return _together(self._places, players) if fits else None


class SquareEffect(NamedTuple):
    square: int
    players: int
    #: The rounds of a game, less those with this square made plain. None if that has no end.
    rounds_added: float | None
    deadlock_added: float | None


def square_effects(course: Course) -> Iterator[SquareEffect]:
    """In a game of two, or for a lone token where each such game would take long to solve."""
    whole = RaceSolver(course)
    usual = whole.endings(2, _QUICK_ENTRIES)
    players, usual = (2, usual) if usual else (1, whole.alone)
    for square in course.special():
        plain, without = course.without(square), None
        with suppress(TooLongError):
            without = None if dead_ends(plain) else RaceSolver(plain).endings(players)
        if without:
            deadlock = float(usual.deadlocks.sum() - without.deadlocks.sum())
            yield SquareEffect(square, players, usual.mean - without.mean, deadlock)
        else:
            yield SquareEffect(square, players, None, None)
