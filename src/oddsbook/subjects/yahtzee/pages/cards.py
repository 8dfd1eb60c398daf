"""The pages of whole score cards, and the figures that their calculators look up."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import altair as alt
import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import Drawing, lines
from oddsbook.publish.packed import packed, packed_by, rounded
from oddsbook.publish.page import Page
from oddsbook.publish.vocabulary import Name, names_of
from oddsbook.subjects.yahtzee.pages.goals import choices_of
from oddsbook.subjects.yahtzee.tables.cards import BOXES, CARDS, POINTS, SCORES, VALUES

#: The browser gets points as whole numbers of this part of a point. It shows hundredths.
_PARTS = 10_000
#: The chart leaves out the scores that are rarer than this, at either end.
_RARE = 0.002
#: The table of scores has those that these shares of games reach.
_SHARES = 0.99, 0.9, 0.75, 0.5, 0.25, 0.1, 0.01, 0.001
#: The page's example is the first multiple of this that is above the mean.
_ROUND_SCORE = 50


def _chart(scores: list[Row], x_title: str, y_title: str) -> Drawing:
    shown = [row for row in scores if _RARE < row["p_at_least"] < 1 - _RARE] or scores
    points = [(row["score"], row["p_at_least"], y_title) for row in shown]
    x = alt.X(title=x_title, scale=alt.Scale(zero=False), axis=alt.Axis(tickCount=5))
    return lines(points, x, alt.Y(title=y_title, axis=alt.Axis(format="%")))


def _with_figures(book: Book, card: Row, dice: int) -> Row:
    scores, boxes = (book.rows(table, card=card["card"]) for table in (SCORES, BOXES))
    reached = [[row for row in scores if row["p_at_least"] >= share][-1] for share in _SHARES]
    all_alike = next((box for box in boxes if box["alike"] == str(dice)), None)
    return card | {
        "boxes": boxes,
        "reached": [row["score"] for row in reached],
        "all_alike": all_alike and all_alike | {"p_scored": 1 - all_alike["p_zero"]},
    }


def card_pages(book: Book) -> Iterator[Page]:
    choices = choices_of(book)
    cards = [_with_figures(book, card, choices["turn"]["dice"]) for card in book.rows(CARDS)]
    if not cards:
        return
    context, scores = choices | {"cards": cards}, book.rows(SCORES, card=cards[0]["card"])
    yield Page("yahtzee/card/", "yahtzee/pages/card.md", context)
    example = (cards[0]["mean"] // _ROUND_SCORE + 1) * _ROUND_SCORE
    good = next((row for row in scores if row["score"] >= example), scores[-1])
    figures = {"good": good, "shares": _SHARES, "chart": partial(_chart, scores)}
    yield Page("yahtzee/scores/", "yahtzee/pages/scores.md", context | figures)


def _values(values: pl.DataFrame, upper_bits: int) -> Iterator[tuple[str, Row]]:
    """A file for each set of open upper boxes and number of open boxes, so that a turn needs few.

    Each position has its points at the file's first subtotal, and then the step to each next one.
    """
    parts = (pl.col("points") * _PARTS).round().cast(pl.Int64)
    positions = values.group_by("open_boxes", "yahtzee_scored", maintain_order=True).agg(
        "upper", steps=parts.diff().fill_null(parts.first())
    )
    open_boxes = pl.col("open_boxes")
    name = pl.format("{}_{}", open_boxes & upper_bits, open_boxes.bitwise_count_ones())
    for (file,), rows in positions.with_columns(file=name).group_by("file", maintain_order=True):
        steps = packed(rows.select("open_boxes", "yahtzee_scored", "steps"))
        yield file, {"parts": _PARTS, "subtotals": rows["upper"][0].to_list(), "positions": steps}


def card_data(book: Book) -> Iterator[tuple[str, Any]]:
    listed = {"cards": book[CARDS], "boxes": book[BOXES]}
    yield "yahtzee/cards", {k: packed(rounded(rows.sort("position"))) for k, rows in listed.items()}
    yield from packed_by(rounded(book[SCORES]), "yahtzee/scores", "card")
    yield from packed_by(book[POINTS], "yahtzee/points", "card")
    for (card,), values in book.read(VALUES).group_by("card", maintain_order=True):
        upper = (box for box in book.rows(BOXES, card=card) if box["face"])
        for file, content in _values(values, sum(1 << box["position"] - 1 for box in upper)):
            yield f"yahtzee/values/{card}/{file}", content


def card_names(book: Book) -> Iterator[Name]:
    for card in book.rows(CARDS):
        yield from names_of(f"card={card['card']}", card)
