"""The headline tables as an Excel workbook.

Every string is written as one, so `3:2` is no time, `9-11` no date, a long count keeps its digits
and no name becomes a formula.

Writing cells is slow, so each subject's sheets are written apart, and only when its tables change.
A sheet is one self-contained file in a workbook's zip archive, and is copied from there.
"""

import io
import math
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import polars as pl
import xlsxwriter

from oddsbook.core.catalogue import Catalogue
from oddsbook.core.table import LICENCE, Row
from oddsbook.publish.book import Book

_MOST_ROWS = 1_048_575
_TERMS = {"credit": "Oddsbook", "licence": LICENCE["name"], "terms": LICENCE["path"]}


def _write(file: Path | io.BytesIO, sheets: Mapping[str, pl.DataFrame | tuple[int, int]]) -> None:
    """A sheet that is given only its height and width is left empty."""
    # In this mode a sheet holds its own strings, rather than pointing into a shared list.
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as workbook:
        about = {"title": "Oddsbook", "comments": ", ".join(_TERMS.values())}
        workbook.set_properties(about | {"created": datetime(2000, 1, 1)})
        bold = workbook.add_format({"bold": True})
        for name, frame in sheets.items():
            height, width = frame if isinstance(frame, tuple) else frame.shape
            sheet = workbook.add_worksheet(name)
            sheet.add_write_handler(str, type(sheet).write_string)
            sheet.freeze_panes(1, 0)
            sheet.set_column(0, 0, 36)
            sheet.set_column(1, width, 16)
            sheet.autofilter(0, 0, height, width - 1)
            if isinstance(frame, pl.DataFrame):
                sheet.write_row(0, 0, frame.columns, bold)
                for number, row in enumerate(frame.iter_rows(), start=1):
                    sheet.write_row(number, 0, ["inf" if c == math.inf else c for c in row])


def write_sheets(book: Book, catalogue: Catalogue, file: Path) -> list[Row]:
    """One subject's workbook. Gives a row for each column of its sheets, for `join_sheets`."""
    tables = {table: book[table] for table in catalogue.headline}
    sheets: dict[str, pl.DataFrame] = {}
    described: list[Row] = []
    for table, whole in tables.items():
        how = catalogue.abridged.get(table)
        sheets[table.name] = rows = (how.cut(tables) if how else whole).head(_MOST_ROWS)
        size = {"sheet": table.name, "height": rows.height, "of": whole.height}
        columns = {each.name: each for each in (*table.columns, *(how.columns if how else ()))}
        described += [
            size
            | {"column": name, "unit": columns[name].unit.value, "meaning": columns[name].meaning}
            for name in rows.columns
        ]
    # The first sheet is marked as the one that is open, which none of these may be.
    _write(file, {"first": (0, 1), **sheets})
    return described


def join_sheets(parts: Mapping[Path, list[Row]], file: Path) -> None:
    """From the subjects' workbooks, each with what `write_sheets` gave."""
    shapes: dict[str, tuple[int, int]] = {}
    sources: list[tuple[Path, int]] = []
    for part, rows in parts.items():
        for number, name in enumerate(dict.fromkeys(row["sheet"] for row in rows), start=2):
            heights = [row["height"] for row in rows if row["sheet"] == name]
            shapes[name] = heights[0], len(heights)
            sources.append((part, number))
    columns = pl.DataFrame(
        {"sheet": row["sheet"], "rows": f"{row['height']} of {row['of']}"}
        | {name: row[name] for name in ("column", "unit", "meaning")}
        for rows in parts.values()
        for row in rows
    )
    _write(empty := io.BytesIO(), {"columns": columns, **shapes, "licence": pl.DataFrame([_TERMS])})

    member = "xl/worksheets/sheet{}.xml".format
    copied = {member(number): source for number, source in enumerate(sources, start=2)}
    with ZipFile(empty) as outline, ZipFile(file, "w") as workbook:
        for entry in outline.infolist():
            content = outline.read(entry)
            if entry.filename in copied:
                part, number = copied[entry.filename]
                with ZipFile(part) as sheets:
                    content = sheets.read(member(number))
            workbook.writestr(entry, content)
