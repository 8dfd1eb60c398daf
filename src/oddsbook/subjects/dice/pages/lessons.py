"""The lessons that start from two dice: why seven is the commonest total, and Monte Carlo."""

from collections.abc import Iterator
from functools import partial
from math import ceil, sqrt

import altair as alt

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import Drawing, lines
from oddsbook.publish.page import Page
from oddsbook.subjects.dice.tables import OUTCOMES, SUMMARY

#: Ten coins have as many totals as two dice. As dice, their heads are twos.
_COINS, _MOST_DICE = 10, 12
_NEEDED = ("1d6", "2d6", "3d6", f"{_COINS}d2")
#: The total of three dice that is worked out by hand.
_WORKED = 10
_THROWS = (10, 100, 10_000, 1_000_000)
#: A margin is so many standard errors. The lesson rounds the usual 1.96.
_ERRORS = 2
_MARGINS = (0.01, 0.001)


def _totals(book: Book, roll: str, less: int = 0) -> dict[int, Row]:
    return {
        row["total"] - less: {"total": row["total"] - less, "p": row["p_exactly"]}
        | {name: int(row[name]) for name in ("ways", "out_of")}
        for row in book.rows(OUTCOMES, roll=roll)
    }


def _peak(totals: dict[int, Row]) -> Row:
    return max(totals.values(), key=lambda row: row["ways"])


def _against_coins(
    shapes: list[dict[int, Row]], x_title: str, y_title: str, names: list[str]
) -> Drawing:
    points = [
        (total - _peak(totals)["total"], row["p"], name)
        for name, totals in zip(names, shapes, strict=True)
        for total, row in totals.items()
    ]
    x = alt.X(title=x_title, axis=alt.Axis(format="d"), scale=alt.Scale(nice=False))
    return lines(points, x, alt.Y(title=y_title, axis=alt.Axis(format="%")), dots=True, columns=1)


def _pools(book: Book) -> Iterator[Row]:
    """One die, two, and so on, for as long as the book has them."""
    for count in range(1, _MOST_DICE + 1):
        if (roll := f"{count}d6") not in book[SUMMARY]["roll"]:
            return
        summary, totals = book.row(SUMMARY, roll=roll), _totals(book, roll)
        chances = [(total, row["p"]) for total, row in totals.items()]
        yield {"mean": summary["mean"], "sd": summary["sd"], "chances": chances}


def _seven(book: Book) -> Row:
    one, two, three = (_totals(book, f"{count}d6") for count in (1, 2, 3))
    coins = _totals(book, f"{_COINS}d2", less=_COINS)
    peak = _peak(two)
    beside = [two[peak["total"] + step] for step in (-1, 1)]
    return {
        "faces": list(one),
        "grid": [(first, [first + second for second in one]) for first in one],
        "two": two,
        "peak": peak,
        "lowest": two[min(two)],
        "pairs": [(first, peak["total"] - first) for first in one],
        "beside": beside,
        "beside_ways": sum(row["ways"] for row in beside),
        "beside_p": sum(row["p"] for row in beside),
        "worked": three[_WORKED],
        "steps": [(face, two[_WORKED - face]) for face in one],
        "other": three[_WORKED - 1],
        "other_steps": [two[_WORKED - 1 - face] for face in one],
        "coins": _COINS,
        "coin_edge": coins[0],
        "comparison": partial(_against_coins, [two, coins]),
        "pools": list(_pools(book)),
    }


def _monte_carlo(book: Book) -> Row:
    two = _totals(book, "2d6")
    peak, rare = _peak(two), two[max(two)]
    spread = sqrt(peak["p"] * (1 - peak["p"]))
    errors = [{"throws": throws, "error": spread / sqrt(throws)} for throws in _THROWS]
    return {
        "sides": len(_totals(book, "1d6")),
        "peak": peak,
        "errors": [row | {"margin": _ERRORS * row["error"]} for row in errors],
        "interval": _ERRORS,
        "needed": [
            {"margin": margin, "throws": ceil((_ERRORS * spread / margin) ** 2)}
            for margin in _MARGINS
        ],
        "rare": rare
        | {"misses": rare["out_of"] - rare["ways"]}
        | {"p_none": (1 - rare["p"]) ** _THROWS[0]},
    }


def lesson_pages(book: Book) -> Iterator[Page]:
    lacking = [roll for roll in _NEEDED if roll not in book[SUMMARY]["roll"]]
    for name, figures in (("seven", _seven), ("monte-carlo", _monte_carlo)):
        context = {"lacking": lacking} | ({} if lacking else figures(book))
        yield Page(f"lessons/{name}/", f"dice/pages/lessons/{name}.md", context)
