"""Card counting in `oddsbook.api`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from oddsbook.core.calls import checked, chosen, rules_in
from oddsbook.core.estimates import Estimate, summed_up
from oddsbook.core.model import Seed
from oddsbook.core.rulefiles.reader import plain_faults
from oddsbook.subjects.blackjack.api import Rules
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.hands import RANK_NAMES
from oddsbook.subjects.blackjack.engine.simulated.runs import Run, shoes_in_a_batch
from oddsbook.subjects.blackjack.rules import Penetration, why_uncounted
from oddsbook.subjects.blackjack.rules.simulation import BATCHES
from oddsbook.subjects.counting.engine.exact.average_shoes import AverageShoes
from oddsbook.subjects.counting.engine.exact.cards import indexed_strategy
from oddsbook.subjects.counting.engine.exact.indices import (
    IndexPlay,
    Indices,
    best_few,
    best_indices,
    index_plays,
)
from oddsbook.subjects.counting.engine.simulated.by_count import AtCount, Case, case_of
from oddsbook.subjects.counting.engine.simulated.tally import CountTally
from oddsbook.subjects.counting.engine.tags import Tags
from oddsbook.subjects.counting.rules import CountingFile, System
from oddsbook.subjects.counting.rules.index_sets import BASIC, BEST_PLAYS


@dataclass(frozen=True)
class Departure:
    """An index play: what to do with a hand at or above a count, and what to do below it."""

    hand: str
    upcard: str
    index: int
    at_or_above: str
    below: str
    #: Per round, at a flat bet.
    gain: float


@dataclass(frozen=True)
class CountedGame:
    """What a counter makes of one table. Each `Estimate` is a value and its standard error."""

    rounds: int
    #: Whether the counts are true counts. Otherwise they are running counts.
    balanced: bool
    #: The running count of a fresh shoe.
    start_count: float
    #: The lowest and the highest take in the rare counts beyond them.
    by_count: dict[int, AtCount]
    indices: list[Departure]
    #: The units to bet at each of those counts.
    ramp: dict[int, int]
    win_per_100: Estimate
    sd_per_100: Estimate
    score: Estimate
    n0: Estimate


def _tags(system: str | Sequence[float]) -> Tags:
    if isinstance(system, str):
        return chosen(
            "system", system.lower(), rules_in(None, "counting", CountingFile).systems
        ).tags
    with plain_faults():
        return System(name="own", tags=tuple(system)).tags


def _plays(rules: Rules, player: BasicPlayer, count: Count, strategy: str) -> list[IndexPlay]:
    if strategy == BASIC:
        return []
    shoes = AverageShoes(count, player)
    choices = shoes.choices(rules)
    indices = best_indices(choices, shoes.counts)
    if strategy == BEST_PLAYS:
        indices = best_few(indices, choices, shoes.counts)
    return index_plays(indices, choices, shoes.counts)


def _counted(case: Case, count: Count, plays: list[IndexPlay], spread: int) -> CountedGame:
    bets, counts = case.best_ramp(spread), case.steps.tolist()
    outlook = case.outlook(bets)
    by_count = np.array(case.by_count(case.pooled)).tolist()
    return CountedGame(
        rounds=int(case.rounds),
        balanced=count.balanced,
        start_count=count.start / 2,
        by_count={
            at: AtCount(*map(Estimate._make, row)) for at, row in zip(counts, by_count, strict=True)
        },
        indices=[
            Departure(p.hand, RANK_NAMES[p.upcard], p.from_count, p.at_or_above, p.below, p.gain)
            for p in plays
        ],
        ramp=dict(zip(counts, bets.tolist(), strict=True)),
        win_per_100=summed_up(100 * outlook.win),
        sd_per_100=summed_up(10 * outlook.sd),
        score=summed_up(outlook.score),
        n0=summed_up(outlook.n0),
    )


@checked
def count_cards(
    rules: Rules,
    penetration: Penetration = 0.75,
    *,
    system: str | Sequence[float] = "hi-lo",
    strategy: Literal["basic", "best", "indices"] = "indices",
    spread: Annotated[int, Field(ge=1, le=100)] = 12,
    rounds: Annotated[int, Field(ge=20_000, le=10**13)] = 50_000_000,
    seed: Seed = 1,
    progress: Callable[[float], object] | None = None,
) -> CountedGame:
    """Simulate a counter who plays every round, with the best ramp from 1 to `spread` units.

    A `system` is a key of the shipped `counting.yaml`, or ten tags with the ace's first. `progress`
    is called with the share of the run that is done.
    """
    if fault := why_uncounted(rules):
        raise ValueError(fault)
    player, count = BasicPlayer.at(rules), Count.of(_tags(system), rules.decks, rules.deck)
    plays, chart = _plays(rules, player, count, strategy), player.strategy(rules)
    run = Run.basic(rules, penetration, chart)
    run = replace(run, indexed=indexed_strategy(chart, count, Indices.of(plays)))
    tally, shoes = (
        CountTally(count, [run.cut], run.results),
        shoes_in_a_batch(rules, penetration, rounds),
    )
    for batch in range(BATCHES):
        for dealt in run.batch(seed, batch, shoes):
            tally.add(dealt)
        tally.end_batch(batch)
        if progress:
            progress((batch + 1) / BATCHES)
    return _counted(case_of(tally), count, plays, spread)
