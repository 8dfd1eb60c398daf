"""Exact landing odds, from the Markov chain of a token's turns."""

from oddsbook.boards.markov import Matrix, long_run, matrix, through
from oddsbook.boards.movement import Spot, arrive, draws, throws
from oddsbook.boards.rules import Board, Ruleset
from oddsbook.kernels import Floats


def turn_matrix(board: Board, rules: Ruleset) -> Matrix:
    """The chance that a turn that starts on one square ends on another."""
    size = len(board.squares)
    leads = draws(board, rules)
    spots = {spot: index for index, spot in enumerate([*map(Spot, range(size)), *leads])}
    dice = throws(rules)

    def landing(square: int, steps: int | None) -> int:
        return spots[Spot(board.jail) if steps is None else arrive(board, rules, square + steps)]

    thrown = matrix(
        ((at, landing(at, steps), chance) for at in range(size) for steps, chance in dice.items()),
        size,
        len(spots),
    )
    cards = matrix(
        ((spots[at] - size, spots[to], 1 / len(leads[at])) for at in leads for to in leads[at]),
        len(leads),
        len(spots),
    )
    return thrown[:, :size] + thrown[:, size:] @ through(cards[:, size:], cards[:, :size])


def landing_odds(board: Board, rules: Ruleset) -> Floats:
    """The long-run share of turns that end on each square."""
    return long_run(turn_matrix(board, rules), start=0)
