"""Rents, duels, games without trading, and races."""

import numpy as np
import polars as pl
import pytest

from helpers import table


def test_the_errors_of_simulated_squares_are_their_real_scatter(project):
    rows = table(project, "board_landings")
    assert rows.height == 6 * 40
    miss = (pl.col("p_simulated") - pl.col("p_exact")).abs()
    assert (rows["p_shuffled"] - rows["p_exact"]).abs().max() < 0.001
    # Errors that were too wide would pass the build's verification.
    spread = rows.filter(pl.col("p_exact") > 0).select(miss / pl.col("p_simulated_se")).to_series()
    assert 0.8 < (spread**2).mean() ** 0.5 < 1.2
    assert set(table(project, "board_rulesets").filter(board="eurobiznes")["moves"]) == {10_000_000}


def test_the_countries_match_the_published_simulation(project):
    groups = table(project, "board_groups").filter(board="eurobiznes", ruleset="classic")
    found = {name: round(100 * p, 1) for name, p in groups.select("name_en", "p_exact").rows()}
    published = {"England": 8.8, "Benelux": 8.6, "Sweden": 7.9, "Austria": 4.6, "Greece": 4.2}
    assert found.items() >= published.items()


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


def test_every_rent_and_every_group_is_verified(project):
    verified = table(project, "verification")
    rents, twins = (table(project, f"board_{name}_rents") for name in ("property", "simulated"))
    shared = [name for name in twins.columns if name in rents.columns]
    assert twins[shared].equals(rents[shared])
    for name, rows in {"board_simulated_rents": 3 * rents.height, "board_groups": 6 * 8}.items():
        deviations = verified.filter(table=name)["deviation"]
        assert len(deviations) == rows
        assert 0.7 < (deviations**2).mean() ** 0.5 < 1.3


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
    races = table(project, "races").filter(board="chutes-and-ladders")
    means = {"stay": 39.2251223082, "win": 35.8349384137, "bounce": 43.3245974417}
    assert dict(races["ruleset", "mean"].rows()) == pytest.approx(means, abs=1e-9)
    assert set(races["shortest"]) == {7}


def test_the_edition_with_the_chute_at_48(project):
    edition = {"board": "chutes-and-ladders-48", "ruleset": "stay"}
    first = table(project, "race_seats").filter(**edition, players=2, seat=1)["p_exact"].item()
    mean = table(project, "races").filter(**edition)["mean"].item()
    assert (mean, 100 * first) == pytest.approx((39.598366, 50.780277), abs=1e-6)


@pytest.mark.parametrize("column", ["p_exact", "p_simulated"])
def test_the_endings_of_a_race_add_up(project, column):
    key, stuck = (
        ["board", "ruleset", "players"],
        column.replace("p_", "p_deadlock_").removesuffix("_exact"),
    )
    lengths, seats = (
        table(project, name).drop_nulls(column).group_by(key).agg(pl.col(column).sum())
        for name in ("race_lengths", "race_seats")
    )
    seats = seats.join(table(project, "race_games"), on=key)
    assert lengths[column].to_numpy() == pytest.approx(1, abs=1e-9)
    assert (seats[column] + seats[stuck]).to_numpy() == pytest.approx(1, abs=1e-9)


def test_the_goose_is_exact_for_up_to_three_and_simulated_for_more(project):
    seats = table(project, "race_seats").filter(board="goose", ruleset="classic", seat=1)
    assert seats["p_exact"].to_list() == pytest.approx([0.3936251374, 0.3459598, None, None, None])
    assert seats.filter(players=5)["p_simulated"].item() == pytest.approx(0.22041, abs=0.004)


def test_each_whole_game_has_one_winner_or_never_ends(project):
    key = ["board", "house_rules", "players"]
    wins = table(project, "board_whole_game_seats").group_by(key).agg(pl.col("p_win").sum())
    over = table(project, "board_whole_game_lengths").group_by(key).agg(pl.col("p_over").max())
    games = table(project, "board_whole_games").join(wins, on=key).join(over, on=key)
    assert games.height == 2 * 8 * 5
    for ended in ("p_win", "p_over"):
        assert (games[ended] + games["p_unfinished"]).round(9).eq(1).all()
    assert set(games.filter(house_rules="timed")["p_unfinished"]) == {0}
    assert set(games.filter(house_rules="no-trading")["swaps"]) == {0}


def test_a_policy_that_can_change_nothing_wins_its_fair_share(project):
    rows = table(project, "board_policy_contests").filter(
        house_rules="no-trading", policy="never-trade"
    )
    deviations = (rows["p_ahead"] - 1 / rows["players"]) / rows["p_ahead_se"]
    assert len(deviations) == 10
    assert 0.3 < (deviations**2).mean() ** 0.5 < 1.7


def test_each_published_matrix_gives_the_published_landing_odds(project):
    matrices, landings = table(project, "board_transitions"), table(project, "board_landings")
    before, after = ("start", "start_prisoner", "start_throws"), ("square", "prisoner", "throws")
    for (board, ruleset), rows in matrices.group_by("board", "ruleset"):
        states = sorted(set(rows.select(before).rows()))
        step = np.zeros((len(states), len(states)))
        for row in rows.rows(named=True):
            start, end = (states.index(tuple(map(row.get, side))) for side in (before, after))
            step[start, end] = row["p"]
        assert step.sum(axis=1) == pytest.approx(1)
        shares = np.linalg.matrix_power(step, 4096)[0]
        by_square = np.bincount([square - 1 for square, *_ in states], shares)
        expected = landings.filter(board=board, ruleset=ruleset)["p_exact"].to_list()
        assert by_square == pytest.approx(expected, abs=1e-9)
