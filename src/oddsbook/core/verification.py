"""Every simulated figure set against its exact twin."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import polars as pl

from oddsbook.core.table import Column, Table, Unit

#: A book checks some 20,000 figures, many with errors from 100 batches. By Student's t, the chance
#: that any strays so far by luck is under one in 100,000.
MOST_ERRORS = 7
_ROUNDING = 1e-12

VERIFICATION = Table(
    "verification",
    title="Simulated figures against exact ones",
    row="One simulated figure that has an exact twin.",
    method=(
        "The two agree if they differ by at most seven standard errors, plus the stated error of "
        "an approximate figure. A disagreement fails the build."
    ),
    key=(
        Column("table", Unit.LABEL, "The table that the figure is in."),
        Column("figure", Unit.LABEL, "Its column."),
        Column("row", Unit.LABEL, "Its row's key."),
    ),
    values=(
        Column("exact", Unit.NUMBER, "The computed figure."),
        Column("simulated", Unit.NUMBER, "The simulated figure."),
        Column("se", Unit.NUMBER, "Its standard error."),
        Column("stated_error", Unit.NUMBER, "The stated error of the computed figure."),
        Column("deviation", Unit.NUMBER, "The difference, in standard errors."),
    ),
)


@dataclass(frozen=True)
class Twin:
    """A table's simulated column, and the computed one that it must agree with."""

    table: Table
    simulated: str
    #: Or the number, if it is the same in every row. A row in which it is null has no twin.
    exact: str | float
    #: The error that an approximation leaves in the computed figure.
    stated_error: float = 0.0
    #: Only the rows with these values have a twin.
    where: dict[str, float] = field(default_factory=dict)


def compare(tables: Iterable[tuple[Twin, pl.DataFrame]]) -> pl.DataFrame:
    """The rows of the verification table, if every figure agrees with its twin."""
    frames = [
        rows.filter(True, **twin.where)
        .select(
            table=pl.lit(twin.table.name),
            figure=pl.lit(twin.simulated),
            row=pl.concat_str([column.name for column in twin.table.key], separator=" "),
            exact=twin.exact,
            simulated=twin.simulated,
            se=f"{twin.simulated}_se",
            stated_error=pl.lit(twin.stated_error),
        )
        .drop_nulls("exact")
        for twin, rows in tables
        if not rows.is_empty()
    ]
    if not frames:
        return pl.DataFrame()
    miss, se = pl.col("simulated") - pl.col("exact"), pl.col("se")
    rows = pl.concat(frames).with_columns(deviation=pl.when(se > 0).then(miss / se).otherwise(0.0))
    wrong = rows.filter(miss.abs() > MOST_ERRORS * se + pl.col("stated_error") + _ROUNDING)
    if wrong.height:
        message = "{figure} of '{row}' in {table} is {simulated:.6g} ± {se:.2g}, not {exact:.6g}"
        raise ValueError(
            f"simulation disagrees with the exact figure {wrong.height} times: "
            f"{message.format(**wrong.row(0, named=True))}. "
            "That is too far to be chance, so an engine is at fault."
        )
    return rows
