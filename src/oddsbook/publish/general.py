"""The pages that belong to no one game."""

from collections.abc import Iterator

from oddsbook.publish.book import Book, Row
from oddsbook.publish.downloads import FOLDER, csv_file
from oddsbook.publish.page import Page
from oddsbook.tables.catalogue import SUBJECTS
from oddsbook.tables.declarations.blackjack import EDGES
from oddsbook.tables.declarations.boards import BOARDS
from oddsbook.tables.declarations.dice import SUMMARY


def general_pages(book: Book) -> Iterator[Page]:
    counts = {"rolls": book[SUMMARY].height, "rule_sets": book[EDGES].height}
    yield Page("", "home.md", {**counts, "boards": book.rows(BOARDS)})
    subjects: dict[str, list[Row]] = {
        subject: [
            {
                "table": table,
                "rows": book[table].height,
                "parquet": f"../{FOLDER}/{table.file}",
                "csv": f"../{FOLDER}/{csv_file(table)}",
            }
            for table in tables
        ]
        for subject, tables in SUBJECTS.items()
    }
    yield Page("data/", "data/index.md", {"subjects": subjects})
    for entries in subjects.values():
        for entry in entries:
            yield Page(f"data/{entry['table'].name}/", "data/table.md", entry, search_text=False)
