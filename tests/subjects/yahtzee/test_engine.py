"""Matching dice against published fractions, closed formulas and every throw."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product
from math import perm

import pytest

from helpers import ROOT, check, read_rules, reference
from oddsbook import api
from oddsbook.subjects.yahtzee.rules import YahtzeeFile

GOALS = read_rules(ROOT / "data/rules/yahtzee.yaml", YahtzeeFile).goals


def shows(goal, dice):
    if goal.face:
        return dice.count(goal.face) >= goal.alike[0]
    if goal.run:
        return any(all(low + step in dice for step in range(goal.run)) for low in dice)
    return any(
        all(dice.count(face) >= size for face, size in zip(faces, goal.alike, strict=True))
        for faces in permutations(set(dice), len(goal.alike))
    )


@pytest.mark.parametrize("row", reference("yahtzee"), ids=lambda row: row["goal"] + row["rolls"])
def test_a_second_implementation(row):
    assert api.goal_chance(row["goal"], int(row["rolls"])) == Fraction(row["p"])


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (5, 6), (4, 9), (6, 5), (5, 7), (10, 2)])
def test_a_pool_is_every_throw_counted(dice, sides):
    throws = Counter(tuple(sorted(each)) for each in product(range(1, sides + 1), repeat=dice))
    for key, goal in GOALS.items():
        ways = sum(orders for each, orders in throws.items() if shows(goal, each))
        assert api.match_chance(key, dice, sides=sides) == Fraction(ways, throws.total()), key


def test_closed_formulas():
    assert api.goal_chance("five-sixes") == (1 - Fraction(5, 6) ** 3) ** 5
    assert api.match_chance("pair", 2, tries=3) == Fraction(91, 216)
    assert api.match_chance("pair", 10, sides=20) == 1 - Fraction(perm(20, 10), 20**10)
    assert api.match_chance("ten-or-more-alike", 10) == Fraction(1, 6**9)
    assert api.match_chance("straight-of-six", 10) == Fraction(16_435_440, 6**10)  # 6! S(10, 6)


@pytest.mark.parametrize("key", ["full-house", "small-straight"])
def test_no_last_hold_is_better_than_the_one_given(key):
    def chance(keep):
        throws = list(product(range(1, 7), repeat=5 - len(keep)))
        return Fraction(sum(shows(GOALS[key], keep + each) for each in throws), len(throws))

    holds = (h for size in range(6) for h in combinations_with_replacement(range(1, 7), size))
    chances = {hold: chance(hold) for hold in holds}
    for dice in combinations_with_replacement(range(1, 7), 5):
        best = api.best_hold(key, dice[::-1], 1)
        open_to_it = [h for h in chances if all(h.count(face) <= dice.count(face) for face in h)]
        assert best.keep in open_to_it
        assert best.p == chances[best.keep] == max(map(chances.get, open_to_it))


def test_of_equal_holds_it_keeps_the_fewest_and_then_the_highest():
    assert api.best_hold("yahtzee", [2, 5, 2, 5, 1], 2).keep == (5, 5)
    assert api.best_hold("yahtzee", [1, 2, 3, 4, 6], 1) == api.Hold((), Fraction(1, 1296))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("goals: {a: {name: A, alike: 2, run: 3}}", "give either 'alike' or 'run'"),
        ("goals: {a: {name: A, alike: 6}}", "give a goal that 5 dice can meet"),
        ("goals: {a: {name: A, alike: 3+2}}", "expected a whole number"),
        ("{pools: {sides: 2}, goals: {a: {name: A, run: 3}}}", "can meet no goal"),
    ],
)
def test_bad_rules_are_refused_by_their_cause(tmp_path, capsys, text, fault):
    [line] = check(tmp_path, capsys, {"yahtzee.yaml": text})
    assert fault in line
