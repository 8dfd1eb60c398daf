"""The rows of a board's simulated games, under its first rule set."""

from collections.abc import Iterator
from itertools import combinations
from math import sqrt

import numpy as np

from oddsbook.boards.duels import duels
from oddsbook.boards.exact import Chain
from oddsbook.boards.no_trading import first_groups
from oddsbook.boards.simulate import one_run
from oddsbook.boards.token import track_of
from oddsbook.streams import new_stream
from oddsbook.tables.builders import Row
from oddsbook.tables.builders.errors import mean_of, share_of

#: Every pair fights, so only the first so many groups do.
_MOST_DUELLISTS = 12


def duel_rows(chain: Chain, key: str) -> Iterator[Row]:
    board, plan = chain.board, chain.board.duels
    settings = {**plan.model_dump(exclude={"cash"}), "seed": board.simulation.seed}
    for pair in combinations(list(board.groups)[:_MOST_DUELLISTS], 2):
        for cash, (*wins, unfinished) in zip(
            plan.cash, duels(board, chain.rules, pair, key), strict=True
        ):
            for side in (0, 1):
                p_win, error = share_of(wins[side], plan.games)
                yield {
                    **{
                        "cash": float(cash),
                        "group": pair[side],
                        "against": pair[1 - side],
                        **settings,
                    },
                    **{"p_win": p_win, "p_win_se": error, "p_unfinished": unfinished / plan.games},
                }


def no_trading_rows(chain: Chain, key: str) -> Iterator[Row]:
    settings = chain.board.simulation
    for players in range(2, 6) if chain.board.groups else ():
        games = first_groups(chain.board, chain.rules, players, key)
        games[0] = 0
        share, error = share_of(games.sum(), settings.games)
        rounds, rounds_se = mean_of(games) if games.sum() > 1 else (None, None)
        yield {
            **{"players": players, "p_group": share, "p_group_se": error},
            **{
                "rounds": rounds,
                "rounds_se": rounds_se,
                "games": settings.games,
                "seed": settings.seed,
            },
        }


def convergence_rows(chain: Chain, key: str) -> Iterator[Row]:
    settings, exact, track = (
        chain.board.simulation,
        chain.landings,
        track_of(chain.board, chain.rules),
    )
    for seed in (settings.seed, settings.seed ^ 1):
        for moves in np.unique(np.geomspace(100, min(settings.turns, 10**7), 16).round()).astype(
            int
        ):
            shares = one_run(track, new_stream(seed, key, "convergence"), moves) / moves
            error = sqrt(np.mean((shares - exact) ** 2))
            yield {"seed": seed, "moves": moves, "error": error, "p_top": shares[exact.argmax()]}
