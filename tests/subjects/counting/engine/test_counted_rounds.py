"""The simulator for a player who counts, on stacked cards."""

from dataclasses import replace

import numpy as np
import pytest

from oddsbook.core.lanes import lanes
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.hands import ACE, TEN, rank_of
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.simulated.one_round import Seats
from oddsbook.subjects.blackjack.engine.simulated.runs import Dealt
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.counting.engine.exact.cards import Card, indexed_strategy
from oddsbook.subjects.counting.engine.exact.indices import IndexPlay, Indices
from oddsbook.subjects.counting.engine.simulated.sitting_out import seated
from oddsbook.subjects.counting.engine.simulated.tally import counts_before
from players import chart
from simulator import basic_run, stacked

HI_LO = Count.of((-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), decks=1)
KO = (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)
STAND = IndexPlay("hard 16", TEN, "hit", 0, "stand", "hit", "hit", 1, 1)


def counted(rules, *plays, count=HI_LO):
    return replace(
        basic_run(rules), indexed=indexed_strategy(chart(rules), count, Indices.of(plays))
    )


def rounds_after(*seen, decks=1):
    """Rounds that start once these cards have gone."""
    left = lanes([Shoe.of_decks(decks).without(*cards.split()).counts for cards in seen])
    start = np.array([len(cards.split()) for cards in seen], np.uint16)
    return Dealt(start, left, np.zeros_like(start), *np.zeros((2, len(seen))))


def test_a_bet_goes_by_the_floored_count_from_before_the_deal():
    dealt = rounds_after("", "5 4 6 9 8 7", "K 9 9 9")
    assert counts_before(HI_LO, dealt).tolist() == [0, 3, -2]
    assert counts_before(Count.of(KO, 6), rounds_after("", "7 2 9", decks=6)).tolist() == [-20, -18]


@pytest.mark.parametrize(("before", "result"), [("2 3", -0.5), ("2 7", -1)])
def test_fifteen_is_surrendered_to_a_nine_at_or_above_its_index(before, result):
    play = IndexPlay("hard 15", rank_of(9), "surrender", 2, "surrender", "hit", "hit", 1, 1)
    run = counted(Rules(decks=1, surrender="late"), play)
    assert stacked(run, "9 K 5 K" + " K" * (result == -1), before) == result


@pytest.mark.parametrize(("hole", "result"), [("K", 0), ("9", -1.5)])
def test_the_hole_card_is_not_counted_until_it_is_seen(hole, result):
    """The count is just at the index. A ten in the hole would take it below."""
    insure = IndexPlay("any", ACE, "insurance", 1, "insurance", "decline", "decline", 1, 1)
    assert stacked(counted(Rules(decks=1), insure), f"A 9 8 {hole}", before="2 3") == result


@pytest.mark.parametrize(("before", "drawn", "result"), [("7 7 7", "", -1), ("7 7 9", "5", 1)])
def test_ko_plays_by_its_running_count(before, drawn, result):
    run = counted(Rules(decks=2), STAND._replace(from_count=-2), count=Count.of(KO, 2))
    assert stacked(run, f"K K 6 9 {drawn}", before) == result


def test_another_player_follows_the_chart_and_their_cards_are_counted():
    """They hit their 16 at a count of 0. Their 5 brings the count up to where we stand."""
    run = replace(counted(Rules(decks=1), STAND._replace(from_count=1)), seats=Seats(others=1))
    assert stacked(run, "K  9 7  9 7  8  5", before="2") == -1
    assert stacked(run, "K  9 7  9 7  8  5", before="2 3") == -1


@pytest.mark.parametrize(("before", "cards", "result"), [("2 3 4 5", "6 K K 9 K 9 9", 2)])
def test_tens_are_split_again_only_while_the_count_holds(before, cards, result):
    split = IndexPlay("pair 10", rank_of(6), "split", 3, "split", "stand", "stand", 1, 1)
    assert stacked(counted(Rules(decks=1), split), cards, before) == result


def test_a_card_has_surrender_first_and_then_what_to_do_without_it():
    rules = Rules(surrender="late")
    keep = IndexPlay("hard 16", TEN, "surrender", -3, "surrender", "hit", "surrender", 1, 1)
    found = Card.of(chart(rules), Indices.of([STAND, keep])).changes(rules)
    assert [each[2:4] for each in found if each[0] == "hard 16"] == [
        (None, "H"),
        (-3, "Rh"),
        (0, "Rs"),
    ]


def test_a_player_comes_in_at_one_count_and_leaves_below_another_or_at_the_shuffle():
    dealt = rounds_after("", *["9"] * 6, "", "9")
    counts = np.array([0, 1, 2, 1, 0, -1, 2, 0, 1])
    assert seated(dealt, counts, 2, 0).tolist() == [0, 0, 1, 1, 1, 0, 1, 0, 0]
