"""The rows of the race tables, for one board."""

from collections import defaultdict
from math import sqrt
from typing import Any

import numpy as np
import polars as pl

from oddsbook.boards.race import Race, seat_chances
from oddsbook.boards.race_games import simulate_races
from oddsbook.tables.builders import Frames
from oddsbook.tables.builders.errors import mean_of, share_of
from oddsbook.tables.declarations.boards import BOARDS, RACE_LENGTHS, RACE_SEATS, RACES
from oddsbook.tables.table import Row, Table


def _odds(exact: float, count: int, games: int) -> Row:
    share, error = share_of(count, games)
    error = max(error, sqrt(max(exact * (1 - exact), 0) / games))  # A rare length may go unseen.
    return {"p_exact": min(exact, 1.0), "p_simulated": share, "p_simulated_se": error}


def build(rules: Any) -> Frames:
    key, race = rules["board"], Race.model_validate(rules["rules"])
    games = race.simulation.games
    rows: dict[Table, list[Row]] = defaultdict(list)
    rows[BOARDS] = [{**race.names(), "also": None, "squares": race.length, "kind": "race"}]
    for position, (name, ruleset) in enumerate(race.rulesets.items(), start=1):
        alone = race.lengths(ruleset)
        no_fewer = np.append(np.cumsum(alone[::-1])[::-1], 0)
        ends = {n: simulate_races(race, ruleset, n, f"{key}/{name}") for n in range(1, 5)}
        for players, wins in ends.items():
            where, seen = {"ruleset": name, "players": players}, wins.sum(axis=0)
            lengths = no_fewer[:-1] ** players - no_fewer[1:] ** players
            rows[RACE_LENGTHS] += [
                where | {"moves": at + 1, **_odds(p, seen[at + 1], games)}
                for at, p in enumerate(lengths)
                if p > 0
            ]
            rows[RACE_SEATS] += [
                where | {"seat": seat + 1, **_odds(p, wins[seat].sum(), games)}
                for seat, p in enumerate(seat_chances(alone, players))
                if players > 1
            ]
        mean, error = mean_of(ends[1][0])
        rows[RACES].append(
            {"ruleset": name, "position": position, **ruleset.model_dump(), **ruleset.names()}
            | {"shortest": np.flatnonzero(alone)[0] + 1, "median": (no_fewer > 0.5).sum()}
            | {"mean": no_fewer.sum(), "mean_simulated": mean, "mean_simulated_se": error}
            | {"sides": race.sides, **race.simulation.model_dump()}
        )
    return {table: pl.DataFrame([{"board": key, **row} for row in rows[table]]) for table in rows}
