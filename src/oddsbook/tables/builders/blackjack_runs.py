"""The flat-bet runs, put together from their batches and set beside the exact figures."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from statistics import NormalDist
from typing import Any

import numpy as np
import polars as pl

from oddsbook.blackjack.basic import BasicPlayer
from oddsbook.blackjack.horizon import after_rounds
from oddsbook.blackjack.results import RoundResults, Tally
from oddsbook.blackjack.rules import Rules, Soft17
from oddsbook.blackjack.slices import FlatRun
from oddsbook.tables.builders import Frames
from oddsbook.tables.builders.errors import estimate, ratio
from oddsbook.tables.declarations.simulation import CONVERGENCE, HORIZONS, RUN_RESULTS, RUNS
from oddsbook.tables.table import Row, Table

_HORIZONS = (10, 30, 100, 300, 1000, 3000, 10_000)
_TAIL = 0.05


def _horizons(exact: RoundResults) -> Iterator[Row]:
    for rounds in _HORIZONS:
        totals = after_rounds(exact.chances, rounds)
        normal = NormalDist(rounds * exact.mean, sqrt(rounds) * exact.sd)
        yield {
            "rounds": rounds,
            "mean": normal.mean,
            "sd": normal.stdev,
            "p_ahead": min(totals.p[totals.total > 0].sum(), 1.0),
            "p_ahead_normal": 1 - normal.cdf(0),
            "low": totals.quantile(_TAIL),
            "low_normal": normal.inv_cdf(_TAIL),
            "high": totals.quantile(1 - _TAIL),
            "high_normal": normal.inv_cdf(1 - _TAIL),
        }


def _rows(run: FlatRun, batches: pl.DataFrame, exact: RoundResults) -> dict[Table, list[Row]]:
    results = np.union1d(batches["result"], list(exact.chances))
    counts = np.zeros((batches["batch"].n_unique(), len(results)))
    counts[batches["batch"], np.searchsorted(results, batches["result"])] = batches["rounds"]
    rounds, lost = counts.sum(axis=1), -counts @ results
    edge, edge_se = ratio(lost, rounds)
    variance, variance_se = ratio(counts @ (results + edge) ** 2, rounds)
    summary = {
        "penetration": run.penetration,
        "rounds": rounds.sum(),
        "batches": len(rounds),
        "seed": run.seed,
        **estimate("edge", edge, edge_se),
        **estimate("sd", sqrt(variance), variance_se / 2 / sqrt(variance)),
        "edge_basic": -exact.mean,
        "sd_basic": exact.sd,
    }
    if run.penetration:
        return {RUNS: [summary], HORIZONS: list(_horizons(exact))}
    # These rounds are independent, so a result too rare to be seen still has its binomial error.
    shares = [
        {"result": result, "p": p, "p_simulated": share}
        | {"p_simulated_se": sqrt(max(share * (1 - share), p * (1 - p)) / rounds.sum())}
        for result, share in zip(results, counts.sum(axis=0) / rounds.sum(), strict=True)
        for p in [exact.chances.get(result, 0.0)]
    ]
    so_far = [
        {"rounds": played, "edge": total / played, "edge_se": sqrt(variance / played)}
        for played, total in zip(np.cumsum(rounds), np.cumsum(lost), strict=True)
    ]
    return {RUNS: [summary], RUN_RESULTS: shares, CONVERGENCE: so_far}


def build(rules: Any, batch_results: pl.DataFrame) -> Frames:
    @lru_cache(maxsize=2)
    def tally(decks: float, soft_17: Soft17) -> Tally:
        return Tally(BasicPlayer.at(Rules(decks=decks, soft_17=soft_17)))

    found: dict[Table, list[Row]] = defaultdict(list)
    for run in sorted(map(FlatRun.model_validate, rules), key=lambda run: run.rules.variant):
        game = run.rules
        batches = batch_results.filter(variant=game.variant, penetration=run.penetration)
        exact = tally(game.decks, game.soft_17).results(game)
        for table, rows in _rows(run, batches, exact).items():
            found[table] += [{"variant": game.variant, **row} for row in rows]
    return {t: pl.DataFrame(found[t]).unique() for t in (RUNS, RUN_RESULTS, CONVERGENCE, HORIZONS)}
