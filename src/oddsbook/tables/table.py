"""What it takes to declare a table. The writer, its checks and the data pages all read this."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

#: Stored in every file's metadata. It rises when a stored table needs migrating.
FORMAT_VERSION = 1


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

    def __post_init__(self) -> None:
        if not all([self.row, self.method, *(column.meaning for column in self.columns)]):
            raise ValueError(f"{self.name}: every table and column needs its description")

    @property
    def columns(self) -> tuple[Column, ...]:
        return (*self.key, *self.values)

    @property
    def file(self) -> str:
        return f"{self.name}.parquet"
