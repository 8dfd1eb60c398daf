"""The side-bet section of the site."""

from collections.abc import Iterator

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.publish.section import Section
from oddsbook.publish.vocabulary import Name, names_of
from oddsbook.subjects.side_bets.pages.bet import bet_page
from oddsbook.subjects.side_bets.pages.data import side_bet_data
from oddsbook.subjects.side_bets.pages.listing import goes_by_soft_17, needs_two_hands
from oddsbook.subjects.side_bets.pages.main_game import usual_shoe
from oddsbook.subjects.side_bets.pages.ranking import ranking_page, shown_bets
from oddsbook.subjects.side_bets.tables import BETS


def _pages(book: Book) -> Iterator[Page]:
    yield ranking_page(book)
    yield from (bet_page(book, bet) for bet in book.rows(BETS))


def _front(book: Book) -> Row:
    bets = [
        bet | {"on_dealer": goes_by_soft_17(bet), "two_hands": needs_two_hands(bet)}
        for bet in book.rows(BETS)
    ]
    return {"usual": usual_shoe(book), "bets": bets, "shown": shown_bets(book)}


def _names(book: Book) -> Iterator[Name]:
    for bet in book.rows(BETS):
        yield from names_of(f"bet={bet['bet']}", bet)


SECTION = Section(pages=_pages, front=_front, data=side_bet_data, names=_names)
