"""Streaks and betting systems: against brute force, a formula, and dealt rounds."""

import re
from functools import cache
from itertools import product
from math import prod, sqrt

import numba
import numpy as np
import pytest
from playwright.sync_api import expect

from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.round_results import Tally
from oddsbook.subjects.blackjack.rules.house import Rules
from on_page import enter, follow, rows_in, slot, visit
from players import player
from simulator import basic_run

CALL = (
    "async ([name, ...given]) => (await from('blackjack/scripts/streaks/chances'))[name](...given)"
)
GAMES = [Rules(), Rules(decks=2, payout="6:5", surrender="late")]


def round_of(rules):
    chances = Tally(player(rules, BasicPlayer)).results(rules).chances
    return {"result": list(chances), "p": list(chances.values())}


@cache
def dealt(rules):
    """Each round is off a fresh shoe."""
    run = basic_run(rules)
    return np.concatenate([run.results[each.result] for each in run.batch(1, 0, 4_000_000)])


@numba.njit
def sessions(results, bankroll, goal, limit, rounds):
    """What each player ends with, and has bet in all."""
    ends = []
    held, size, played, staked = bankroll, 1.0, 0, 0.0
    for result in results:
        bet = min(size, limit, np.floor(held + 1e-9))
        held, staked, played = held + bet * result, staked + bet, played + 1
        size = min(2 * size, limit) if result < 0 else 1.0 if result > 0 else size
        if held < 1 - 1e-9 or held >= goal - 1e-9 or played == rounds:
            ends.append((held, staked))
            held, size, played, staked = bankroll, 1.0, 0, 0.0
    return np.array(ends)


def near(samples):
    return pytest.approx(samples.mean(), abs=4 * samples.std() / sqrt(len(samples)))


def test_a_streak_in_every_run_of_eight_rounds(node):
    chances = {"L": 0.48, "W": 0.43, "": 0.09}
    runs = product(chances, repeat=8)
    within = sum(prod(map(chances.get, run)) for run in runs if "LLL" in "".join(run))
    found = node(CALL, ["streak", 0.48, 0.43, 3, 8])
    assert found == pytest.approx({"within": within, "next": (0.48 / 0.91) ** 3})


def test_ten_losses_in_a_row_in_dealt_rounds(node):
    results, chances = dealt(GAMES[0]), round_of(GAMES[0])
    lose, win = (np.dot(chances["p"], np.sign(chances["result"]) == sign) for sign in (-1, 1))
    visits = [
        "".join("LW"[r > 0] for r in visit if r) for visit in results.reshape(-1, 400).tolist()
    ]
    seen = np.array(["L" * 10 in visit for visit in visits])
    assert node(CALL, ["streak", lose, win, 10, 400])["within"] == near(seen)


def test_the_gamblers_ruin_on_a_coin(node):
    coin, ratio = {"result": [-1, 1], "p": [0.51, 0.49]}, 0.51 / 0.49
    found = node(CALL, ["flatToGoal", coin, {"bankroll": 30, "goal": 70}])
    assert found == pytest.approx((1 - ratio**30) / (1 - ratio**70))


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.variant)
@pytest.mark.parametrize("limit", [1, 12, 1000])
def test_players_through_dealt_rounds(node, rules, limit):
    chances, start, goal = round_of(rules), 15.5, 31.0
    found = node(CALL, ["martingale", chances, {"bankroll": start, "goal": goal}, limit, 40])
    held, staked = sessions(dealt(rules), start, goal, float(limit), 40).T
    assert found["session"] == {
        "goal": near(held >= goal - 1e-9),
        "broke": near(held < 1 - 1e-9),
        "ahead": near(held > start + 1e-9),
        "result": near(held - start),
        "staked": near(staked),
    }
    mean = np.dot(chances["result"], chances["p"])
    assert found["session"]["result"] / found["session"]["staked"] == pytest.approx(mean)
    ever = sessions(dealt(rules), start, goal, float(limit), -1)[:, 0]
    assert found["ever"] == near(ever >= goal - 1e-9)


def test_the_page_answers_for_the_readers_table_and_money(page, node):
    visit(page, "en/blackjack/?payout=6:5&bet=25")
    follow(page, "Streaks and systems")
    expect(page.locator("article")).to_contain_text("No betting system changes the house edge.")
    enter(page, "bankroll", "1,000")
    chances = round_of(Rules(payout="6:5"))
    flat = node(CALL, ["flatToGoal", chances, {"bankroll": 40, "goal": 80}])
    expect(slot(page, "systems.flat.ever")).to_have_text(f"{flat:.1%}")
    expect(page.get_by_text("After 5 losses in a row you are down about 775")).to_be_visible()
    edge = f"{-np.dot(chances['result'], chances['p']):.2%}"
    assert rows_in(page, ".calculator")[-1][-2:] == [edge, edge]


@pytest.mark.parametrize(
    ("choices", "notice"),
    [
        ("streak=2.5", "whole number"),
        ("bet=600&bankroll=5000", "more than the table's highest bet"),
        ("goal=100", "goal must be more than your bankroll"),
        ("bet=0.01&bankroll=1000000", "too many bets"),
    ],
)
def test_what_cannot_be_worked_out_is_said(page, choices, notice):
    visit(page, f"en/blackjack/streaks/?{choices}")
    expect(page.locator(".calculator .notice:visible")).to_contain_text(notice, use_inner_text=True)
    expect(page.locator(".calculator")).not_to_contain_text(re.compile("NaN|undefined"))
