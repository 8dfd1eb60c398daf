"""`war.yaml`."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from oddsbook.core.grids import combinations, unlisted_usuals
from oddsbook.core.model import Model, OneOrMore, RuleFile, Seed, Whole, refuse
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.war.engine.game import (
    Cards,
    FaceDown,
    Jokers,
    ReturnOrder,
    Rules,
    Seconds,
    Short,
)

QUICK_GAMES = 1000

Games = Annotated[Whole, Field(ge=100, le=10**7)]


class Grid(Model):
    """A rule that is left out has its usual value."""

    cards: OneOrMore[Cards] | None = None
    jokers: OneOrMore[Jokers] | None = None
    face_down: OneOrMore[FaceDown] | None = None
    return_order: OneOrMore[ReturnOrder] | None = None
    short: OneOrMore[Short] | None = None


class WarFile(RuleFile):
    grid: Grid = Grid()
    usual: Rules = Rules()
    seconds: Seconds = Seconds()
    games: Games = 10_000
    seed: Seed = 1

    @model_validator(mode="after")
    def _usual_rules_are_played(self) -> Self:
        refuse(unlisted_usuals(self.grid, self.usual))
        return self

    def rule_sets(self) -> Iterator[Rules]:
        return (Rules(**rules) for rules in combinations(self.grid, self.usual))

    def quick(self) -> Self:
        return self.but(games=min(self.games, QUICK_GAMES))


RULES = RuleFiles(WarFile)
