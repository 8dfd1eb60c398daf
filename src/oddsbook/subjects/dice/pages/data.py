"""What the dice calculator loads: the rolls that have pages, and the named dice."""

from collections.abc import Iterator
from typing import Any

from oddsbook.publish.book import Book
from oddsbook.subjects.dice.tables import FACES, SUMMARY, SYMBOLS


def dice_data(book: Book) -> Iterator[tuple[str, Any]]:
    summary = book[SUMMARY]
    dice = {
        name: {"faces": rows.select("face", "weight").rows(), "even": rows["even"][0]}
        for table in (FACES, SYMBOLS)
        for (name,), rows in book[table].group_by("die", maintain_order=True)
    }
    pages = dict(summary.filter("page").select("roll", "slug").rows())
    yield "dice/index", {"pages": pages, "dice": dice}
