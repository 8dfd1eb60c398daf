"""What it takes to declare a table. The writer, its checks and the data pages all read this."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, Self

#: Stored in every file's metadata. It rises when a stored table needs migrating.
FORMAT_VERSION = 1
#: The licence of every table, as a Data Package writes it.
LICENCE = {"name": "CC-BY-4.0", "path": "https://creativecommons.org/licenses/by/4.0/"}


class Unit(StrEnum):
    LABEL = "label"
    YES_NO = "true or false"
    COUNT = "whole number"
    DIGITS = "whole number, as text"
    NUMBER = "number"
    CHANCE = "fraction from 0 to 1"
    BETS = "initial bets"
    UNITS = "betting units"
    MONEY = "the game's money"


Row = dict[str, Any]
Kind = Literal["string", "boolean", "integer", "number"]
_KINDS: dict[Unit, Kind] = {
    Unit.LABEL: "string",
    Unit.DIGITS: "string",
    Unit.YES_NO: "boolean",
    Unit.COUNT: "integer",
}


@dataclass(frozen=True)
class Column:
    name: str
    unit: Unit
    meaning: str
    nullable: bool = False
    free_text: bool = False  # It holds whatever a rule file's author wrote.

    @property
    def kind(self) -> Kind:
        return _KINDS.get(self.unit, "number")


@dataclass(frozen=True)
class Table:
    name: str
    row: str
    method: str
    key: tuple[Column, ...]
    values: tuple[Column, ...]
    large: bool = False  # Its CSV download is compressed.
    #: What the pages call it. Only a table that is passed between jobs goes without.
    title: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        descriptions = self.row, self.method, *(column.meaning for column in self.columns)
        if not all(text.endswith(".") for text in descriptions):
            raise ValueError(f"{self.name}: every table and column needs a sentence of description")

    @property
    def columns(self) -> tuple[Column, ...]:
        return (*self.key, *self.values)

    @property
    def file(self) -> str:
        return f"{self.name}.parquet"

    def undescribed(self) -> Self:
        """This table as a job gets it, so that no new description changes a fingerprint."""
        key, values = (
            tuple(replace(column, meaning=".") for column in columns)
            for columns in (self.key, self.values)
        )
        return replace(self, title="", row=".", method=".", key=key, values=values)

    def unlabelled(self, *labels: str, by: tuple[Column, ...] = ()) -> Self:
        """This table as a job writes it. The `labels` are joined on when its parts are gathered:
        by the columns that both have, which may include some that are there only to go `by`."""
        key, values = (
            tuple(column for column in columns if column.name not in labels)
            for columns in (self.key, self.values)
        )
        return replace(self, key=(*by, *key), values=values)
