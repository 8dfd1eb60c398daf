"""The dice index, and a page for each roll and each ready question."""

from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import ceil
from operator import itemgetter

import altair as alt

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import MAIN, Chart, plot
from oddsbook.publish.page import Page
from oddsbook.subjects.dice.tables import LOOKUPS, OUTCOMES, SUMMARY

_MOST_BARS = 60
#: A chart is no wider. Of totals that would share a point, it draws the likeliest.
_MOST_POINTS = 300
_NEAREST = 12
#: For the tables of a roll's five conditions.
_TABLE_BYTES = 1_000_000


def _chart(outcomes: list[Row], x_title: str, y_title: str) -> Chart:
    if outcomes[-1]["p_above"]:  # An exploding roll's far tail would draw nothing.
        outcomes = [row for row in outcomes if row["p_at_least"] > 1e-3]
    step = ceil(len(outcomes) / _MOST_POINTS)
    runs = (outcomes[at : at + step] for at in range(0, len(outcomes), step))
    peaks = (max(run, key=itemgetter("p_exactly")) for run in runs)
    chart = plot([{"total": row["total"], "p": row["p_exactly"]} for row in peaks])
    ends = [outcomes[0]["total"] - 0.5, outcomes[-1]["total"] + 0.5]
    axis = alt.Axis(format="d", tickMinStep=1, tickCount=min(len(outcomes), 10))
    if len(outcomes) <= _MOST_BARS:
        chart = chart.mark_bar(color=MAIN, width=220 / len(outcomes))
    else:
        chart = chart.mark_area(color=MAIN)
    return chart.encode(
        x=alt.X("total:Q", title=x_title, axis=axis, scale=alt.Scale(domain=ends, nice=False)),
        y=alt.Y("p:Q", title=y_title, axis=alt.Axis(format=".2~%")),
    )


def _targets(outcomes: list[Row]) -> list[int]:
    """The rows that a page has room for: all, or the two ends and evenly spaced percentiles."""
    room = _TABLE_BYTES // (5 * (70 + 2 * len(outcomes[0]["out_of"])))
    if len(outcomes) <= room:
        return list(range(len(outcomes)))
    steps, at_most = min(room, 100), [row["p_at_most"] for row in outcomes]
    between = (bisect_left(at_most, step / steps) for step in range(1, steps))
    return sorted({0, *between, len(outcomes) - 1})


def _conditions(outcomes: list[Row]) -> dict[str, list[tuple[int, int, Fraction]]]:
    """For each condition, each target with its favourable count and its chance."""
    out_of, targets = int(outcomes[0]["out_of"]), _targets(outcomes)
    exactly = [int(row["ways"]) for row in outcomes]
    *below, _ = _, *at_most = list(accumulate(exactly, initial=0))
    counts = {
        "exactly": exactly,
        "at-least": [out_of - ways for ways in below],
        "at-most": at_most,
        "more-than": [out_of - ways for ways in at_most],
        "less-than": below,
    }
    return {
        name: [(outcomes[at]["total"], ways[at], Fraction(ways[at], out_of)) for at in targets]
        for name, ways in counts.items()
    }


def _siblings(roll: Row, rolls: list[Row]) -> list[Row]:
    """The nearest rolls of the same die, or else of those that are no plain sum."""
    alike = [each for each in rolls if each["sides"] == roll["sides"]]
    at = alike.index(roll)
    return alike[max(at - _NEAREST, 0) : at + _NEAREST + 1]


def dice_pages(book: Book) -> Iterator[Page]:
    summary = book[SUMMARY]
    rolls = summary.filter("page").sort("sides", "dice", "roll").to_dicts()
    first = book.row(SUMMARY, roll="2d6" if "2d6" in summary["roll"] else summary["roll"][0])
    yield Page("dice/", "dice/pages/index.md", {"rolls": rolls, "roll": first})
    for (lookup,), rows in book[LOOKUPS].group_by("lookup", maintain_order=True):
        settings = rows.rows_by_key("setting", named=True, include_key=True)
        yield Page(
            f"dice/{lookup}/", "dice/pages/ready.md", {"lookup": lookup, "settings": settings}
        )
    sums = {row["total"]: row for row in book.rows(OUTCOMES, roll="2d6")}
    yield Page("methods/dice/", "dice/pages/methods.md", {"sums": sums})
    for roll in rolls:
        outcomes = book.rows(OUTCOMES, roll=roll["roll"])
        context = {
            "roll": roll,
            "siblings": _siblings(roll, rolls),
            "modes": [int(total) for total in roll["modes"].split()],
            "last": outcomes[-1],
            "totals": len(outcomes),
            "conditions": _conditions(outcomes),
            "p_mode": Fraction(
                max(int(row["ways"]) for row in outcomes), int(outcomes[0]["out_of"])
            ),
            "chart": partial(_chart, outcomes),
        }
        yield Page(f"dice/{roll['slug']}/", "dice/pages/roll.md", context, search_text=False)
