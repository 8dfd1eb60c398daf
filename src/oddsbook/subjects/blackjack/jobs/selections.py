"""Every rule set is analysed alike. The published tables are two selections from that analysis.

A key, such as a `hand_key`, names the same rules in both, and a row that both have is the same.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import polars as pl

from oddsbook.core.jobs import Frames
from oddsbook.core.table import Table
from oddsbook.subjects.blackjack.engine.exact.chart import PAIR_ROWS, ROWS, TOTAL_ROWS
from oddsbook.subjects.blackjack.engine.exact.chart_values import UNOPENED_ROWS, Over


@dataclass(frozen=True)
class Selection:
    #: What the names of its tables start with.
    prefix: str
    #: It leaves out long hands that are met in a smaller share of the rounds than this.
    rarest: float
    #: The rows of a chart that it has, and which of the values behind them.
    rows: frozenset[str]
    cells: pl.Expr
    #: The actions' values are rounded to so many, unless None.
    decimals: int | None

    def of(self, analysis: Frames, tables: Mapping[str, Table]) -> Frames:
        """Each of its tables has those of the analysis' columns that it declares."""
        selected = {}
        for part, frame in analysis.items():
            table = tables[self.prefix + part]
            frame = frame.select(column.name for column in table.columns if column.name in frame)
            if self.decimals is not None and part.endswith("_values"):
                frame = frame.with_columns(pl.col(pl.Float64).round(self.decimals))
            selected[table.name] = frame
        return selected


def _behind_a_classic_chart() -> pl.Expr:
    """Its soft 21 is one of three cards or more."""
    split_21 = (pl.col("hand") == "soft 21") & (pl.col("over") == Over.TWO_CARDS)
    return pl.col("hand").is_in(list(ROWS)) & ~split_21 & (pl.col("over") != Over.MORE_CARDS)


def _telling() -> pl.Expr:
    """All the hands of a total matter where its first two cards do not show how it is played."""
    cell, of_two = ("stake", "hand", "upcard"), pl.col("over") == Over.TWO_CARDS
    hits = pl.col("hit") > pl.col("stand")
    differs = hits.ne_missing(hits.filter(of_two).first().over(cell)) | pl.col("hit").is_null()
    unopened = pl.col("hand").is_in(UNOPENED_ROWS) | ~of_two.any().over(cell)
    return (pl.col("over") != Over.ALL) | differs | unopened


# The tables' descriptions state these figures.
CLASSIC = Selection("blackjack_", 0, frozenset(ROWS), _behind_a_classic_chart(), None)
VARIANTS = Selection("blackjack_variant_", 1e-6, frozenset(TOTAL_ROWS | PAIR_ROWS), _telling(), 6)
