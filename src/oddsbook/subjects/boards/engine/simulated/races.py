"""Races by throwing dice. As a check, they share no code with the exact chain."""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.kernels import inline, lean_kernel
from oddsbook.core.streams import Stream, random_below
from oddsbook.subjects.boards.engine.course import (
    MOST_MOVES,
    NOWHERE,
    Course,
    Meeting,
    Overshoot,
    Squares,
)

#: A throw is drawn as a whole number below this. Its top bits say where to start looking for it.
_DRAWS, _ROUGH = 2**31, 2**19


class _Rules(NamedTuple):
    squares: Squares
    totals: Ints
    openings: Ints
    #: [throw]: the first draw that is past it.
    limits: Ints
    guide: Ints
    stays: bool
    bounces: bool
    tokens_meet: bool
    cancels: bool
    swaps: bool
    sends_back: bool


@inline
def _move(rules: _Rules, start: int, stream: Stream) -> int:
    """Throws, and gives the square that the token heads for."""
    draw, end = random_below(stream, _DRAWS), len(rules.squares.jump) - 1
    throw = rules.guide[draw // _ROUGH]
    while draw >= rules.limits[throw]:
        throw += 1
    if start == 0 and rules.openings[throw] != NOWHERE:
        return int(rules.openings[throw])
    steps = rules.totals[throw]
    if steps == 0 or (rules.stays and start + steps > end):
        return NOWHERE
    square = start
    while True:
        square += steps
        if square > end and rules.bounces:
            square, steps = end - (square - end), -steps
        square = max(0, min(square, end))
        if not rules.squares.repeats[square] or (rules.stays and square + steps > end):
            return int(rules.squares.jump[square])


@inline
def _others_on(tokens: Ints, seat: int, square: int) -> bool:
    count = 0
    for other in range(len(tokens)):
        count += other != seat and tokens[other] == square
    return count > 0


@inline
def _is_held_for_ever(rules: _Rules, tokens: Ints, seat: int) -> bool:
    square = tokens[seat]
    is_trap = rules.squares.holds[square] and not rules.squares.waits[square]
    return is_trap and len(tokens) > 1 and not _others_on(tokens, seat, square)


@inline
def _meet(rules: _Rules, tokens: Ints, waits: Ints, seat: int, square: int) -> bool:
    """Deals with any tokens on the square that this one heads for. Says whether it gets there."""
    if rules.squares.holds[square] or not _others_on(tokens, seat, square):
        return True
    for other in range(len(tokens)):
        if other != seat and tokens[other] == square > 0 and (rules.swaps or rules.sends_back):
            tokens[other], waits[other] = tokens[seat] if rules.swaps else 0, 0
    return not rules.cancels


@inline
def _take_turn(rules: _Rules, tokens: Ints, waits: Ints, seat: int, stream: Stream) -> None:
    if waits[seat] and rules.squares.holds[tokens[seat]] and _others_on(tokens, seat, tokens[seat]):
        waits[seat] = 0
    if waits[seat]:
        waits[seat] -= 1
        return
    if _is_held_for_ever(rules, tokens, seat):
        return
    while True:
        square = _move(rules, tokens[seat], stream)
        if square == NOWHERE or (
            rules.tokens_meet and not _meet(rules, tokens, waits, seat, square)
        ):
            return
        tokens[seat], waits[seat] = square, rules.squares.waits[square]
        if not rules.squares.again[square]:
            return


@inline
def _is_deadlock(rules: _Rules, tokens: Ints) -> bool:
    for seat in range(len(tokens)):  # noqa: SIM110 (numba compiles no generators)
        if not _is_held_for_ever(rules, tokens, seat):
            return False
    return True


@lean_kernel
def _races(rules: _Rules, tokens: Ints, waits: Ints, games: int, stream: Stream, ends: Ints) -> int:
    """Gives the number of games that it played. It stops at one that goes on too long."""
    players, end = len(tokens), len(rules.squares.jump) - 1
    for game in range(games):
        tokens[:], waits[:], seat, rounds = 0, 0, 0, 1
        while True:
            _take_turn(rules, tokens, waits, seat, stream)
            if tokens[seat] == end or (rules.tokens_meet and _is_deadlock(rules, tokens)):
                break
            seat, rounds = (seat + 1, rounds) if seat + 1 < players else (0, rounds + 1)
            if rounds > MOST_MOVES:
                return game
        ends[seat if tokens[seat] == end else players, rounds] += 1
    return games


def simulate_races(course: Course, players: int, games: int, stream: Stream) -> Ints:
    """How many games each seat won in each round, as [seat, round]. The last row is deadlocks."""
    totals, chances, openings = course.throws
    limits = np.round(np.cumsum(chances) / chances.sum() * _DRAWS).astype(np.int64)
    guide = np.searchsorted(limits, np.arange(0, _DRAWS, _ROUGH), side="right")
    rules = _Rules(
        *(course.squares, totals, openings, limits, guide),
        stays=course.overshoot is Overshoot.STAY,
        bounces=course.overshoot is Overshoot.BOUNCE,
        tokens_meet=course.tokens_meet,
        cancels=course.meeting is Meeting.CANCEL,
        swaps=course.meeting is Meeting.SWAP,
        sends_back=course.meeting is Meeting.SEND_BACK,
    )
    tokens, waits = np.zeros((2, players), np.int64)
    ends = np.zeros((players + 1, MOST_MOVES + 1), np.int64)
    if _races(rules, tokens, waits, games, stream, ends) < games:
        raise ValueError(f"a game of {players} went on for over {MOST_MOVES:,} rounds")
    return ends
