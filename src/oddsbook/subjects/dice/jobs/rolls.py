"""The rows of the dice tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import Any

import polars as pl

from oddsbook.core.jobs import Files, Frames
from oddsbook.subjects.dice.engine.addresses import slug
from oddsbook.subjects.dice.engine.die import Die
from oddsbook.subjects.dice.engine.distribution import Distribution
from oddsbook.subjects.dice.engine.faces import Sided
from oddsbook.subjects.dice.engine.notation import read_roll
from oddsbook.subjects.dice.engine.odds import RollOdds, roll_odds
from oddsbook.subjects.dice.engine.pools import Dice
from oddsbook.subjects.dice.engine.roll import Number

_PERCENTILES = {"p05": 5, "p25": 25, "median": 50, "p75": 75, "p95": 95}


@dataclass(frozen=True)
class Rolls:
    rolls: list[str]
    dice: dict[str, Die]


def _outcomes(roll: str, odds: Distribution) -> Iterator[tuple[Any, ...]]:
    """In the order of the table's columns."""
    below, out_of, digits = 0, odds.out_of, str(odds.out_of)
    for total, ways in zip(odds.totals, odds.ways, strict=True):
        counts = ways, out_of - below, below + ways, out_of - below - ways, below
        yield roll, total, str(ways), digits, *(count / out_of for count in counts)
        below += ways


def _summary(odds: RollOdds) -> dict[str, Any]:
    roll, listed, moments = odds.roll, odds.distribution, odds.moments
    match roll:
        case Dice(Number(count), Sided(sides)):
            plain = {"dice": count, "sides": sides}
        case _:
            plain = {}
    shares = [Fraction(percent, 100) for percent in _PERCENTILES.values()]
    return {
        "roll": str(roll),
        "slug": slug(roll),
        **plain,
        "lowest": listed.lowest,
        "highest": None if listed.tail else listed.highest,
        "mean": float(moments.mean),
        "mean_exact": str(moments.mean) if moments.exact else None,
        "sd": sqrt(moments.variance),
        "modes": " ".join(map(str, listed.modes)),
        **dict(zip(_PERCENTILES, listed.percentiles(shares), strict=True)),
    }


def count_dice(work: Rolls, files: Files) -> Frames:
    outcomes, summary = [], []
    for roll in map(read_roll, work.rolls):
        odds = roll_odds(roll, work.dice)
        rows = list(_outcomes(str(roll), odds.distribution))
        outcomes.append(pl.DataFrame(rows, files.schema("dice_outcomes"), orient="row"))
        summary.append(_summary(odds))
    faces, symbols = [], []
    for name, die in work.dice.items():
        for face, weight in die.ways().items():
            if die.has_symbols:
                symbols.append((name, str(face), weight, die.even))
            else:
                faces.append((name, face.worth, weight, die.even))
    return {
        "dice_outcomes": pl.concat(outcomes),
        "dice_summary": pl.DataFrame(summary, files.schema("dice_summary")),
        "dice_faces": pl.DataFrame(faces, files.schema("dice_faces"), orient="row"),
        "dice_symbols": pl.DataFrame(symbols, files.schema("dice_symbols"), orient="row"),
    }
