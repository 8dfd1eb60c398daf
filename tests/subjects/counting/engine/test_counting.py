"""Indices, bets and risk, against published figures, formulas and brute force."""

from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from math import comb, log

import numpy as np
import pytest
from scipy.stats import binom

from helpers import published, reference
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.round_results import Tally
from oddsbook.subjects.blackjack.engine.hands import RANK_NAMES, TEN
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.counting.engine.betting import Outlook, best_ramp
from oddsbook.subjects.counting.engine.exact.average_shoes import AverageShoes
from oddsbook.subjects.counting.engine.exact.cards import indexed_strategy
from oddsbook.subjects.counting.engine.exact.half_dealt import half_dealt
from oddsbook.subjects.counting.engine.exact.indices import (
    Listed,
    best_few,
    best_indices,
    index_plays,
    listed_indices,
)
from oddsbook.subjects.counting.engine.kelly import growth, kelly_fraction
from oddsbook.subjects.counting.engine.simulated.ruin import Limits, Progress, follow
from oddsbook.subjects.counting.engine.trip import percentile, trip_bankroll
from players import chart, player
from simulator import basic_run, cases

HI_LO = tuple(published("counts")["Hi-Lo"]["tags"])
COIN = np.array([-1.0, 1.0])


@cache
def average_shoes(tags, decks, soft_17):
    return AverageShoes(
        Count.of(tags, decks), player(Rules(decks=decks, soft_17=soft_17), BasicPlayer)
    )


def choices(rules, tags=HI_LO):
    shoes = average_shoes(tags, rules.decks, rules.soft_17)
    return shoes.choices(rules), shoes.counts


def best_of(rules):
    return best_few(best_indices(*choices(rules)), *choices(rules))


def ranked(rules):
    plays = index_plays(best_of(rules), *choices(rules))
    return sorted(plays, key=lambda play: -play.gain_with_ramp)


def indices(rules, tags=HI_LO):
    """Each index under the published name of the play that is made at or above it."""
    found = {}
    for play in index_plays(best_indices(*choices(rules, tags)), *choices(rules, tags)):
        hand = play.hand.replace("hard ", "").replace("pair 10", "TT")
        hand = hand.replace("soft 19", "A8").replace("soft 17", "A6")
        name = f"{hand}v{RANK_NAMES[play.upcard]} {play.at_or_above}"
        found["insurance" if play.action == "insurance" else name] = play
    return found


def test_the_illustrious_18():
    found = indices(Rules())
    for name, index in published("hi_lo_indices")["plays"].items():
        assert abs(found[name].from_count - index) <= 1, name


@pytest.mark.parametrize("row", published("hi_lo_score", "counting")["rows"], ids=str)
def test_wattenbergers_scores(row):
    """His six-deck game is taken to have no double after split, as its name has none."""
    rules = Rules(
        decks=int(row["rules"][0]),
        soft_17="hit" if "H17" in row["rules"] else "stand",
        double_after_split="DAS" in row["rules"],
        surrender="late",
    )
    count, plays = Count.of(HI_LO, rules.decks), best_of(rules)
    indexed = indexed_strategy(chart(rules), count, plays)
    run = replace(basic_run(rules), cut=row["cards_dealt"], indexed=indexed)
    [case] = cases(run, [count], seed=1, shoes=4000)
    score = case.outlook(case.best_ramp(int(row["spread"].removeprefix("1-")))).score[0]
    assert score == pytest.approx(row["score"], rel=0.25)


def test_the_fab_4():
    found = indices(Rules(surrender="late"))
    for name, index in published("hi_lo_indices")["surrender"].items():
        assert abs(found[f"{name} surrender"].from_count - index) <= 1, name


def test_the_published_indices_for_a_dealer_who_hits_soft_17():
    theirs = published("hi_lo_h17_indices", "counting")
    found = indices(Rules(soft_17="hit"))
    surrenders = indices(Rules(soft_17="hit", surrender="late"))
    assert found["insurance"].from_count == theirs["insure"]
    for action in ("stand", "double", "split", "surrender"):
        for name, index in theirs[action].items():
            ours = (surrenders if action == "surrender" else found)[f"{name} {action}"]
            assert abs(ours.from_count - index) <= 1, name


def test_the_best_plays_are_mostly_the_illustrious_18():
    found = indices(Rules())
    famous = {found[name] for name in published("hi_lo_indices")["plays"]}
    best = ranked(Rules())
    assert len(best) == 18
    assert len(famous & set(best)) >= 13
    assert best[0].action == "insurance"
    with_surrender = ranked(Rules(surrender="late"))
    assert (
        sorted(play.action == "surrender" for play in with_surrender) == [False] * 18 + [True] * 4
    )


def test_tags_of_twice_the_size_have_indices_of_twice_the_size():
    single, double = indices(Rules()), indices(Rules(), tuple(2 * tag for tag in HI_LO))
    for name in published("hi_lo_indices")["plays"]:
        assert abs(double[name].from_count - 2 * single[name].from_count) <= 1, name


def test_at_its_pivot_ko_says_what_a_true_count_of_four_does():
    """There KO's running count means the same at every depth."""
    true, running = indices(Rules()), indices(Rules(), tuple(published("counts")["KO"]["tags"]))
    assert 1 <= running["insurance"].from_count <= 4
    for name in published("hi_lo_indices")["plays"]:
        assert (running[name].from_count - 4) * (true[name].from_count - 4) >= 0, name


