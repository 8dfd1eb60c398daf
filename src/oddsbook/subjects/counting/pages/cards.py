"""Index cards: a game's chart, with the counts at which its plays change.

Its twin is site/counting/scripts/card.js.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.pages.printed import key_to, printed
from oddsbook.subjects.blackjack.pages.report import chart_of
from oddsbook.subjects.counting.rules.index_sets import BASIC
from oddsbook.subjects.counting.tables.exact import CARDS, INDEX_SETS
from oddsbook.subjects.counting.tables.simulated import LINES


def card_path(game: Row, way: Row) -> str:
    return f"blackjack/counting/{game['game']}/{way['system']}/{way['strategy']}/"


def _cell(chart: str, ranges: list[Row]) -> Row:
    """The chart's play if it holds at any count, and then the changes on the way out from it."""
    plays = [each["play"] for each in ranges] or [chart]
    usual = plays.index(chart) if chart in plays else 0
    lower = [
        {"play": low["play"], "sign": "<", "count": high["from_count"]}
        for low, high in pairwise(ranges[: usual + 1])
    ]
    higher = [
        {"play": each["play"], "sign": "≥", "count": each["from_count"]}
        for each in ranges[usual + 1 :]
    ]
    return {"play": plays[usual], "changes": [*higher, *reversed(lower)]}


def _kind_of_count(way: Row, start: int | None) -> Row:
    if way["balanced"]:
        return {"floored": True, "start": start is not None and {"count": start}, "running": None}
    return {"floored": False, "start": None, "running": {"count": start}}


def card(book: Book, game: Row, way: Row) -> Row:
    where = {"game": game["game"], "system": way["system"], "strategy": way["strategy"]}
    ranges = defaultdict(list)
    for row in book.rows(CARDS, **where):
        ranges["bet", row["hand"], row["upcard"]].append(row)
    cells = chart_of(book, game)
    parts = printed(cells)["parts"]
    for part in parts:
        for table in part["tables"]:
            for row in (row for section in table["sections"] for row in section["rows"]):
                row["cells"] = [
                    _cell(play, ranges[part["stake"], row["hand"], upcard])
                    for upcard, play in zip(table["columns"], row["plays"], strict=True)
                ]
    used = {*cells["play"], *(row["play"] for rows in ranges.values() for row in rows)}
    insurance = book.rows(INDEX_SETS, **where, action="insurance")
    column = "true_count" if way["balanced"] else "running_count"
    start = book.row(LINES, **where, penetration=game["usual"])["start_count"]
    return {
        "way": way,
        "parts": parts,
        "key": key_to(used),
        "insurance": insurance and {"count": insurance[0][column]},
        "uninsured": not insurance,
        "counts": _kind_of_count(way, start),
    }


def with_cards(game: Row) -> list[Row]:
    """The ways to play that have index plays, each with the `path` of its card."""
    ways = (way for way in game["ways"] if way["strategy"] != BASIC)
    return [way | {"path": card_path(game, way)} for way in ways]


def card_pages(book: Book, game: Row) -> Iterator[Page]:
    ways = with_cards(game)
    for way in ways:
        context = {"game": game, "card": card(book, game, way), "ways": ways}
        yield Page(way["path"], "counting/pages/card.md", context, search_text=False)
