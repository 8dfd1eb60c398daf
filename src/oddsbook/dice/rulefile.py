"""`dice.yaml`: which rolls the book lists."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field

from oddsbook.model import Model, OneOrMore, RuleFile, Whole

MOST_DICE = 200
MOST_SIDES = 1000
QUICK_DICE = 3


def _spelled_out(value: Any) -> Any:
    """A range such as 1-12 stands for all its numbers."""
    if isinstance(value, str) and (
        ends := re.fullmatch(r"(\d{1,4})\s*(?:-|\.\.)\s*(\d{1,4})", value)
    ):
        first, last = map(int, ends.groups())
        if first > last:
            raise ValueError("a range runs from low to high")
        return list(range(first, last + 1))
    return value


class Family(Model):
    """Every number of `dice` with every number of `sides`."""

    dice: Annotated[
        OneOrMore[Annotated[Whole, Field(ge=1, le=MOST_DICE)]], BeforeValidator(_spelled_out)
    ]
    sides: Annotated[
        OneOrMore[Annotated[Whole, Field(ge=2, le=MOST_SIDES)]], BeforeValidator(_spelled_out)
    ]


class DiceFile(RuleFile):
    families: OneOrMore[Family]

    def sums(self) -> list[tuple[int, int]]:
        """Each roll as (dice, sides)."""
        return sorted({(n, s) for each in self.families for n in each.dice for s in each.sides})

    def quick(self) -> Self:
        small = [Family(dice=f.dice[:QUICK_DICE], sides=f.sides) for f in self.families]
        return self.model_copy(update={"families": tuple(dict.fromkeys(small))})