def test_a_listed_play_has_its_own_index_or_the_best_and_needs_the_rules_to_offer_it():
    listed = [
        Listed("hard 16", TEN, "hit", 5, taken_above=False),
        Listed("hard 15", TEN, "hit", None, taken_above=False),
        Listed("hard 14", TEN, "surrender", 3, taken_above=True),
    ]
    plays = index_plays(listed_indices(listed, *choices(Rules())), *choices(Rules()))
    best, late = sorted(plays)
    assert (late.from_count, late.at_or_above, late.below) == (5, "stand", "hit")
    assert 0 < late.gain < indices(Rules())["16v10 stand"].gain
    assert best == indices(Rules())["15v10 stand"]


def test_one_deck_has_sane_indices():
    found = indices(Rules(decks=1, soft_17="hit"))
    assert found["insurance"].from_count in (1, 2)
    assert max(found.values(), key=lambda play: play.gain) == found["insurance"]


def test_the_next_card_at_each_count_equals_the_hypergeometric_sum():
    found = half_dealt(Count.of(HI_LO, decks=1))
    # Two more low cards than high ones among the 26 that are dealt make a true count of 4.
    ways = {
        high: comb(20, high + 2) * comb(20, high) * comb(12, 24 - 2 * high) for high in range(6, 13)
    }
    chance, ranks = found[4]
    assert chance == pytest.approx(sum(ways.values()) / comb(52, 26))
    high_left = sum(n * (20 - high) for high, n in ways.items()) / sum(ways.values())
    assert ranks[-1] == pytest.approx(high_left * 16 / 20 / 26)


def test_ko_starts_where_its_authors_start_it():
    count = Count.of(published("counts")["KO"]["tags"], decks=6)
    assert (count.balanced, count.start / 2) == (False, -20)


def test_kelly_on_a_coin():
    assert kelly_fraction(COIN, np.array([0.4, 0.6])) == pytest.approx(0.2)
    assert kelly_fraction(np.array([-1.0, 2.0]), np.array([0.5, 0.5])) == pytest.approx(0.25)
    assert kelly_fraction(COIN, np.array([0.6, 0.4])) == 0


def test_growth_and_drawdown_on_a_coin():
    chances = np.array([0.49, 0.51])
    assert growth(0.02 * COIN, chances) == pytest.approx((0.51 * log(1.02) + 0.49 * log(0.98), 0.5))
    assert growth(0.01 * COIN, chances)[1] == pytest.approx(1 / 8, rel=1e-3)


@pytest.mark.parametrize("seed", range(5))
def test_the_ramp_is_the_best_of_all_rising_ramps(seed):
    often = binom.pmf(range(6), 5, 0.4)
    wins = often * (np.linspace(-0.02, 0.04, 6) + np.random.default_rng(seed).normal(0, 0.008, 6))

    def merit(ramp):
        return wins @ ramp / np.sqrt(often @ np.square(ramp))

    best = max(map(merit, combinations_with_replacement(range(1, 7), 6)))
    assert merit(best_ramp(wins, often, 6)) == pytest.approx(best)


def test_the_ruin_formula_on_a_coin():
    outlook = Outlook(win=0.02, variance=1 - 0.02**2)
    assert outlook.risk(50) == pytest.approx((0.49 / 0.51) ** 50, rel=1e-3)
    assert outlook.risk(outlook.bankroll(0.05)) == pytest.approx(0.05)
    assert Outlook(win=-0.01, variance=1).risk(1000) == 1


@pytest.mark.parametrize("p", [0.48, 0.5, 0.52])
def test_a_trip_on_a_coin_goes_as_the_walk_itself_does(p):
    """A coin lands on ruin and never beyond it, so it has no jump."""
    holding = np.eye(1, 500, 20)[0]
    for _ in range(400):
        moved = p * np.roll(holding * (np.arange(500) > 0), 1)
        holding = moved + (1 - p) * np.append(holding[1:], 0) + np.eye(1, 500)[0] * holding[0]
    outlook = Outlook(2 * p - 1, 4 * p * (1 - p))
    assert outlook.chance_below(20, 400) == pytest.approx(holding[0], abs=0.002)
    assert outlook.trip_win(20, 400) == pytest.approx(holding @ np.arange(500) - 20, abs=0.02)
    for chance in (0.05, 0.5, 0.75, 0.95):
        level = np.searchsorted(np.cumsum(holding), chance)
        assert percentile(outlook, 20, 400, chance) == pytest.approx(level, abs=1)


def test_the_published_bankrolls_for_a_session():
    rules = Rules(split_hands=3)
    results = Tally(player(rules, BasicPlayer)).results(rules)
    outlook = Outlook(results.mean, results.sd**2, jump=results.sd)
    for row in reference("session_ruin"):
        units = trip_bankroll(outlook, int(row["hands"]), float(row["risk_pct"]) / 100)
        assert abs(units - int(row["bankroll_units"])) <= 1, row


@pytest.mark.parametrize(
    ("wins", "limits", "ruined"),
    [
        ([-1, 1, 1], Limits(1.0, goal=2.0), 1),
        ([1, -1, 1, 1], Limits(1.0, goal=3.0), 0),
        ([1, -1, -1], Limits(1.0, rounds=2.0), 0),
        ([1, -1, -1], Limits(1.0, rounds=3.0), 1),
        ([-1, 5, 5], Limits(1.0, rounds=3.0), 1),
    ],
)
def test_a_player_stops_at_ruin_at_the_goal_or_in_time(wins, limits, ruined):
    progress = Progress(waiting=1)
    for win in wins:
        progress = follow(np.array([float(win)]), limits, progress)
    assert (progress.waiting, progress.ruined) == (0, ruined)
