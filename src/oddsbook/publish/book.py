"""The finished tables, as the site reads them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from oddsbook.tables.store import read_table
from oddsbook.tables.table import Row, Table


class Book:
    """A job may read only the `tables` that it is rerun for, or it could go stale."""

    def __init__(self, folder: Path, tables: Iterable[Table]) -> None:
        self.folder = folder
        self.frames = {table: read_table(table, folder) for table in tables}

    def __getitem__(self, table: Table) -> pl.DataFrame:
        return self.frames[table]

    def rows(self, table: Table, **where: Any) -> list[Row]:
        """The rows with these values, in the rule file's order if they have one."""
        frame = self[table].filter(**where) if where else self[table]
        return (frame.sort("position") if "position" in frame else frame).to_dicts()

    def row(self, table: Table, **where: Any) -> Row:
        [row] = self.rows(table, **where)
        return row
