"""The job that writes what both languages share: the downloads and the browser's data."""

from oddsbook.paths import TABLES
from oddsbook.publish.blackjack.data import blackjack_data
from oddsbook.publish.boards.data import board_data
from oddsbook.publish.book import Book
from oddsbook.publish.counting.data import counting_data
from oddsbook.publish.datapackage import data_package
from oddsbook.publish.dice.data import dice_data
from oddsbook.publish.downloads import FOLDER, WORKBOOK, write_downloads
from oddsbook.publish.stage import STAGE, fresh, write_json
from oddsbook.publish.workbook import write_workbook


def write_shared(book: Book) -> None:
    with fresh(STAGE / "shared") as root:
        write_downloads(book, root)
        write_workbook(book, root / FOLDER / WORKBOOK)
        write_json(root / "datapackage.json", data_package(root))
        for section in (dice_data, blackjack_data, counting_data, board_data):
            for name, data in section(book):
                write_json(root / "data" / f"{name}.json", data)


if __name__ == "__main__":
    write_shared(Book(TABLES))
