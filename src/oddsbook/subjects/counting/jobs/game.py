"""The counting tables of some games, put together from their batches."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.engine.simulated.one_round import ALONE, Seats
from oddsbook.subjects.counting.engine.simulated.by_count import Case, Sums, case_from
from oddsbook.subjects.counting.jobs.case_rows import (
    Rows,
    case_rows,
    difference_rows,
    seat_rows,
)
from oddsbook.subjects.counting.jobs.study import Runs, Study, Which
from oddsbook.subjects.counting.jobs.trip_rows import trip_rows


@dataclass(frozen=True)
class Bets:
    studies: list[Study]
    spreads: tuple[int, ...]
    risks: tuple[float, ...]


def _case(batches: pl.DataFrame, by_result: pl.DataFrame) -> Case:
    results, places = np.unique(by_result["result"], return_inverse=True)
    sums = batches[Sums._fields].to_numpy().T
    return case_from(
        (batches["batch"].to_numpy(), batches["count"].to_numpy(), sums),
        (by_result["count"].to_numpy(), places, by_result["rounds"].to_numpy()),
        results,
    )


def cases_in(by_result: pl.DataFrame, batches: pl.DataFrame) -> Iterator[tuple[Seats, Which, Case]]:
    for (number,), rows in by_result.partition_by("case", as_dict=True).items():
        seats, which = Seats(*rows[Seats._fields].row(0)), Which(*rows[Which._fields].row(0))
        yield seats, which, _case(batches.filter(case=number), rows)


def _rows(work: Bets, study: Study, runs: Runs, found: list[tuple[Seats, Which, Case]]) -> Rows:
    alone = {which: case for seats, which, case in found if seats == ALONE}
    seated = {which for seats, which, _ in found if seats != ALONE}
    for which, case in alone.items():
        yield from case_rows(study, which, case, work.spreads, work.risks)
    for seats, which, case in found:
        if which in seated:
            yield from seat_rows(study, which, seats, case, alone[which], work.spreads)
    yield from difference_rows(alone, work.spreads)
    yield from trip_rows(study, runs, alone, max(work.spreads))


def work_out_bets(work: Bets, files: Files) -> Frames:
    by_result, batches = files.read("count_results"), files.read("count_batches")
    index_sets = files.read("counting_index_sets")
    found: dict[str, list[Row]] = defaultdict(list)
    for study in work.studies:
        cases, name = list(cases_in(by_result.filter(study=study.name), batches)), study.name
        for table, row in _rows(work, study, Runs(study, index_sets), cases):
            found[table].append({"study": name} | row)
    return framed(found)
