"""The blackjack section of the site."""

import re
from collections.abc import Iterator

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.section import Section
from oddsbook.publish.vocabulary import Name, names_of
from oddsbook.subjects.blackjack.pages.choices import (
    baseline,
    choices,
    clashes,
    named_games,
    usual_rules,
)
from oddsbook.subjects.blackjack.pages.data import blackjack_data
from oddsbook.subjects.blackjack.pages.families import families
from oddsbook.subjects.blackjack.pages.games import blackjack_pages
from oddsbook.subjects.blackjack.pages.printed import printed
from oddsbook.subjects.blackjack.tables import variants
from oddsbook.subjects.blackjack.tables.exact import CHARTS

#: The rows of the chart that the home page has room for.
_SHOWN_HANDS = [f"hard {total}" for total in range(9, 18)]


def _shown(book: Book) -> Row:
    game = baseline(book)
    cells = book[CHARTS].filter(pl.col("hand").is_in(_SHOWN_HANDS), chart_key=game["chart_key"])
    return {"game": game, "chart": printed(cells)}


def _front(book: Book) -> Row:
    return usual_rules(book) | {
        "choices": choices(book),
        "families": families(book),
        "clashes": clashes(),
        "shown": _shown(book),
        "named": {game["game"]: game["rules"] for game in named_games(book)},
    }


def _names(book: Book) -> Iterator[Name]:
    """The variants that are games of their own. Any other family is read as its one rule."""
    named = {game["family"] for game in named_games(book)}
    for family in book.rows(variants.FAMILIES):
        if family["family"] in named:
            key = family["family"]
            # People run a name's words together, or leave the number off one of two words or more.
            short = re.sub(r"(?<=\w-)(\w+)-\d+$", r"\1", key)
            also = "|".join(
                dict.fromkeys([key, short, key.replace("-", ""), short.replace("-", "")])
            )
            yield from names_of(f"game={key}", family | {"also": also}, "anchors")


SECTION = Section(pages=blackjack_pages, front=_front, data=blackjack_data, names=_names)
