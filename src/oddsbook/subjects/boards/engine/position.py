"""Who owns what and has how much, in many games at once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.games import MOST_PLAYERS

#: The owner of unsold land, the cash of an empty seat, and the square of a token put at random.
UNSOLD = OUT = ANYWHERE = -1
#: The square of a token that has just been locked up.
LOCKED_UP = -2


class Positions(NamedTuple):
    owner: Ints  # [position, square]
    houses: Ints  # [position, square]
    mortgaged: Bools  # [position, square]
    cash: Ints  # [position, seat]
    token: Ints  # [position, seat]

    def copy(self) -> "Positions":
        return Positions._make(part.copy() for part in self)

    def take(self, rows: Any) -> "Positions":
        return Positions._make(np.ascontiguousarray(part[rows]) for part in self)


def opening(board: Board, players: int, cash: int, count: int = 1) -> Positions:
    """All the land is unsold, and the tokens are on the first square."""
    squares, seats = (count, len(board.squares)), (count, MOST_PLAYERS)
    return Positions(
        owner=np.full(squares, UNSOLD),
        houses=np.zeros(squares, np.int64),
        mortgaged=np.zeros(squares, np.bool_),
        cash=np.where(np.arange(MOST_PLAYERS) < players, cash, np.full(seats, OUT)),
        token=np.zeros(seats, np.int64),
    )


def joined(some: Sequence[Positions]) -> Positions:
    return Positions._make(map(np.concatenate, zip(*some, strict=True)))
