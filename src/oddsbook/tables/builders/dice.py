"""The rows of the dice tables."""

from collections.abc import Iterator
from math import sqrt
from typing import Any

import polars as pl

from oddsbook.dice.distribution import Distribution, fair_sum
from oddsbook.dice.rulefile import DiceFile
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.dice import OUTCOMES, SUMMARY


def _outcomes(roll: str, odds: Distribution) -> Iterator[dict[str, Any]]:
    below, out_of = 0, odds.out_of
    for total, ways in zip(odds.totals, odds.ways, strict=True):
        yield {
            "roll": roll,
            "total": total,
            "ways": str(ways),
            "out_of": str(out_of),
            "p_exactly": ways / out_of,
            "p_at_least": (out_of - below) / out_of,
            "p_at_most": (below + ways) / out_of,
            "p_above": (out_of - below - ways) / out_of,
            "p_below": below / out_of,
        }
        below += ways


def build(rules: Any) -> Frames:
    outcomes: list[dict[str, Any]] = []
    summary = []
    for dice, sides in DiceFile.model_validate(rules).sums():
        roll, odds = f"{dice}d{sides}", fair_sum(dice, sides)
        outcomes += _outcomes(roll, odds)
        summary.append(
            {
                "roll": roll,
                "dice": dice,
                "sides": sides,
                "lowest": odds.totals[0],
                "highest": odds.totals[-1],
                "mean": float(odds.mean),
                "sd": sqrt(odds.variance),
                "modes": " ".join(map(str, odds.modes)),
            }
        )
    return {OUTCOMES: pl.DataFrame(outcomes), SUMMARY: pl.DataFrame(summary)}
