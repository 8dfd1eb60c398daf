"""What a board's properties earn, and how its groups fare against each other."""

from collections.abc import Callable
from math import hypot

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import INTERVAL
from oddsbook.publish.claims import extremes, placed
from oddsbook.subjects.boards.rules.parts import HOTEL
from oddsbook.subjects.boards.tables import circuits, games


def _duels(book: Book, board: str, groups: list[Row]) -> list[Row]:
    """For each level of cash, a row for each group that fights, with its mean over the others."""
    levels = []
    duels = book[games.DUELS].filter(board=board)
    for (cash,), fights in duels.group_by("cash", maintain_order=True):
        found = {(row["group"], row["against"]): row for row in fights.to_dicts()}
        fighters = [group for group in groups if group["group"] in fights["group"]]
        rows = []
        for group in fighters:
            own = fights.filter(group=group["group"])
            means = own["p_win", "p_unfinished"].mean().row(0, named=True)
            error = hypot(*own["p_win_se"]) / own.height
            against = [found.get((group["group"], other["group"])) for other in fighters]
            rows.append(group | means | {"p_win_se": error, "against": against})
        ranking, margin = placed(rows, "p_win"), INTERVAL * max(fights["p_win_se"])
        levels.append(
            {"cash": cash, "rows": rows, "margin": margin, "plan": fights.row(0, named=True)}
            | {"ranking": ranking, "best": extremes(ranking)["best"]}
        )
    return levels


#: Whether a place among so many groups earns each reputation.
_EARNS: dict[str, Callable[[int, int], bool]] = {
    "best": lambda place, _: place == 1,
    "waste": lambda place, count: place > 0.75 * count,
    "good-early": lambda place, count: place <= 0.5 * count,
}


def _verdict(group: Row, count: int, duels: list[Row]) -> Row:
    """The tests are payback with hotels, and duels with the least cash; `good-early` has only the
    last of them. A test is undecided if the places that the group may have do not all agree."""
    rows = duels[0]["ranking"] if duels else []
    early = next((row for row in rows if row["group"] == group["group"]), None)
    tests = [(group, count), (early, len(rows))] if early else [(group, count)]
    if group["reputation"] == "good-early":
        tests = tests[-1:]
    earns = _EARNS[group["reputation"]]
    passed = [
        {earns(row["place"], among), earns(row["worst_place"], among)} for row, among in tests
    ]
    answers = set().union(*passed)
    holds = "partly" if len(answers) > 1 else "yes" if True in answers else "no"
    return group | {"holds": "unclear" if {True, False} in passed else holds, "early": early}


def _soonest(by_group: pl.DataFrame, named: dict[str, Row]) -> list[Row]:
    """The groups that pay back first, each at its best level of building."""
    levels = by_group.filter(kind="street").drop_nulls("payback").sort("payback", "group", "houses")
    best = levels.unique("group", keep="first", maintain_order=True).to_dicts()
    return [named[r["group"]] | r for r in placed(best, "payback", "less") if r["place"] == 1]


def investing(book: Book, ruleset: Row, groups: list[Row], squares: list[Row]) -> Row:
    where = {"board": ruleset["board"], "ruleset": ruleset["ruleset"]}
    by_group = book[circuits.GROUP_RENTS].filter(**where)
    by_square = book[circuits.PROPERTY_RENTS].filter(**where)
    named = {group["group"]: group for group in groups}
    sets: dict[str, Row] = {}
    for square in (square for square in squares if square["set"]):
        kind, group = square["kind"], square["group"]
        if square["set"] not in sets:
            levels = by_group.filter(kind=kind, group=group or kind).to_dicts()
            label = named.get(group, {"colour": None})
            sets[square["set"]] = label | {"kind": kind, "members": [], "levels": levels}
        levels = by_square.filter(square=square["square"]).to_dicts()
        sets[square["set"]]["members"].append(square | {"levels": levels})
    holdings = list(sets.values())
    streets = [holding for holding in holdings if holding["kind"] == "street"]
    with_hotels = by_group.filter(houses=HOTEL).drop_nulls("payback").to_dicts()
    hotels = placed([named[row["group"]] | row for row in with_hotels], "payback", "less")
    duels = _duels(book, ruleset["board"], streets)
    return {
        "holdings": holdings,
        "hotels": hotels,
        "paybacks": extremes(hotels),
        "soonest": _soonest(by_group, named),
        "duels": duels,
        "verdicts": [
            _verdict(group, len(hotels), duels) for group in hotels if group["reputation"]
        ],
    }
