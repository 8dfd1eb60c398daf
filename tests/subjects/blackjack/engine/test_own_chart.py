"""The edge of any chart: against brute force, the book's own chart and published habits."""

import random

import pytest
from chart_reader import chart_reader

import brute_force
from oddsbook import api
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.follower import Follower
from oddsbook.subjects.blackjack.engine.exact.habits import HABITS, Habit
from players import player

SPANISH = {"deck": "spanish", "double_any_cards": True, "any_21_wins": True, "bonuses": "spanish"}


@pytest.mark.parametrize(
    ("counts", "rules"),
    [
        ((4, 0, 0, 1, 0, 1, 0, 5, 0, 9), {"resplit_aces": True, "surrender": "late"}),
        ((2, 0, 3, 0, 2, 0, 0, 0, 3, 7), {"split_hands": 2, "hole_card": "none"}),
        ((2, 0, 3, 0, 2, 0, 0, 0, 3, 7), {"split_hands": 2, "double_any_cards": True}),
    ],
)
def test_a_random_chart_against_every_deal(counts, rules):
    rules, shoe, chooser = api.Rules(**rules), api.Shoe(counts), random.Random(1)
    chart = api.strategy_chart(rules, shoe)
    for row, plays in chart.items():
        more = ["P", "Rp"] if row.startswith("pair") else ["S3", "Dh4"]
        for upcard in chooser.sample(list(plays), 6):
            plays[upcard] = chooser.choice(["H", "S", "S", "Dh", "Ds", "Rh", "Rs", *more])
    printed = {(1, 1): {row: list(plays.values()) for row, plays in chart.items()}}
    results = brute_force.results(rules, counts, chart_reader(printed, list(chart["hard 16"])))
    edge = -sum(result * p for result, p in results.items())
    assert api.house_edge(rules, shoe, chart=chart) == pytest.approx(edge, abs=1e-12)


@pytest.mark.parametrize(
    "rules",
    [
        {"decks": 1, "surrender": "early"},
        {"charlie": 5, "split_hands": 1},
        {"free_doubles": True, "free_splits": True, "dealer_22": "push"},
        {"hole_card": "exposed", "ties": "lose"},
        SPANISH | {"rescue": True},
    ],
    ids=str,
)
def test_the_books_own_chart_changes_nothing(rules):
    rules = api.Rules(**rules)
    for chart in ({}, api.strategy_chart(rules)):
        assert api.house_edge(rules, chart=chart) == pytest.approx(api.house_edge(rules), abs=1e-12)


def test_a_play_that_the_table_lacks_falls_back():
    rules, theirs = api.Rules(), api.strategy_chart(api.Rules(surrender="late"))
    assert theirs["hard 16"]["10"][0] == "R"
    assert api.house_edge(rules, chart=theirs) == pytest.approx(api.house_edge(rules), abs=5e-5)


def test_a_cell_as_people_write_it():
    rules = api.Rules()
    edge = api.house_edge(rules, chart={"hard 16": {"10": "S"}, "pair 10": {"6": "Dh"}})
    assert api.house_edge(rules, chart={" Hard  16": {10: "s"}, "Pair K": {6: "D"}}) == edge
    assert edge > api.house_edge(rules)


@pytest.mark.parametrize(
    ("chart", "message"),
    [
        ({"hard 61": {"10": "S"}}, "no such row as 'hard 61'"),
        ({"hard 16": {"11": "S"}}, "not a card"),
        ({"hard 16": {"10": "stay"}}, "'stay' is not a play"),
        ({"hard 16": {"10": "P"}}, "cannot be split"),
        ({"hard 16": {"10": "S", "K": "H"}}, "two plays"),
    ],
)
def test_a_bad_cell_is_named(chart, message):
    with pytest.raises(ValueError, match=message):
        api.house_edge(api.Rules(), chart=chart)


@pytest.mark.parametrize(("habit", "published"), [("copy-the-dealer", 5.48), ("never-bust", 3.91)])
def test_shacklefords_bad_strategies(habit, published):
    """He does not give the rules of these two, so the agreement is loose."""
    rules = api.Rules()
    basic = player(rules, BasicPlayer)
    edge = Follower(basic.deal, Habit(basic, HABITS[habit])).edge(rules)
    assert 100 * edge == pytest.approx(published, abs=0.25)
