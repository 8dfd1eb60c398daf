"""Whole distributions, beside icepool on the same rolls; and the calculator in Chromium."""

import csv
from fractions import Fraction
from functools import partial
from pathlib import Path

import icepool
from icepool import Deck, Die, Vector, d, highest, lowest
from measure import report, seconds

from browser import calculator_seconds
from oddsbook import api
from oddsbook.subjects.dice.engine.modifiers import Dialect
from oddsbook.subjects.dice.engine.notation import read_roll
from oddsbook.subjects.dice.engine.odds import roll_odds

ROOT = Path(__file__).parents[1]
KEEPS = [(n, sides, k) for sides in range(4, 21) for n in range(2, 13) for k in range(1, n)]


def reference(name):
    with (ROOT / f"tests/reference/{name}.csv").open() as stream:
        return list(csv.DictReader(stream))


REFERENCE = reference("dice_rolls")


def again(stops, goes, depth):
    return Die(
        [0] * stops + [1] * (10 - stops - goes) + [1 + icepool.Again] * goes, again_depth=depth
    )


def reference_in_icepool():
    """In the file's order. Each die explodes until less than 1e-12 of it is left."""
    d6x, d10x, d12x = d(6).explode(depth=15), d(10).explode(depth=12), d(12).explode(depth=11)
    once = partial(d(6).reroll, depth=1)
    return [
        *(5 @ d(7), 60 @ d(6), d(1000), 36 @ (d(6) >= 3), 20 @ (once([1]) >= 3), 3 @ (d(20) <= 11)),
        *(d12x.highest(5, 1), (2 @ d(6) + 6) * 5, 3 @ d(6) * 5, 8 @ d(6) // 2, d(4) - 1),
        *(d(6) * d(4), highest(d10x, d6x), highest(d(4) - 2, 1), lowest(d(20), 2 @ d(10))),
        *(highest(d(8), d(10), d(6), keep=2), 2 @ d(6).clip(3), d(6).highest(4, 3)),
        *(d(6).highest(4, 3), 5 @ d6x, d(20).reroll([1, 2], depth="inf"), 2 @ d(8) + 6),
        *(3 @ Die([1, 1, 2, 5]), 10 * d(6) + d(6), 7 @ again(7, 1, 12), 6 @ again(7, 2, 17)),
        *((10 @ (d(6) >= 3)) @ (d(6) >= 4), d(4) @ d(6), (d(20) >= 10).if_else(2 @ d(6) + 3, 0)),
        *(3 @ d(6) + 2, 3 @ d(6) + d(4), 2 @ once([1]), 2 @ d(6).reroll([1, 2], depth="inf")),
        *(7 @ (d10x >= 8), d(66), 2 @ once([1, 2]), 5 @ (d(10) >= 7)),
        *(3 @ d(6).explode([4, 5, 6], depth=40), 3 @ Die([-1] + [0] * 4 + [1] * 5)),
        *(d(100).highest(8, 4), d(10).reroll([1], depth=1), 2 @ once([1, 2]), 5 @ d10x),
    ]


def programs_in_icepool():
    """In the file's order, each as a die that gives True or False."""

    def attack():
        return d(20).map(lambda a: 2 @ d(8) + 3 if a == 20 else d(8) + 3 if a + 5 >= 15 else 0)

    @icepool.multiset_function
    def total_and_alike(pool):
        return pool.sum(), pool.largest_count()

    @icepool.multiset_function
    def scoring_and_alike(pool):
        return pool.keep_outcomes([1, 5]).size(), pool.largest_count()

    twos_and_fives = d(6).map(lambda face: Vector([int(face == 2), int(face == 5)]))
    return [
        attack() >= 8,
        4 @ attack() >= 20,
        attack().time_to_sum(30, max_time=7) <= 6,
        total_and_alike(d(6).pool(2)).map(lambda total, alike: total >= 10 or alike == 2),
        (2 @ d(6)).map(lambda total: total in (7, 11)),
        (4 @ twos_and_fives).map(lambda twos, fives: twos == 2 or fives == 2),
        scoring_and_alike(d(6).pool(6)).map(lambda scoring, alike: scoring == 0 and alike < 3),
        d(6).pool(5).largest_straight() >= 4,
        (d(6) + 2).map(lambda a: 2 @ (d(10) < a)) == 2,
        d(20).middle(3) >= 15,
        d(6).pool(4)[-1, ..., 1].sum() >= 4,
        24 @ (2 @ d(6) == 12) >= 1,
        2 @ d(6) % 2 == 0,
        10 @ d(6).map(lambda h: 1 if h == 6 else d(6) >= 4 if h >= 3 else 0) >= 5,
        3 @ Die({"hit": 3, "crit": 1, "focus": 2, "blank": 2}).is_in({"hit", "crit"}) >= 2,
        Deck({1: 4, 0: 48}).deal(3).sum() >= 2,
    ]


def check(found, expected):
    assert found == expected


def compare(what, rolls, theirs):
    mine = seconds(lambda: [roll_odds(read_roll(*roll), {}).moments for roll in rolls])
    other = seconds(theirs)
    report(what, mine, "s")
    report("icepool", other, "s")
    report("ratio", other / mine, "times")


compare("100d100", [["100d100"]], lambda: 100 @ d(100))
compare(
    f"the keep grid, {2 * len(KEEPS):,} rolls",
    [[f"{n}d{sides}k{end}{k}"] for n, sides, k in KEEPS for end in "hl"],
    lambda: [(d(sides).highest(n, k), d(sides).lowest(n, k)) for n, sides, k in KEEPS],
)
ROLLS = [(row["roll"], Dialect(row["dialect"])) for row in REFERENCE]
compare(f"the {len(ROLLS)} reference rolls", ROLLS, reference_in_icepool)
for row, die in zip(REFERENCE, reference_in_icepool(), strict=True):
    assert abs(die.mean() - float(row["mean"])) < 1e-8, row["roll"]

PROGRAMS = reference("dice_programs")
answers = [Fraction(row["p_exact"]) for row in PROGRAMS]
mine = seconds(lambda: check([api.chance(row["question"]) for row in PROGRAMS], answers))
other = seconds(lambda: check([die.probability(True) for die in programs_in_icepool()], answers))
report(f"the {len(PROGRAMS)} reference programs, through api.chance", 1000 * mine, "ms")
report("icepool", 1000 * other, "ms")
report("ratio", other / mine, "times")

LARGE = [
    "100d100",
    "alike(30d10)",
    "run(20d20)",
    "let p = 40d6; count(p, >=5) >= 12 and count(p, =1) <= 8",
]
times = list(calculator_seconds(ROOT / "build/html", [*ROLLS, *((q, "oddsbook") for q in LARGE)]))
report("the slowest reference roll in Chromium", 1000 * max(times[: len(ROLLS)]), "ms")
for question, time in zip(LARGE, times[len(ROLLS) :], strict=True):
    report(f"{question} in Chromium", 1000 * time, "ms")
