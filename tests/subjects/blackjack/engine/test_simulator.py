from dataclasses import replace

import numpy as np
import pytest

from helpers import reference
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.simulated.one_round import Seats
from oddsbook.subjects.blackjack.rules.house import Rules
from players import ranks, rules_in
from simulator import basic_run, flat_bets, game_of, play_order, stacked


@pytest.mark.parametrize(
    ("rules", "cards", "result"),
    [
        (Rules(payout="6:5"), "5 A K 9", 1.2),
        (Rules(), "A A K K", 0),
        (Rules(), "K 6 5 A", -1),  # The peek comes before the double.
        (Rules(), "7 K 6 5 K", -1),  # The dealer does not draw against a bust.
        (Rules(), "6 6 5 K K 9", 2),
        (Rules(), "6 K 8 A", 1),
        (Rules(soft_17="hit"), "6 K 8 A 4", -1),
        (Rules(), "6 8 8 K 8 3 K K 9 K", 4),  # A resplit, and a double after it.
        (Rules(), "6 A A K K A 5", -1),  # Split aces get one card, and 21 is no natural.
        (Rules(hole_card="none"), "9 8 8 K K K", -2),
        (Rules(hole_card="none"), "K 5 5 A A", -1),  # A drawn 21 loses to a natural.
        (Rules(surrender="late"), "K K 6 A", -1),
        (Rules(surrender="early"), "K K 6 A", -0.5),
        (Rules(charlie=5), "K 2 3 K 2 4 3", 1),
        (Rules(dealer_22="push"), "6 K K 6 K", 0),
        (Rules(dealer_22="push"), "6 K K 7 K", 1),
        (Rules(free_doubles=True), "K 5 4 K 2", -1),
        (Rules(free_splits=True), "9 8 8 K K K", -1),
        (Rules(rescue=True), "9 6 5 K 2", -1),  # The dealer does not draw against a rescue.
        (Rules(redoubles=2), "6 5 4 K 2 K 5", 0),
        (Rules(redoubles=2), "6 5 4 K 2 K 9", 4),
        (Rules(hole_card="none", any_21_wins=True), "K K 6 5 A", 1),
        (Rules(hole_card="peek-ace"), "K 8 2 K A", -1),
        (Rules(hole_card="exposed", ties="lose"), "K 9 K 9 A", 1),  # A tie is worth a hit.
        (Rules(bonuses="long"), "K 2 3 K 4 5 7", 1.5),
    ],
)
def test_stacked_rounds(rules, cards, result):
    assert stacked(basic_run(rules), cards) == result


@pytest.mark.parametrize(
    ("seats", "cards", "result"),
    [
        (Seats(others=1), "6  K 9  K 8  K 3", -1),  # The other player's push is not ours.
        (Seats(others=1), "7  K 9  K 6  5 K 9", -1),  # The dealer draws for the other player.
        (Seats(hands=2), "6  A K  6 5  K 9 K", 3.5),
        (Seats(hands=3), "A  A K  K K  8 8  K", -2),
    ],
)
def test_stacked_rounds_with_more_seats(seats, cards, result):
    assert stacked(replace(basic_run(Rules()), seats=seats), cards) == result


def test_a_shoe_is_the_same_whatever_is_done_with_it():
    run = basic_run(Rules(), 0.5)
    firsts = []
    for each in (run, replace(run, cut=301), replace(run, cut=1)):
        [dealt] = each.batch(1, 0, 200)
        firsts.append(
            (dealt.result[dealt.start == 0].tolist(), dealt.luck[dealt.start == 0].tolist())
        )
    assert firsts[0] == firsts[1] == firsts[2]
    assert len(firsts[0][0]) == 200


def test_a_shoe_that_runs_out_finishes_the_round_from_its_discards():
    """The dealer's 16 draws one of the discards, and they are all fives."""
    run = replace(basic_run(Rules(decks=1)), shoe=Shoe([0, 0, 0, 0, 4, 1, 0, 0, 0, 3]))
    game = game_of(run)
    assert play_order(game, ranks("5 5 5 5   6 K K K"), seen=4).result == -1
    assert game.shoe.ran_out
    assert game.shoe.left.tolist()[:10] == [0, 0, 0, 0, 3, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    "row", [r for r in reference("blackjack_edges_basic") if r["cut_after_cards"]]
)
def test_the_cut_card_edge(row):
    rules = rules_in(row)
    run = basic_run(rules, int(row["cut_after_cards"]) / (52 * rules.decks))
    edge, error = flat_bets(run, shoes=250_000 // run.cut).edge
    assert abs(edge - float(row["edge_cut_card_pct"]) / 100) <= 5 * np.hypot(error, 1e-5)
    assert edge - float(row["edge_basic_pct"]) / 100 > 3 * error


@pytest.mark.parametrize("row", reference("several_hands"))
def test_the_covariance_of_two_hands(row):
    rules = Rules(
        decks=row["decks"],
        soft_17=row["soft_17"],
        double_after_split=row["das"],
        surrender="late" if row["surrender"] == "true" else "none",
        resplit_aces=row["resplit_aces"],
    )
    run = basic_run(rules, 0.5)
    one, three = (
        flat_bets(replace(run, seats=Seats(hands=hands)), shoes=100_000 // run.cut).sd.value ** 2
        for hands in (1, 3)
    )
    assert one == pytest.approx(float(row["variance"]), abs=0.01)
    assert (three - 3 * one) / 6 == pytest.approx(float(row["covariance"]), abs=0.01)
