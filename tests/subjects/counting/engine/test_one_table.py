"""Counting where the stake and the deck are not the classic game's, and at any one table."""

import json

import numpy as np
import pytest

from oddsbook import api
from oddsbook.cli import main
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.hands import TEN, hand_of, rank_of
from oddsbook.subjects.blackjack.engine.stakes import BET, FREE
from oddsbook.subjects.blackjack.engine.strategy import HIT, SPLIT
from oddsbook.subjects.counting.engine.exact.cards import indexed_strategy
from oddsbook.subjects.counting.engine.exact.half_dealt import half_dealt
from oddsbook.subjects.counting.engine.exact.indices import IndexPlay, Indices
from players import chart

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
FREE_BET = api.Rules(soft_17="hit", dealer_22="push", free_doubles=True, free_splits=True)
SPANISH = api.Rules(
    deck="spanish", double_any_cards=True, any_21_wins=True, rescue=True, bonuses="spanish"
)


def wishes(rules, play, stake, cards):
    """Below the index, and at it."""
    indexed = indexed_strategy(chart(rules), Count.of(HI_LO, 6, rules.deck), Indices.of([play]))
    return indexed.by_count[:, stake, play.upcard, hand_of(cards)].tolist()


def test_a_free_hand_keeps_to_its_chart_but_is_split_again_by_the_count():
    stand = IndexPlay("hard 16", TEN, "hit", 2, "stand", "hit", "hit", 1, 1)
    assert wishes(FREE_BET, stand, BET, [9, 7]) == [HIT, 0]
    assert wishes(FREE_BET, stand, FREE, [9, 7]) == [HIT, HIT]
    keep = IndexPlay("pair 9", TEN, "split", 2, "stand", "split", "split", 1, 1)
    assert [wish & SPLIT for wish in wishes(FREE_BET, keep, FREE, [9, 9])] == [SPLIT, 0]


def test_a_hand_that_hits_for_its_number_of_cards_does_so_at_any_count():
    assert api.strategy_chart(SPANISH)["hard 15"]["2"] == "S4"
    double = IndexPlay("hard 15", rank_of(2), "double", 9, "double", "stand", "stand", 1, 1)
    assert wishes(SPANISH, double, BET, [2, 3, 4, 6]) == [HIT, HIT]
    assert wishes(SPANISH, double, BET, [5, 4, 6]) == [0, 2]


def test_a_spanish_shoe_counts_its_missing_ten_spots_as_dealt():
    count = Count.of(HI_LO, 6, SPANISH.deck)
    assert (count.balanced, count.start / 2) == (True, -24)
    found = half_dealt(count)
    assert sum(p * ranks[TEN] for p, ranks in found.values()) == pytest.approx(12 / 48)
    # A true count is rounded down, by a half on average.
    assert sum(at * p for at, (p, _) in found.items()) == pytest.approx(
        -24 * 52 / 288 - 0.5, abs=0.1
    )


@pytest.mark.parametrize("rules", [FREE_BET, SPANISH], ids=["free-bet", "spanish"])
def test_index_plays_gain_and_the_chart_keeps_its_exact_edge(rules):
    basic, indexed = (
        api.count_cards(rules, strategy=strategy, spread=1, rounds=4_000_000)
        for strategy in ("basic", "indices")
    )
    # The cut card costs a few hundredths of a point.
    assert -basic.win_per_100.value == pytest.approx(100 * api.house_edge(rules), abs=0.06)
    assert 0.02 < indexed.win_per_100.value - basic.win_per_100.value < 0.2
    edges = np.array([(at.ev.value, at.frequency.value) for at in indexed.by_count.values()])
    assert (np.diff(edges[edges[:, 1] > 0.02, 0]) > 0).all()


def test_the_command_reads_a_table_and_gives_what_the_call_does(capsys):
    text = "8 decks h17 surrender 83,3% dealt KO spread 1-8"
    assert main(["count", *text.split(), "--rounds", "100000", "--json"]) == 0
    printed, shares = json.loads(capsys.readouterr().out), []
    rules = api.Rules(decks=8, soft_17="hit", surrender="late")
    game = api.count_cards(
        rules, 0.833, system="ko", spread=8, rounds=100_000, progress=shares.append
    )
    assert printed["score"] == game.score._asdict()
    assert (printed["variant"], printed["start_count"]) == (rules.variant, -28)
    assert (shares == sorted(shares), shares[-1]) == (True, 1)


def test_the_command_prints_score_the_ramp_and_the_indices(capsys):
    assert main(["count", "8 decks h17 surrender 80% dealt", "--rounds", "10000000"]) == 0
    text = capsys.readouterr().out
    score, error = map(float, text.split("SCORE: ")[1].split("\n")[0].split(" ± "))
    assert score == pytest.approx(19.4, abs=4 * error)
    assert "system=hi-lo" in text
    assert "12 from +3" in text
    assert ["insurance", "+3"] in [line.split()[:2] for line in text.splitlines()]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("infinite decks", "an infinite shoe never changes"),
        ("13 decks", "the limit for counting is 12 decks"),
        ("double exposure", "face up is not counted"),
        ("99% dealt", "from 5% to 95% of the cards"),
        ("70% 80%", "give one share"),
        ("6 decks 5/6 dealt", "is no rule"),
    ],
)
def test_the_command_refuses_by_name(capsys, text, message):
    assert main(["count", text]) == 2
    assert message in capsys.readouterr().err
