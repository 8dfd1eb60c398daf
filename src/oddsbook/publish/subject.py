"""The job that writes what both languages share of one subject: downloads and browser data."""

from oddsbook.paths import TABLES
from oddsbook.publish.blackjack.data import blackjack_data
from oddsbook.publish.boards.data import board_data
from oddsbook.publish.book import Book
from oddsbook.publish.counting.data import counting_data
from oddsbook.publish.dice.data import dice_data
from oddsbook.publish.downloads import write_downloads
from oddsbook.publish.stage import STAGE, fresh, write_json
from oddsbook.tables.catalogue import SUBJECTS

_BROWSER_DATA = {
    "dice": dice_data,
    "blackjack": blackjack_data,
    "counting": counting_data,
    "boards": board_data,
}


def main(subject: str) -> None:
    book = Book(TABLES, SUBJECTS[subject])
    with fresh(STAGE / subject) as root:
        write_downloads(book, root)
        if subject in _BROWSER_DATA:
            for name, data in _BROWSER_DATA[subject](book):
                write_json(root / "data" / f"{name}.json", data)
