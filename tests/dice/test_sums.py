from fractions import Fraction
from math import comb

import pytest

from helpers import table
from oddsbook.dice.notation import read_roll
from oddsbook.dice.odds import roll_odds

SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100)


def fair_sum(dice, sides):
    return roll_odds(read_roll(f"{dice}d{sides}"), {}).distribution


def inclusion_exclusion(dice, sides, total):
    return sum(
        (-1) ** k * comb(dice, k) * comb(total - sides * k - 1, dice - 1)
        for k in range((total - dice) // sides + 1)
    )


@pytest.mark.parametrize(
    ("dice", "sides", "total", "ways", "out_of"),
    [
        (2, 6, 7, 6, 36),
        (2, 6, 2, 1, 36),
        (3, 6, 10, 27, 216),
        (4, 4, 10, 44, 256),
        (20, 20, 200, 1496580006525694242666523, 20**20),
        (12, 100, 606, 3939442933622449794100, 10**24),
    ],
)
def test_known_counts(dice, sides, total, ways, out_of):
    odds = fair_sum(dice, sides)
    assert (odds.ways[total - odds.lowest], odds.out_of) == (ways, out_of)


@pytest.mark.parametrize("sides", SIDES)
def test_the_table_equals_the_closed_formula(project, sides):
    outcomes, summary = table(project, "dice_outcomes"), table(project, "dice_summary")
    for dice in range(1, 21 if sides == 100 else 51):
        rows, out_of, below = outcomes.filter(roll=f"{dice}d{sides}").to_dicts(), sides**dice, 0
        assert [row["total"] for row in rows] == list(range(dice, dice * sides + 1))
        for row in rows:
            ways = inclusion_exclusion(dice, sides, row["total"])
            assert (row["ways"], row["out_of"]) == (str(ways), str(out_of))
            for column, count in {
                "p_exactly": ways,
                "p_below": below,
                "p_at_most": below + ways,
                "p_at_least": out_of - below,
                "p_above": out_of - below - ways,
            }.items():
                assert row[column] == float(Fraction(count, out_of))
            below += ways
        [row] = summary.filter(roll=f"{dice}d{sides}").to_dicts()
        assert row["mean"] == dice * (sides + 1) / 2
        assert row["sd"] ** 2 == pytest.approx(dice * (sides**2 - 1) / 12)


def test_an_even_split_has_two_modes():
    assert fair_sum(3, 6).modes == [10, 11]
