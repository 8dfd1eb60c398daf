"""The pages that belong to no one game."""

from collections.abc import Iterator

import polars as pl

from oddsbook.paths import DOWNLOADS
from oddsbook.publish.book import Book
from oddsbook.publish.downloads import WORKBOOK, csv_file
from oddsbook.publish.page import Page
from oddsbook.tables.catalogue import SUBJECTS
from oddsbook.tables.declarations.blackjack import EDGES
from oddsbook.tables.declarations.boards import BOARDS
from oddsbook.tables.declarations.dice import SUMMARY
from oddsbook.tables.declarations.verification import VERIFICATION
from oddsbook.tables.table import Row

_PREVIEW, _LARGEST = 5, 10


def _verification(book: Book) -> Row:
    rows, size = book[VERIFICATION], pl.col("deviation").abs()
    kinds = rows.group_by("table", "figure", maintain_order=True).agg(
        count=pl.len(), largest=size.max()
    )
    largest = rows.sort(size, descending=True, maintain_order=True).head(_LARGEST)
    return {"count": rows.height, "kinds": kinds.to_dicts(), "largest": largest.to_dicts()}


def general_pages(book: Book) -> Iterator[Page]:
    counts = {"rolls": book[SUMMARY].height, "rule_sets": book[EDGES].height}
    yield Page("", "home.md", {**counts, "boards": book.rows(BOARDS)})
    subjects: dict[str, list[Row]] = {
        subject: [
            {
                "table": table,
                "rows": book[table].height,
                "bytes": (book.folder / table.file).stat().st_size,
                "preview": book[table].head(_PREVIEW).cast(pl.String).rows(),
                "parquet": f"../{DOWNLOADS}/{table.file}",
                "csv": f"../{DOWNLOADS}/{csv_file(table)}",
            }
            for table in tables
        ]
        for subject, tables in SUBJECTS.items()
    }
    yield Page(
        "data/",
        "data/index.md",
        {
            "subjects": subjects,
            "workbook": f"../{DOWNLOADS}/{WORKBOOK}",
            "folder": f"../{DOWNLOADS}/",
        },
    )
    yield Page("verification/", "verification.md", _verification(book))
    yield Page("glossary/", "glossary.md")
    yield Page("sources/", "sources.md")
    for entries in subjects.values():
        for entry in entries:
            yield Page(f"data/{entry['table'].name}/", "data/table.md", entry, search_text=False)
