"""The page of Risk, and the throws from which its calculator works."""

from collections.abc import Iterator
from functools import partial
from math import floor
from typing import Any

import altair as alt
import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import Drawing, level, lines
from oddsbook.publish.packed import packed
from oddsbook.publish.page import Page
from oddsbook.publish.section import Section
from oddsbook.subjects.risk.tables import BATTLES, NEEDED, OTHER_THROWS, RULES, THROWS

#: The chances that the lookup table has, and the one that is assumed.
_PERCENTS, _USUAL_PERCENT = [50, 60, 70, 80, 90, 95, 99], 80
#: The armies a side in the grid of chances, and the defenders in the page's example.
_FEW = 10
#: What the calculator takes on a side, so that it answers at once.
_MOST = 1000


def _all_throws(book: Book) -> pl.DataFrame:
    return pl.concat([book[THROWS], book[OTHER_THROWS]])


def _front(book: Book) -> Row:
    return {
        "rules": book.row(RULES),
        "most": _MOST,
        "defences": _all_throws(book)["defence_dice"].unique().sort().to_list(),
        "percent": _USUAL_PERCENT,
    }


def _even_chart(even: list[Row], x_title: str, y_title: str) -> Drawing:
    points = [(row["attackers"], row["p_conquer"], y_title) for row in even]
    x = alt.X(title=x_title, axis=alt.Axis(tickMinStep=1))
    drawn = lines(points, x, alt.Y(title=y_title, axis=alt.Axis(format="%")), dots=True)
    return Drawing(drawn.chart + level(0.5, dashed=True), drawn.figures)


def _even_fights(book: Book) -> Row:
    """The size from which the attacker is the favourite in every even fight, if there is one."""
    even = book[BATTLES].filter(pl.col("attackers") == pl.col("defenders")).to_dicts()
    behind = [row["attackers"] for row in even if row["p_conquer"] <= 0.5]
    ahead = even[max(behind, default=0) :]
    favourite = ahead[0] if ahead else None
    return {"favourite": favourite, "largest": even[-1], "chart": partial(_even_chart, even)}


def _pages(book: Book) -> Iterator[Page]:
    front = _front(book)
    few = min(_FEW, book.values(BATTLES, "defenders")[-1])
    context = {
        "example": book.row(NEEDED, defenders=few, percent=_USUAL_PERCENT),
        "all_percents": book.values(NEEDED, "percent"),
        "shares": [percent / 100 for percent in _PERCENTS],
        "needed": book[NEEDED].filter(pl.col("percent").is_in(_PERCENTS)).to_dicts(),
        "grid": book[BATTLES].filter(pl.max_horizontal("attackers", "defenders") <= few).to_dicts(),
        "throws": book.rows(THROWS)[::-1],
    }
    yield Page("risk/", "risk/pages/index.md", front | context | _even_fights(book))


def _data(book: Book) -> Iterator[tuple[str, Any]]:
    yield "risk/throws", packed(_all_throws(book))


def _rough_points(chance: float) -> str:
    """In whole per cent, rounded down as the attackers needed are, and never 0 or 100."""
    points = floor(round(100 * chance, 9))
    return {0: "<1", 100: ">99"}.get(points, str(points))


SECTION = Section(
    _pages, lambda book: _front(book) | _even_fights(book), _data, {"rough_points": _rough_points}
)
