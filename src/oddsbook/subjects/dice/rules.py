"""`dice.yaml`: the named dice, and which rolls the book lists."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from oddsbook.core.model import (
    Choice,
    Model,
    OneOrMore,
    OrWritten,
    RuleError,
    RuleFile,
    Slug,
    Text,
    Whole,
    refuse,
)
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.dice.engine.addresses import slug
from oddsbook.subjects.dice.engine.die import Die, NamedDice
from oddsbook.subjects.dice.engine.faults import MOST_DICE, MOST_LETTERS, MOST_SIDES
from oddsbook.subjects.dice.engine.listing import check_listable, table_size
from oddsbook.subjects.dice.engine.modifiers import Dialect
from oddsbook.subjects.dice.engine.notation import read_listed, read_roll
from oddsbook.subjects.dice.engine.roll import Roll

MOST_ROLLS = 50_000
MOST_ROWS = 5_000_000
QUICK_DICE = 3


def _spelled_out(given: Any) -> list[Any]:
    """A range such as 1-12 stands for all its numbers."""
    values = []
    for value in given if isinstance(given, list | tuple) else [given]:
        if not (ends := re.fullmatch(r"(\d{1,4})\s*(?:[-–]|\.\.)\s*(\d{1,4})", str(value))):
            values.append(value)
        elif int(ends[1]) <= int(ends[2]) and len(values) < MOST_SIDES:
            values += map(str, range(int(ends[1]), int(ends[2]) + 1))
        else:
            raise ValueError(f"a range runs from low to high, up to {MOST_SIDES:,} numbers in all")
    return values


def _not_a_usual_die(name: str) -> str:
    if name == "f" or name.isdecimal():
        raise ValueError(f"d{name} is a die already: choose another name")
    return name


_RANGES = OrWritten(lambda _: {"type": ["string", "integer", "array"]})


def _starts_with_no_digit(modifier: str) -> str:
    if modifier[0].isdigit():
        raise ValueError(f"{modifier} would run into the number of sides: write +{modifier}")
    return modifier


class Keep(Choice):
    HIGHEST = "highest"
    LOWEST = "lowest"


class Family(Model):
    """Every number of `dice` with each of the `sides`, the `modifiers` and the ways to `keep`."""

    dice: Annotated[
        OneOrMore[Annotated[Whole, Field(ge=1, le=MOST_DICE)]],
        BeforeValidator(_spelled_out),
        _RANGES,
    ]
    sides: Annotated[OneOrMore[Text], BeforeValidator(_spelled_out), _RANGES]
    modifiers: OneOrMore[Annotated[Text, AfterValidator(_starts_with_no_digit)]] | None = None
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
            die = sides if re.fullmatch(r"-?[\d.,]+|[%fF]|[\[{].*", sides) else f"[{sides}]"
            keeps = [f"k{end[0]}{kept}" for end in self.keep or () for kept in range(1, count)]
            # A keep belongs to these dice, and so goes before any term that the modifier adds.
            own, *added = re.split(r"(?<![or<>=≤≥\s])(\s*[+−-].*)", modifier, flags=re.IGNORECASE)
            for keep in keeps if self.keep else [""]:
                yield f"{count}d{die}{own}{keep}{''.join(added)}"


def _bare(value: Any) -> Any:
    return {"roll": value} if isinstance(value, str) else value


class Single(Model):
    """A roll with a page, and perhaps a name that the search knows it by.

    A question is listed as the roll that gives 1 if it holds, and else 0.
    """

    roll: Annotated[str, Field(min_length=1, max_length=MOST_LETTERS)]
    dialect: Dialect = Dialect.ODDSBOOK
    name: Text | None = None
    name_en: Text | None = None
    name_pl: Text | None = None

    @property
    def read(self) -> Roll:
        return read_listed(self.roll, self.dialect)


_Listed = Annotated[Single, BeforeValidator(_bare), OrWritten(lambda _: {"type": "string"})]


def _roll_fault(spellings: Iterable[str], info: ValidationInfo) -> str | None:
    """A named die can be checked only if the file's `dice` have no faults of their own."""
    try:
        for text in spellings:
            roll = read_roll(text)
            if "dice" in info.data or "[" not in text:
                check_listable(roll, info.data.get("dice", {}))
    except ValueError as error:
        return str(error)
    return None


def _rows_fault(spellings: Iterable[str], dice: NamedDice) -> str | None:
    """Stops at the first roll past the limit. Any other fault is left to its own check."""
    seen, rows = set(), 0
    for text in spellings:
        with suppress(ValueError):
            if (roll := read_roll(text)) not in seen:
                seen.add(roll)
                rows += table_size(roll, dice)
        if rows > MOST_ROWS:
            return f"by {text} the table is over the limit of {MOST_ROWS:,} rows: list fewer rolls"
    return None


def _can_be_listed(single: Single, info: ValidationInfo) -> Single:
    if fault := _roll_fault([str(single.read)], info):
        raise ValueError(fault)
    return single


def _can_all_be_listed(families: tuple[Family, ...], info: ValidationInfo) -> tuple[Family, ...]:
    if (count := sum(family.size for family in families)) > MOST_ROLLS:
        raise ValueError(f"these make {count:,} rolls, and the limit is {MOST_ROLLS:,}")
    spellings = (text for family in families for text in family.spellings())
    if fault := _rows_fault(spellings, info.data.get("dice", {})):
        raise ValueError(fault)
    faults = (_roll_fault(family.spellings(), info) for family in families)
    refuse(RuleError(fault, at) for at, fault in enumerate(faults) if fault)
    return families


class Entry(NamedTuple):
    page: bool
    single: Single | None


class NamedDiceFile(RuleFile):
    """The file for its named dice alone, without the time that it takes to check its rolls."""

    dice: dict[Annotated[Slug, AfterValidator(_not_a_usual_die)], Die] = {}  # noqa: RUF012
    families: Any = None
    rolls: Any = None


class DiceFile(NamedDiceFile):
    families: Annotated[OneOrMore[Family], AfterValidator(_can_all_be_listed)] | None = None
    rolls: OneOrMore[Annotated[_Listed, AfterValidator(_can_be_listed)]] | None = None

    def entries(self) -> dict[Roll, Entry]:
        found: dict[Roll, Entry] = {}
        for family in sorted(self.families or (), key=lambda family: family.pages):
            found |= {read_roll(text): Entry(family.pages, None) for text in family.spellings()}
        return found | {single.read: Entry(True, single) for single in self.rolls or ()}

    @model_validator(mode="after")
    def _lists_rolls_once(self) -> Self:
        if not self.rolls and not any(family.size for family in self.families or ()):
            raise RuleError("list at least one roll here or under 'rolls'", "families")
        by_address: dict[str, Roll] = {}
        for at, roll in enumerate(single.read for single in self.rolls or ()):
            if other := by_address.get(slug(roll)):
                clash = f"which has the address of {other}: use another name in it"
                fault = f"this is {roll}, {'which is listed already' if other == roll else clash}"
                raise RuleError(fault, "rolls", at)
            by_address[slug(roll)] = roll
        if self.rolls and (too_many := _rows_fault(map(str, self.entries()), self.dice)):
            raise RuleError(too_many, "rolls")
        return self

    def quick(self) -> Self:
        small = (family.but(dice=family.dice[:QUICK_DICE]) for family in self.families or ())
        return self.but(families=tuple(dict.fromkeys(small)) or None)


RULES = RuleFiles(DiceFile)
