"""The finished tables, as the site reads them."""

from pathlib import Path
from typing import Any

import polars as pl

from oddsbook.tables.store import read_table
from oddsbook.tables.table import Table

Row = dict[str, Any]


class Book:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._frames: dict[str, pl.DataFrame] = {}

    def __getitem__(self, table: Table) -> pl.DataFrame:
        if table.name not in self._frames:
            self._frames[table.name] = read_table(table, self.folder)
        return self._frames[table.name]

    def rows(self, table: Table, **where: Any) -> list[Row]:
        """The rows with these values, in the rule file's order if they have one."""
        frame = self[table].filter(**where) if where else self[table]
        return (frame.sort("position") if "position" in frame else frame).to_dicts()

    def row(self, table: Table, **where: Any) -> Row:
        [row] = self.rows(table, **where)
        return row
