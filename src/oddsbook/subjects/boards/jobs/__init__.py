"""How `boards/` is cut into tasks: a few for each circuit, and one for each race."""

from collections.abc import Iterator

from oddsbook.core.jobs import Task
from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.subjects.boards.jobs.circuit import Circuit, solve_circuit
from oddsbook.subjects.boards.jobs.label_rows import labels
from oddsbook.subjects.boards.jobs.race import RaceBoard, solve_race
from oddsbook.subjects.boards.jobs.whole_games import Games, play_games, shards, sum_up_games
from oddsbook.subjects.boards.rules.board import Board
from oddsbook.subjects.boards.rules.race import Race

__all__ = ["labels", "tasks"]


def _circuit_tasks(key: str, board: Board) -> Iterator[Task]:
    yield solve_circuit.task(Circuit(key, board.but(house_rules={}, policies={})), key)
    if board.sets():
        parts = [play_games.task(Games(key, board, n), f"{key}.{n}") for n in range(shards(board))]
        yield from parts
        yield sum_up_games.task(Games(key, board), key, after=parts)


def tasks(rules: RuleFolder) -> Iterator[Task]:
    for key, board in rules.each(Board).items():
        yield from _circuit_tasks(key, board.unlabelled())
    for key, race in rules.each(Race).items():
        yield solve_race.task(RaceBoard(key, race.unlabelled()), key)
