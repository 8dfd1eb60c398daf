"""The page of oczko, and the figures that its calculator looks up."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed, packed_by, rounded
from oddsbook.publish.page import Page
from oddsbook.publish.section import Section
from oddsbook.subjects.oczko.tables import CHARTS, CHECKS, GAMES, PACKS, RULES

_RULES = [column.name for column in RULES]
#: A smaller difference in the gain is a rounding error.
_ROUNDING = 1e-12


def _games(book: Book) -> pl.DataFrame:
    """With each chart in brief: stop from the total `stop_from` on, and on those in `also_stop`."""
    total, draws = pl.col("total"), pl.col("play") == "draw"
    last_draw = total.filter(draws).max().fill_null(total.min() - 1)
    brief = (
        book[CHARTS]
        .group_by(_RULES)
        .agg(
            stop_from=last_draw + 1,
            also_stop=total.filter(~draws & (total < last_draw)).sort().cast(str).str.join(", "),
        )
    )
    return book[GAMES].join(brief, on=_RULES, maintain_order="left")


def _front(book: Book) -> Row:
    usual = book.row(GAMES, usual=True)
    return {
        "choices": {rule: book.values(GAMES, rule) for rule in _RULES},
        "usual": {rule: usual[rule] for rule in _RULES},
    }


def _fairest(games: list[Row]) -> Row:
    """Of equally fair ones, that with the fewest changes."""
    least = min(abs(game["gain"]) for game in games)
    fairest = (game for game in games if abs(game["gain"]) <= least + _ROUNDING)
    return min(fairest, key=lambda game: len(game["changes"]))


def _pages(book: Book) -> Iterator[Page]:
    front, games = _front(book), _games(book).to_dicts()
    for game in games:
        game["changes"] = [rule for rule in _RULES if game[rule] != front["usual"][rule]]
        game["bank"] = -game["gain"]
    [base] = [game for game in games if game["usual"]]
    single = [game for game in games if len(game["changes"]) == 1]
    decks = front["choices"]["deck"]
    context = {
        "base": base,
        "single": sorted(single, key=lambda game: _RULES.index(game["changes"][0])),
        "fairer": _fairest([base, *single]),
        "fairest": [_fairest([game for game in games if game["deck"] == deck]) for deck in decks],
        "packs": {deck: book.rows(PACKS, deck=deck) for deck in decks},
        "cards": _cards(book),
        "checks": book.rows(CHECKS),
    }
    yield Page("oczko/", "oczko/pages/index.md", front | context)


def _cards(book: Book) -> list[str]:
    """Those of every pack, for the keypad."""
    rows = book[PACKS].sort("deck", "position", descending=[True, False])
    return rows["card"].unique(maintain_order=True).to_list()


def _data(book: Book) -> Iterator[tuple[str, Any]]:
    yield "oczko/packs", packed(book[PACKS].sort("deck", "position"))
    yield from packed_by(rounded(_games(book), 6), "oczko/games", "deck")
    yield from packed_by(rounded(book[CHARTS], 6), "oczko/charts", "deck", "banker_stands")


SECTION = Section(_pages, _front, _data)
