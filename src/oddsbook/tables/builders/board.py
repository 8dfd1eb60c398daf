"""The rows of the board tables, for one board."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import polars as pl

from oddsbook.boards.exact import Chain
from oddsbook.boards.rules import Board
from oddsbook.boards.simulate import simulate_landings
from oddsbook.kernels import Floats, Ints
from oddsbook.tables.builders import Frames
from oddsbook.tables.builders.board_games import convergence_rows, duel_rows, no_trading_rows
from oddsbook.tables.builders.board_rents import rent_rows
from oddsbook.tables.builders.errors import estimate, ratio
from oddsbook.tables.declarations import boards as tables
from oddsbook.tables.table import Row, Table

_FIRST_TURNS = 30
_NOISE = 1e-15


def _share(counts: Ints, squares: list[int]) -> tuple[float, float]:
    """The share of the moves that ended on these squares, and its standard error."""
    return ratio(counts[:, squares].sum(axis=1), counts.sum(axis=1))


def _turn_rows(name: str, ends: Floats, stops: Floats, wanted: Any) -> Iterator[Row]:
    for row, at in np.argwhere(wanted).tolist():
        yield {
            name: row + 1,
            "square": at + 1,
            "p_end": min(ends[row, at], 1.0),
            "p_stop": min(stops[row, at], 1.0),
        }


def _odds_rows(chain: Chain, counts: Ints, shuffled: Ints) -> dict[Table, Iterable[Row]]:
    board, exact = chain.board, chain.landings

    def odds(squares: list[int]) -> Row:
        p, (share, error) = min(exact[squares].sum(), 1.0), _share(counts, squares)
        if p * counts.sum() < len(counts):  # Too rare for the batches' scatter to show.
            error = max(error, np.sqrt(p / counts.sum()))
        return {"p_exact": p, **estimate("p_simulated", share, error)}

    first, following = chain.first_turns(_FIRST_TURNS), chain.next_turn()
    return {
        tables.LANDINGS: [
            {
                "square": at + 1,
                "name": square.name,
                **odds([at]),
                **estimate("p_shuffled", *_share(shuffled, [at])),
                "p_prisoner": min(chain.prisoners, 1.0) * (at == board.jail),
            }
            for at, square in enumerate(board.squares)
        ],
        tables.GROUPS: [
            {"group": key, "squares": len(streets), **odds(streets)}
            | board.groups[key].model_dump()
            | board.groups[key].names()
            for key, streets in board.streets().items()
        ],
        tables.FIRST_TURNS: _turn_rows("turn", *first, np.ones(first[0].shape)),
        tables.NEXT_TURN: _turn_rows("start", *following, following[1] > _NOISE),
    }


def build(rules: Any) -> Frames:
    key, board = rules["board"], Board.model_validate(rules["rules"])
    rows: dict[Table, list[Row]] = defaultdict(list)
    for position, (name, ruleset) in enumerate(board.rulesets.items(), start=1):
        chain = Chain(board, ruleset)
        counts, shuffled = (
            simulate_landings(board, ruleset, f"{key}/{name}", real) for real in (False, True)
        )
        found = _odds_rows(chain, counts, shuffled) | rent_rows(chain)
        found[tables.RULESETS] = [
            {"position": position, **ruleset.model_dump(), **ruleset.names()}
            | {"moves": counts.sum(), "batches": len(counts), "seed": board.simulation.seed}
            | {"throws_per_turn": chain.throws_per_turn}
        ]
        for table, each in found.items():
            rows[table] += [{"ruleset": name, **row} for row in each]
        if position == 1:
            rows[tables.DUELS] += duel_rows(chain, key)
            rows[tables.NO_TRADING] += no_trading_rows(chain, key)
            rows[tables.CONVERGENCE] += convergence_rows(chain, key)
    facts = {"also", "kind", "group", "deck", "price"}
    rows[tables.SQUARES] = [
        {"square": at + 1, **square.model_dump(include=facts), **square.names()}
        for at, square in enumerate(board.squares)
    ]
    rows[tables.BOARDS] = [
        {**board.names(), "also": board.also, "squares": len(board.squares), "kind": "circuit"}
    ]
    return {
        table: pl.DataFrame(
            [{"board": key, **row} for row in rows[table]], infer_schema_length=None
        )
        for table in tables.BOARD_TABLES
    }
