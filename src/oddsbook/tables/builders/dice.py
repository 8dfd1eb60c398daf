"""The rows of the dice tables."""

from collections.abc import Iterator
from fractions import Fraction
from math import sqrt
from typing import Any

import polars as pl

from oddsbook.dice.distribution import Distribution
from oddsbook.dice.odds import RollOdds, roll_odds
from oddsbook.dice.roll import Pool, Roll
from oddsbook.dice.rulefile import DiceFile, Entry
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.dice import OUTCOMES, PERCENTILES, SUMMARY
from oddsbook.tables.store import schema


def _outcomes(roll: str, odds: Distribution) -> Iterator[tuple[Any, ...]]:
    """In the order of the table's columns."""
    below, out_of, digits = 0, odds.out_of, str(odds.out_of)
    for total, ways in odds.items():
        counts = ways, out_of - below, below + ways, out_of - below - ways, below
        yield roll, total, str(ways), digits, *(count / out_of for count in counts)
        below += ways


def _summary(roll: Roll, entry: Entry, odds: RollOdds) -> dict[str, Any]:
    listed, single = odds.distribution, entry.single
    sums = (pool for pool in roll.pools if roll.terms == ((1, Pool(pool.count, pool.die)),))
    plain = next((pool for pool in sums if isinstance(pool.die, int)), None)
    shares = [Fraction(percent, 100) for percent in PERCENTILES.values()]
    return {
        "roll": str(roll),
        "slug": roll.slug,
        "page": entry.page,
        "name_en": single and (single.name_en or single.name),
        "name_pl": single and (single.name_pl or single.name),
        "dice": plain and plain.count,
        "sides": plain and plain.die,
        "lowest": listed.lowest,
        "highest": None if listed.tail else listed.totals[-1],
        "mean": float(odds.mean),
        "mean_exact": str(odds.mean),
        "sd": sqrt(odds.variance),
        "modes": " ".join(map(str, listed.modes)),
        **dict(zip(PERCENTILES, listed.percentiles(shares), strict=True)),
    }


def build(rules: Any) -> Frames:
    file = DiceFile.model_validate(rules)
    outcomes, summary = [], []
    for roll, entry in file.entries().items():
        odds = roll_odds(roll, file.dice)
        rows = list(_outcomes(str(roll), odds.distribution))
        outcomes.append(pl.DataFrame(rows, schema(OUTCOMES), orient="row"))
        summary.append(_summary(roll, entry, odds))
    return {OUTCOMES: pl.concat(outcomes), SUMMARY: pl.DataFrame(summary, schema(SUMMARY))}
