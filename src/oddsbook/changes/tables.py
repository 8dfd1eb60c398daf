"""Two versions of one table, with their rows joined by its key."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import polars as pl

from oddsbook.core.table import Column, Table
from oddsbook.publish.claims import ROUNDING, clear_among


@dataclass(frozen=True)
class Moved:
    """The values of one column that changed."""

    column: Column
    #: The key, `old` and `new`, and `old_se` and `new_se` if simulated. The largest comes first.
    rows: pl.DataFrame


@dataclass(frozen=True)
class TableChange:
    table: Table
    #: The columns that the rows were joined by.
    key: Sequence[str]
    #: Whole rows.
    came: pl.DataFrame
    went: pl.DataFrame
    columns_came: list[str]
    columns_went: list[str]
    moved: list[Moved]
    #: How many simulated figures differ, but by no more than chance explains.
    within_error: int


def _pairs(old: pl.DataFrame, new: pl.DataFrame, name: str) -> pl.DataFrame:
    """From rows that are in the same order."""
    suffixes = ("", "_se") if f"{name}_se" in old and f"{name}_se" in new else ("",)
    sides = {"old": old, "new": new}.items()
    pairs = pl.DataFrame({side + s: rows[name + s] for side, rows in sides for s in suffixes})
    comparable = pairs["old"].dtype == pairs["new"].dtype
    if comparable or all(dtype.is_numeric() for dtype in pairs.dtypes):
        return pairs
    return pairs.with_columns(pl.col("old", "new").cast(pl.String))


def _beyond(margin: pl.Expr) -> pl.Expr:
    """A figure that was or has become empty or infinite has changed, whatever the margin."""
    old, new = pl.col("old"), pl.col("new")
    return ~((new - old).abs() <= margin).fill_null(False) | old.is_infinite() | new.is_infinite()


def compare_rows(
    table: Table,
    key: Sequence[str],
    old: pl.DataFrame,
    new: pl.DataFrame,
    noisy: Collection[str] = (),
) -> TableChange:
    """A simulated figure has changed only if it moved by more than its two errors allow.

    The more figures a table has, the further one of them strays by chance, so the bar rises.
    """
    for side, rows in {"old": old, "new": new}.items():
        if lacking := [name for name in key if name not in rows]:
            raise ValueError(f"the {side} {table.name} lacks its key: {', '.join(lacking)}")
        if rows.select(key).is_duplicated().any():
            raise ValueError(f"the {side} {table.name} has rows with the same {', '.join(key)}")
    came = new.join(old, key, "anti", nulls_equal=True, maintain_order="left")
    went = old.join(new, key, "anti", nulls_equal=True, maintain_order="left")
    before = old.join(new, key, "semi", nulls_equal=True).sort(key)
    after = new.join(old, key, "semi", nulls_equal=True).sort(key)

    shared = [column for column in table.values if column.name in old and column.name in new]
    errors = [column for column in shared if column.name.endswith("_se")]
    bar, moved, within_error = clear_among(after.height * len(errors)), [], 0
    for column in (column for column in shared if column not in errors):
        pairs = _pairs(before, after, column.name)
        rows = after.select(key).hstack(pairs).filter(pl.col("old").ne_missing(pl.col("new")))
        if pairs["new"].dtype.is_numeric():
            rows = rows.filter(_beyond(ROUNDING * pl.col("old").abs()))
            size = (pl.col("new") - pl.col("old")).abs()
            rows = rows.sort(size, descending=True, nulls_last=True, maintain_order=True)
        differing = rows.height
        if column.name in noisy:
            rows = rows.clear()
        elif "new_se" in rows:
            rows = rows.filter(
                _beyond(bar * (pl.col("old_se") ** 2 + pl.col("new_se") ** 2).sqrt())
            )
        within_error += differing - rows.height
        if rows.height:
            moved.append(Moved(column, rows))
    return TableChange(
        table=table,
        key=key,
        came=came,
        went=went,
        columns_came=[name for name in new.columns if name not in old],
        columns_went=[name for name in old.columns if name not in new],
        moved=moved,
        within_error=within_error,
    )
