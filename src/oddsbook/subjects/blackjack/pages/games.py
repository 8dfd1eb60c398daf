"""The blackjack pages."""

from collections.abc import Iterator
from functools import partial
from math import isfinite

import polars as pl

from oddsbook.core.columns import NAMES
from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import INTERVAL
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.pages import report
from oddsbook.subjects.blackjack.pages.charts import edge_by_decks, result_bars, running_mean
from oddsbook.subjects.blackjack.pages.choices import (
    baseline,
    named_games,
    rules_of,
)
from oddsbook.subjects.blackjack.pages.families import rule_form
from oddsbook.subjects.blackjack.pages.lesson import lesson_page
from oddsbook.subjects.blackjack.rules.house import CLASSIC_RULES
from oddsbook.subjects.blackjack.tables import exact as tables
from oddsbook.subjects.blackjack.tables.simulated import CONVERGENCE, HORIZONS, RUN_RESULTS, RUNS
from oddsbook.subjects.blackjack.tables.variants import BONUSES

_EXTREMES = 3


def _rule_effects(book: Book, base: Row, games: list[Row]) -> Row:
    edges = book[tables.EDGES].sort("edge_basic", "variant")

    def ends(frame: pl.DataFrame) -> list[Row]:
        rows = pl.concat([frame.head(_EXTREMES), frame.tail(_EXTREMES)]).unique(maintain_order=True)
        return [row | {"rules": rules_of(row)} for row in rows.to_dicts()]

    fixed = {name: base[name] for name in CLASSIC_RULES if name not in ("decks", "soft_17")}
    by_decks = edges.filter(**fixed).sort("decks", "soft_17").to_dicts()
    for row in by_decks:
        row["rules"] = rules_of(row)
        row["insurance"] = book.row(tables.INSURANCE, decks=row["decks"])["edge"]
    return {
        "effects": book.rows(tables.EFFECTS),
        "extremes": ends(edges),
        "usual_extremes": ends(edges.filter(payout=base["payout"])),
        "by_decks": [row for row in by_decks if row["soft_17"] == base["soft_17"]],
        "chart": partial(edge_by_decks, [row for row in by_decks if isfinite(row["decks"])]),
        "extras": [(game, book.rows(tables.EXTRAS, variant=game["variant"])) for game in games],
    }


def _examples(book: Book, base: Row) -> Row:
    """The hands that the methods page argues from."""

    def cell(hand: str, upcard: str) -> Row:
        where = {"play_key": base["play_key"], "hand": hand, "upcard": upcard, "over": "two-cards"}
        return book.row(tables.CELLS, **where)

    bust = book.row(tables.BUSTS, decks=base["decks"], total=16)["p_bust"]
    return {"stiff": cell("hard 16", "7"), "bust": bust, "eleven": cell("hard 11", "9")}


def _misses(book: Book) -> Row | None:
    """How far the approximate results lie from any simulation that has a fresh shoe each round."""
    runs, results = book[RUNS].filter(penetration=0), book[RUN_RESULTS]
    if runs.is_empty():
        return None
    return {
        "p": (results["p_simulated"] - results["p"]).abs().max(),
        "sd": (runs["sd"] - runs["sd_basic"]).abs().max(),
    }


def _simulation(book: Book, base: Row, games: list[Row]) -> Page:
    checks: list[Row] = [
        run | {"rules": rules_of(run), "results": book.rows(RUN_RESULTS, variant=run["variant"])}
        for run in book.rows(RUNS, penetration=0)
    ]
    games = [game | {"cut_card": game["run"]["edge"] - game["edge_basic"]} for game in games]
    context: Row = {"checks": checks, "games": games, "base": base}
    if checks:
        shown = next(
            (run for run in checks if games and run["variant"] == games[0]["variant"]), checks[0]
        )
        so_far = book.rows(CONVERGENCE, variant=shown["variant"])
        context |= {"shown": shown, "chart": partial(running_mean, so_far, shown["edge_basic"])}
    return Page("blackjack/simulation/", "blackjack/pages/simulation.md", context)


def blackjack_pages(book: Book) -> Iterator[Page]:
    base, every_game = baseline(book), named_games(book)
    games = [game for game in every_game if not game["family"]]
    form = rule_form(book)
    common: Row = form | {
        "base": base,
        "games": games,
        "variants": [game for game in every_game if game["family"]],
        "layout": report.LAYOUT,
        "misses": _misses(book),
    }
    yield Page("blackjack/", "blackjack/pages/explorer.md", common)
    yield Page("blackjack/hand/", "blackjack/pages/hand.md", common)
    for path, page in (("my-chart", "own-chart"), ("trainer", "trainer"), ("streaks", "streaks")):
        yield Page(f"blackjack/{path}/", f"blackjack/pages/{page}.md", form)
    yield Page("blackjack/games/", "blackjack/pages/games.md", common)
    yield Page(
        "blackjack/rules/", "blackjack/pages/rules.md", common | _rule_effects(book, base, games)
    )
    yield Page("methods/blackjack/", "blackjack/pages/methods.md", common | _examples(book, base))
    if common["families"][1:]:
        lists = {name: book.rows(BONUSES, bonuses=name) for name in common["choices"]["bonuses"]}
        context = common | {"bonuses": {name: rows for name, rows in lists.items() if rows}}
        yield Page("blackjack/variants/", "blackjack/pages/variants.md", context)
    yield lesson_page(book, base)
    yield _simulation(book, base, every_game)
    for game in every_game:
        view = report.report(book, game)
        edge, margin = game["run"]["edge"], INTERVAL * game["run"]["edge_se"]
        context = {
            "view": view,
            "siblings": [{name: each[name] for name in ("game", *NAMES)} for each in every_game],
            "check": next(iter(book.rows(RUNS, variant=game["variant"], penetration=0)), None),
            "interval": (edge - margin, edge + margin),
            "horizons": book.rows(HORIZONS, variant=game["variant"]),
            "extras": book.rows(tables.EXTRAS, variant=game["variant"]),
            "bonuses": book.rows(BONUSES, bonuses=game["bonuses"]),
            "bars": partial(result_bars, view["results"]),
        }
        yield Page(
            f"blackjack/games/{game['game']}/",
            "blackjack/pages/game.md",
            {"layout": report.LAYOUT, "misses": common["misses"], **context},
            search_text=False,
        )
