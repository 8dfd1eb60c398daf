"""The card-counting section of the site."""

from collections.abc import Iterator

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.publish.section import Section
from oddsbook.publish.vocabulary import Name, names_of
from oddsbook.subjects.counting.pages.cards import card_pages
from oddsbook.subjects.counting.pages.data import counting_data
from oddsbook.subjects.counting.pages.games import counted_games
from oddsbook.subjects.counting.pages.lessons import lesson_pages
from oddsbook.subjects.counting.pages.planner import counting_front, planner_page
from oddsbook.subjects.counting.pages.studies import edge_by_count, overview_page, study_page
from oddsbook.subjects.counting.pages.trainer import trainer_pages
from oddsbook.subjects.counting.tables.exact import SYSTEMS


def _pages(book: Book) -> Iterator[Page]:
    games = counted_games(book)
    yield overview_page(book, games)
    yield planner_page(book, games)
    yield from trainer_pages(book, games)
    yield from lesson_pages(book, games)
    for game in games:
        yield study_page(book, game, games)
        yield from card_pages(book, game)


def _front(book: Book) -> Row:
    front = counting_front(book)
    return front | {"shown": front["games"] and edge_by_count(book, front["games"][0])}


def _names(book: Book) -> Iterator[Name]:
    for system in book.rows(SYSTEMS):
        yield from names_of(f"system={system['system']}", system)


SECTION = Section(pages=_pages, front=_front, data=counting_data, names=_names)
