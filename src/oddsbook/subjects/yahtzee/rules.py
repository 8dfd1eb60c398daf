"""`yahtzee.yaml`."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from oddsbook.core.model import (
    Model,
    OneOrMore,
    RuleError,
    RuleFile,
    Slug,
    Whole,
    refuse,
)
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.yahtzee.engine.card import Card
from oddsbook.subjects.yahtzee.engine.goal import FACES, Count, Goal

Sides = Annotated[Whole, Field(ge=2, le=100)]
TurnDice = Annotated[Whole, Field(ge=2, le=6)]
Rolls = Annotated[Whole, Field(ge=2, le=6)]


class Pools(Model):
    most_dice: Count = 10
    sides: OneOrMore[Sides] = (6,)
    most_tries: Annotated[Whole, Field(ge=1, le=10)] = 3


class YahtzeeFile(RuleFile):
    dice: TurnDice = 5
    rolls: Rolls = 3
    pools: Pools = Pools()
    goals: dict[Slug, Goal]
    #: The first is the usual one.
    cards: Annotated[dict[Slug, Card], Field(max_length=20)] = {}  # noqa: RUF012 (pydantic copies defaults)

    @model_validator(mode="after")
    def _cards_suit_the_dice(self) -> Self:
        refuse(
            RuleError(str(fault), "cards", key, *fault.path)
            for key, card in self.cards.items()
            for fault in card.faults(self.dice, len(FACES))
        )
        return self

    @model_validator(mode="after")
    def _has_something_to_show(self) -> Self:
        if not self.turn_goals():
            raise RuleError(f"give a goal that {self.dice} dice can meet", "goals")
        if not any(
            goal.fits(self.pools.most_dice, min(self.pools.sides)) for goal in self.goals.values()
        ):
            raise RuleError("some of these pools can meet no goal", "pools")
        return self

    def turn_goals(self) -> dict[str, Goal]:
        return {key: goal for key, goal in self.goals.items() if goal.fits(self.dice, len(FACES))}

    def only_goals(self) -> Self:
        """Without the cards, and without any names."""
        goals = {key: goal.unlabelled().but(also=None) for key, goal in self.goals.items()}
        return self.but(goals=goals, cards={})

    def quick(self) -> Self:
        return self.but(cards=dict(list(self.cards.items())[:1]))


RULES = RuleFiles(YahtzeeFile)
