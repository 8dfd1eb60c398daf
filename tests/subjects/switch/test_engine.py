"""Blackjack Switch against a second implementation, and against every deal of a small shoe."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest
from chart_reader import chart_reader
from thumbs import points_for

import brute_force
from helpers import reference
from oddsbook import api
from oddsbook.subjects.blackjack.engine.exact.chart import charts
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.switch.engine.deals import Deals
from oddsbook.subjects.switch.engine.hand_values import TwoHands
from oddsbook.subjects.switch.engine.odds import odds_of
from oddsbook.subjects.switch.engine.simulated import run_of, simulate
from oddsbook.subjects.switch.rules import Rules
from simulator import stacked

#: Two hands, both split, cannot run through it.
SMALL = (2, 0, 0, 0, 0, 3, 0, 3, 0, 12)


@cache
def solved(each_hand, shoe):
    table = TwoHands(shoe, each_hand.dealer)
    return table, table.every_deal([each_hand])[each_hand]


def values_at(rules, shoe=None):
    return solved(rules.but(tied_naturals="push").each_hand, shoe or Shoe.fresh(rules.each_hand))


@pytest.mark.parametrize(
    "row", [r for r in reference("switch") if r["decks"] == "infinite"], ids=str
)
def test_the_edges_in_an_infinite_shoe(row):
    odds = api.switch_odds(api.SwitchRules(**{rule: row[rule] for rule in Rules.model_fields}))
    assert 100 * odds.edge_composition == pytest.approx(float(row["edge_pct"]), abs=6e-7)
    assert 100 * odds.edge_never_switching == pytest.approx(
        float(row["edge_never_switching_pct"]), abs=6e-7
    )
    assert 100 * odds.p_switch == pytest.approx(float(row["switch_pct_of_rounds"]), abs=6e-7)


@pytest.mark.parametrize("row", reference("switch_deals"), ids=lambda row: " ".join(row.values()))
def test_the_advice_on_a_deal(row):
    rules = api.SwitchRules(**{rule: row[rule] for rule in Rules.model_fields if rule in row})
    advice = api.switch_advice(row["hand_1"].split(), row["hand_2"].split(), row["upcard"], rules)
    expected = float(row["keep_value"]), float(row["switch_value"])
    assert (advice.keep, advice.switch) == pytest.approx(expected, abs=6e-7)
    assert advice.decision == row["decision"]


@pytest.mark.parametrize(
    ("hand", "rules", "fault"),
    [
        ([10, 5, 2], {}, "each hand is two cards"),
        ([10, 1], {}, "1 is not a card"),
        ([6, 6], {"decks": 1}, "the shoe has no 6 left"),
        ([10, 5], {"split_hands": 2, "resplit_aces": True}, "cannot be true when split_hands is 2"),
        ([10, 5], {"switched": 21}, "did you mean 'switched_blackjack'"),
    ],
)
def test_bad_input_is_refused_with_its_cause(hand, rules, fault):
    with pytest.raises(ValueError, match=fault):
        api.switch_advice(hand, [6, 6], 6, api.SwitchRules(**rules))


def dealt(shoe, cards):
    """Each order of so many cards, with its chance and the shoe that it leaves."""
    ways = [((), 1.0, shoe)]
    for _ in range(cards):
        ways = [
            ((*seen, card), p * q, rest)
            for seen, p, left in ways
            for card, q, rest in brute_force.draws(left)
        ]
    return ways


def played_out(game, shoe, hands, up, hole, follow):
    """The mean result of these hands. They draw from one shoe, in turn, and face one dealer."""

    def choose(cards, chips, pair, count):
        return follow(cards, (up,), chips, brute_force.legal(game, cards, pair, count, chips))

    states = {(shoe, ()): 1.0}
    for cards in hands:
        before, states = states, defaultdict(float)
        for (left, done), p in before.items():
            for (rest, more), q in brute_force.finished_hands(
                game, SMALL, left, cards, choose
            ).items():
                states[rest, done + more] += p * q
    dealer = brute_force.plus((up,), hole)
    return sum(
        p * q * won * chance
        for (rest, done), p in states.items()
        for final, q in brute_force.dealer_totals(rest, dealer, game.soft_17, 22).items()
        for hand in done
        for won, chance in brute_force.settled(game, hand, final)
    )


def brute_edge(rules, switches, follow):
    game, rounds = rules.each_hand, defaultdict(float)
    total = 0.0
    for (a, b, c, d, up, hole), p, rest in dealt(SMALL, 6):
        hands, counts = [(a, b), (c, d)], True
        if {up, hole} == {1, 10}:
            tied = {"push": 0, "win": 1}[rules.tied_naturals]
            total += p * sum(tied if {*hand} == {1, 10} else -1 for hand in hands)
            continue
        if switches((a, b, c, d), up):
            hands, counts = [(a, d), (c, b)], rules.switched_blackjack == "natural"
        live = sorted(tuple(sorted(hand)) for hand in hands if not (counts and {*hand} == {1, 10}))
        total += p * (2 - len(live))
        rounds[rest, tuple(live), up, hole] += p
    return -(total + sum(p * played_out(game, *each, follow) for each, p in rounds.items())) / 2


@pytest.mark.parametrize(
    "rules",
    [
        Rules(split_hands=2),
        Rules(split_hands=2, soft_17="stand", switched_blackjack="natural", tied_naturals="win"),
    ],
    ids=["usual", "liberal"],
)
def test_each_edge_equals_every_possible_deal(rules):
    """The player has only the printed chart, and for a rule of thumb its printed points."""
    shoe = Shoe(SMALL)
    table, values = values_at(rules, shoe)
    odds, best = odds_of(values, rules, shoe), Deals.of(values.basic, rules, shoe).best
    follow = chart_reader(charts(table.basic, rules.each_hand), list(table.deal.sight.columns))

    def by_points(upcards):
        def switches(cards, up):
            (a, b, c, d), natural = cards, rules.switched_blackjack == "natural"
            kept = sum(points_for(odds.points, h, upcards(up), True) for h in ((a, b), (c, d)))
            return (
                sum(points_for(odds.points, h, upcards(up), natural) for h in ((a, d), (c, b)))
                > kept
            )

        return switches

    players = {
        "edge_basic": lambda cards, up: best[(*np.subtract(cards, 1), up - 1)],
        "edge_thumb": by_points(lambda up: "any"),
        "edge_thumb_by_upcard": by_points(lambda up: {6: "2-6", 8: "7-8"}.get(up, "9-A")),
        "edge_never_switching": lambda cards, up: False,
    }
    for name, switches in players.items():
        assert getattr(odds, name) == pytest.approx(
            brute_edge(rules, switches, follow), abs=1e-12
        ), name


def run_at(rules):
    table, values = values_at(rules)
    deals = Deals.of(values.basic, rules, table.deal.shoe)
    return run_of(rules, table.basic.strategy(rules.each_hand), deals), deals


@pytest.mark.parametrize(
    ("switched", "cards", "result"),
    [
        ("21", "K  K 5  6 K  8  K", 2),  # 20 and 11, which hits to 21.
        ("21", "K  K 5  6 K  A", -2),  # The peek comes before the switch.
        ("21", "A  A K  9 9  K", -1),
        ("21", "6  A K  K K  6  K", 1),  # A dealer's 22 spares a natural.
        ("21", "6  A 5  6 K  6  K  K", 0),  # But not a switched 21.
        ("natural", "6  A 5  6 K  6  K  K", 1),
    ],
)
def test_stacked_rounds(switched, cards, result):
    run, _ = run_at(Rules(decks="infinite", switched_blackjack=switched))
    assert stacked(replace(run, shoe=Shoe.of_decks(6)), cards) == result


@pytest.mark.parametrize(
    ("switched", "tied"), list(product(["21", "natural"], ["push", "win"]))[::3]
)
def test_the_simulator_finds_the_exact_edge(switched, tied):
    rules = Rules(decks="infinite", switched_blackjack=switched, tied_naturals=tied)
    run, deals = run_at(rules)
    _, found = simulate(run, 200_000, seed=1)
    assert abs(found["edge"].value - deals.edge(deals.best)) < 5 * found["edge"].error < 5e-4
    assert abs(found["luck"].value) < 5 * found["luck"].error
