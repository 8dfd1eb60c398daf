"""What every rule model has in common: strict keys, and values spelled as people spell them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from enum import StrEnum
from operator import itemgetter
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

FORMAT_VERSION = 1

T = TypeVar("T")


class RuleError(ValueError):
    """A fault that lies at `path`, below the model whose validator found it."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class ManyRulesError(ValueError):
    """Several faults, so that one check can report them all."""

    def __init__(self, errors: Sequence[RuleError]) -> None:
        super().__init__("; ".join(map(str, errors)))
        self.errors = errors


def refuse(errors: Iterable[RuleError]) -> None:
    if found := list(errors):
        raise ManyRulesError(found)


def suggestion(word: str, known: Sequence[str]) -> str:
    """The likely word for a near miss, or else all the known words."""
    close = get_close_matches(word.lower(), known, n=1)
    return f"did you mean '{close[0]}'?" if close else f"choose from: {', '.join(known)}"


def _may_be_empty(default: Any) -> bool:
    """An optional list or section may be left with nothing in it."""
    return default in (None, {}) or isinstance(default, BaseModel)


class Model(BaseModel):
    """An immutable part of a rule file. Keys may be in any letter case; unknown ones are faults."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        folded, fields = {}, cls.model_fields
        for key, value in data.items():
            name = str(key).lower()
            if name in folded:
                raise RuleError("this key is given twice", name)
            if (field := fields.get(name)) is None:
                # pydantic reports an unknown key with its value, so that is where the hint goes.
                folded[name] = suggestion(name, list(fields))
            elif not value and isinstance(value, list | None) and _may_be_empty(field.default):
                folded[name] = field.default
            else:
                folded[name] = value
        return folded

    def but(self, **changes: Any) -> Self:
        """A copy with some values changed, checked as any other would be."""
        given = {name: getattr(self, name) for name in self.model_fields_set}
        return type(self)(**given | changes)


class Choice(StrEnum):
    """One of a few words, in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((word for word in cls if word == str(value).strip().lower()), None)


def may_be_thousands(value: Any) -> bool:
    """Whether this is written as 2.000 is, which in much of the world is two thousand."""
    return isinstance(value, str) and bool(
        re.fullmatch(r"\s*[+-]?[1-9]\d{0,2}(\.\d{3})+\s*", value)
    )


def _whole(value: Any) -> Any:
    if may_be_thousands(value):
        raise ValueError(f"is {value} meant as {value.replace('.', '')}? Write it with no dot")
    if isinstance(value, bool):
        raise ValueError("expected a number")
    if isinstance(value, str) and re.fullmatch(r"\d+(\.\d+)?[eE]\+?\d\d?", value):
        return Decimal(value)
    return value


class Unspaced(list[Any]):
    """A list from a rule file with a bare comma between two digits, such as [4,6,8] or [1,500]."""


def _no_thousands(values: Any) -> Any:
    if isinstance(values, Unspaced) and re.search(r"\b\d{1,3},\d{3}\b", ",".join(map(str, values))):
        raise ValueError("a comma here could mark thousands")
    return values


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _distinct(values: tuple[T, ...]) -> tuple[T, ...]:
    if not values:
        raise ValueError("give at least one value")
    first: dict[T, int] = {}
    for index, value in enumerate(values):
        if first.setdefault(value, index) != index:
            raise RuleError("this value is listed twice", index)
    return values


def _each_key_once(given: Any, read: ValidatorFunctionWrapHandler) -> Any:
    """Keys that are spelled differently, as 3 and 03 are, may be one key once they are read."""
    found, first = read(given), dict[Any, Any]()
    for key in given if len(found) < len(given) else ():
        [same] = read({key: given[key]})
        if first.setdefault(same, key) != key:
            raise RuleError(f"this key is given twice, first as {first[same]}", key)
    return found


def _one_line(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f]", text):
        raise ValueError("expected one line of text, without control characters")
    return text


def _slug(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9]+([-_][a-z0-9]+)*", text.lower()) or len(text) > 60:
        raise ValueError(
            f"{text!r} goes into addresses, so it takes up to 60 of a-z, 0-9, - and _; "
            "any other spelling belongs in 'name'"
        )
    return text.lower()


def _known_format(version: int) -> int:
    if version > FORMAT_VERSION:
        raise ValueError(
            f"this file has format {version}, and this Oddsbook reads up to {FORMAT_VERSION}: "
            "upgrade Oddsbook"
        )
    return version


@dataclass(frozen=True)
class OrWritten:
    """Tells a JSON Schema of another way to write a value, given the schema of the value."""

    other: Callable[[JsonSchemaValue], JsonSchemaValue]

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        held = handler(schema)
        return {"anyOf": [held, self.other(held)]}


#: For a value that is read from its spelling, whatever type it then has.
NUMBER_OR_TEXT = WithJsonSchema({"type": ["number", "string"]})

Whole = Annotated[int, BeforeValidator(_whole)]
Seed = Annotated[Whole, Field(ge=0, lt=2**63)]
#: A list, for which one value may stand.
Listed = Annotated[tuple[T, ...], BeforeValidator(_listed), OrWritten(itemgetter("items"))]
OneOrMore = Annotated[Listed[T], AfterValidator(_distinct)]
#: A list of large numbers, whose length would not give away that 1,500 had been read as two.
Amounts = Annotated[OneOrMore[T], BeforeValidator(_no_thousands)]
ByNumber = Annotated[dict[Whole, T], WrapValidator(_each_key_once)]
Text = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_one_line)]
#: Safe in a page address, a file name and a shell command.
Slug = Annotated[str, AfterValidator(_slug)]


class RuleFile(Model):
    """The top level of a rule file."""

    format: Annotated[Whole, Field(ge=1), AfterValidator(_known_format)] = FORMAT_VERSION

    @classmethod
    def claims(cls, data: Any) -> bool:
        """Where a folder holds several kinds of file, whether this is meant to be of this kind."""
        return True

    @classmethod
    def loose_ends(cls, data: Any) -> Iterable[RuleError]:
        """Faults between values that can be found even where other values cannot be read."""
        return ()

    def warnings(self) -> Iterable[RuleError]:
        """What is allowed, but is more likely a mistake."""
        return ()

    def quick(self) -> Self:
        """The smaller rules that `--quick` builds."""
        return self


class ExtendingFile(RuleFile):
    """A rule file that may start from another of its folder: see `rulefiles/extending.py`."""

    extends: Text | None = None

    @classmethod
    def withheld(cls, own: dict[str, Any]) -> set[str]:
        """Given this file's `own` data, the keys not to inherit from the file that it extends."""
        return set()


File = TypeVar("File", bound=RuleFile)


class Named(Model):
    """Something with a name, which each language of the site may spell in its own way."""

    name: Text
    name_en: Text | None = None
    name_pl: Text | None = None

    def names(self) -> dict[str, str]:
        """The name as given, and as shown in each language."""
        return {
            "name": self.name,
            "name_en": self.name_en or self.name,
            "name_pl": self.name_pl or self.name,
        }

    def unlabelled(self) -> Self:
        """This as a job that computes gets it, so that no new name can make that job stale."""
        return self.but(name="-", name_en=None, name_pl=None)


class Aliased(Named):
    """Something that the question box `also` knows by other names."""

    also: OneOrMore[Text] | None = None

    def other_names(self) -> str | None:
        """As the tables have them."""
        return "|".join(self.also or ()) or None
