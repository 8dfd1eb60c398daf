"""Races by throwing dice. As a check, they share no code with the exact lengths."""

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.kernels import kernel
from oddsbook.core.streams import Stream, random_below
from oddsbook.subjects.boards.engine.course import MOST_MOVES, Course, Overshoot


@kernel
def _races(
    jump: Ints, sides: int, wins: bool, bounces: bool, players: int, games: int, stream: Stream
) -> Ints:
    ends, last = np.zeros((players, MOST_MOVES + 1), np.int64), len(jump) - 1
    squares = np.zeros(players, np.int64)
    for _ in range(games):
        squares[:], seat, moves = 0, 0, 1
        while True:
            square = squares[seat] + 1 + random_below(stream, sides)
            if square > last and (wins or bounces):
                square = last if wins else max(2 * last - square, 0)
            if square <= last:
                squares[seat] = jump[square]
            if squares[seat] == last:
                break
            seat, moves = (seat + 1, moves) if seat + 1 < players else (0, moves + 1)
        ends[seat, min(moves, MOST_MOVES)] += 1
    return ends


def simulate_races(course: Course, players: int, games: int, stream: Stream) -> Ints:
    """How many games each seat won on each of its moves, as [seat, moves]."""
    overshoot = course.overshoot is Overshoot.WIN, course.overshoot is Overshoot.BOUNCE
    return _races(course.jump, course.sides, *overshoot, players, games, stream)
