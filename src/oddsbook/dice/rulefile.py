"""`dice.yaml`: the named dice, and which rolls the book lists."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from oddsbook.dice.die import Die, check_roll
from oddsbook.dice.notation import MOST_DICE, read_roll
from oddsbook.dice.roll import Roll
from oddsbook.model import Choice, Model, OneOrMore, RuleError, RuleFile, Slug, Text, Whole, refuse

MOST_ROLLS = 50_000
QUICK_DICE = 3


def _spelled_out(value: Any) -> Any:
    """A range such as 1-12 stands for all its numbers."""
    if isinstance(value, str) and (
        ends := re.fullmatch(r"(\d{1,4})\s*(?:-|\.\.)\s*(\d{1,4})", value)
    ):
        first, last = map(int, ends.groups())
        if first > last:
            raise ValueError("a range runs from low to high")
        return [str(number) for number in range(first, last + 1)]
    return value


class Keep(Choice):
    HIGHEST = "highest"
    LOWEST = "lowest"


class Family(Model):
    """Every number of `dice` with each of the `sides`, the `modifiers` and the ways to `keep`."""

    dice: Annotated[
        OneOrMore[Annotated[Whole, Field(ge=1, le=MOST_DICE)]], BeforeValidator(_spelled_out)
    ]
    sides: Annotated[OneOrMore[Text], BeforeValidator(_spelled_out)]
    modifiers: OneOrMore[Text] | None = None
    keep: OneOrMore[Keep] | None = None
    pages: bool = False

    @property
    def size(self) -> int:
        pools = (
            len(self.keep) * sum(count - 1 for count in self.dice) if self.keep else len(self.dice)
        )
        return pools * len(self.sides) * len(self.modifiers or [""])

    def spellings(self) -> Iterator[str]:
        for count, sides, modifier in product(self.dice, self.sides, self.modifiers or [""]):
            die = sides if re.fullmatch(r"-?[\d.,]+|[%fF]|\[.*", sides) else f"[{sides}]"
            keeps = [f"k{end[0]}{kept}" for end in self.keep or () for kept in range(1, count)]
            yield from (f"{count}d{die}{modifier}{keep}" for keep in (keeps if self.keep else [""]))


def _bare(value: Any) -> Any:
    return {"roll": value} if isinstance(value, str) else value


class Single(Model):
    """A roll with a page, and perhaps a name that the search knows it by."""

    roll: Text
    name: Text | None = None
    name_en: Text | None = None
    name_pl: Text | None = None


class Entry(NamedTuple):
    page: bool
    single: Single | None


class DiceFile(RuleFile):
    dice: dict[Slug, Die] = {}  # noqa: RUF012 (pydantic copies defaults)
    families: OneOrMore[Family] | None = None
    rolls: OneOrMore[Annotated[Single, BeforeValidator(_bare)]] | None = None

    def entries(self) -> dict[Roll, Entry]:
        found: dict[Roll, Entry] = {}
        for family in sorted(self.families or (), key=lambda family: family.pages):
            found |= {read_roll(text): Entry(family.pages, None) for text in family.spellings()}
        return found | {read_roll(single.roll): Entry(True, single) for single in self.rolls or ()}

    def _faults(self) -> Iterator[RuleError]:
        groups = [(f.spellings(), "families", n) for n, f in enumerate(self.families or ())]
        groups += [(iter([each.roll]), "rolls", n) for n, each in enumerate(self.rolls or ())]
        for spellings, key, number in groups:
            try:
                for text in spellings:
                    check_roll(read_roll(text), self.dice)
            except ValueError as error:
                yield RuleError(str(error), key, number)

    @model_validator(mode="after")
    def _every_roll_can_be_listed(self) -> Self:
        count = sum(family.size for family in self.families or ()) + len(self.rolls or ())
        if not 0 < count <= MOST_ROLLS:
            raise RuleError(
                f"list 1 to {MOST_ROLLS:,} rolls here or under 'rolls', not {count:,}", "families"
            )
        refuse(self._faults())
        return self

    def quick(self) -> Self:
        small = (f.model_copy(update={"dice": f.dice[:QUICK_DICE]}) for f in self.families or ())
        return self.model_copy(update={"families": tuple(dict.fromkeys(small)) or None})
