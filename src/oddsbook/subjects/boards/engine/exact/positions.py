"""A race as a Markov chain of positions, from one throw to the next.

A token's *place* is its square and the turns that it has still to wait. A position has a place for
each token, starting with the one that is to move, so that one matrix serves for every seat's turn.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.core.chains import Absorbing, Matrix, matrix_of, reached
from oddsbook.subjects.boards.engine.course import NOWHERE, Course, Meeting, Overshoot

#: The ends of the chain: the mover wins, or every token is held for ever.
WIN, DEADLOCK = 0, 1
#: The most entries that a chain may have, which is what about a gigabyte of memory allows.
MOST_ENTRIES = 12_000_000


def _landing(course: Course, square: int, total: int) -> int:
    """Where a throw takes a token, or `NOWHERE` if it does not move."""
    jump, repeats, end = course.squares.jump, course.squares.repeats, course.end
    landed = NOWHERE
    while total and (landed == NOWHERE or repeats[landed]):
        square += total
        if square > end and course.overshoot is Overshoot.STAY:
            break
        if square > end and course.overshoot is Overshoot.BOUNCE:
            square, total = 2 * end - square, -total
        landed = square = min(max(square, 0), end)
    return landed if landed == NOWHERE else int(jump[landed])


def landings(course: Course) -> dict[int, list[int]]:
    """For each square that a token can stand on, the start first: where each throw takes it."""
    totals, _, openings = (each.tolist() for each in course.throws)
    found, pending = dict[int, list[int]](), {0}
    while pending:
        square = pending.pop()
        found[square] = [
            _landing(course, square, total) if square or opening == NOWHERE else opening
            for total, opening in zip(totals, openings, strict=True)
        ]
        pending |= {each for each in found[square] if each not in found} - {NOWHERE, course.end}
    return found


class Race(NamedTuple):
    """Its first state is the start of the game."""

    turns: Absorbing
    #: The throws after which the same player throws again. `turns` leaves them out.
    again: Matrix


class Places:
    """A token's places are numbered by square, and then by the turns to wait."""

    def __init__(self, course: Course) -> None:
        self.course, moves = course, landings(course)
        squares = sorted(moves)
        counts = course.squares.waits[squares] + 1
        #: [place]
        self.square = np.repeat(squares, counts)
        self.waits = np.concatenate([np.arange(count) for count in counts])
        #: [square]: the place of a token that is free to move from there.
        self.free = np.searchsorted(self.square, np.arange(course.end + 1))
        #: [throw, place]
        self.landing: Ints = np.array([moves[square] for square in self.square]).T

    def entries(self, players: int) -> int:
        """The size of the chain for so many."""
        return int(len(self.square) ** players * len(self.landing))

    def _waiting(self, tokens: Ints) -> tuple[Bools, Bools]:
        """In each position [token, position]: whether the mover misses the turn, and whether
        all are held for ever. A lone token is not held for ever, as nobody could free it."""
        effects, on = self.course.squares, self.square[tokens]
        alone = np.array([(on == own).sum(axis=0) == 1 for own in on])
        for_ever = alone & (effects.holds & (effects.waits == 0))[on] & (len(tokens) > 1)
        has_to_wait = (self.waits[tokens[0]] > 0) & (alone[0] | ~effects.holds[on[0]])
        return for_ever[0] | has_to_wait, for_ever.all(axis=0)

    def _thrown(self, tokens: Ints, target: Ints) -> tuple[Ints, Bools]:
        """The tokens after the mover has headed for its `target`, and whether it throws again."""
        effects, meeting = self.course.squares, self.course.meeting
        origin, others = self.free[self.square[tokens[0]]], tokens[1:]
        met = (self.square[others] == target) & ~effects.holds[target]
        stays = (target == NOWHERE) | (met.any(axis=0) & (meeting is Meeting.CANCEL))
        if meeting in (Meeting.SWAP, Meeting.SEND_BACK):
            others = np.where(met & (target > 0), origin if meeting is Meeting.SWAP else 0, others)
        mover = np.where(stays, origin, self.free[target] + effects.waits[target])
        return np.vstack([mover, others]), ~stays & effects.again[target]

    def chain(self, players: int) -> Race:
        shape = (len(self.square),) * players
        tokens = np.indices(shape).reshape(players, -1)
        states, (misses, is_stuck) = np.arange(tokens.shape[1]), self._waiting(tokens)
        exits, again = [], []

        def passed_on(rows: Ints, after: Ints, chance: float) -> tuple[Ints, Ints, float]:
            following = np.ravel_multi_index(tuple(np.roll(after, -1, axis=0)), shape)
            stuck = is_stuck[following]
            exits.append((rows[stuck], np.full(stuck.sum(), DEADLOCK), chance))
            return rows[~stuck], following[~stuck], chance

        def turns() -> Iterator[tuple[Ints, Ints, float]]:
            rested = tokens[:, misses]
            rested[0] -= self.waits[rested[0]] > 0
            yield passed_on(states[misses], rested, 1.0)
            for landing, chance in zip(self.landing, self.course.throws.chances, strict=True):
                wins = ~misses & (landing[tokens[0]] == self.course.end)
                exits.append((states[wins], np.full(wins.sum(), WIN), chance))
                rows = states[~misses & ~wins]
                after, goes_on = self._thrown(tokens[:, rows], landing[tokens[0, rows]])
                same_mover = np.ravel_multi_index(tuple(after[:, goes_on]), shape)
                again.append((rows[goes_on], same_mover, chance))
                yield passed_on(rows[~goes_on], after[:, ~goes_on], chance)

        size = len(states)
        steps = matrix_of(turns(), size, size)
        within, ends = matrix_of(again, size, size), matrix_of(exits, size, 2)
        live = reached(steps + within, 0)
        return Race(Absorbing(steps[live][:, live], ends[live]), within[live][:, live])


def dead_ends(course: Course) -> list[int]:
    """The squares that a token can reach, and from which it can never finish."""
    places = Places(course)
    turns, again = places.chain(1)
    can_end = Absorbing(turns.steps + again, turns.exits).can_end
    return sorted(set(places.square[~can_end].tolist()))
