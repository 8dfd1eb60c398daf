"""The dice index, and a page for each roll and each ready question."""

from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import accumulate

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.subjects.dice.pages.charts import totals_chart
from oddsbook.subjects.dice.pages.lessons import lesson_pages
from oddsbook.subjects.dice.tables import LOOKUPS, OUTCOMES, SUMMARY

_NEAREST = 12
#: For the tables of a roll's five conditions.
_TABLE_BYTES = 1_000_000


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


def _or_any(book: Book, wanted: str) -> Row:
    rolls = book[SUMMARY]["roll"]
    return book.row(SUMMARY, roll=wanted if wanted in rolls else rolls[0])


def _drawn(roll: Row, outcomes: list[Row]) -> Row:
    """What the `totals` macro draws."""
    return {
        "roll": roll,
        "modes": [int(total) for total in roll["modes"].split()],
        "totals": len(outcomes),
        "p_mode": Fraction(max(int(row["ways"]) for row in outcomes), int(outcomes[0]["out_of"])),
        "chart": partial(totals_chart, outcomes),
    }


def shown_roll(book: Book) -> Row:
    """The roll that stands for the subject."""
    roll = _or_any(book, "3d6")
    return _drawn(roll, book.rows(OUTCOMES, roll=roll["roll"]))


def dice_pages(book: Book) -> Iterator[Page]:
    summary = book[SUMMARY]
    rolls = summary.filter("page").sort("sides", "dice", "roll").to_dicts()
    yield Page("dice/", "dice/pages/index.md", {"rolls": rolls, "roll": _or_any(book, "2d6")})
    yield from lesson_pages(book)
    for (lookup,), rows in book[LOOKUPS].group_by("lookup", maintain_order=True):
        settings = rows.rows_by_key("setting", named=True, include_key=True)
        yield Page(
            f"dice/{lookup}/", "dice/pages/ready.md", {"lookup": lookup, "settings": settings}
        )
    sums = {row["total"]: row for row in book.rows(OUTCOMES, roll="2d6")}
    yield Page("methods/dice/", "dice/pages/methods.md", {"sums": sums})
    for roll in rolls:
        outcomes = book.rows(OUTCOMES, roll=roll["roll"])
        drawn = _drawn(roll, outcomes)
        context = drawn | {
            "drawn": drawn,
            "siblings": _siblings(roll, rolls),
            "last": outcomes[-1],
            "conditions": _conditions(outcomes),
        }
        yield Page(f"dice/{roll['slug']}/", "dice/pages/roll.md", context, search_text=False)
