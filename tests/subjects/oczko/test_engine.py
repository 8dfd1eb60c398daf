"""The engine against a second implementation, a brute force, the simulator and the browser."""

from fractions import Fraction
from itertools import product

import pytest
from oczko_by_hand import Table

from helpers import ROOT, read_rules, reference
from oddsbook import api
from oddsbook.subjects.oczko.engine.exact import Game
from oddsbook.subjects.oczko.engine.game import Pack, Rules
from oddsbook.subjects.oczko.engine.simulated import play_rounds
from oddsbook.subjects.oczko.rules import OczkoFile

FILE = read_rules(ROOT / "data/rules/oczko.yaml", OczkoFile)
#: Either side can hold five pictures from the first. In the last, a 2 is no picture.
SMALL = [
    ({"10": 10, "J": 2, "Q": 3, "K": 4, "A": 11}, 2),
    ({"7": 7, "J": 2, "A": 11}, 3),
    ({"2": 2, "9": 9, "J": 2, "K": 4, "10": 10}, 2),
]
HOUSES = [
    dict(zip(list(Rules.model_fields)[1:], values, strict=True))
    for values in [
        (17, "banker", "win", "yes", "wins"),
        (17, "push", "21", "yes", "compared"),
        (18, "player", "bust", "yes", "compared"),
        (15, "push", "bust", "no", "wins"),
        (16, "player", "win", "no", "compared"),
        (21, "banker", "21", "no", "compared"),
        (12, "player", "21", "yes", "wins"),
    ]
]


def small(points, copies, house):
    pack = Pack(tuple(points), tuple(points.values()), copies)
    return pack, Rules(deck=pack.size, **house)


@pytest.mark.parametrize("row", reference("oczko"), ids=lambda row: " ".join([*row.values()][:6]))
def test_a_game_of_the_second_implementation(row):
    odds = api.oczko_odds(**{rule: row[rule] for rule in Rules.model_fields})
    for figure in ("gain", "p_win", "p_push", "p_two_aces"):
        assert getattr(odds, figure) == pytest.approx(float(Fraction(row[figure])), abs=1e-13)


@pytest.mark.parametrize(("cards", "house"), list(product(SMALL, HOUSES)))
def test_every_hand_of_a_small_pack(cards, house):
    game, table = Game(*small(*cards, house)), Table(*cards, house)
    assert game.results(game.best).gain == pytest.approx(float(table.gain()), abs=1e-13)
    assert len(game.open_hands) > 5
    for hand in game.open_hands:
        ranks = game.hands.cards_of(hand)
        held = frozenset((rank, ranks[:at].count(rank)) for at, rank in enumerate(ranks))
        busts = [table.worth(held | {card}) == "bust" for card in table.pack - held]
        expected = table.stand(held), table.draw(held), sum(busts) / len(busts)
        assert game.choice(hand)[2:] == pytest.approx(tuple(map(float, expected)), abs=1e-13)


@pytest.mark.parametrize(("cards", "house"), list(product(SMALL, HOUSES)))
def test_a_chart_gains_what_it_says_and_no_one_change_improves_it(cards, house):
    game, table = Game(*small(*cards, house)), Table(*cards, house)
    draws_on = frozenset(line.total for line in game.chart if line.draws)
    gain = table.gain(frozenset(), draws_on)
    assert game.results(game.by_chart(game.chart)).gain == pytest.approx(float(gain), abs=1e-13)
    assert max(table.gain(frozenset(), draws_on ^ {total}) for total in range(4, 21)) <= gain


@pytest.mark.parametrize("house", HOUSES)
def test_the_simulator_where_special_hands_are_common(house):
    pack, rules = small({"J": 2, "Q": 3, "K": 4, "A": 11}, 4, house)
    game, rounds = Game(pack, rules), 100_000
    exact = game.results(game.by_chart(game.chart))
    counts = play_rounds(pack, rules, [x.total for x in game.chart if x.draws], rounds, seed=1)
    expected = [exact.p_lose, exact.p_push, exact.p_win]
    assert counts / rounds == pytest.approx(expected, abs=5 * 0.5 / rounds**0.5)


@pytest.mark.parametrize(("deck", "house"), list(zip([24, 32, 36, 52] * 2, HOUSES, strict=False)))
def test_the_browser_values_a_hand_as_the_engine_does(node, deck, house):
    pack = FILE.pack(deck)
    game = Game(pack, Rules(deck=deck, **house))
    some = [game.hands.cards_of(hand) for hand in game.open_hands[:: len(game.open_hands) // 40]]
    hands = [*some, *map(str.split, ["A A", "A 10", "J J Q Q K", "J J Q Q", "J J"])]
    listed = [
        {"card": card, "points": points, "copies": pack.copies}
        for card, points in zip(pack.cards, pack.points, strict=True)
    ]
    script = """async ([hands, pack, rules]) => {
      const { valuesOf } = await from("oczko/scripts/values");
      return hands.map((cards) => valuesOf(cards, pack, rules));
    }"""
    for cards, found in zip(hands, node(script, [hands, listed, house]), strict=True):
        choice = found.get("choice", {"play": "stand", "draw": None, "p_bust": None})
        theirs = {"total": found["total"], "stand": found["stand"], **choice}
        assert theirs == pytest.approx(vars(api.oczko_hand(cards, deck=deck, **house)), abs=1e-12)
