"""A position played to its end, many times over."""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.subjects.boards.engine.position import Position
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable, Setting, batches


class Results(NamedTuple):
    #: [seat]. The richest wins a game that does not end.
    wins: Ints
    unfinished: int


def play_out(
    table: GameTable, setting: Setting, start: Position, games: int, seed: int, opener: int | None
) -> Results:
    wins, unfinished = np.zeros_like(start.cash), 0
    for numbers in batches(games):
        endings = table.play(setting, start, seed, numbers, opener).endings
        wins += np.bincount(endings.leader, minlength=len(wins))
        unfinished += int((~setting.ended(endings)).sum())
    return Results(wins, unfinished)
