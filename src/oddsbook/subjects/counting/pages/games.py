"""The counted games and the anchors, and the systems and strategies that each is studied with."""

from math import sqrt

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.subjects.blackjack.pages.choices import OFF, named_games
from oddsbook.subjects.blackjack.rules.house import spelled
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC, BEST_PLAYS
from oddsbook.subjects.counting.tables.any_table import ANCHOR_ENTRIES, ANCHORS, PREDICTIONS
from oddsbook.subjects.counting.tables.exact import SYSTEMS
from oddsbook.subjects.counting.tables.simulated import LINES
from oddsbook.subjects.counting.tables.trips import ENTRIES

#: What an anchor is dealt to until the reader says otherwise, or as near as it goes.
_USUAL_PENETRATION = 0.75


def leading_system(book: Book) -> Row:
    return book.row(SYSTEMS, indexed=True)


def systems_in_order(book: Book) -> list[Row]:
    """The leading one first."""
    return sorted(book.rows(SYSTEMS), key=lambda system: not system["indexed"])


def _place(strategy: str) -> tuple[int, str]:
    """The book's own sets of index plays come first, and the chart last."""
    return {ALL_PLAYS: 0, BEST_PLAYS: 1, BASIC: 3}.get(strategy, 2), strategy


def _studied(book: Book, runs: pl.DataFrame, wanted: float) -> Row:
    """Their `penetrations`, the `usual` one, and their `ways`: systems with a strategy."""
    penetrations = sorted(set(runs["penetration"]))
    _, usual = min((abs(each - wanted), each) for each in penetrations)
    ways = [
        system | {"strategy": strategy}
        for system in systems_in_order(book)
        for strategy in sorted(set(runs.filter(system=system["system"])["strategy"]), key=_place)
    ]
    return {"penetrations": penetrations, "usual": usual, "ways": ways}


def counted_games(book: Book) -> list[Row]:
    """The classic ones first."""
    return [
        game | _studied(book, lines, game["penetration"])
        for game in sorted(named_games(book), key=lambda game: bool(game["family"]))
        if (lines := book[LINES].filter(game=game["game"])).height
    ]


def anchors(book: Book) -> list[Row]:
    return [
        {"decks": decks} | _studied(book, runs, _USUAL_PENETRATION)
        for (decks,), runs in book[ANCHORS].partition_by("decks", as_dict=True).items()
    ]


def way_name(way: Row) -> str:
    """As the address has it."""
    return f"{way['system']}" + ("" if way["strategy"] == BASIC else f"+{way['strategy']}")


def _offers(studied: Row, entries: pl.DataFrame) -> Row:
    """Thresholds go by the system."""
    return {
        "usual": studied["usual"],
        "penetrations": studied["penetrations"],
        "ways": list(map(way_name, studied["ways"])),
        "thresholds": {
            system: sorted({*rows["enter_from"], *rows["sit_out_below"].drop_nulls()})
            for (system,), rows in entries.partition_by("system", as_dict=True).items()
        },
    }


def _miss(book: Book, games: list[Row], decks: float) -> float:
    """The root mean square, over the named games with so many decks, or else over all of them."""
    alike = pl.col("game").is_in([game["game"] for game in games if game["decks"] == decks])
    own = book[PREDICTIONS].filter(alike)
    misses = (own if own.height else book[PREDICTIONS])["edge_miss"]
    return round(sqrt(float(misses.pow(2).sum()) / max(len(misses), 1)), 7)


def offers(book: Book) -> Row:
    """What a reader may choose with each named game, and with each number of decks."""
    games = counted_games(book)
    return {
        "off": OFF,
        "games": {
            game["game"]: _offers(game, book[ENTRIES].filter(game=game["game"]))
            | {"rules": game["rules"]}
            for game in games
        },
        "anchors": {
            spelled(each["decks"]): _offers(each, book[ANCHOR_ENTRIES].filter(decks=each["decks"]))
            | {"miss": _miss(book, games, each["decks"])}
            for each in anchors(book)
        },
    }
