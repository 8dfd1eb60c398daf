"""One game's counting tables, put together from its batches."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import sqrt
from typing import Any

import numpy as np
import polars as pl

from oddsbook.blackjack.counting.count import Count, counts_before
from oddsbook.blackjack.counting.ruin import ruined_players
from oddsbook.blackjack.play import code_results
from oddsbook.blackjack.runs import Run
from oddsbook.blackjack.slices import Study
from oddsbook.tables.builders import Frames
from oddsbook.tables.builders.counting_case import Case
from oddsbook.tables.builders.counting_deal import study_runs
from oddsbook.tables.builders.errors import estimate
from oddsbook.tables.declarations import counting as tables
from oddsbook.tables.table import Row, Table

_CASE = ("system", "strategy", "penetration")
_FEWEST_PLAYERS, _MOST_PLAYERS = 20, 2000


def _ruin(study: Study, run: Run, case: Case, spread: int) -> Iterator[Row]:
    """Nothing, if the edge is so thin that too few players would finish in the rounds allowed."""
    bets = case.pooled.best_ramp(spread)
    outlook = case.pooled.outlook(bets)
    players = min(int(study.rounds / outlook.n0 / 2), _MOST_PLAYERS)
    if players < _FEWEST_PLAYERS:
        return
    bankroll = round(outlook.bankroll(0.4))
    goal, results = 3 * bankroll, code_results(study.rules)
    count = Count.of(study.systems[study.index_system], study.rules.decks)
    wins = (
        bets[np.searchsorted(case.steps[1:], counts_before(count, dealt), "right")]
        * results[dealt.code]
        for dealt in run.batch(study.seed, "ruin", 100 * study.rounds)
    )
    share = ruined_players(wins, players, bankroll, goal) / players
    risk = outlook.risk(bankroll, goal)
    luckier = replace(outlook, win=outlook.win + case.win_error(bets)).risk(bankroll, goal)
    error = sqrt(max(share * (1 - share), risk * (1 - risk)) / players)
    yield {
        "spread": spread,
        "bankroll": bankroll,
        "goal": goal,
        "players": players,
        **estimate("p_formula", risk, risk - luckier),
        **estimate("p_simulated", share, error),
    }


def _rows(rules: Any, study: Study, system: str, case: Case) -> Iterator[tuple[Table, Row]]:
    column = "running_count" if study.systems[system].imbalance else "true_count"
    for row in case.edges(column):
        yield tables.EDGES, row | {"variant": study.rules.variant}
    yield tables.LINES, case.line() | {"seed": study.seed}
    yield from ((tables.KELLY, row) for row in case.kelly())
    yield from ((tables.GROWTH, row) for row in case.growth())
    for spread in rules["spreads"]:
        bets = case.pooled.best_ramp(spread)
        yield tables.BETTING, case.betting(bets) | {"spread": spread}
        yield from ((tables.RAMPS, row | {"spread": spread}) for row in case.ramp(bets))
        for risk in rules["risks"]:
            bankroll = case.pooled.outlook(bets).bankroll(risk)
            yield tables.BANKROLLS, {"spread": spread, "risk": risk, "bankroll": bankroll}


def build(
    rules: Any,
    count_batches: pl.DataFrame,
    count_results: pl.DataFrame,
    counting_indices: pl.DataFrame,
) -> Frames:
    study = Study.model_validate(rules["study"])
    found: dict[Table, list[Row]] = defaultdict(list)
    for values, batches in count_batches.group_by(_CASE):
        where = dict(zip(_CASE, values, strict=True))
        case = Case(batches, count_results.filter(**where))
        rows = list(_rows(rules, study, where["system"], case))
        if (where["strategy"], where["penetration"]) == ("indices", max(study.penetrations)):
            run = study_runs(study, counting_indices)["indices"]
            rows += [(tables.RUIN, row) for row in _ruin(study, run, case, max(rules["spreads"]))]
        for table, row in rows:
            found[table].append({"game": study.game, **where, **row})
    return {
        table: pl.DataFrame(found[table], infer_schema_length=None) for table in tables.GAME_TABLES
    }
