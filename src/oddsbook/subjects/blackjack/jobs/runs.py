"""The flat-bet runs, put together from their batches and set beside the exact figures."""

from collections import defaultdict

import numpy as np
import polars as pl

from oddsbook.core.estimates import estimate
from oddsbook.core.jobs import Files, Frames
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.engine.exact.many_rounds import horizon
from oddsbook.subjects.blackjack.engine.exact.round_results import RoundResults, Tally
from oddsbook.subjects.blackjack.engine.simulated.flat_bets import FlatBets
from oddsbook.subjects.blackjack.jobs.deal import FlatRun, player_at

_HORIZONS = (10, 30, 100, 300, 1000, 3000, 10_000)


def _rows(run: FlatRun, batches: pl.DataFrame, exact: RoundResults) -> dict[str, list[Row]]:
    results = np.union1d(batches["result"], list(exact.chances))
    counts = np.zeros((batches["batch"].n_unique(), len(results)))
    counts[batches["batch"], np.searchsorted(results, batches["result"])] = batches["rounds"]
    chances = np.array([exact.chances.get(result, 0.0) for result in results])
    luck = np.bincount(batches["batch"], batches["luck"]).astype(float)
    bets = FlatBets(results, counts, luck, chances)
    summary = {
        **run.rules.model_dump(),
        "penetration": run.penetration,
        "rounds": bets.rounds,
        "batches": len(counts),
        "seed": run.seed,
        **estimate("edge", bets.edge),
        **estimate("sd", bets.sd),
        "edge_basic": -exact.mean,
        "sd_basic": exact.sd,
        **estimate("edge_plain", bets.plain_edge),
        **estimate("luck", bets.luck),
    }
    if run.penetration:
        horizons = [horizon(exact, rounds)._asdict() for rounds in _HORIZONS]
        return {"blackjack_simulations": [summary], "blackjack_horizons": horizons}
    return {
        "blackjack_simulations": [summary],
        "blackjack_simulated_results": [
            {"result": result, "p": p, **estimate("p_simulated", share)}
            for result, p, share in zip(results, chances, bets.shares(), strict=True)
        ],
        "blackjack_convergence": [
            {"rounds": played, **estimate("edge", edge)} for played, edge in bets.running_edges()
        ],
    }


def sum_up_runs(work: list[FlatRun], files: Files) -> Frames:
    dealt = files.read("batch_results")
    found: dict[str, list[Row]] = defaultdict(list)
    for run in sorted(work, key=lambda run: run.rules.variant):
        game = run.rules
        batches = dealt.filter(variant=game.variant, penetration=run.penetration)
        exact = Tally(player_at(game)).results(game)
        for table, rows in _rows(run, batches, exact).items():
            found[table] += [{"variant": game.variant, **row} for row in rows]
    return {table: pl.DataFrame(rows).unique() for table, rows in found.items()}
