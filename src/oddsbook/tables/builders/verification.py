"""Exact against simulated, across all games. A disagreement fails the build."""

from typing import Any

import polars as pl

from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations import simulation
from oddsbook.tables.declarations.verification import TWINS, VERIFICATION

_MOST_ERRORS = 5
_ROUNDING = 1e-12


def build(rules: Any, **tables: pl.DataFrame) -> Frames:
    frames = []
    for table, simulated, exact, stated in TWINS:
        if (rows := tables[table.name]).is_empty():
            continue
        if table is simulation.RUNS:
            rows = rows.filter(penetration=0)  # A run with a cut card has no exact twin.
        frames.append(
            rows.select(
                table=pl.lit(table.name),
                figure=pl.lit(simulated),
                row=pl.concat_str([column.name for column in table.key], separator=" "),
                exact=exact,
                simulated=simulated,
                se=f"{simulated}_se",
                stated_error=pl.lit(stated),
            )
        )
    if not frames:
        return {VERIFICATION: pl.DataFrame()}
    miss, se = pl.col("simulated") - pl.col("exact"), pl.col("se")
    rows = pl.concat(frames).with_columns(deviation=pl.when(se > 0).then(miss / se).otherwise(0.0))
    wrong = rows.filter(miss.abs() > _MOST_ERRORS * se + pl.col("stated_error") + _ROUNDING)
    if wrong.height:
        first = "{figure} of '{row}' in {table} is {simulated:.6g} ± {se:.2g}, not {exact:.6g}"
        raise ValueError(
            f"simulation disagrees with the exact figure {wrong.height} times: "
            f"{first.format(**wrong.row(0, named=True))}. "
            "If it still does with another seed and a longer run, an engine is at fault."
        )
    return {VERIFICATION: rows}
