"""The dice section of the site."""

import re
from collections.abc import Iterator

from oddsbook.publish.book import Book
from oddsbook.publish.section import Section
from oddsbook.publish.vocabulary import Name, names_of
from oddsbook.subjects.dice.pages.data import dice_data
from oddsbook.subjects.dice.pages.rolls import dice_pages, shown_roll
from oddsbook.subjects.dice.tables import SUMMARY


def _names(book: Book) -> Iterator[Name]:
    for roll in book[SUMMARY].drop_nulls("name_en").to_dicts():
        yield from names_of(f"named={roll['roll']}", roll)


SECTION = Section(
    pages=dice_pages,
    front=lambda book: {"shown": shown_roll(book)},
    data=dice_data,
    names=_names,
    filters={
        "polish_dice": lambda roll: re.sub(r"(?<=[\dN)])d(?=[\dF{\[])(?![^\[]*\])", "k", roll)
    },
)
