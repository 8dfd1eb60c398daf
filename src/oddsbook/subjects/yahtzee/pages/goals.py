"""The pages of goals and of matching dice, and the figures that their calculators look up."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from oddsbook.core.table import Row, Table
from oddsbook.publish.book import Book
from oddsbook.publish.charts import ranked_bars
from oddsbook.publish.packed import packed, packed_by
from oddsbook.publish.page import Page
from oddsbook.publish.vocabulary import Name, names_of
from oddsbook.subjects.yahtzee.tables.cards import CARDS
from oddsbook.subjects.yahtzee.tables.goals import GOAL_RULES, GOALS, HOLDS, MATCHES

#: The calculator opens on so many of these dice as a turn has.
_EXAMPLE = "3 3 4 5 1 6"
_USUAL_SIDES, _USUAL_TRIES = 6, 3


def choices_of(book: Book) -> Row:
    choices = {name: book.values(MATCHES, name) for name in ("dice", "sides", "tries")}
    [dice], rolls = book.values(GOALS, "dice"), book.values(GOALS, "rolls")
    usual = {
        "dice": min(dice, choices["dice"][-1]),
        "sides": _USUAL_SIDES if _USUAL_SIDES in choices["sides"] else choices["sides"][0],
        "tries": min(_USUAL_TRIES, choices["tries"][-1]),
    }
    return {
        "choices": choices,
        "usual": usual,
        "turn": {"dice": dice, "rolls": rolls[-1]},
        "example": " ".join(_EXAMPLE.split()[:dice]),
    }


def _with_rows(book: Book, table: Table, **where: int) -> list[Row]:
    """The goals that have any rows in this table."""
    goals = book.rows(GOAL_RULES)
    found = [goal | {"rows": book.rows(table, goal=goal["goal"], **where)} for goal in goals]
    return [goal for goal in found if goal["rows"]]


def whole_turn(book: Book) -> Row:
    """Each goal's chance in a whole turn of playing for it."""
    goals = _with_rows(book, GOALS)
    charted = [goal for goal in goals if not goal["face"]] or goals
    return {
        "goals": goals,
        "charted": charted,
        "hardest": min(charted, key=lambda goal: goal["rows"][-1]["p"]),
        "chart": partial(ranked_bars, [goal["rows"][-1]["p"] for goal in charted]),
    }


def goal_pages(book: Book) -> Iterator[Page]:
    front = choices_of(book)
    usual = front["usual"]
    turn = whole_turn(book) | {"has_cards": book.height(CARDS) > 0}
    yield Page("yahtzee/", "yahtzee/pages/index.md", front | turn)
    pools = _with_rows(book, MATCHES, sides=usual["sides"], tries=1)
    retried = _with_rows(book, MATCHES, sides=usual["sides"], tries=usual["tries"])
    yield Page(
        "dice/matching/",
        "yahtzee/pages/matching.md",
        front | {"goals": pools, "retried": retried[:1]},
    )


def goal_data(book: Book) -> Iterator[tuple[str, Any]]:
    yield "yahtzee/rules", packed(book[GOAL_RULES].sort("position"))
    yield "yahtzee/goals", packed(book[GOALS].drop("p"))
    yield from packed_by(book[HOLDS].drop("p"), "yahtzee/holds", "rolls_left")
    yield from packed_by(book[MATCHES].drop("p"), "yahtzee/matches", "sides")


def goal_names(book: Book) -> Iterator[Name]:
    """The words "five sixes" may be about any dice, so it stays a number and a face."""
    for goal in (goal for goal in book.rows(GOAL_RULES) if not goal["face"]):
        yield from names_of(f"goal={goal['goal']}", goal)
