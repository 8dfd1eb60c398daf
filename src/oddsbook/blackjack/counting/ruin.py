"""Bankrolls played out round by round, to check the formula for the risk of ruin."""

from collections.abc import Iterable

from oddsbook.kernels import Floats, kernel


@kernel
def _follow(
    wins: Floats, start: float, goal: float, money: float, wanted: int
) -> tuple[float, int, int]:
    ended = ruined = 0
    for win in wins:
        money += win
        if money <= 1e-9 or money >= goal:
            ended, ruined, money = ended + 1, ruined + (money < goal), start
            if ended == wanted:
                break
    return money, ended, ruined


def ruined_players(wins: Iterable[Floats], players: int, bankroll: float, goal: float) -> int:
    """How many of `players`, who play one after another, lose it all before they have `goal`.

    `wins` gives the rounds' results in pieces. Ruin is checked after every round.
    """
    money, total = bankroll, 0
    for piece in wins:
        money, ended, ruined = _follow(piece, bankroll, goal, money, players)
        players, total = players - ended, total + ruined
        if players == 0:
            return total
    raise ValueError("the rounds ran out before every player had finished")
