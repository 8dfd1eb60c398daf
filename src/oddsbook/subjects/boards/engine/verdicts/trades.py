"""A position after a trade. `site/boards/scripts/position.js` is its twin."""

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.boards.engine.position import Positions
from oddsbook.subjects.boards.rules.board import Board


def traded(board: Board, before: Positions, sides: Ints, swap: Bools, top_up: Ints) -> Positions:
    """The two `sides` [position, side] swap these squares, and the first pays the top-up.

    A group's buildings are first sold at half price, and whoever takes mortgaged land pays the
    interest on it. Cash may come out negative.
    """
    after, rows = before.copy(), np.arange(len(sides))
    for squares in board.streets().values():
        after.houses[:, squares] *= ~swap[:, squares].any(axis=1, keepdims=True)
    refunds = (before.houses - after.houses) * [(s.house_cost or 0) // 2 for s in board.squares]
    interest = before.mortgaged * [board.loan_on(square)[1] for square in board.squares]
    for giver, taker, paid in ((*sides.T, top_up), (*sides.T[::-1], -top_up)):
        own = before.owner == giver[:, None]
        after.owner[:] = np.where(own & swap, taker[:, None], after.owner)
        after.cash[rows, giver] += (own * refunds).sum(axis=1) - paid
        after.cash[rows, taker] -= (own * swap * interest).sum(axis=1)
    return after
