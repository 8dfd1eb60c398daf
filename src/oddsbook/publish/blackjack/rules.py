"""House rules as page addresses and the browser's data spell them."""

from collections.abc import Mapping
from typing import Any

from oddsbook.publish.book import Book
from oddsbook.tables.declarations.blackjack import EDGES, GAMES, RULE_COLUMNS, spelled
from oddsbook.tables.declarations.counting import LINES
from oddsbook.tables.declarations.simulation import RUNS
from oddsbook.tables.table import Row

RULES = tuple(column.name for column in RULE_COLUMNS)
#: Where the alphabet is not the order that players expect.
_ORDER = (
    *("stand", "hit", "any", "9-11", "peek"),
    *("none", "late", "early-vs-ten", "early", "3:2", "7:5", "6:5"),
)


def rules_of(row: Mapping[str, Any]) -> dict[str, str]:
    return {name: spelled(row[name]) for name in RULES}


def choices(book: Book) -> dict[str, list[str]]:
    """The values that each rule has anywhere in the book."""
    found = {name: map(spelled, book[EDGES][name].unique().sort()) for name in RULES}
    place = {value: number for number, value in enumerate(_ORDER)}
    return {name: sorted(found[name], key=lambda v: place.get(v, len(place))) for name in RULES}


def variant(book: Book, name: str) -> Row:
    row = book.row(EDGES, variant=name)
    return row | {"rules": rules_of(row)}


def named_games(book: Book) -> list[Row]:
    return [
        game
        | variant(book, game["variant"])
        | {"run": book.row(RUNS, variant=game["variant"], penetration=game["penetration"])}
        | {"counted": game["game"] in book[LINES]["game"]}
        for game in book.rows(GAMES)
    ]


def baseline(book: Book) -> Row:
    """The game that is assumed where the reader names none."""
    games = book.rows(GAMES)
    return variant(book, games[0]["variant"] if games else book[EDGES]["variant"][0])
