"""Whether a roll can have a table, and how large that would be."""

from math import log10

from oddsbook.subjects.dice.engine.die import NamedDice
from oddsbook.subjects.dice.engine.odds import planned, roll_odds
from oddsbook.subjects.dice.engine.pools import Pool
from oddsbook.subjects.dice.engine.roll import Number, Roll

#: Python writes no longer number unless it is told to.
_MOST_DIGITS = 4300


def table_size(roll: Roll, dice: NamedDice) -> int:
    """About how many rows it has. A row counts once more for each 100 digits of its ways."""
    _, size = planned(roll, dice)
    return size.totals * (1 + round(size.bits * log10(2)) // 100)


def check_listable(roll: Roll, dice: NamedDice) -> None:
    _, size = planned(roll, dice)
    if size.bits * log10(2) > _MOST_DIGITS:
        raise ValueError(f"{roll} has counts of over {_MOST_DIGITS:,} digits, too long for a table")
    one_pool = isinstance(roll, Pool) and isinstance(roll.count, Number)
    if size.reach and not one_pool and not roll_odds(roll, dice).is_listed:
        raise ValueError(
            f"{roll} has no exact table, since its tail leaves some totals with only "
            "bounds. The calculator gives those"
        )
