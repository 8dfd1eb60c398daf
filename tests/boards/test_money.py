"""Rents, duels, games without trading, and races."""

import numpy as np
import polars as pl
import pytest

from helpers import ROOT, read_rules, table
from oddsbook.boards import token
from oddsbook.boards.duels import duels
from oddsbook.boards.no_trading import first_groups
from oddsbook.boards.rulefile import BoardFile
from oddsbook.streams import new_stream


def street(group, rent=0):
    return {
        "name": "S",
        "kind": "street",
        "group": group,
        "price": 1,
        "house_cost": 10,
        "rents": [rent] * 6,
    }


def small_board(squares, rules, **settings):
    groups = {square["group"]: {"name": "G"} for square in squares if "group" in square}
    board = BoardFile(
        name="B", rulesets={"a": {"name": "A", **rules}}, squares=squares, groups=groups, **settings
    )
    return board, board.rulesets["a"]


def test_england_pays_back_first_and_rfn_last(project):
    rents = table(project, "board_group_rents").filter(
        board="eurobiznes", ruleset="classic", houses=5
    )
    first, *_, last = rents.sort("payback").to_dicts()
    assert (first["group"], first["invested"], last["group"]) == ("england", 4120, "west-germany")
    figures = first["rent_per_turn"], first["payback"], last["payback"]
    assert figures == pytest.approx((169.69, 24.28, 39.37), abs=0.005)
    assert first["rent_per_throw"] == pytest.approx(first["rent_per_turn"] * 6 / 7)
    assert first["rent_per_round"] < first["rent_per_turn"]


def test_railways_take_no_houses(project):
    rows = table(project, "board_group_rents").filter(
        board="monopoly", ruleset="short-jail", kind="railway"
    )
    assert rows["owned", "houses", "payback_next"].rows() == [(n, 0, None) for n in (1, 2, 3, 4)]


def test_railway_and_utility_rents_agree_with_thrown_dice(project):
    board = read_rules(ROOT / "data/rules/boards/monopoly.yaml", BoardFile)
    track, stream, state = (
        token.track_of(board, board.rulesets["short-jail"]),
        new_stream(1),
        (0, 0, -1),
    )
    railway, utility, turns = [], [], 0
    for _ in range(150_000):
        state = token.move(track, stream, *state, None, ledger := np.zeros(token.ENTRIES, np.int64))
        turns += state[1] == 0
        railway.append((state[0] == 25) * 25 * max(ledger[token.RENT_TIMES], 1))
        utility.append(
            (state[0] == 12) * (7 * ledger[token.FRESH_THROW] or 4 * ledger[token.DICE_TOTAL])
        )
    rents = table(project, "board_property_rents").filter(
        board="monopoly", ruleset="short-jail", owned=1
    )
    for square, paid in ((26, railway), (13, utility)):
        error = np.std(paid) * np.sqrt(len(paid)) / turns
        assert rents.filter(square=square)["rent_per_turn"].item() == pytest.approx(
            sum(paid) / turns, abs=5 * error
        )


def test_a_bankruptcy_after_a_double_ends_the_game_with_one_winner():
    """Every first throw is ruin, and half of them are doubles. So whoever starts loses."""
    ruin = {"name": "T", "kind": "tax", "tax": 1000}
    squares = [{"name": "J", "kind": "jail"}, street("a"), ruin, ruin, ruin, street("b")]
    board, rules = small_board(squares, {"sides": 2}, duels={"cash": 100, "games": 200})
    assert duels(board, rules, ("a", "b"), "x").tolist() == [[100, 100, 0]]


def test_a_duel_on_a_coin_has_its_known_odds():
    """Each throw lands on any square alike. Only b's rent is ruin, so b wins unless a dodges it."""
    squares = [{"name": "P", "kind": "plain"}] * 2 + [street("a"), street("b", 1000)]
    plan = {"cash": 0, "games": 20_000, "turn_limit": 3}
    board, rules = small_board(squares, {"dice": 1, "sides": 4, "doubles": "nothing"}, duels=plan)
    [ends] = duels(board, rules, ("a", "b"), "x") / 20_000
    assert ends == pytest.approx([0, 1 - 0.75**3, 0.75**3], abs=5 * 0.0035)


def test_two_players_complete_a_pair_as_often_as_the_formula_says():
    """After one buys a street, the other has the first throw at the second: 3/4 : 1."""
    squares = [{"name": "P", "kind": "plain"}] * 2 + [street("a")] * 2
    board, rules = small_board(squares, {"dice": 1, "sides": 4, "doubles": "nothing"})
    games = first_groups(board, rules, 2, "x")
    assert 1 - games[0] / games.sum() == pytest.approx(3 / 7, abs=5 * 0.0035)


def test_each_duel_has_one_ending(project):
    rows = table(project, "board_duels")
    both = rows.join(
        rows,
        left_on=["board", "cash", "group", "against"],
        right_on=["board", "cash", "against", "group"],
    )
    assert both.height == 2 * 4 * 8 * 7
    assert (both["p_win"] + both["p_win_right"] + both["p_unfinished"]).round(9).eq(1).all()


def test_the_length_of_chutes_and_ladders(project):
    races = table(project, "races")
    means = {"stay": 39.2251223082, "win": 35.8349384137, "bounce": 43.3245974417}
    assert dict(races["ruleset", "mean"].rows()) == pytest.approx(means, abs=1e-9)
    assert set(races["shortest"]) == {7}


@pytest.mark.parametrize("name", ["race_lengths", "race_seats"])
def test_simulated_races_agree_with_exact_ones(project, name):
    rows = table(project, name)
    assert (
        rows.group_by("ruleset", "players")
        .agg(pl.col("p_exact").sum())["p_exact"]
        .round(9)
        .eq(1)
        .all()
    )
    assert ((rows["p_exact"] - rows["p_simulated"]).abs() <= 5 * rows["p_simulated_se"]).all()
