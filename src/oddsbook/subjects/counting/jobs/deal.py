"""Some batches of the runs of some games: one shard of the simulation.

One run under the chart feeds every system and every penetration. Each set of
index plays and each way to fill the table has a run of its own, from the same shoes.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from oddsbook.core.jobs import Files, Frames
from oddsbook.subjects.blackjack.engine.simulated.runs import Run
from oddsbook.subjects.counting.engine.simulated.tally import SUMS, CountTally
from oddsbook.subjects.counting.jobs.study import Runs, Study
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC


@dataclass(frozen=True)
class Shard:
    studies: list[Study]
    batches: list[int]


@dataclass(frozen=True)
class _Counted:
    """A run, and what it is counted for."""

    run: Run
    strategy: str
    systems: list[str]
    penetrations: tuple[float, ...]


def _runs(study: Study, runs: Runs) -> Iterator[_Counted]:
    yield _Counted(runs.basic, BASIC, list(study.systems), study.penetrations)
    for system, strategies in study.indexed.items():
        for strategy in strategies:
            yield _Counted(runs.indexed(system, strategy), strategy, [system], study.penetrations)
    [cut] = study.cuts((study.usual,))
    for seats in study.seats:
        # Several hands are played by the chart too, for their covariance.
        for strategy in (ALL_PLAYS,) if seats.others else (ALL_PLAYS, BASIC):
            run = runs.basic if strategy == BASIC else runs.indexed(study.leading, strategy)
            seated = replace(run, seats=seats, cut=cut)
            yield _Counted(seated, strategy, [study.leading], (study.usual,))


def _deal(study: Study, counted: _Counted, batches: list[int]) -> dict[str, CountTally]:
    run, cuts = counted.run, study.cuts(counted.penetrations)
    tallies = {key: CountTally(study.count(key), cuts, run.results) for key in counted.systems}
    for batch in batches:
        for dealt in run.batch(study.flat.seed, batch, study.shoes(run.seats)):
            for tally in tallies.values():
                tally.add(dealt)
        for tally in tallies.values():
            tally.end_batch(batch)
    return tallies


def _parts(work: Shard, index_sets: pl.DataFrame) -> Iterator[tuple[str, pl.DataFrame]]:
    """The cases are numbered in turn, which spares the largest table their names."""
    cases = 0
    for study in work.studies:
        for counted in _runs(study, Runs(study, index_sets)):
            names = {
                "study": study.name,
                "strategy": counted.strategy,
                **counted.run.seats._asdict(),
            }
            for system, tally in _deal(study, counted, work.batches).items():
                (batch, cut, count), sums = tally.by_batch()
                rows = {"case": cases + cut, "batch": batch, "count": count}
                yield "count_batches", pl.DataFrame(rows | dict(zip(SUMS, sums, strict=True)))
                (cut, count, result), rounds = tally.by_result()
                rows = {"case": cases + cut, "count": count, "rounds": rounds}
                case = {"system": system, "penetration": np.array(counted.penetrations)[cut]}
                seen = {"result": counted.run.results[result], "batch": work.batches[0]}
                yield "count_results", pl.DataFrame(names | rows | case | seen)
                cases += len(counted.penetrations)


def deal_and_count(work: Shard, files: Files) -> Frames:
    found = defaultdict(list)
    for table, rows in _parts(work, files.read("counting_index_sets")):
        found[table].append(rows)
    return {table: pl.concat(parts) for table, parts in found.items()}
