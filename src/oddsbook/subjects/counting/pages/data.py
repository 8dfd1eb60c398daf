"""What the trip planner and the question box load."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed, rounded
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC
from oddsbook.subjects.counting.tables.exact import CARDS, INDICES
from oddsbook.subjects.counting.tables.simulated import EDGES, GROWTH, KELLY, LINES
from oddsbook.subjects.counting.tables.trips import ENTRIES, STEPS

_FILE = ("game", "system", "penetration")
_DIGITS = 6


def _trips(book: Book) -> Iterator[tuple[str, Any]]:
    """A file for each game, system and penetration."""
    frames = {
        "steps": book[STEPS],
        "entries": book[ENTRIES],
        "kelly": book[KELLY].filter(pl.col("kelly_exact") > 0).drop("frequency", "frequency_se"),
        "growth": book[GROWTH],
    }
    parts = {name: rows.partition_by(_FILE, as_dict=True) for name, rows in frames.items()}
    lines = book[LINES].filter(strategy="basic")
    for *key, start, per_shoe in lines[*_FILE, "start_count", "rounds_per_shoe"].rows():
        tables = {name: parts[name].get(tuple(key), rows.clear()) for name, rows in frames.items()}
        data = {name: packed(rounded(rows.drop(_FILE), _DIGITS)) for name, rows in tables.items()}
        yield (
            "counting/{}/{}_{}".format(*key),
            data | {"start": start, "rounds_per_shoe": round(per_shoe, _DIGITS)},
        )


def _plays(book: Book) -> Iterator[tuple[str, Any]]:
    """A file for each game and system that has index plays, with its edge at each true count."""
    indexed = book[CARDS].filter(strategy=ALL_PLAYS).partition_by("game", "system", as_dict=True)
    for (game, system), cards in indexed.items():
        insurance = book[INDICES].filter(game=game, system=system, action="insurance")
        edges = book[EDGES].filter(
            pl.col("strategy").is_in([BASIC, ALL_PLAYS]), game=game, system=system
        )
        by_count = "penetration", "strategy", "true_count"
        yield (
            f"counting/{game}/{system}_plays",
            {
                "cards": packed(cards["hand", "upcard", "from_count", "play"]),
                "insurance": insurance["true_count"].fill_null(insurance["running_count"]).first(),
                "edges": packed(rounded(edges[*by_count, "ev", "ev_se"].sort(by_count), 4)),
            },
        )


def counting_data(book: Book) -> Iterator[tuple[str, Any]]:
    yield from _trips(book)
    yield from _plays(book)
