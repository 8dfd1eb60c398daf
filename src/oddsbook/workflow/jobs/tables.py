"""From the jobs' parts to finished tables."""

import polars as pl

from oddsbook.core.jobs import Files, Frames
from oddsbook.core.table import Row, Table
from oddsbook.core.verification import VERIFICATION, Twin, compare


def _labelled(table: Table, parts: pl.DataFrame, rows: list[Row]) -> pl.DataFrame:
    """A table that no job writes is its labels alone. Every row of any other must find some."""
    if not rows:
        return parts
    labels = pl.DataFrame(rows, infer_schema_length=None)
    if not parts.width:
        return labels
    shared = [name for name in parts.columns if name in labels]
    joined = parts.join(labels, on=shared, how="left")
    return joined.select(column.name for column in table.columns)


def gather(work: dict[str, list[Row]], files: Files) -> Frames:
    """Join each table's parts, and put the labels in `work` on their rows."""
    return {
        name: _labelled(table, files.read(name), work.get(name, []))
        for name, table in files.tables.items()
    }


def verify(work: list[Twin], files: Files) -> Frames:
    """Exact against simulated. A disagreement fails the build."""
    return {VERIFICATION.name: compare((twin, files.read(twin.table.name)) for twin in work)}
