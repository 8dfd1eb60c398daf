"""The Yahtzee section of the site."""

from itertools import chain

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.section import Section
from oddsbook.subjects.yahtzee.pages.cards import card_data, card_names, card_pages
from oddsbook.subjects.yahtzee.pages.goals import (
    choices_of,
    goal_data,
    goal_names,
    goal_pages,
    whole_turn,
)
from oddsbook.subjects.yahtzee.tables.cards import CARDS
from oddsbook.subjects.yahtzee.tables.goals import GOAL_RULES


def _front(book: Book) -> Row:
    listed = {"goals": book.rows(GOAL_RULES), "score_cards": book.rows(CARDS)}
    return choices_of(book) | listed | {"shown": whole_turn(book)}


SECTION = Section(
    pages=lambda book: chain(goal_pages(book), card_pages(book)),
    front=_front,
    data=lambda book: chain(goal_data(book), card_data(book)),
    names=lambda book: chain(goal_names(book), card_names(book)),
)
