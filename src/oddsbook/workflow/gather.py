"""The job that joins parts into finished tables: `LIST`, a JSON file of each table's parts."""

import json
import sys
from pathlib import Path

import polars as pl

from oddsbook.paths import TABLES
from oddsbook.tables.catalogue import ALL_TABLES
from oddsbook.tables.store import read_table, schema, write_table


def gather(parts: dict[str, list[str]]) -> None:
    for name, files in parts.items():
        table = ALL_TABLES[name]
        frames = [read_table(table, Path(file).parent) for file in files]
        # Several jobs may give the same row, such as a chart that two shoes share.
        write_table(table, pl.concat([schema(table).to_frame(), *frames]).unique(), TABLES)


if __name__ == "__main__":
    gather(json.loads(Path(sys.argv[1]).read_text()))
