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
from oddsbook.tables.builders.errors import estimate, mean_of, share_of
from oddsbook.tables.table import Row


def duel_rows(chain: Chain, key: str) -> Iterator[Row]:
    board, plan = chain.board, chain.board.duels
    settings = plan.model_dump(exclude={"cash"}) | {"seed": board.simulation.seed}
    for pair in combinations(board.duellists, 2):
        ends = duels(board, chain.rules, pair, key)
        for cash, (*wins, unfinished) in zip(plan.cash, ends, strict=True):
            for side in (0, 1):
                yield {
                    "cash": float(cash),
                    "group": pair[side],
                    "against": pair[1 - side],
                    **estimate("p_win", *share_of(wins[side], plan.games)),
                    **estimate("p_unfinished", *share_of(unfinished, plan.games)),
                    **settings,
                }


def no_trading_rows(chain: Chain, key: str) -> Iterator[Row]:
    settings = chain.board.simulation
    for players in range(2, 6) if chain.board.groups else ():
        games = first_groups(chain.board, chain.rules, players, key)
        games[0] = 0
        first_round = mean_of(games) if games.sum() > 1 else (None, None)
        yield {
            "players": players,
            **estimate("p_group", *share_of(games.sum(), settings.games)),
            **estimate("first_round", *first_round),
            "games": settings.games,
            "seed": settings.seed,
        }


def convergence_rows(chain: Chain, key: str) -> Iterator[Row]:
    settings, exact = chain.board.simulation, chain.landings
    track = track_of(chain.board, chain.rules)
    lengths = np.unique(np.geomspace(100, min(settings.moves, 10**7), 16).round()).astype(int)
    for seed in (settings.seed, settings.seed ^ 1):
        for moves in lengths:
            shares = one_run(track, new_stream(seed, key, "convergence"), moves) / moves
            error = sqrt(np.mean((shares - exact) ** 2))
            yield {"seed": seed, "moves": moves, "error": error, "p_top": shares[exact.argmax()]}
