"""The page of Blackjack Switch, and the figures that its calculator looks up."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.packed import rounded
from oddsbook.publish.page import Page
from oddsbook.publish.section import Section
from oddsbook.subjects.blackjack.pages.printed import printed
from oddsbook.subjects.blackjack.rules.house import spelled
from oddsbook.subjects.blackjack.tables.exact import UPCARDS
from oddsbook.subjects.switch.tables import CHARTS, EDGES, HAND_VALUES, PLAY, POINTS, RULES, RUNS

_PLAY, _RULES = ([column.name for column in columns] for columns in (PLAY, RULES))


def _key(game: Row, names: list[str]) -> Row:
    return {rule: game[rule] for rule in names}


def _spelled(game: Row, names: list[str]) -> dict[str, str]:
    return {rule: spelled(game[rule]) for rule in names}


def _front(book: Book) -> Row:
    choices = {rule: list(map(spelled, book.values(EDGES, rule))) for rule in _RULES}
    return {"choices": choices, "usual": _spelled(book.row(EDGES, usual=True), _RULES)}


def _changes(book: Book, usual: Row) -> Iterator[Row]:
    """The tables that differ from the usual one in one rule."""
    for rule in _RULES:
        others = {name: usual[name] for name in _RULES if name != rule}
        for game in book.rows(EDGES, **others, usual=False):
            change = game["edge_basic"] - usual["edge_basic"]
            yield game | {"rule": rule, "rules": _spelled(game, _RULES), "change": change}


def _pages(book: Book) -> Iterator[Page]:
    usual = book.row(EDGES, usual=True)
    check, *with_a_cut_card = book.rows(RUNS, **_key(usual, _RULES))
    context = {
        "base": usual,
        "upcards": UPCARDS,
        "changes": list(_changes(book, usual)),
        "check": check,
        "cut": next(iter(with_a_cut_card), None),
    }
    yield Page("blackjack/switch/", "switch/pages/index.md", _front(book) | context)


def _table(book: Book, game: Row) -> Row:
    """What the page shows of one set of rules."""
    points = book[POINTS].filter(**_key(game, _RULES)).sort("position")
    return {
        "game": {name: value for name, value in game.items() if name not in _RULES},
        "points": points.pivot("upcards", index="hands", values="points").to_dicts(),
        "chart": printed(book[CHARTS].filter(**_key(game, _PLAY))),
    }


def _data(book: Book) -> Iterator[tuple[str, Any]]:
    """A file's name is its rules' values. That of some hands' values ends with the upcard."""
    games = {
        "_".join(_spelled(row, _RULES).values()): row for row in rounded(book[EDGES]).to_dicts()
    }
    yield "switch/index", list(games)
    for name, game in games.items():
        yield f"switch/games/{name}", _table(book, game)
    values = book[HAND_VALUES].sort("hand", "other_hand")
    for key, rows in values.partition_by(*_PLAY, "upcard", as_dict=True).items():
        by_hand = rows.group_by("hand", maintain_order=True).agg(pl.col("value").round(5))
        content = {"hands": by_hand["hand"].to_list(), "values": by_hand["value"].to_list()}
        yield f"switch/values/{'_'.join(map(spelled, key))}", content


SECTION = Section(_pages, _front, _data)
