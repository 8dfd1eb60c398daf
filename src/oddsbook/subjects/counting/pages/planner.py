"""The trip planner's page."""

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.pages.choices import usual_rules
from oddsbook.subjects.counting.pages.games import counted_games
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC
from oddsbook.subjects.counting.tables.exact import PACE, SYSTEMS
from oddsbook.subjects.counting.tables.simulated import BANKROLLS
from oddsbook.subjects.counting.tables.trips import ENTRIES, RUIN, TRIPS

#: On offer besides the book's own.
_SPREADS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 25, 30, 40, 50)


def _value(way: Row) -> str:
    """As the address has it."""
    return f"{way['system']}" + ("" if way["strategy"] == BASIC else f"+{way['strategy']}")


def _offers(book: Book, game: Row) -> Row:
    """What the form offers with this game. Thresholds go by the system."""
    entries = book[ENTRIES].filter(game=game["game"]).partition_by("system", as_dict=True)
    return {
        "usual": str(game["usual"]),
        "penetrations": list(map(str, game["penetrations"])),
        "ways": list(map(_value, game["ways"])),
        "thresholds": {
            system: sorted({*rows["enter_from"], *rows["sit_out_below"].drop_nulls()})
            for (system,), rows in entries.items()
        },
    }


def _mean_chances(trips: pl.DataFrame) -> Row:
    """One game's trips share their shoes, so their errors are added as if they went one way."""
    games = trips.group_by("game", maintain_order=True).agg(pl.col("^p_.*$").sum())
    errors = pl.col("^p_.*_se$").pow(2).sum().sqrt()
    totals = games.select(pl.col("p_formula", "p_simulated").sum(), errors)
    return (totals / trips.height).row(0, named=True)


def counting_front(book: Book) -> Row:
    """What the question box chooses from: the counted games, and the leading system first."""
    games = [
        game
        | {"ways": list(map(_value, game["ways"]))}
        | {"indexed": [way["system"] for way in game["ways"] if way["strategy"] == ALL_PLAYS]}
        for game in counted_games(book)
    ]
    return usual_rules(book) | {
        "games": games,
        "systems": sorted(book.rows(SYSTEMS), key=lambda system: not system["indexed"]),
        "widest": max(book[BANKROLLS]["spread"], default=0),
        "risk": min(book[BANKROLLS]["risk"], default=0),
    }


def planner_page(book: Book, games: list[Row]) -> Page:
    offers = {game["game"]: _offers(book, game) for game in games}
    thresholds = (each for own in offers.values() for each in own["thresholds"].values())
    widest = max(book[BANKROLLS]["spread"], default=0)
    checked = [
        game
        | {"ruin": book.rows(RUIN, game=game["game"]), "trips": book.rows(TRIPS, game=game["game"])}
        for game in games
    ]
    context = {
        "games": games,
        "offers": offers,
        "penetrations": sorted({each for game in games for each in game["penetrations"]}),
        "ways": {_value(way): way for game in games for way in game["ways"]},
        "thresholds": sorted({count for each in thresholds for count in each}),
        "spreads": sorted({*_SPREADS, *book[BANKROLLS]["spread"]}),
        "widest": widest,
        "risks": book.values(BANKROLLS, "risk"),
        "paces": book.rows(PACE),
        "checked": [game for game in checked if game["trips"]],
        "trips": _mean_chances(book[TRIPS]),
    }
    return Page("blackjack/bankroll/", "counting/pages/bankroll.md", context)
