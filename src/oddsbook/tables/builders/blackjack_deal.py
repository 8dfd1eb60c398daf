"""Some batches of some flat-bet runs: one shard of the simulation."""

from typing import Any

import numpy as np
import polars as pl

from oddsbook.blackjack.basic import BasicPlayer
from oddsbook.blackjack.play import code_results
from oddsbook.blackjack.rulefile import BATCHES
from oddsbook.blackjack.runs import Run, count_codes
from oddsbook.blackjack.slices import FlatRun
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.simulation import BATCH_RESULTS


def build(rules: Any) -> Frames:
    rows = []
    for work in map(FlatRun.model_validate, rules["runs"]):
        game, results = work.rules, code_results(work.rules)
        run = Run.basic(game, work.penetration, BasicPlayer.at(game).strategy(game))
        for batch in rules["batches"]:
            dealt = run.batch(work.seed, batch, -(-work.rounds // BATCHES))
            rounds = np.sum([count_codes(each.code) for each in dealt], axis=0)
            rows += [
                (game.variant, work.penetration, batch, result, rounds[results == result].sum())
                for result in np.unique(results[rounds > 0])
            ]
    names = [column.name for column in BATCH_RESULTS.columns]
    return {BATCH_RESULTS: pl.DataFrame(rows, names, orient="row")}
