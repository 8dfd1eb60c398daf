"""When a sentence may say that one figure is above another."""

from collections.abc import Sequence
from math import hypot
from statistics import NormalDist
from typing import Literal

from oddsbook.core.estimates import Estimate
from oddsbook.core.table import Row

#: A difference is clear beyond so many of its standard errors. The pages make hundreds of
#: comparisons, so the usual two would give a dozen false claims. With three, the 95% intervals that
#: a table shows for the two figures never overlap.
CLEAR = 3
#: Exact figures that are this close, as a share of their size, differ only by rounding.
ROUNDING = 1e-9

Difference = Literal["more", "less", "unclear"]


def clear_among(comparisons: int) -> float:
    """In place of `CLEAR`, for a claim that picks the largest of so many differences."""
    return -NormalDist().inv_cdf(NormalDist().cdf(-CLEAR) / max(comparisons, 1))


def figure(row: Row, name: str) -> Estimate:
    """One without a standard error is exact."""
    return Estimate(row[name], row.get(f"{name}_se", 0.0))


def beyond(difference: float, margin: float) -> Difference:
    return "more" if difference > margin else "less" if difference < -margin else "unclear"


def compared(mine: Estimate, theirs: Estimate, least: float = 0, bar: float = CLEAR) -> Difference:
    """The errors count as independent, which is on the safe side for games on the same dice."""
    margin = max(bar * hypot(mine.error, theirs.error), least, ROUNDING * abs(mine.value))
    return beyond(mine.value - theirs.value, margin)


def compared_cautiously(mine: Estimate, theirs: Estimate) -> Difference:
    """The errors are added, which holds even where one's good luck is the other's bad luck."""
    return beyond(mine.value - theirs.value, CLEAR * (mine.error + theirs.error))


def placed(rows: Sequence[Row], name: str, better: Difference = "more") -> list[Row]:
    """The rows, best first, each with the best `place` and the `worst_place` it may have."""
    figures, count = [figure(row, name) for row in rows], len(rows)
    bar, found = clear_among(count * (count - 1) // 2), []
    for row, own in zip(rows, figures, strict=True):
        others = [compared(other, own, bar=bar) for other in figures]
        place = 1 + others.count(better)
        found.append(row | {"place": place, "worst_place": place - 1 + others.count("unclear")})
    return sorted(found, key=lambda row: row[name], reverse=better == "more")


def extremes(rows: Sequence[Row]) -> Row:
    """Of `placed` rows, those that may be the `best` and the `worst`. Neither, if none differ."""
    best = [row for row in rows if row["place"] == 1]
    worst = [row for row in reversed(rows) if row["worst_place"] == len(rows)]
    return {"best": best, "worst": worst} if len(best) < len(rows) else {"best": [], "worst": []}
