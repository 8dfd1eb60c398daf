"""The exact engine against other people's figures."""

import pytest

from helpers import reference
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.exact.split_values import F, G, split_weights
from oddsbook.subjects.blackjack.engine.hands import NATURAL, hand_of, rank_of
from oddsbook.subjects.blackjack.engine.shoe import Shoe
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
        values = me.drawing(rules).values.of(0, hand, upcard)._asdict()
        values["split"] = me.split_values(rules)[rank_of(row["card_1"]), upcard]
        natural = me.deal.natural[hand, upcard]
        assert hand != NATURAL
        for action in (name for name in values if row.get(name)):
            peeked = (values[action] + natural) / (1 - natural)
            assert peeked == pytest.approx(float(row[action]), abs=1e-9), (row, action)


def test_any_shoe_composition():
    for row in reference("blackjack_removal"):
        rules = rules_in(row)
        shoe = Shoe.of_decks(rules.decks).without(row["removed"])
        change = player(rules).edge(rules) - Player(Deal(shoe, rules.dealer)).edge(rules)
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
    weights = split_weights(hands).sum(axis=0)
    assert (weights[F, 2:].tolist(), weights[G, 2:].tolist()) == (f, g)
