"""The dice tables, against known figures, a closed formula and brute force."""

import json
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from helpers import call, read_rules, reference, table
from oddsbook.subjects.dice.jobs.rolls import Rolls, count_dice
from oddsbook.subjects.dice.rules import DiceFile


@pytest.mark.parametrize(
    ("roll", "mean"),
    [
        ("4d6kh3", "15869/1296"),
        ("1d6r1", "4"),
        ("2d6ro<=2", "25/3"),
        ("1d6!", "21/5"),
        ("2d6!kh1", "29/5"),
    ],
)
def test_known_means(project, roll, mean):
    assert table(project, "dice_summary").filter(roll=roll)["mean_exact"].item() == mean


@pytest.mark.parametrize(
    ("roll", "total", "ways", "out_of"),
    [
        ("4d6kh3", 18, 21, 1296),
        ("4d6kh3", 3, 1, 1296),
        ("4dF", 0, 19, 81),
        ("2d[loaded]", 12, 9, 64),
        ("2d6ro<=2", 2, 1, 324),
        ("2d10cs>=8", 2, 9, 100),
    ],
)
def test_known_counts(project, roll, total, ways, out_of):
    rows = table(project, "dice_outcomes").filter(roll=roll, total=total)
    assert rows["ways", "out_of"].rows() == [(str(ways), str(out_of))]


def test_an_exploding_roll_stops_where_its_tail_is_small_enough(project):
    *_, before, last = table(project, "dice_outcomes").filter(roll="1d6!").to_dicts()
    assert before["p_above"] >= 1e-12 > last["p_above"] > 0
    assert (last["total"], last["p_above"]) == (94, 2 / 6**16)


def test_the_summary_of_two_dice(project):
    row = table(project, "dice_summary").filter(roll="2d6")
    assert row["p05", "p25", "median", "p75", "p95", "modes"].rows() == [(3, 5, 7, 9, 11, "7")]


SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100)


def inclusion_exclusion(dice, sides, total):
    return sum(
        (-1) ** k * comb(dice, k) * comb(total - sides * k - 1, dice - 1)
        for k in range((total - dice) // sides + 1)
    )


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


def lookups(project, name):
    return (
        table(project, "dice_lookups")
        .filter(lookup=name)["setting", "size", "target", "p", "mean"]
        .rows()
    )


def test_attacks_by_throwing_each_d20(project):
    choose = {"normal": lambda first, _: first, "advantage": max, "disadvantage": min}
    for d20, bonus, armour, p, mean in lookups(project, "attack"):
        faces = [choose[d20](*both) for both in product(range(1, 21), repeat=2)]
        hits = [face for face in faces if face == 20 or (face > 1 and face + bonus >= armour)]
        damage = sum(7.5 + 4.5 * (face == 20) for face in hits)
        assert (p, mean) == pytest.approx((len(hits) / 400, damage / 400))


def test_the_other_lookups_by_their_formulas(project):
    for save, hit, wound, p, mean in lookups(project, "hit-wound-save"):
        one = (7 - hit) * (7 - wound) * (int(save) - 1) / 216
        assert (p, mean) == pytest.approx((1 - (1 - one) ** 10, 10 * one))
    for _, dice, band, p, _ in lookups(project, "best-die"):
        six = dice / 6 * (5 / 6) ** (dice - 1)
        bands = {1: 0.5**dice, 4: (5 / 6) ** dice - 0.5**dice, 6: six, 7: 1 - (5 / 6) ** dice - six}
        assert p == pytest.approx((bands if dice else {1: 3 / 4, 4: 8 / 36, 6: 1 / 36, 7: 0})[band])
    for again, dice, successes, p, mean in lookups(project, "ten-again"):
        assert mean == pytest.approx(dice * 3 / (int(again) - 1))
        assert successes > 1 or p == pytest.approx(1 - 0.7**dice)
    wild = {case[:3]: case[3] for case in lookups(project, "wild-die")}
    assert (wild["0", 8, 4], wild["2", 4, 2]) == pytest.approx((1 - 3 / 8 * 3 / 6, 23 / 24))


def test_cards_and_tries_by_their_formulas(project):
    for deck, drawn, wanted, p, mean in lookups(project, "cards"):
        copies, size = map(int, deck.split("-of-"))
        hands = sum(
            comb(copies, n) * comb(size - copies, drawn - n) for n in range(wanted, drawn + 1)
        )
        assert (p, mean) == pytest.approx((hands / comb(size, drawn), drawn * copies / size))
    for _, tries, one_in, p, mean in lookups(project, "tries"):
        assert (p, mean) == pytest.approx((1 - (1 - 1 / one_in) ** tries, tries / one_in))


def test_a_rule_file_lists_programs_questions_and_dice_with_symbols(tmp_path):
    programs = reference("dice_programs")
    long = "let damage = 1d4;\n" + " + ".join(["max(damage, 1)"] * 20)
    rolls = [*(row["question"] for row in programs), "count(2d[red], hit)", long]
    dice = {"red": {"faces": ["Hit", "hit + 2", "blank", 3]}}
    (tmp_path / "dice.yaml").write_text(json.dumps({"dice": dice, "rolls": rolls}))
    file = read_rules(tmp_path / "dice.yaml", DiceFile)
    tables = call(count_dice, Rolls(list(map(str, file.entries())), file.dice))
    means = [Fraction(mean) for mean in tables["dice_summary"]["mean_exact"]]
    assert means == [*(Fraction(row["p_exact"]) for row in programs), 1, 50]
    assert tables["dice_summary"]["slug"].str.len_chars().max() <= 255
    assert sorted(tables["dice_symbols"]["face"]) == ["2+hit", "3", "blank", "hit"]
