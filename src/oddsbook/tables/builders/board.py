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
from oddsbook.tables.builders import Frames, Row
from oddsbook.tables.builders.board_games import convergence_rows, duel_rows, no_trading_rows
from oddsbook.tables.builders.board_rents import rent_rows
from oddsbook.tables.declarations import boards as tables
from oddsbook.tables.table import Table

_FIRST_TURNS = 30
_NOISE = 1e-15


def _share(name: str, counts: Ints, squares: list[int]) -> Row:
    shares = counts[:, squares].sum(axis=1) / counts[0].sum()
    return {name: min(shares.mean(), 1.0), f"{name}_se": shares.std(ddof=1) / np.sqrt(len(shares))}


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
        row = {"p_exact": min(exact[squares].sum(), 1.0), **_share("p_simulated", counts, squares)}
        if row["p_exact"] * counts.sum() < len(counts):  # Too rare for the runs' scatter to show.
            row["p_simulated_se"] = max(
                row["p_simulated_se"], np.sqrt(row["p_exact"] / counts.sum())
            )
        return row

    first, following = chain.first_turns(_FIRST_TURNS), chain.next_turn()
    return {
        tables.LANDINGS: [
            {
                "square": at + 1,
                "name": square.name,
                **odds([at]),
                **_share("p_shuffled", shuffled, [at]),
            }
            | {"p_prisoner": min(chain.prisoners, 1.0) * (at == board.jail)}
            for at, square in enumerate(board.squares)
        ],
        tables.GROUPS: [
            {
                "group": key,
                **group.model_dump(),
                **group.names(),
                "squares": len(members),
                **odds(members),
            }
            for key, group in board.groups.items()
            for members in [[at for at, square in enumerate(board.squares) if square.group == key]]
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
            | {"turns": counts.sum(), "runs": len(counts), "seed": board.simulation.seed}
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
    rows[tables.BOARDS] = [{**board.names(), "squares": len(board.squares), "kind": "circuit"}]
    return {
        table: pl.DataFrame(
            [{"board": key, **row} for row in rows[table]], infer_schema_length=None
        )
        for table in tables.BOARD_TABLES
    }
