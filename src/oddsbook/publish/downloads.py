"""Every table as Parquet and as CSV."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import polars as pl

from oddsbook.core.paths import DOWNLOADS
from oddsbook.core.table import Table
from oddsbook.publish.book import Book

WORKBOOK, VIEWS = "oddsbook.xlsx", "oddsbook.sql"


def csv_file(table: Table) -> str:
    return f"{table.name}.csv.gz" if table.large else f"{table.name}.csv"


def _write_csv(table: Table, frame: pl.DataFrame, file: Path) -> None:
    """Text is quoted, since a reader that samples the first rows may see no need for quotes there.

    An apostrophe keeps text that starts like a formula from being run as one. A plain negative
    number needs none.
    """
    text = pl.col(pl.String)
    guarded = text.str.replace(r"^\s*[=+\-@]", "'$0")
    safe = frame.with_columns(pl.when(text.str.contains(r"^-\d+$")).then(text).otherwise(guarded))
    # Polars would quote true and false too, and R reads a quoted one as no logical value.
    quoted = '"' + text.str.replace_all('"', '""') + '"'
    compression: Literal["gzip", "uncompressed"] = "gzip" if table.large else "uncompressed"
    safe.with_columns(quoted.name.keep()).write_csv(
        file, quote_style="never", compression=compression, compression_level=4
    )


def write_downloads(book: Book, tables: Iterable[Table], root: Path) -> None:
    folder = root / DOWNLOADS
    folder.mkdir(parents=True)
    for table in tables:
        shutil.copyfile(book.files[table.file], folder / table.file)
        _write_csv(table, book.read(table), folder / csv_file(table))
