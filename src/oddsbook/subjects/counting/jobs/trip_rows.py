"""The rows that take more dealing, once the counts and the ramps are known."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from oddsbook.core.estimates import estimate
from oddsbook.core.table import Row
from oddsbook.subjects.counting.engine.exact.depths import fresh_true_count, thresholds
from oddsbook.subjects.counting.engine.simulated.by_count import Case
from oddsbook.subjects.counting.engine.simulated.ruin import (
    Experiment,
    carry_out,
    on_a_trip,
    until_a_goal,
)
from oddsbook.subjects.counting.engine.simulated.sitting_out import BATCHES, EntryTally
from oddsbook.subjects.counting.engine.trip import Entry, Plan, Shares, best_bets, played_at
from oddsbook.subjects.counting.jobs.case_rows import Rows
from oddsbook.subjects.counting.jobs.study import Runs, Study, Which
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC

#: In a batch for `ENTRIES`, whose errors matter far less than those of the win.
_MOST_SHOES = 20_000
#: The rounds of a short visit, an evening and a week away, each with the risk that is checked.
_TRIP_RISKS = {200: 0.01, 400: 0.1, 4000: 0.1}
#: Ruin is checked over as many rounds as a run has, up to these. A long run gives it this share.
_RUIN_ROUNDS, _RUIN_SHARE = 4_000_000, 4


def entries_of(
    study: Study, runs: Runs, cases: dict[Which, Case]
) -> dict[Which, dict[Entry, Shares]]:
    """For each system and penetration under the chart."""
    basic = {which: case for which, case in cases.items() if which.strategy == BASIC}
    tallies = {
        system: EntryTally(
            study.count(system),
            study.cuts(study.penetrations),
            np.hstack([case.steps for which, case in basic.items() if which.system == system]),
        )
        for system in study.systems
    }
    for batch in range(BATCHES):
        shoes = min(-(-study.flat.shoes // 2), _MOST_SHOES)
        for dealt in runs.basic.batch(study.flat.seed, batch, shoes):
            for tally in tallies.values():
                tally.add(batch, dealt)
    return {
        which: tallies[which.system].shares(study.penetrations.index(which.penetration), case.steps)
        for which, case in basic.items()
    }


def entry_rows(entries: dict[Which, dict[Entry, Shares]]) -> Iterator[Row]:
    for (system, _, penetration), by_entry in entries.items():
        for entry, shares in by_entry.items():
            where = {"system": system, "penetration": penetration, **entry._asdict()}
            for count, share in shares.items():
                yield where | {"count": count} | estimate("played", share)


def _ruined(experiment: Experiment) -> Row:
    row = {"bankroll": experiment.limits.bankroll, "players": experiment.players}
    return (
        row
        | estimate("p_formula", experiment.formula)
        | estimate("p_simulated", experiment.simulated)
    )


def _ruin_rows(
    study: Study, runs: Runs, case: Case, shares: dict[Entry, Shares], spread: int
) -> Rows:
    """Of one who plays every round, one who sits out negative counts, and a back-counter."""
    steps, trips = case.for_planner(), []
    rounds = max(min(study.flat.rounds, _RUIN_ROUNDS), study.flat.rounds // _RUIN_SHARE)
    per_shoe = case.rounds_per_shoe(study.flat.shoes).value
    system = study.count(study.leading)
    even, *rising = (at for at in thresholds(system).tolist() if at >= fresh_true_count(system))
    entries = Entry(), Entry(even, even), Entry(max(rising[:2]), even)
    for entry, length in product(entries, _TRIP_RISKS):
        played = played_at(steps.counts, entry, shares.get(entry, {}))
        if played.share.any():
            plan = Plan(steps, played, best_bets(steps, played, spread), per_shoe)
            trips.append(on_a_trip(plan, entry, length, _TRIP_RISKS[length], rounds))
    endless = until_a_goal(case, spread, rounds)
    run = runs.indexed(study.leading, ALL_PLAYS)
    carry_out([*trips, endless] if endless else trips, run, case, study.flat.seed)
    for trip in trips:
        yield (
            "counting_trips",
            trip.entry._asdict() | {"rounds": trip.limits.rounds} | _ruined(trip),
        )
    if endless:
        yield "counting_ruin", {"goal": endless.limits.goal} | _ruined(endless)


def trip_rows(study: Study, runs: Runs, cases: dict[Which, Case], spread: int) -> Rows:
    entries = entries_of(study, runs, cases)
    yield from (("counting_entries", row) for row in entry_rows(entries))
    if study.checks_ruin:
        which = Which(study.leading, ALL_PLAYS, max(study.penetrations))
        shares_of = entries[which._replace(strategy=BASIC)]
        for table, row in _ruin_rows(study, runs, cases[which], shares_of, spread):
            yield table, which._asdict() | {"spread": spread} | row
