"""The lesson on Markov chains."""

from fractions import Fraction
from functools import partial

import altair as alt

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import Drawing, lines
from oddsbook.publish.packed import rounded
from oddsbook.publish.page import Page
from oddsbook.subjects.boards.tables.chains import LESSON_MOVES, LESSON_TRANSITIONS, TRANSITIONS

#: The experiment's matrix is in the page, so a longer board goes without the experiment.
_MOST_ENTRIES = 3000
_MOST_MOVES = 40


def _fraction(chance: float) -> Fraction:
    """The small board's chances are fractions of small numbers, and the lesson writes them so."""
    return Fraction(chance).limit_denominator(10_000)


def _settling(rows: list[Row], x_title: str, y_title: str, names: list[str]) -> Drawing:
    points = [(row["moves"], row["p"], names[row["square"] - 1]) for row in rows]
    return lines(
        points, alt.X(title=x_title), alt.Y(title=y_title, axis=alt.Axis(format="%")), dots=True
    )


def _small_board(book: Book) -> Row:
    def grid(rows: list[Row], by: str) -> list[list[Fraction]]:
        found = sorted({row[by] for row in rows})
        return [[_fraction(row["p"]) for row in rows if row[by] == each] for each in found]

    moves = book.rows(LESSON_MOVES)
    return {
        "matrix": grid(book.rows(LESSON_TRANSITIONS), "start"),
        "after": grid(moves, "moves"),
        "long_run": [_fraction(row["p_long_run"]) for row in moves if row["moves"] == 0],
        "settling": partial(_settling, moves),
    }


def _real_board(book: Book, shown: Row) -> Row:
    where = {name: shown["ruleset"][name] for name in ("board", "ruleset")}
    rows = rounded(book[TRANSITIONS].filter(**where), 6).drop(*where).rows()
    states = sorted({row[:3] for row in rows} | {row[3:6] for row in rows})
    number = {state: at for at, state in enumerate(states)}
    given = {
        "squares": [square for square, *_ in states],
        "entries": [(number[row[:3]], number[row[3:6]], row[6]) for row in rows],
        "longRun": [square["p_exact"] for square in shown["squares"]],
    }
    size = {"states": len(states), "entries": len(rows), "most_moves": _MOST_MOVES}
    return size | {"given": given if len(rows) <= _MOST_ENTRIES else None}


def lesson_page(book: Book, shown: Row | None) -> Page:
    """`shown` has the landings of the real board that it ends with, if the book has a circuit."""
    context = _small_board(book) | {"shown": shown, "real": shown and _real_board(book, shown)}
    return Page("lessons/markov-chains/", "boards/pages/lesson.md", context)
