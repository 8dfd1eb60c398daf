"""The job that writes the headline tables as an Excel workbook.

Every string is written as one, so `3:2` is no time, `9-11` no date, a long count keeps its digits
and no name becomes a formula.
"""

import math
from datetime import datetime
from pathlib import Path

import polars as pl
import xlsxwriter

from oddsbook.paths import DOWNLOADS, TABLES
from oddsbook.publish.book import Book
from oddsbook.publish.downloads import WORKBOOK
from oddsbook.publish.stage import STAGE, fresh
from oddsbook.tables.catalogue import HEADLINE
from oddsbook.tables.declarations import blackjack, dice

_MOST_ROWS = 1_048_575


def _sheets(book: Book) -> dict[str, pl.DataFrame]:
    sheets = {table.name: book[table] for table in HEADLINE}
    with_pages = book[dice.SUMMARY].filter("page")
    sheets[dice.OUTCOMES.name] = book[dice.OUTCOMES].join(
        with_pages, on="roll", how="semi", maintain_order="left"
    )
    sheets[blackjack.EDGES.name] = book[blackjack.EDGES].drop(pl.selectors.ends_with("_key"))
    described = [
        {
            "sheet": table.name,
            "rows": f"{min(sheets[table.name].height, _MOST_ROWS)} of {book[table].height}",
        }
        | {"column": column.name, "unit": column.unit.value, "meaning": column.meaning}
        for table in HEADLINE
        for column in table.columns
        if column.name in sheets[table.name]
    ]
    return {"columns": pl.DataFrame(described), **sheets}


def _write(book: Book, file: Path) -> None:
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as workbook:
        workbook.set_properties({"title": "Oddsbook", "created": datetime(2000, 1, 1)})
        bold = workbook.add_format({"bold": True})
        for name, frame in _sheets(book).items():
            sheet = workbook.add_worksheet(name)
            sheet.add_write_handler(str, type(sheet).write_string)
            sheet.freeze_panes(1, 0)
            sheet.set_column(0, 0, 36)
            sheet.set_column(1, frame.width, 16)
            sheet.autofilter(0, 0, min(frame.height, _MOST_ROWS), frame.width - 1)
            sheet.write_row(0, 0, frame.columns, bold)
            for number, row in enumerate(frame.head(_MOST_ROWS).iter_rows(), start=1):
                sheet.write_row(number, 0, ["inf" if cell == math.inf else cell for cell in row])


def main() -> None:
    with fresh(STAGE / "workbook") as root:
        (root / DOWNLOADS).mkdir()
        _write(Book(TABLES, HEADLINE), root / DOWNLOADS / WORKBOOK)
