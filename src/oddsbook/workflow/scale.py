"""How a job's memory and time grow with the rules. A cluster holds each job to them."""

from math import ceil, comb
from typing import NamedTuple

from oddsbook.boards.race import Race
from oddsbook.boards.rules import Board
from oddsbook.rulefiles.folder import RuleFolder

#: About how many moves one token makes in a race or in a game without trading.
_GAME = 100


class Scale(NamedTuple):
    """Factors on the resources in `workflow/rules/`. Each is 1 for the default rules."""

    grid: int
    shoe: int
    rounds: int
    moves: int


def _moves(board: Board | Race) -> int:
    """Each kind of game is played with four numbers of players."""
    games = 4 * 4 * _GAME * board.simulation.games
    if isinstance(board, Race):
        return games * len(board.rulesets)
    duels = comb(len(board.duellists), 2) * len(board.duels.cash) * board.duels.games
    landings = board.simulation.moves * len(board.rulesets)
    return games + 2 * duels * board.duels.turn_limit + 2 * landings


def scale_of(rules: RuleFolder) -> Scale:
    grid, simulation = rules.blackjack.grid, rules.blackjack.simulation
    runs = len(rules.blackjack.games) + len(simulation.checks or ())
    rounds = simulation.rounds / len(simulation.shards()) * max(runs, len(rules.counting.systems))
    return Scale(
        grid=ceil(grid.size / 100_000),
        shoe=ceil(grid.size / len(grid.decks) / len(grid.soft_17) / 50_000),
        rounds=ceil(rounds / 2e10),
        moves=ceil(max(map(_moves, rules.boards.values()), default=1) / 3e10),
    )
