"""The rows of a player who plays every round: of each case, and of one against another."""

from collections.abc import Iterator
from itertools import permutations
from math import hypot

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.core.estimates import Estimate, estimate, summed_up
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.simulated.one_round import Seats
from oddsbook.subjects.counting.engine.betting import Outlook
from oddsbook.subjects.counting.engine.simulated.by_count import Case
from oddsbook.subjects.counting.jobs.study import Study, Which

_KELLY_PARTS = (1.0, 0.5, 0.25)

#: What the tables call the parts of `Steps`.
STEP_PARTS = ("frequency", "win", "square")

Rows = Iterator[tuple[str, Row]]


def _columns(**figures: Estimate | Floats | None) -> Row:
    """Figures or their replicas, each with its standard error."""
    row: Row = {}
    for name, figure in figures.items():
        row |= estimate(name, summed_up(figure) if isinstance(figure, np.ndarray) else figure)
    return row


def _per_100(outlook: Outlook) -> Row:
    return _columns(win_per_100=100 * outlook.win, sd_per_100=10 * outlook.sd, score=outlook.score)


def start_count(count: Count) -> int | None:
    """Nothing, for a balanced system that starts at 0."""
    return None if count.balanced and not count.start else count.start // 2


def _edge_rows(study: Study, system: str, case: Case) -> Rows:
    count = study.count(system)
    column = "true_count" if count.balanced else "running_count"
    for at, figures in enumerate(case.by_count(case.sums)):
        where = {"true_count": None, "running_count": None, column: case.counts[at]}
        dealt = {"variant": study.rules.variant, "rounds": case.sums.rounds[at].sum()}
        yield "counting_edges", where | dealt | _columns(**figures._asdict())
    run = {"rounds": case.rounds, "seed": study.flat.seed}
    run |= _columns(rounds_per_shoe=case.rounds_per_shoe(study.flat.shoes))
    run["start_count"] = start_count(count)
    yield (
        "counting_lines",
        run | _columns(ev=case.flat().win, luck=case.luck(), **case.line()._asdict()),
    )


def _kelly_rows(case: Case) -> Rows:
    for count, (frequency, ev, sd), exact in zip(
        case.steps, case.by_count(case.pooled), case.kelly, strict=True
    ):
        error = hypot(ev.error, 2 * ev.value * sd.error / sd.value) / sd.value**2
        rough = Estimate(max(ev.value, 0) / sd.value**2, error)
        bets = _columns(kelly_approximate=rough, kelly_exact=rough._replace(value=exact))
        yield "counting_kelly", {"count": count} | _columns(frequency=frequency, ev=ev) | bets
    for part in _KELLY_PARTS:
        growth, halved = case.growth(part)
        per_100 = Estimate(100 * growth.value, 100 * growth.error)
        yield "counting_growth", {"kelly": part} | _columns(growth_per_100=per_100, p_halved=halved)


def _ramp_rows(case: Case, spread: int, risks: tuple[float, ...]) -> Rows:
    bets = case.best_ramp(spread)
    outlook, where = case.outlook(bets), {"spread": spread}
    more = _columns(mean_bet=case.mean_bet(bets), n0=outlook.n0)
    yield "counting_betting", where | _per_100(outlook) | more
    for bet, at in zip(*np.unique(bets, return_index=True), strict=True):
        yield "counting_ramps", where | {"bet": bet, "from_count": case.steps[at] if at else None}
    for risk in risks:
        yield (
            "counting_bankrolls",
            where | {"risk": risk} | _columns(bankroll=outlook.bankroll(risk)),
        )


def step_rows(case: Case) -> Iterator[Row]:
    counts, *parts = case.for_planner()
    for at, count in enumerate(counts):
        row = {"count": count}
        for name, part in zip(STEP_PARTS, parts, strict=True):
            row |= {name: part.amount[at], f"{name}_onward_se": part.onward_error[at]}
        yield row


def case_rows(
    study: Study, which: Which, case: Case, spreads: tuple[int, ...], risks: tuple[float, ...]
) -> Rows:
    rows = [*_edge_rows(study, which.system, case), *_kelly_rows(case)]
    rows += [("counting_steps", row) for row in step_rows(case)]
    for spread in spreads:
        rows += _ramp_rows(case, spread, risks)
    return ((table, which._asdict() | row) for table, row in rows)


def difference_rows(cases: dict[Which, Case], spreads: tuple[int, ...]) -> Rows:
    flat = {which: case.flat().win for which, case in cases.items()}
    for spread in spreads:
        best = {which: case.outlook(case.best_ramp(spread)) for which, case in cases.items()}
        for one, other in permutations(cases, 2):
            alike = one.system == other.system or one.strategy == other.strategy
            if alike and one.penetration == other.penetration:
                against = {"other_system": other.system, "other_strategy": other.strategy}
                gains = _columns(
                    ev_gain=flat[one] - flat[other],
                    win_gain=100 * (best[one].win - best[other].win),
                    score_gain=best[one].score - best[other].score,
                )
                yield "counting_differences", one._asdict() | {"spread": spread} | against | gains


def seat_rows(
    study: Study, which: Which, seats: Seats, case: Case, alone: Case, spreads: tuple[int, ...]
) -> Rows:
    flat, hands = case.flat(), seats.hands
    beyond = flat.variance - hands * alone.flat().variance
    row = which._asdict() | seats._asdict() | {"rounds": case.rounds}
    row |= _columns(
        rounds_per_shoe=case.rounds_per_shoe(study.shoes(seats)),
        ev=flat.win / hands,
        variance=flat.variance,
        covariance=beyond / (hands * (hands - 1)) if hands > 1 else None,
    )
    for spread in spreads:
        outlook, other = (each.outlook(each.best_ramp(spread)) for each in (case, alone))
        gain = _columns(score_gain=outlook.score - other.score)
        yield "counting_seats", row | {"spread": spread} | _per_100(outlook) | gain
