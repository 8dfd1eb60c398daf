"""What a subject's `tables.py` tells the rest of the book."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import polars as pl

from oddsbook.core.table import Column, Row, Table
from oddsbook.core.verification import Twin

Tables = Mapping[Table, pl.DataFrame]
#: The rows of names, colours and the like that each table takes from the rule files as they are.
Labels = dict[Table, list[Row]]


@dataclass(frozen=True)
class Join:
    """A row of `table` goes with those of `to` whose key starts with the values in `columns`."""

    table: Table
    columns: tuple[str, ...]
    to: Table

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.to.key[: len(self.columns)])

    @property
    def finds_one_row(self) -> bool:
        """Whether it is a foreign key."""
        return len(self.columns) == len(self.to.key)


def joins_to(to: Table, *tables: Table) -> tuple[Join, ...]:
    """For tables that hold the whole key of `to`, under the same names."""
    return tuple(Join(table, tuple(column.name for column in to.key), to) for table in tables)


@dataclass(frozen=True)
class Abridged:
    """A sheet of the workbook that is not its table as it stands."""

    #: Makes it from the headline tables.
    cut: Callable[[Tables], pl.DataFrame]
    #: Those of its columns that the table lacks.
    columns: tuple[Column, ...] = ()


@dataclass(frozen=True)
class Highlight:
    """A column, and how to say which of its figures is meant."""

    table: Table
    column: str
    #: Such as "{board}, {square}". A key column stands for the name of its value, if it has one.
    words: str
    #: A table of named things that join to this one. Each is followed to whichever row it has.
    via: Table | None = None
    #: Whether players give it in per cent, as they do a house edge. A chance always is.
    percent: bool = False


@dataclass(frozen=True)
class Catalogue:
    #: Its published tables. Each group has a heading on the Data page and a rule, `GROUP_tables`.
    #: The browser's data is made from the group that has the subject's name.
    groups: Mapping[str, tuple[Table, ...]]
    #: What its jobs write that is not a published table as it stands: a table without its labels,
    #: or one that only passes between jobs.
    parts: tuple[Table, ...] = ()
    twins: tuple[Twin, ...] = ()
    #: The figures that a player cares about most, which a build reports first when they move.
    highlights: tuple[Highlight, ...] = ()
    #: Columns that vary with the seed and have no standard error, so no change in them is clear.
    noisy: Mapping[Table, tuple[str, ...]] = field(default_factory=dict)
    joins: tuple[Join, ...] = ()
    #: Those that are also sheets of the workbook.
    headline: tuple[Table, ...] = ()
    abridged: Mapping[Table, Abridged] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for table in (table for group in self.groups.values() for table in group):
            if not table.title:
                raise ValueError(f"{table.name}: a published table needs a title")
