"""What the body of a job is given, and what it returns. Its rule is in `workflow/rules/`.

A body is a function of its slice of the rules, `work`, and of its `Files`. The slice reaches it as
JSON, by way of that parameter's annotation.

A body calls tables by their names and never imports their declarations. That is why a new
description of a table reruns no computation.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from oddsbook.core.store import read_parts, schema
from oddsbook.core.table import Row, Table

#: The rows that a body gives each of its tables. A table that it leaves out is empty.
Frames = dict[str, pl.DataFrame]


@dataclass(frozen=True)
class Files:
    inputs: Sequence[Path]
    #: Where to write each output that is not a table. It is moved into place when the job ends.
    outputs: Sequence[Path]
    #: The tables among its outputs, without their descriptions.
    tables: Mapping[str, Table]
    #: A folder that lasts from one run of this job to the next, while its code stays the same.
    cache: Path

    def read(self, table: str) -> pl.DataFrame:
        """The rows that earlier jobs wrote for a table."""
        return read_parts([file for file in self.inputs if file.stem == table])

    def schema(self, table: str) -> pl.Schema:
        return schema(self.tables[table])


def framed(rows: Mapping[str, Sequence[Row]], **shared: Any) -> Frames:
    """The `rows` of each table, with the values that they all share."""
    return {
        table: pl.DataFrame([shared | row for row in each], infer_schema_length=None)
        for table, each in rows.items()
    }
