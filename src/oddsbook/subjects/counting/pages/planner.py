"""The trip planner's page."""

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.pages.choices import choices, clashes, usual_rules
from oddsbook.subjects.blackjack.pages.families import rule_form
from oddsbook.subjects.counting.pages.games import (
    anchors,
    counted_games,
    leading_system,
    offers,
    systems_in_order,
    way_name,
)
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS
from oddsbook.subjects.counting.tables.any_table import PREDICTIONS
from oddsbook.subjects.counting.tables.exact import PACE
from oddsbook.subjects.counting.tables.simulated import BANKROLLS
from oddsbook.subjects.counting.tables.trips import RUIN, TRIPS

#: On offer besides the book's own.
_SPREADS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 25, 30, 40, 50)

#: For a book that counts no named game, and so has no table of its spreads and risks.
_USUAL_SPREAD, _USUAL_RISKS = 12, [0.01, 0.05, 0.135]

#: A predicted SCORE is called close if it is within this share of the simulated one, or this far.
_CLOSE_SHARE, _CLOSE_POINTS = 0.05, 0.5


def _mean_chances(trips: pl.DataFrame) -> Row:
    """One game's trips share their shoes, so their errors are added as if they went one way."""
    games = trips.group_by("game", maintain_order=True).agg(pl.col("^p_.*$").sum())
    errors = pl.col("^p_.*_se$").pow(2).sum().sqrt()
    totals = games.select(pl.col("p_formula", "p_simulated").sum(), errors)
    return (totals / trips.height).row(0, named=True)


def _usual_bets(book: Book) -> Row:
    return {
        "widest": max(book[BANKROLLS]["spread"], default=_USUAL_SPREAD),
        "risks": book.values(BANKROLLS, "risk") or _USUAL_RISKS,
    }


def counting_front(book: Book) -> Row:
    """What the question box chooses from: the counted tables, and the leading system first."""
    tables: Row = {"games": counted_games(book), "offers": offers(book), "choices": choices(book)}
    tables["clashes"] = clashes()
    return usual_rules(book) | _usual_bets(book) | tables | {"systems": systems_in_order(book)}


def _predictions(book: Book, games: list[Row], spread: int) -> Row | None:
    """How the anchors did, over all the cases and in each game's usual one."""
    rows, simulated = book[PREDICTIONS], pl.col("score_simulated")
    if rows.is_empty():
        return None
    margin = pl.max_horizontal(_CLOSE_POINTS, _CLOSE_SHARE * simulated)
    close = rows.filter((pl.col("score_predicted") - simulated).abs() <= margin)
    way = {"system": leading_system(book)["system"], "strategy": ALL_PLAYS, "spread": spread}
    return {
        "cases": rows.height,
        "close": close.height / rows.height,
        "share": _CLOSE_SHARE,
        "points": _CLOSE_POINTS,
        "usual": [
            game | row
            for game in games
            for row in book.rows(PREDICTIONS, game=game["game"], penetration=game["usual"], **way)
        ],
    }


def planner_page(book: Book, games: list[Row]) -> Page:
    offered, bets, studied = offers(book), _usual_bets(book), [*games, *anchors(book)]
    tables = [*offered["games"].values(), *offered["anchors"].values()]
    run = {each for table in tables for each in table["penetrations"]}
    between = (at / 100 for at in range(100) if run and min(run) < at / 100 < max(run))
    checked = [
        game
        | {"ruin": book.rows(RUIN, game=game["game"]), "trips": book.rows(TRIPS, game=game["game"])}
        for game in games
    ]
    context = {
        "games": games,
        "offers": offered,
        "usual_penetration": studied and studied[0]["usual"],
        "penetrations": sorted({*run, *between}),
        "ways": {way_name(way): way for each in studied for way in each["ways"]},
        "thresholds": sorted(
            {n for t in tables for each in t["thresholds"].values() for n in each}
        ),
        "spreads": sorted({*_SPREADS, *book[BANKROLLS]["spread"]}),
        "paces": book.rows(PACE),
        "checked": [game for game in checked if game["trips"]],
        "trips": _mean_chances(book[TRIPS]),
        "predictions": _predictions(book, games, bets["widest"]),
    }
    return Page(
        "blackjack/bankroll/", "counting/pages/bankroll.md", rule_form(book) | bets | context
    )
