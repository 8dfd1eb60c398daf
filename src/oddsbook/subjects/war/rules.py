"""`war.yaml`."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from oddsbook.core.model import Model, OneOrMore, RuleError, RuleFile, Seed, Whole, refuse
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

    def _choices(self) -> dict[str, Sequence[Any]]:
        return {rule: getattr(self.grid, rule) or [usual] for rule, usual in self.usual}

    @model_validator(mode="after")
    def _usual_rules_are_played(self) -> Self:
        choices = self._choices()
        refuse(
            RuleError(f"lacks {usual}, which 'usual' has: add it, or change that", "grid", rule)
            for rule, usual in self.usual
            if usual not in choices[rule]
        )
        return self

    def rule_sets(self) -> Iterator[Rules]:
        choices = self._choices()
        for values in product(*choices.values()):
            yield Rules(**dict(zip(choices, values, strict=True)))

    def quick(self) -> Self:
        return self.but(games=min(self.games, QUICK_GAMES))


RULES = RuleFiles(WarFile)
