"""Races by throwing dice. As a check, they share no code with the exact lengths."""

import numpy as np

from oddsbook.boards.race import MOST_MOVES, Overshoot, Race, RaceRules
from oddsbook.kernels import Ints, kernel
from oddsbook.streams import Stream, new_stream, random_below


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


def simulate_races(race: Race, rules: RaceRules, players: int, identity: str) -> Ints:
    """How many games each seat won on each of its moves, as [seat, moves]."""
    jump = np.array([race.jumps.get(square, square) for square in range(race.length + 1)])
    overshoot = rules.overshoot is Overshoot.WIN, rules.overshoot is Overshoot.BOUNCE
    stream = new_stream(race.simulation.seed, identity, players)
    return _races(jump, race.sides, *overshoot, players, race.simulation.games, stream)
