"""The rows of the board tables, for one board."""

from typing import Any

import numpy as np
import polars as pl

from oddsbook.boards.exact import landing_odds
from oddsbook.boards.rules import Board
from oddsbook.boards.simulate import simulate_landings
from oddsbook.kernels import Floats
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.boards import BOARDS, GROUPS, LANDINGS, RULESETS, SQUARES
from oddsbook.tables.table import Table


def _odds(exact: Floats, by_run: Floats, squares: list[int]) -> dict[str, float]:
    shares = by_run[:, squares].sum(axis=1)
    return {
        "p_exact": min(exact[squares].sum(), 1.0),
        "p_simulated": min(shares.mean(), 1.0),
        "p_simulated_se": shares.std(ddof=1) / np.sqrt(len(shares)),
    }


def build(rules: Any) -> Frames:
    key, board = rules["board"], Board.model_validate(rules["rules"])
    landings, groups, rulesets = [], [], []
    for position, (name, ruleset) in enumerate(board.rulesets.items(), start=1):
        exact = landing_odds(board, ruleset)
        counts = simulate_landings(board, ruleset, f"{key}/{name}")
        by_run = counts / counts.sum(axis=1, keepdims=True)
        rulesets.append(
            {"ruleset": name, "position": position, **ruleset.model_dump(), **ruleset.names()}
            | {"turns": counts.sum(), "runs": len(counts), "seed": board.simulation.seed}
        )
        landings += [
            {"ruleset": name, "square": at + 1, "name": square.name, **_odds(exact, by_run, [at])}
            for at, square in enumerate(board.squares)
        ]
        for group_key, group in board.groups.items():
            members = [at for at, square in enumerate(board.squares) if square.group == group_key]
            groups.append(
                {"ruleset": name, "group": group_key, **group.names(), "colour": group.colour}
                | {"squares": len(members), **_odds(exact, by_run, members)}
            )
    squares = [
        {"square": at + 1, **square.model_dump(include={"kind", "group", "deck", "price"})}
        | square.names()
        for at, square in enumerate(board.squares)
    ]
    rows: dict[Table, list[Any]] = {
        BOARDS: [{**board.names(), "squares": len(squares)}],
        RULESETS: rulesets,
        SQUARES: squares,
        LANDINGS: landings,
        GROUPS: groups,
    }
    return {
        table: pl.DataFrame([{"board": key, **row} for row in found], infer_schema_length=None)
        for table, found in rows.items()
    }
