"""The exact engine against other people's figures."""

import numpy as np
import pytest

from helpers import ROOT, read_rules, reference, table
from oddsbook.blackjack.analysis import Deal, Player
from oddsbook.blackjack.hands import NATURAL, hand_of, rank_of
from oddsbook.blackjack.rulefile import BlackjackFile
from oddsbook.blackjack.rules import Rules
from oddsbook.blackjack.shoe import Shoe
from oddsbook.blackjack.splits import F, G, split_weights
from players import player, rules_in


@pytest.mark.parametrize("name", ["analyser", "other_rules"])
def test_computed_edges(name):
    for row in reference(f"blackjack_edges_{name}"):
        rules = rules_in(row)
        assert player(rules).edge(rules) == pytest.approx(float(row["edge_composition"]), abs=1e-10)


def test_published_edges():
    for row in reference("blackjack_edges_published"):
        rules = rules_in(row)
        points = 0.013 if rules.hit_split_aces else 0.003
        assert 100 * player(rules).edge(rules) == pytest.approx(float(row["edge_pct"]), abs=points)


def test_two_card_values():
    for row in reference("blackjack_hands"):
        rules, upcard = rules_in(row), rank_of(row["upcard"])
        hand, me = hand_of([row["card_1"], row["card_2"]]), player(rules)
        values = {name: v[hand, upcard] for name, v in me.drawing(rules).values._asdict().items()}
        values["split"] = me.split_values(rules)[rank_of(row["card_1"]), upcard]
        natural = me.deal.natural[hand, upcard]
        assert hand != NATURAL
        for action in (name for name in values if row[name]):
            peeked = (values[action] + natural) / (1 - natural)
            assert peeked == pytest.approx(float(row[action]), abs=1e-9), (row, action)


def test_any_shoe_composition():
    for row in reference("blackjack_removal"):
        rules = rules_in(row)
        shoe = Shoe.of_decks(rules.decks).without(row["removed"])
        change = player(rules).edge(rules) - Player(Deal(shoe, rules.soft_17)).edge(rules)
        assert change == pytest.approx(float(row["ev_change"]), abs=1e-10)


@pytest.mark.parametrize(
    ("hands", "f", "g"),
    [
        (2, [2, 0, 0, 0, 0], [0, 0, 0, 0, 0]),
        (3, [2, 4, -2, 0, 0], [0, -2, 1, 0, 0]),
        (4, [2, 4, 8, -12, 4], [0, -2, -4, 6, -2]),
    ],
)
def test_split_weights(hands, f, g):
    weights = split_weights(hands)
    assert (weights[F, 2:].tolist(), weights[G, 2:].tolist()) == (f, g)


def test_the_default_grid_has_each_game_once():
    file = read_rules(ROOT / "data/rules/blackjack.yaml", BlackjackFile)
    variants = [rules.variant for shoe in file.shoes() for rules in shoe.rule_sets()]
    assert len(variants) == len(set(variants)) == 43_200


def test_a_rule_that_is_off_is_not_in_the_name():
    assert Rules(soft_17="hit", surrender="late").variant == "6d-h17-doa-das-sp4-peek-ls-3to2"
    assert Rules(decks=np.inf, double_after_split=False).variant == "infd-s17-doa-sp4-peek-3to2"


def test_the_table_holds_the_reference_edges(project):
    edges = dict(table(project, "blackjack_edges").select("variant", "edge_composition").rows())
    rows = reference("blackjack_edges_analyser") + reference("blackjack_edges_other_rules")
    found = [(edges[v], row) for row in rows if (v := rules_in(row).variant) in edges]
    assert len(found) > 50
    for edge, row in found:
        assert edge == pytest.approx(float(row["edge_composition"]), abs=1e-10)
