"""Some batches of the runs of some games: one shard of the simulation.

One run under the chart feeds the flat bettor, every system and every penetration. Each set of
index plays and each way to fill the table has a run of its own, from the same shoes.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

import numpy as np
import polars as pl

from oddsbook.core.catalogue import Frames
from oddsbook.core.jobs import Desk, Resources, job
from oddsbook.core.table import Table
from oddsbook.subjects.blackjack.engine.simulated.runs import Run
from oddsbook.subjects.blackjack.jobs.deal import FlatTally
from oddsbook.subjects.blackjack.rules.simulation import BATCHES
from oddsbook.subjects.blackjack.tables.simulated import BATCH_RESULTS
from oddsbook.subjects.counting.engine.simulated.tally import SUMS, CountTally
from oddsbook.subjects.counting.jobs.study import Runs, Study, megabytes_for
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC
from oddsbook.subjects.counting.tables import BY_VARIANT
from oddsbook.subjects.counting.tables.exact import INDEX_SETS
from oddsbook.subjects.counting.tables.simulated import COUNT_BATCHES, COUNT_RESULTS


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
    flat: FlatTally | None = None


def _runs(study: Study, runs: Runs) -> Iterator[_Counted]:
    basic = replace(runs.basic, cut=max(study.cuts((study.flat.penetration, *study.penetrations))))
    flat = FlatTally(study.flat, basic)
    yield _Counted(basic, BASIC, list(study.systems), study.penetrations, flat)
    for system, strategies in study.indexed.items():
        for strategy in strategies:
            yield _Counted(runs.indexed(system, strategy), strategy, [system], study.penetrations)
    [cut] = study.cuts((study.usual,))
    for seats in study.seats:
        # Several hands are played by the chart too, for their covariance.
        for strategy in (ALL_PLAYS,) if seats.others else (ALL_PLAYS, BASIC):
            run = basic if strategy == BASIC else runs.indexed(study.leading, strategy)
            seated = replace(run, seats=seats, cut=cut)
            yield _Counted(seated, strategy, [study.leading], (study.usual,))


def _deal(study: Study, counted: _Counted, batches: list[int]) -> dict[str, CountTally]:
    run, cuts = counted.run, study.cuts(counted.penetrations)
    tallies = {key: CountTally(study.count(key), cuts, run.results) for key in counted.systems}
    for batch in batches:
        for dealt in run.batch(study.flat.seed, batch, study.shoes(run.seats)):
            for tally in tallies.values():
                tally.add(dealt)
            if counted.flat:
                counted.flat.add(batch, dealt)
        for tally in tallies.values():
            tally.end_batch(batch)
    return tallies


def _parts(work: Shard, index_sets: pl.DataFrame) -> Iterator[tuple[Table, pl.DataFrame]]:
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
                yield COUNT_BATCHES, pl.DataFrame(rows | dict(zip(SUMS, sums, strict=True)))
                (cut, count, result), rounds = tally.by_result()
                rows = {"case": cases + cut, "count": count, "rounds": rounds}
                case = {"system": system, "penetration": np.array(counted.penetrations)[cut]}
                seen = {"result": counted.run.results[result], "batch": work.batches[0]}
                yield COUNT_RESULTS, pl.DataFrame(names | rows | case | seen)
                cases += len(counted.penetrations)
            if counted.flat:
                yield BATCH_RESULTS, counted.flat.rows()


def _resources(work: Shard) -> Resources:
    rounds = sum(study.rounds_in_all for study in work.studies) * len(work.batches) / BATCHES
    return Resources(megabytes_for(work.studies), minutes=60 * ceil(rounds / 2e9))


@job(
    "counting_deal",
    message="Dealing and counting",
    reads=[BY_VARIANT[INDEX_SETS]],
    writes=[BATCH_RESULTS, COUNT_BATCHES, COUNT_RESULTS],
    resources=_resources,
)
def deal_and_count(work: Shard, desk: Desk) -> Frames:
    found = defaultdict(list)
    for table, rows in _parts(work, desk.read(BY_VARIANT[INDEX_SETS])):
        found[table].append(rows)
    # Games that differ only in how they are studied have the same flat bets.
    frames = {table: pl.concat(parts) for table, parts in found.items()}
    return frames | {BATCH_RESULTS: frames[BATCH_RESULTS].unique()}
