"""The trainer's drills for keeping the count, and for the index plays."""

from collections.abc import Iterator

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.pages.families import rule_form
from oddsbook.subjects.counting.pages.games import anchors, systems_in_order, way_name
from oddsbook.subjects.counting.rules.index_sets import BASIC, BEST_PLAYS
from oddsbook.subjects.counting.tables.simulated import LINES

_DECKS, _USUAL_DECKS = range(1, 9), 6


def _slope(book: Book, games: list[Row], system: Row) -> float | None:
    """What a point of true count is worth, in the first game that has this system."""
    way = {"system": system["system"], "strategy": BASIC}
    lines = (book.rows(LINES, game=g["game"], penetration=g["usual"], **way) for g in games)
    return next((line["slope"] for rows in lines for line in rows if system["balanced"]), None)


def trainer_pages(book: Book, games: list[Row]) -> Iterator[Page]:
    systems, studied = systems_in_order(book), anchors(book)
    counts = {
        each["system"]: {"tags": list(map(float, each["tags"].split()))}
        | {"slope": _slope(book, games, each)}
        for each in systems
    }
    decks = sorted({*_DECKS, *(int(each["decks"]) for each in studied)})
    context = {"systems": systems, "counts": counts, "deck_counts": decks}
    page = "counting/pages/trainer/count.md"
    yield Page("blackjack/trainer/count/", page, context | {"usual_decks": _USUAL_DECKS})

    ways = (way for each in studied for way in each["ways"] if way["strategy"] != BASIC)
    in_order = sorted(ways, key=lambda way: (not way["indexed"], way["strategy"] != BEST_PLAYS))
    context = rule_form(book) | {"ways": {way_name(way): way for way in in_order}}
    yield Page("blackjack/trainer/indices/", "counting/pages/trainer/indices.md", context)
