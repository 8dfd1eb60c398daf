"""The page of War, and the figures that its calculator looks up."""

from collections.abc import Iterator
from functools import partial
from operator import itemgetter
from typing import Any

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import games_over
from oddsbook.publish.claims import compared_cautiously, figure
from oddsbook.publish.packed import packed, rounded
from oddsbook.publish.page import Page
from oddsbook.publish.section import Section
from oddsbook.subjects.war.tables import ACES, GAMES, LENGTHS, RULES, TINY_DECKS

_RULES = [column.name for column in RULES]
_SUITS, _ACE = 4, 14
_MINUTES = itemgetter("median_minutes")


def _rules_of(game: Row) -> Row:
    return {rule: game[rule] for rule in _RULES}


def _front(book: Book) -> Row:
    choices = {rule: book.values(GAMES, rule) for rule in _RULES}
    usual = book.row(GAMES, usual=True)
    lengths = partial(games_over, "minutes", [book.rows(LENGTHS, **_rules_of(usual))])
    return {"choices": choices, "usual": _rules_of(usual), "base": usual, "lengths": lengths}


def _exceeds(game: Row, other: Row, name: str) -> bool:
    """By more than the simulation's noise."""
    return compared_cautiously(figure(game, name), figure(other, name)) == "more"


def _is_quicker(game: Row, other: Row) -> bool:
    """Clearly, by the median that the page quotes. One that was seen to loop is never advised."""
    if game["p_unfinished"]:
        return False
    return other["median_minutes"] is None or _exceeds(other, game, "median_minutes")


def _advice(usual: Row, games: list[Row], single: list[Row]) -> Row:
    quicker: dict[str, Row] = {}  # The best value of each rule.
    for game in sorted((each for each in single if _is_quicker(each, usual)), key=_MINUTES):
        quicker.setdefault(game["rule"], game)
    to_beat = next(iter(quicker.values()), usual)
    together = [each for each in games if each["changes"][1:] and _is_quicker(each, to_beat)]
    looping = [game for game in single if _exceeds(game, usual, "p_unfinished")]
    return {
        "quicker": list(quicker.values()),
        "quickest": min(together, key=_MINUTES, default=None),
        "endless": max(looping, key=itemgetter("p_unfinished"), default=None),
    }


def _pages(book: Book) -> Iterator[Page]:
    usual, games = book.row(GAMES, usual=True), book.rows(GAMES)
    for game in games:
        game["changes"] = [rule for rule in _RULES if game[rule] != usual[rule]]
    single = [game | {"rule": game["changes"][0]} for game in games if len(game["changes"]) == 1]
    orders = [usual, *(game for game in single if game["rule"] == "return_order")]
    context = {
        "single": sorted(single, key=lambda game: _RULES.index(game["rule"])),
        "orders": [game["return_order"] for game in orders],
        "chart": partial(
            games_over, "minutes", [book.rows(LENGTHS, **_rules_of(game)) for game in orders]
        ),
        "solved": book[TINY_DECKS].height,
    }
    yield Page("war/", "war/pages/index.md", _front(book) | context | _advice(usual, games, single))


def _data(book: Book) -> Iterator[tuple[str, Any]]:
    for name, table in {"games": GAMES, "aces": ACES}.items():
        yield f"war/{name}", packed(rounded(book[table], 5))


def _lowest_rank(cards: int) -> int:
    """Of a short deck, which has the highest ranks of every suit. An ace is 14."""
    return _ACE + 1 - cards // _SUITS


SECTION = Section(_pages, _front, _data, {"lowest_rank": _lowest_rank})
