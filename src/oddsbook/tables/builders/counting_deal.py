"""Some batches of one game's counting runs: one shard of the simulation.

One run under the chart feeds every system and penetration, and one more has the index plays.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl

from oddsbook.blackjack.basic import BasicPlayer
from oddsbook.blackjack.counting.count import Count
from oddsbook.blackjack.counting.indices import IndexPlay
from oddsbook.blackjack.hands import rank_of
from oddsbook.blackjack.play import code_results
from oddsbook.blackjack.rulefile import BATCHES
from oddsbook.blackjack.runs import CountTally, Run, cards_before_cut
from oddsbook.blackjack.slices import Study
from oddsbook.kernels import Ints
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.counting import COUNT_BATCHES, COUNT_RESULTS


def study_runs(study: Study, indices: pl.DataFrame) -> dict[str, Run]:
    """The run of each strategy, dealt to the deepest penetration."""
    game, deepest = study.rules, max(study.penetrations)
    chart = BasicPlayer.at(game).strategy(game)
    rows = indices.select(IndexPlay._fields).to_dicts()
    plays = [IndexPlay(**row)._replace(upcard=rank_of(row["upcard"])) for row in rows]
    count = Count.of(study.systems[study.index_system], game.decks)
    return {
        "basic": Run.basic(game, deepest, chart),
        "indices": Run.indices(game, deepest, chart, count, plays),
    }


def _tallies(
    study: Study, run: Run, systems: list[str], batches: list[int]
) -> Iterator[tuple[str, int, int, Ints]]:
    """Each system's lowest count and its rounds as [penetration, count, code], batch by batch."""
    cuts = [cards_before_cut(study.rules, penetration) for penetration in study.penetrations]
    tallies = {
        key: CountTally(Count.of(study.systems[key], study.rules.decks), cuts) for key in systems
    }
    for batch in batches:
        for dealt in run.batch(study.seed, f"counting {batch}", -(-study.rounds // BATCHES)):
            for tally in tallies.values():
                tally.add(dealt)
        yield from ((key, batch, tally.lowest, tally.take()) for key, tally in tallies.items())


def build(rules: Any, counting_indices: pl.DataFrame) -> Frames:
    study, batches = Study.model_validate(rules["study"]), rules["batches"]
    results, penetrations = code_results(study.rules), np.array(study.penetrations)
    by_batch, by_result = [], []
    for strategy, run in study_runs(study, counting_indices).items():
        systems = [study.index_system] if strategy == "indices" else list(study.systems)
        totals: dict[tuple[str, int], Ints] = {}
        for system, batch, lowest, rounds in _tallies(study, run, systems, batches):
            totals[system, lowest] = totals.get((system, lowest), 0) + rounds
            cut, count = seen = np.nonzero(rounds.sum(axis=2))
            by_batch.append(
                {"system": system, "strategy": strategy, "batch": batch}
                | {"penetration": penetrations[cut], "count": count + lowest}
                | {"rounds": rounds[seen].sum(axis=1), "won": rounds[seen] @ results}
            )
        for (system, lowest), rounds in totals.items():
            cut, count, code = seen = np.nonzero(rounds)
            by_result.append(
                {"system": system, "strategy": strategy, "batch": batches[0]}
                | {"penetration": penetrations[cut], "count": count + lowest}
                | {"result": results[code], "rounds": rounds[seen]}
            )
    # Two codes can have one result: a natural at even money, and an ordinary win.
    key = [column.name for column in COUNT_RESULTS.key]
    return {
        COUNT_BATCHES: pl.concat(map(pl.DataFrame, by_batch)),
        COUNT_RESULTS: pl.concat(map(pl.DataFrame, by_result)).group_by(key).sum(),
    }
