"""The boards section of the site."""

from oddsbook.publish.section import Section
from oddsbook.subjects.boards.pages.boards import board_pages, listed_boards, shown_board
from oddsbook.subjects.boards.pages.data import board_data
from oddsbook.subjects.boards.pages.names import board_names

SECTION = Section(
    pages=board_pages,
    front=lambda book: {"boards": listed_boards(book), "shown": shown_board(book)},
    data=board_data,
    names=board_names,
)
