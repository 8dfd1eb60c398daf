"""Who owns what and has how much, when a game starts or is taken up."""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.boards.rules.board import Board

#: The owner of unsold land, and the square of a token that is put down at random.
UNSOLD = ANYWHERE = -1
#: The square of a token that has just been locked up.
LOCKED_UP = -2


class Position(NamedTuple):
    owner: Ints  # [square]
    houses: Ints  # [square]
    mortgaged: Bools  # [square]
    cash: Ints  # [seat]
    token: Ints  # [seat]


def opening(board: Board, players: int, cash: int) -> Position:
    """All the land is unsold, and the tokens are on the first square."""
    squares = len(board.squares)
    return Position(
        owner=np.full(squares, UNSOLD),
        houses=np.zeros(squares, np.int64),
        mortgaged=np.zeros(squares, np.bool_),
        cash=np.full(players, cash),
        token=np.zeros(players, np.int64),
    )
