"""The simulators on one core, and a large solve. PEER_GAMES may print another's turns a second."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from measure import peer_figure, report, seconds

from oddsbook.core.streams import new_stream
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.position import opening
from oddsbook.subjects.boards.engine.simulated.game.table import BATCH, GameTable, Setting
from oddsbook.subjects.boards.engine.simulated.landings import one_run
from oddsbook.subjects.boards.engine.simulated.token import track_of
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.workflow.registry import read_project

boards = read_project(Path(__file__).parents[1]).each(Board)


def rate(name, moves):
    board = boards[name]
    track = track_of(board, next(iter(board.rulesets.values())))
    one_run(track, new_stream(1), 1)
    return moves / seconds(lambda: one_run(track, new_stream(1), moves), repeats=3) / 1e6


def whole_game_rate(house_rules):
    """Turns a second in Monopoly between four usual players."""
    board, table = boards["monopoly"], GameTable.of(boards["monopoly"])
    policies = (board.policies["usual"],) * 4
    setting = Setting(board.house_rules[house_rules], policies, board.whole_games.round_limit)
    start = opening(board, 4, board.starting_cash)

    def turns():
        return table.play(setting, start, 1, np.arange(BATCH)).endings.turns.sum()

    return turns() / seconds(turns, repeats=3)


if os.environ.get("NUMBA_DISABLE_JIT"):
    report("the same in plain Python", 1000 * rate("eurobiznes", 50_000), "thousand")
    sys.exit()

report("Monopoly", rate("monopoly", 50_000_000), "million throws a second")
report("Eurobiznes", rate("eurobiznes", 50_000_000), "million turns a second")
plain = [sys.executable, "-W", "ignore", __file__]
subprocess.run(plain, env=os.environ | {"NUMBA_DISABLE_JIT": "1"}, check=True)

ours = whole_game_rate("standard")
report("whole games", ours / 1e6, "million turns a second")
report("without trading", whole_game_rate("no-trading") / 1e6, "million")
if theirs := peer_figure("PEER_GAMES"):
    report("the peer", theirs / 1e3, "thousand")
    report("ratio", ours / theirs, "times")

data = boards["monopoly"].model_dump()
rest = [square for square in data["squares"] if square["kind"] in ("street", "card", "tax")]
large = Board.model_validate(data | {"editions": {}, "squares": [*data["squares"], *rest * 12]})
report(
    f"solving {len(large.squares)} squares",
    seconds(lambda: Chain(large, large.rulesets["long-jail"]).landings),
    "s",
)
