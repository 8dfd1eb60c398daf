"""The finished tables, as the site reads them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from oddsbook.core.store import read_table
from oddsbook.core.table import Row, Table


class Book:
    """The tables among a job's `inputs`. To read any other could leave its pages stale."""

    def __init__(self, inputs: Iterable[Path]) -> None:
        self.files = {file.name: file for file in inputs}
        self.frames: dict[Table, pl.DataFrame] = {}

    def __getitem__(self, table: Table) -> pl.DataFrame:
        if table not in self.frames:
            self.frames[table] = self.read(table)
        return self.frames[table]

    def read(self, table: Table) -> pl.DataFrame:
        """Without keeping it in memory, for a table that is needed only once."""
        return read_table(table, self.files[table.file].parent)

    def height(self, table: Table) -> int:
        """How many rows it has, without reading them."""
        rows = pl.scan_parquet(self.files[table.file], glob=False)
        return int(rows.select(pl.len()).collect().item())

    def rows(self, table: Table, **where: Any) -> list[Row]:
        """The rows with these values, in the rule file's order if they have one."""
        frame = self[table].filter(**where) if where else self[table]
        return (frame.sort("position") if "position" in frame else frame).to_dicts()

    def values(self, table: Table, column: str, **where: Any) -> list[Any]:
        """Those that a column has in these rows, each once and in order."""
        return self[table].filter(True, **where)[column].unique().sort().to_list()

    def row(self, table: Table, **where: Any) -> Row:
        [row] = self.rows(table, **where)
        return row
