"""The slice that the jobs of one counted game share."""

import hashlib
from dataclasses import dataclass, replace
from typing import NamedTuple

import polars as pl

from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.hands import rank_of
from oddsbook.subjects.blackjack.engine.simulated.one_round import ALONE, Seats
from oddsbook.subjects.blackjack.engine.simulated.runs import Run, cards_before_cut
from oddsbook.subjects.blackjack.jobs.deal import FlatRun, player_at
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.counting.engine.exact.cards import indexed_strategy
from oddsbook.subjects.counting.engine.exact.indices import IndexPlay, Indices
from oddsbook.subjects.counting.engine.tags import Tags

#: A table with more seats than one is dealt this share of the shoes.
_SEATED_SHARE = 4


class Which(NamedTuple):
    """One case of a study."""

    system: str
    strategy: str
    penetration: float


@dataclass(frozen=True)
class Study:
    #: The game at its own penetration, whose shoes are the ones that are counted.
    flat: FlatRun
    penetrations: tuple[float, ...]
    systems: dict[str, Tags]
    leading: str
    #: The strategies beyond the chart, for each system that has any.
    indexed: dict[str, tuple[str, ...]]
    seats: tuple[Seats, ...]
    checks_ruin: bool

    @property
    def rules(self) -> Rules:
        return self.flat.rules

    @property
    def name(self) -> str:
        studied = (
            self.flat.penetration,
            self.flat.rounds,
            self.penetrations,
            list(self.systems),
            self.seats,
        )
        digest = hashlib.sha256(repr((*studied, self.checks_ruin)).encode()).hexdigest()[:8]
        return f"{self.rules.variant}.{digest}"

    @property
    def usual(self) -> float:
        """The penetration that is nearest to the game's own."""
        return min(self.penetrations, key=lambda each: abs(each - self.flat.penetration))

    @property
    def rounds_in_all(self) -> float:
        """About how many its runs have together."""
        runs = 1 + sum(map(len, self.indexed.values())) + len(self.seats) / 2
        return runs * max(max(self.penetrations) / self.flat.penetration, 1) * self.flat.rounds

    def cuts(self, penetrations: tuple[float, ...]) -> list[int]:
        return [cards_before_cut(self.rules, each) for each in penetrations]

    def count(self, system: str) -> Count:
        return Count.of(self.systems[system], self.rules.decks, self.rules.deck)

    def shoes(self, seats: Seats) -> int:
        """In each batch."""
        return self.flat.shoes if seats == ALONE else -(-self.flat.shoes // _SEATED_SHARE)


class Runs:
    """A study's runs, from the rows of `counting_index_sets`."""

    def __init__(self, study: Study, index_sets: pl.DataFrame) -> None:
        self._study, game = study, study.rules
        self._plays = index_sets.filter(variant=game.variant)
        self._chart = player_at(game).strategy(game)
        #: Under the chart, to the deepest penetration.
        self.basic = Run.basic(game, max(study.penetrations), self._chart)

    def indexed(self, system: str, strategy: str) -> Run:
        rows = self._plays.filter(system=system, strategy=strategy).with_columns(
            from_count=pl.coalesce("true_count", "running_count")
        )
        plays = [
            IndexPlay(**row)._replace(upcard=rank_of(row["upcard"]))
            for row in rows.select(IndexPlay._fields).to_dicts()
        ]
        indexed = indexed_strategy(self._chart, self._study.count(system), Indices.of(plays))
        return replace(self.basic, indexed=indexed)
