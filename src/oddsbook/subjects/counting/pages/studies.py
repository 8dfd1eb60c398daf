"""The page on each counted game, and the one that leads to them."""

from functools import partial
from itertools import takewhile

import polars as pl

from oddsbook.core.columns import NAMES
from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.subjects.blackjack.pages import report
from oddsbook.subjects.blackjack.pages.choices import baseline, rules_of
from oddsbook.subjects.blackjack.tables.exact import RANK_NAMES, UPCARDS
from oddsbook.subjects.counting.pages.cards import card, with_cards
from oddsbook.subjects.counting.pages.charts import ev_by_count, ranks_by_count
from oddsbook.subjects.counting.pages.games import leading_system
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC, BEST_PLAYS
from oddsbook.subjects.counting.tables import exact, simulated

_COMMON = 0.001
_SHOWN_COUNTS = (-10, 10)
_THOUSANDTHS = 1e5  # Of a percent.
#: A page picks its verdict from among many figures, so it asks for so many standard errors.
_CLEAR = 3


def is_clear(row: Row, figure: str) -> bool:
    """Whether it is above zero by more than its noise."""
    return bool(row[figure] > _CLEAR * row[f"{figure}_se"])


def _line(book: Book, where: Row) -> Row:
    """With the count from which the player is clearly ahead at every count, if there is one."""
    steps = reversed(book.rows(simulated.KELLY, **where))
    ahead = [row["count"] for row in takewhile(partial(is_clear, figure="ev"), steps)]
    return book.row(simulated.LINES, **where) | {"ahead_from": min(ahead, default=None)}


def edge_by_count(book: Book, game: Row) -> Row:
    """Under the leading system and basic strategy, at the game's usual penetration."""
    system = leading_system(book)
    where = {"game": game["game"], "system": system["system"], "penetration": game["usual"]}
    where["strategy"] = BASIC
    rows, line = book.rows(simulated.EDGES, **where), _line(book, where)
    common = [row for row in rows if row["frequency"] >= _COMMON]
    chart = partial(ev_by_count, common, line)
    return {
        "game": game,
        "system": system,
        "line": line,
        "rows": rows,
        "counts": common,
        "chart": chart,
    }


def _against(book: Book, where: Row, other: Row) -> Row | None:
    """Nothing, if the two are one."""
    names = {"other_system": other["system"], "other_strategy": other["strategy"]}
    return next(iter(book.rows(simulated.DIFFERENCES, **where, **names)), None)


def _ranking(book: Book, game: Row, leading: Row, spread: int) -> Row | None:
    """The systems that have the `leading` one's strategy, from the highest SCORE down."""
    rows = []
    for way in (way for way in game["ways"] if way["strategy"] == leading["strategy"]):
        where = leading | {"system": way["system"]}
        figures = book.row(simulated.BETTING, **where, spread=spread)
        against = _against(book, where | {"spread": spread}, leading)
        rows.append(way | _line(book, where) | figures | {"against": against})
    if len(rows) < 2:
        return None
    first, second, *_ = rows = sorted(rows, key=lambda row: -row["score"])
    lead = _against(book, leading | {"system": first["system"], "spread": spread}, second) or {}
    return {
        "strategy": leading["strategy"],
        "rows": rows,
        "lead": lead,
        "clear": is_clear(lead, "score_gain"),
    }


def _case(book: Book, game: Row, where: Row) -> Row:
    """Everything about one penetration of one game, under the leading system."""
    basic, indices = (where | {"strategy": strategy} for strategy in (BASIC, ALL_PLAYS))
    with_indices = {row["true_count"]: row for row in book.rows(simulated.EDGES, **indices)}
    counts = [
        row | {"indices": with_indices[row["true_count"]]}
        for row in book.rows(simulated.EDGES, **basic)
        if row["frequency"] >= _COMMON and row["true_count"] in with_indices
    ]
    spreads: list[Row] = [
        row
        | {"ramp": book.rows(simulated.RAMPS, **indices, spread=row["spread"])}
        | {"bankrolls": book.rows(simulated.BANKROLLS, **indices, spread=row["spread"])}
        | {"basic": book.row(simulated.BETTING, **basic, spread=row["spread"])}
        for row in book.rows(simulated.BETTING, **indices)
    ]
    rankings = (_ranking(book, game, each, spreads[-1]["spread"]) for each in (indices, basic))
    return {
        "penetration": where["penetration"],
        "line": _line(book, basic),
        "indices_line": book.row(simulated.LINES, **indices),
        "counts": counts,
        "spreads": spreads,
        "kelly": [row for row in book.rows(simulated.KELLY, **indices) if row["kelly_exact"] > 0],
        "growth": book.rows(simulated.GROWTH, **indices)[::-1],
        "rankings": list(filter(None, rankings)),
    }


