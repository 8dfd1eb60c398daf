"""The chart, its edge and its results."""

import pytest

from helpers import reference
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.chart import ROW_HANDS, ROWS, hit_from, printed_rows
from oddsbook.subjects.blackjack.engine.exact.departures import departures
from oddsbook.subjects.blackjack.engine.exact.round_results import Tally
from oddsbook.subjects.blackjack.engine.hands import RANK_NAMES, hand_names, hand_of, rank_of
from oddsbook.subjects.blackjack.rules.house import Rules
from players import player, rules_in


def cells(rules):
    [strategy] = player(rules, BasicPlayer).strategy(rules)
    plays = printed_rows(strategy[ROW_HANDS], hit_from(strategy, ROW_HANDS), rules)
    return {row: dict(zip(RANK_NAMES, p, strict=True)) for row, p in zip(ROWS, plays, strict=True)}


@pytest.mark.parametrize("soft_17", ["hit", "stand"])
def test_the_standard_charts(soft_17):
    rows = [row for row in reference("blackjack_charts") if row.pop("soft_17") == soft_17]
    assert cells(Rules(soft_17=soft_17, surrender="late")) == {row.pop("hand"): row for row in rows}


def test_the_charts_edge():
    for row in reference("blackjack_edges_basic"):
        rules = rules_in(row)
        edge = player(rules, BasicPlayer).edge(rules)
        assert 100 * edge == pytest.approx(float(row["edge_basic_pct"]), abs=0.002)


def test_results_under_the_composition_strategy():
    expected = {}
    for row in reference("blackjack_results"):
        expected.setdefault(rules_in(row), {})[float(row["result"])] = float(row["p"])
    for rules, chances in expected.items():
        found = Tally(player(rules)).results(rules)
        mean = sum(result * p for result, p in chances.items())
        sd = sum((result - mean) ** 2 * p for result, p in chances.items()) ** 0.5
        assert {r: found.chances.get(r, 0) for r in {*chances, *found.chances}} == pytest.approx(
            {r: chances.get(r, 0) for r in {*chances, *found.chances}}, abs=5e-4
        )
        assert found.sd == pytest.approx(sd, abs=0.002)
        assert found.mean == pytest.approx(mean, abs=1e-8)


def test_results_run_from_eight_lost_to_eight_won():
    rules = Rules(surrender="late", payout="6:5")
    results = Tally(player(rules, BasicPlayer)).results(rules)
    assert set(results.chances) == {*range(-8, 9), -0.5, 1.2}


def test_a_natural_against_a_natural_is_a_push():
    rules = Rules(decks=1)
    paid = 2 * (4 / 52) * (16 / 51) * (1 - 2 * (3 / 50) * (15 / 49))
    assert Tally(player(rules, BasicPlayer)).results(rules).chances[1.5] == pytest.approx(paid)


def test_a_drawn_21_loses_to_a_natural():
    rules = Rules(decks="infinite", hole_card="none")
    [stand] = player(rules).drawing(rules).values.stand
    assert stand[hand_of([7, 7, 7]), rank_of(10)] == pytest.approx(0.81165, abs=5e-6)


def test_nines_against_an_ace_are_split_in_one_deck():
    assert cells(Rules(decks=1, soft_17="hit"))["pair 9"]["A"] == "P"


def test_the_dealers_rule_and_das_change_the_chart():
    assert cells(Rules(soft_17="hit"))["hard 11"]["A"] == "Dh"
    assert cells(Rules(soft_17="stand"))["hard 11"]["A"] == "H"
    assert cells(Rules())["pair 4"]["5"] == "P"
    assert cells(Rules(double_after_split=False))["pair 4"]["5"] == "H"


def test_a_dealer_serves_only_its_own_rule():
    with pytest.raises(ValueError, match="soft_17"):
        player(Rules(soft_17="hit")).edge(Rules(soft_17="stand"))


def test_ten_two_against_a_four_is_a_hit():
    rules = Rules()
    found = departures(player(rules, BasicPlayer), player(rules), rules, among=True)
    two_cards = [(hand_names()[d.hand], RANK_NAMES[d.seen], d.chart, d.best) for d in found]
    assert [each for each in two_cards if each[0].count(",") == 1] == [
        ("10,2", "4", "stand", "hit")
    ]
