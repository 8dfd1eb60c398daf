"""`counting.yaml`: the count systems, and the bets that are tried with them."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from oddsbook.core.model import (
    ByNumber,
    Model,
    Named,
    OneOrMore,
    RuleError,
    RuleFile,
    Slug,
    Whole,
    refuse,
    suggestion,
)
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.blackjack.rules.simulation import MOST_SEATS
from oddsbook.subjects.counting.engine.tags import imbalance
from oddsbook.subjects.counting.rules.index_sets import BASIC, BUILT_IN, IndexSet


class System(Named):
    """What each card adds to the count: the ace first, then 2 to 10."""

    tags: Annotated[
        tuple[Annotated[float, Field(ge=-5, le=5, multiple_of=0.5)], ...],
        Field(min_length=10, max_length=10),
    ]

    @model_validator(mode="after")
    def _tells_cards_apart(self) -> Self:
        if len(set(self.tags)) == 1:
            raise RuleError("the tags are all the same, so this counts nothing", "tags")
        return self


def _can_lead(key: str, info: ValidationInfo) -> str:
    if systems := info.data.get("systems"):
        if key not in systems:
            raise ValueError(f"no such system; {suggestion(key, list(systems))}")
        if imbalance(systems[key].tags):
            raise ValueError("the pages lead with true counts, which need a balanced system")
    return key


def _finite(rules: Rules) -> Rules:
    if rules.infinite:
        raise RuleError("no card can leave an infinite shoe", "decks")
    return rules


class Seating(Model):
    """What a game that is studied deeply is also dealt with, each on its own."""

    others: OneOrMore[Annotated[Whole, Field(ge=1, lt=MOST_SEATS)]] = (2, 5)
    hands: OneOrMore[Annotated[Whole, Field(ge=2, le=3)]] = (2, 3)


class AnyTable(Model):
    """Counting at every classic rule set, from one simulated game for each number of decks."""

    #: The leading system, unless given.
    systems: OneOrMore[Slug] | None = None
    #: Those games' runs are so many times as long as blackjack's `simulation.rounds`.
    rounds_factor: Annotated[float, Field(ge=1, le=10)] = 4


class CountingFile(RuleFile):
    systems: Annotated[dict[Slug, System], Field(min_length=1, max_length=30)]
    index_system: Annotated[Slug, AfterValidator(_can_lead)]
    index_sets: Annotated[dict[Slug, IndexSet], Field(max_length=10)] = {}  # noqa: RUF012
    spreads: OneOrMore[Annotated[Whole, Field(ge=2, le=100)]] = (4, 8, 12, 16)
    risks: OneOrMore[Annotated[float, Field(gt=0, lt=1)]] = (0.01, 0.05, 0.135)
    removal: OneOrMore[Annotated[Rules, AfterValidator(_finite)]] = (
        Rules(decks=1, double_after_split=False),
    )

    seats: Seating = Seating()
    any_table: AnyTable = AnyTable()
    #: Rounds an hour, by the number of players.
    pace: ByNumber[Annotated[Whole, Field(ge=1, le=2000)]] = {}  # noqa: RUF012

    @model_validator(mode="after")
    def _names_fit(self) -> Self:
        refuse(self._misnamed())
        return self

    def _misnamed(self) -> Iterator[RuleError]:
        for key, listed in self.index_sets.items():
            if key in (BASIC, *BUILT_IN):
                yield RuleError("every book has a strategy of this name", "index_sets", key)
            if listed.system and listed.system not in self.systems:
                hint = suggestion(listed.system, list(self.systems))
                yield RuleError(f"no such system; {hint}", "index_sets", key, "system")
        for key in self.any_table.systems or ():
            if key not in self.systems:
                hint = suggestion(key, list(self.systems))
                yield RuleError(f"no such system as {key!r}; {hint}", "any_table", "systems")
        for players in self.pace:
            if not 1 <= players <= MOST_SEATS:
                yield RuleError(f"a table has 1 to {MOST_SEATS} players", "pace", players)

    def quick(self) -> Self:
        return self.but(removal=self.removal[:1])


RULES = RuleFiles(CountingFile, needs=("blackjack",))