def _index_sets(book: Book, game: Row, spread: int) -> list[Row]:
    """What each is worth at the usual penetration, over the chart with the same system."""
    rows = []
    for way in with_cards(game):
        plays = {"game": game["game"], "system": way["system"], "strategy": way["strategy"]}
        where = plays | {"penetration": game["usual"], "spread": spread}
        gains = _against(book, where, way | {"strategy": BASIC}) or {}
        size = {"plays": len(book.rows(exact.INDEX_SETS, **plays))}
        rows.append(way | book.row(simulated.BETTING, **where) | gains | size)
    return rows


def _ranks(book: Book, game: Row, system: Row) -> Row:
    ranks = book[exact.RANK_CHANCES].filter(
        pl.col("true_count").is_between(*_SHOWN_COUNTS), game=game["game"]
    )
    by_count = ranks.pivot("rank", index="true_count", values="p").to_dicts()
    # Ranks with one tag move together, so a line for each tag is enough. Tens are far more.
    alike: dict[str, list[str]] = {}
    for rank, tag in zip(RANK_NAMES, system["tags"].split(), strict=True):
        alike.setdefault(rank if rank == "10" else tag, []).append(rank)
    names = {ranks[0]: ", ".join(ranks) for ranks in alike.values()}
    return {"ranks": by_count, "rank_chart": partial(ranks_by_count, by_count, names)}


def study_page(book: Book, game: Row, games: list[Row]) -> Page:
    system = leading_system(book)
    where = {"game": game["game"], "system": system["system"]}
    cases = [_case(book, game, where | {"penetration": each}) for each in game["penetrations"]]
    main = cases[game["penetrations"].index(game["usual"])]
    widest = main["spreads"][-1]["spread"]
    plays = book.rows(exact.INDICES, **where)
    seats = book.rows(simulated.SEATS, **where, spread=widest)
    context = {
        "game": game,
        "system": system,
        "cases": cases,
        "main": main,
        "widest": widest,
        "edges": edge_by_count(book, game),
        "card": card(book, game, system | {"strategy": BEST_PLAYS}),
        "layout": report.LAYOUT,
        "index_sets": _index_sets(book, game, widest),
        "indices": [play | {"thousandths": _THOUSANDTHS * play["gain"]} for play in plays],
        "analysed_gain": sum(play["gain"] for play in plays),
        "seats": [row for row in seats if row["strategy"] == ALL_PLAYS],
        "several_hands": [row for row in seats if row["strategy"] == BASIC and not row["others"]],
        "usual_rules": games[0]["rules"],
        "siblings": [{name: each[name] for name in ("game", *NAMES)} for each in games],
    }
    path = f"blackjack/counting/{game['game']}/"
    return Page(
        path, "counting/pages/game.md", context | _ranks(book, game, system), search_text=False
    )


def overview_page(book: Book, games: list[Row]) -> Page:
    system, rows = leading_system(book), []
    for game in games:
        where = {"game": game["game"], "system": system["system"], "penetration": game["usual"]}
        betting = book.rows(simulated.BETTING, **where, strategy=ALL_PLAYS)[-1]
        rows.append(game | {"line": _line(book, where | {"strategy": BASIC}), "betting": betting})
    removal = book[exact.REMOVAL].sort("position").pivot("removed", values="ev_change").to_dicts()
    context = {
        "system": system,
        "systems": book.rows(exact.SYSTEMS),
        "games": rows,
        "cards": UPCARDS,
        "removal": [row | {"rules": rules_of(row)} for row in removal],
        "base": baseline(book),
    }
    return Page("blackjack/counting/", "counting/pages/index.md", context)
