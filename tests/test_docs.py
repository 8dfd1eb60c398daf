"""The manual's examples work."""

import doctest
import re
from fractions import Fraction

import pytest

from helpers import ROOT, read_rules, run
from oddsbook import api
from oddsbook.subjects.boards.rules import BoardFile
from oddsbook.subjects.ludo.rules import LudoFile


def test_the_api_examples():
    failed, tried = doctest.testfile(
        str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 10) == (0, True)


def test_the_api_examples_pass_a_users_type_checker(tmp_path):
    examples = doctest.DocTestParser().get_examples((ROOT / "docs/api.md").read_text())
    (tmp_path / "mine.py").write_text("".join(example.source for example in examples))
    assert "Success" in run(tmp_path, "mypy", "--strict", "--follow-imports=silent", "mine.py")


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: api.roll("1d6!").at_least(1000), "the roll's tail"),
        (lambda: api.hand_values("22222", 5, api.Rules(decks=1)), "cannot be dealt"),
        (lambda: api.Rules(deks=6), "^deks: unknown key; did you mean 'decks'\\?$"),
        (lambda: api.Die([1, 2], [1, -1]), r"^weights\[2\]: a weight cannot be negative$"),
        (lambda: api.house_edge(api.Rules(), api.Shoe([1] * 10 * 2)), "ten counts"),
        (lambda: api.chance("1d6! > 1d6!"), "about 0.428571429: ask chance_bounds"),
        (lambda: api.roll("3d6").at_least("10"), "expected a number"),
        (lambda: api.roll("3d6").at_least(None), "expected a number, not None"),
        (lambda: api.roll("3d6").at_most(None), "expected a number, not None"),
        (lambda: api.roll("3d6").at_least(float("nan")), "expected a number, not nan"),
        (lambda: api.Die([1, 2], [1, float("nan")]), "expected a weight"),
        (lambda: api.roll("2d6 3"), "a space never joins two numbers"),
        (lambda: api.roll("d6", dialect="anydice"), "^dialect: "),
        (lambda: api.roll(6), "^notation: expected text"),
        (lambda: api.roll("2d[x]", {"x": [1, 2]}), "^dice.x: "),
        (lambda: api.house_edge(api.Rules(), "composition"), "^shoe: "),
        (lambda: api.house_edge(api.Rules(), strategy="best"), "^strategy: "),
        (lambda: api.hand_values(16, 10, api.Rules()), "^cards: "),
        (lambda: api.Shoe(dict.fromkeys(range(1, 11), 4)), "ten counts"),
        (lambda: api.best_hold("yahtzee", [1, 1, 2, 3], 1), "^faces: expected 5, not 4"),
        (lambda: api.best_hold("yahtzee", [1, 1, 2, 3, 7], 1), r"^faces\[5\]: "),
        (lambda: api.goal_chance("full house"), "did you mean 'full-house'"),
        (lambda: api.risk_attackers_needed(10, 80), "^chance: should be less than 1"),
        (lambda: api.risk_battle(0, 1), "^attackers: "),
        (lambda: api.risk_battle(30, 15, defense_dice=3), "did you mean 'defence_dice'"),
        (lambda: api.war_odds(cards=54), "^cards: "),
        (lambda: api.landing_odds("chutes-and-ladders"), "is a race"),
        (lambda: api.landing_odds("monopoly", "long"), "did you mean 'long-jail'"),
    ],
)
def test_the_api_refuses_what_it_cannot_answer(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask()


def test_the_api_answers_whatever_a_tail_cannot_change():
    assert api.chance("1d20 > 1d6!") == Fraction(20491, 25920)
    assert api.chance("6 < 1d6!") == api.chance("1d6! >= 7") == Fraction(1, 6)
    assert api.chance("9 - 1d6! = 1..4") == Fraction(1, 6) + Fraction(2, 36)
    assert api.roll("3d6").at_most(10.5) == Fraction(1, 2)


@pytest.mark.parametrize(
    ("weights", "chance"),
    [([1 / 3, 2 / 3], "1/3"), ([1 / 7, 1 - 1 / 7], "1/7"), ([0.1 + 0.2, 0.7], "3/10")],
)
def test_a_float_weight_is_the_fraction_that_it_stands_for(weights, chance):
    assert api.roll("d[a]", {"a": api.Die([1, 2], weights)}).chances[1] == Fraction(chance)


def test_the_worked_board(tmp_path):
    [text] = re.findall(
        r"(?s)```yaml\n(name: Village.*?)```", (ROOT / "docs/boards.md").read_text()
    )
    (tmp_path / "village.yaml").write_text(text)
    assert list(read_rules(tmp_path / "village.yaml", BoardFile).warnings()) == []
    odds = api.landing_odds(tmp_path / "village.yaml")
    assert (odds[8], sum(odds.values())) == pytest.approx((0, 1))


def example_in(page):
    [text] = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / f"docs/{page}.md").read_text())
    return text


def test_the_worked_race(tmp_path):
    (tmp_path / "marsh.yaml").write_text(example_in("races"))
    odds = api.race_odds(tmp_path / "marsh.yaml", 3)
    assert (sum(odds.p_win), odds.p_deadlock, odds.mean_rounds_se) == pytest.approx((1, 0, 0))


def test_the_worked_score_card(tmp_path):
    file = tmp_path / "yahtzee.yaml"
    file.write_text(example_in("yahtzee") + "goals: {pair: {name: Pair, alike: 2}}")
    [best] = api.yahtzee_advice(["two_pairs"], 33, [2, 2, 6, 6, 6], 0, rules="short", file=file)
    assert best.score == 16


def test_the_worked_rules_of_ludo(tmp_path):
    (tmp_path / "ludo.yaml").write_text(example_in("ludo"))
    assert read_rules(tmp_path / "ludo.yaml", LudoFile).rule_sets()["ours"].safe == (0,)
