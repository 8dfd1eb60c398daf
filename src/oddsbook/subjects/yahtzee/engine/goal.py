"""What a throw must show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from oddsbook.core.model import (
    Aliased,
    Listed,
    Named,
    RuleError,
    Whole,
)

#: Of the dice in a turn of Yahtzee.
FACES = range(1, 7)

Count = Annotated[Whole, Field(ge=2, le=20)]
Face = Annotated[Whole, Field(ge=FACES[0], le=FACES[-1])]


class Pattern(Named):
    """Groups of at least so many `alike`, each of another face; or a `run` of so many faces."""

    alike: Annotated[Listed[Count], Field(min_length=1)] | None = None
    run: Count | None = None
    face: Face | None = None

    @property
    def groups(self) -> list[int]:
        return sorted(self.alike or (), reverse=True)

    def fits(self, dice: int, sides: int) -> bool:
        """Whether these dice can meet it at all."""
        faces = self.face or self.run or len(self.groups)
        return (self.run or sum(self.groups)) <= dice and faces <= sides

    def is_met_by_groups(self, sizes: Sequence[int]) -> bool:
        """For dice that fall into groups of these sizes, largest first."""
        padded = (*sizes, *[0] * len(self.groups))
        return all(size >= least for size, least in zip(padded, self.groups, strict=False))

    def is_met_by(self, dice: Iterable[int]) -> bool:
        shown = Counter(die for die in dice if self.face in (None, die))
        if self.run:
            return any(shown.keys() >= set(range(low, low + self.run)) for low in shown)
        return self.is_met_by_groups(sorted(shown.values(), reverse=True))


class Goal(Aliased, Pattern):
    """With a `face`, so many alike must all show that face."""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if (self.alike is None) == (self.run is None):
            raise ValueError("give either 'alike' or 'run'")
        if self.face and len(self.groups) != 1:
            raise RuleError("a named face goes with one number under 'alike'", "face")
        return self
