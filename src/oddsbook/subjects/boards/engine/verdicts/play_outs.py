"""Positions played to their end, by a board's first policy under its first house rules."""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.streams import Stream
from oddsbook.subjects.boards.engine.position import OUT, Positions
from oddsbook.subjects.boards.engine.simulated.game.table import BATCH, GameTable, Setting
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.games import MOST_PLAYERS


def usual_setting(board: Board) -> Setting:
    [house, *_], [policy, *_] = board.all_house_rules.values(), board.all_policies.values()
    limit, quiet = board.whole_games.round_limit, board.verdicts.quiet_rounds
    return Setting(house, (policy,) * MOST_PLAYERS, limit, quiet_rounds=quiet)


class Results(NamedTuple):
    #: [position, seat]. The richest wins a game that does not end.
    wins: Ints
    unfinished: Ints  # [position]


def play_out(
    table: GameTable,
    setting: Setting,
    starts: Positions,
    games: int,
    stream: Stream,
    opener: int | None = None,
) -> Results:
    """So many games from each position. Without an `opener`, the players take turns to go first."""
    found = Results(np.zeros_like(starts.cash), np.zeros(len(starts.cash), np.int64))
    together = max(BATCH // games, 1)
    for first in range(0, len(starts.cash), together):
        some = starts.take(slice(first, first + together))
        playing, rows = some.cash != OUT, first + np.arange(len(some.cash))
        turn = (rows[:, None] + np.arange(games)) % playing.sum(axis=1, keepdims=True)
        openers = np.take_along_axis(np.argsort(~playing, kind="stable"), turn, axis=1).ravel()
        if opener is not None:
            openers[:] = opener
        endings = table.play(setting, some, openers, stream).endings
        np.add.at(found.wins, (rows.repeat(games), endings.leader), 1)
        np.add.at(found.unfinished, rows.repeat(games), ~setting.ended(endings))
    return found
