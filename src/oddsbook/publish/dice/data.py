"""What the dice calculator loads: a file for each roll."""

from collections.abc import Iterator
from typing import Any

from oddsbook.publish.book import Book
from oddsbook.tables.declarations.dice import OUTCOMES


def dice_data(book: Book) -> Iterator[tuple[str, Any]]:
    for (roll,), rows in book[OUTCOMES].group_by("roll", maintain_order=True):
        counts = {"ways": rows["ways"].to_list(), "outOf": rows["out_of"][0]}
        yield f"dice/{roll}", {"lowest": rows["total"][0], **counts}
