"""The simulated tables. Figures agree within five standard errors, plus any stated error."""

import polars as pl
import pytest

from helpers import ROOT, published, reference, table
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.workflow.registry import read_project

MAIN = {"game": "six-decks-s17", "system": "hi-lo", "penetration": 0.75}


def disagreeing(rows, first, second, error, allowed=0.0):
    assert rows.height
    return rows.filter((pl.col(first) - pl.col(second)).abs() > 5 * error + allowed).to_dicts()


def test_effects_of_removal(project):
    found = table(project, "blackjack_removal").sort("position", maintain_order=True)
    expected = sorted(
        (n // 10, row["removed"], float(row["ev_change"]))
        for n, row in enumerate(reference("blackjack_removal"))
    )
    assert found["ev_change"].to_list() == pytest.approx([row[2] for row in expected], abs=1e-10)


def test_published_correlations(project):
    systems = table(project, "counting_systems").to_dicts()
    assert len(systems) == 7
    for row in systems:
        figures = published("counts")[row["name"].replace(" ", "_")]
        assert list(map(float, row["tags"].split())) == figures["tags"]
        assert row["betting_correlation"] == pytest.approx(figures["bc"], abs=0.015)
        assert row["insurance_correlation"] == pytest.approx(figures["ic"], abs=0.015)


def test_hi_lo_gains_half_a_percent_a_point_and_is_ahead_by_two(project):
    [line] = table(project, "counting_lines").filter(**MAIN, strategy="basic").to_dicts()
    assert line["slope"] == pytest.approx(0.005, abs=0.0006)
    assert 0 < line["break_even"] < 2
    assert (
        table(project, "counting_edges").filter(**MAIN, strategy="basic", true_count=2)["ev"].item()
        > 0
    )


def test_each_case_covers_all_its_rounds_and_ko_has_its_own_column(project):
    edges = table(project, "counting_edges")
    cases = edges.group_by("game", "system", "strategy", "penetration").agg(
        pl.col("frequency").sum()
    )
    assert cases["frequency"].round(9).eq(1).all()
    assert (edges["true_count"].is_null() == (edges["system"] == "ko")).all()
    assert (edges["running_count"].is_null() == (edges["system"] != "ko")).all()


def test_every_game_is_counted_at_close_penetrations(project):
    games = table(project, "blackjack_games").join(table(project, "blackjack_edges"), on="variant")
    lines = table(project, "counting_lines").filter(system="hi-lo", strategy="indices")
    assert "6d-h17-doa-das-sp4-rsa-peek-ls-3to2" in games["variant"]
    for game, decks in games["game", "decks"].rows():
        apart = lines.filter(game=game)["penetration"].diff() * decks
        assert len(apart) >= 4
        assert apart.max() <= (0.3 if decks <= 2 else 0.5) + 0.01


def test_the_released_cases_are_all_there(project):
    games = read_project(ROOT / "tests/promised/released").one(BlackjackFile).games
    lines = set(
        table(project, "counting_lines")["game", "system", "strategy", "penetration"].rows()
    )
    ways = [
        ("hi-lo", "indices"),
        *((s, "basic") for s in table(project, "counting_systems")["system"]),
    ]
    for key, game in ((key, game) for key, game in games.items() if game.counting):
        assert {(key, *way, each) for way in ways for each in game.counting} <= lines
        ruin = table(project, "counting_ruin").filter(game=key)
        assert ruin["penetration", "spread"].rows() == [(max(game.counting), 16)]


def test_every_system_has_its_own_indices_in_four_games_and_they_pay(project):
    plays = table(project, "counting_indices")
    assert (plays["true_count"].is_null() == (plays["system"] == "ko")).all()
    assert (plays["running_count"].is_null() == (plays["system"] != "ko")).all()
    systems = plays.group_by("game").agg(pl.col("system").n_unique()).filter(system=7)
    assert systems.height >= 4
    assert "six-decks-s17" in systems["game"]
    gains = table(project, "counting_differences").filter(spread=12, other_strategy="basic")
    gains = gains.filter(pl.col("strategy") != "basic")
    assert (gains["ev_gain"] > 5 * gains["ev_gain_se"]).all()
    by_set = gains.pivot("strategy", index=["game", "system", "penetration"], values="win_gain")
    assert (by_set["best"] / by_set["indices"]).median() > 0.8


def test_the_index_plays_lose_at_no_common_count(project):
    edges = table(project, "counting_edges").filter(pl.col("true_count").abs() <= 5, **MAIN)
    rows = edges.pivot("strategy", index="true_count", values=["ev", "ev_se"])
    assert (rows["ev_indices"] > rows["ev_basic"] - rows["ev_se_basic"]).all()


def test_score_is_precise_enough_to_rank_the_systems(project):
    games = table(project, "blackjack_games").join(table(project, "blackjack_edges"), on="variant")
    betting = table(project, "counting_betting").filter(penetration=0.75, spread=12)
    rows = betting.join(games.filter(decks=6), on="game")
    assert rows["system"].n_unique() == 7
    assert rows["score_se"].max() <= 0.35


def test_a_difference_is_that_of_the_two_rows_and_is_surer_than_they_make_it(project):
    betting = table(project, "counting_betting").filter(**MAIN | {"spread": 12})
    own, other = (
        betting.row(by_predicate=pl.col("strategy") == s, named=True) for s in ("indices", "best")
    )
    [gain] = (
        table(project, "counting_differences")
        .filter(**MAIN, spread=12, strategy="indices", other_system="hi-lo", other_strategy="best")
        .to_dicts()
    )
    assert gain["score_gain"] == pytest.approx(own["score"] - other["score"])
    assert 0 < gain["score_gain_se"] < (own["score_se"] ** 2 + other["score_se"] ** 2) ** 0.5


def test_a_counted_game_is_dealt_once(project):
    runs = table(project, "blackjack_games").join(
        table(project, "blackjack_simulations"), on=["variant", "penetration"]
    )
    lines = table(project, "counting_lines").filter(system="hi-lo", strategy="basic")
    rows = runs.join(lines, on=["game", "penetration"])
    assert rows.height == runs.height
    assert (rows["rounds"] == rows["rounds_right"]).all()
    assert (rows["ev"] + rows["luck_right"] + rows["edge_plain"]).abs().max() < 1e-12


def test_other_players_use_up_the_shoe_and_two_hands_go_together(project):
    seats = table(project, "counting_seats").filter(game="six-decks-h17", spread=12)
    shoes = dict(seats.filter(strategy="indices", hands=1)["others", "rounds_per_shoe"].rows())
    for others, rounds in shoes.items():
        assert rounds == pytest.approx(234 / (2.72 * (others + 2)) + 0.5, rel=0.02)
    covariances = seats.filter(strategy="basic")["covariance"].drop_nulls()
    assert covariances.to_list() == pytest.approx([0.499] * 2, abs=0.01)


def test_index_plays_gain_what_the_analysis_says(project):
    lines = table(project, "counting_lines").filter(system="hi-lo")
    deepest = lines.filter(pl.col("penetration") == pl.col("penetration").max().over("game"))
    runs = deepest.pivot("strategy", index="game", values=["ev", "ev_se"])
    plays = table(project, "counting_indices").filter(system="hi-lo")
    gains = plays.group_by("game").agg(pl.col("gain").sum())
    rows = runs.join(gains, on="game").with_columns(seen=pl.col("ev_indices") - pl.col("ev_basic"))
    assert rows["seen"].mean() > 0
    # The analysis is of half a shoe, and the runs are of every depth.
    assert (
        disagreeing(rows, "seen", "gain", 2**0.5 * pl.col("ev_se_basic"), pl.col("gain") / 2) == []
    )


def test_published_scores(project):
    betting = table(project, "counting_betting").filter(
        system="hi-lo", strategy="indices", spread=12
    )
    games = {6: "six-decks-h17", 8: "eight-decks-h17"}
    found = [
        (row["score"], figure["score"])
        for figure in published("score")["rows"]
        for row in betting.filter(
            game=games[figure["decks"]], penetration=figure["dealt"] / figure["decks"]
        ).to_dicts()
    ]
    assert found
    for score, expected in found:
        assert score == pytest.approx(expected, rel=0.25)


def test_simulated_trips_agree_with_the_planner(project):
    trips = table(project, "counting_trips")
    assert trips["enter_from", "sit_out_below"].n_unique() == 3
    assert disagreeing(trips, "p_formula", "p_simulated", pl.col("p_simulated_se")) == []
    assert (trips["p_formula"] - trips["p_simulated"]).mean() == pytest.approx(0, abs=0.005)


def test_simulated_bankrolls_agree_with_the_ruin_formula(project):
    error = (pl.col("p_formula_se") ** 2 + pl.col("p_simulated_se") ** 2).sqrt()
    assert disagreeing(table(project, "counting_ruin"), "p_formula", "p_simulated", error) == []


def test_the_two_kelly_bets_are_close(project):
    rows = table(project, "counting_kelly").filter(pl.col("ev") > 0)
    assert (rows["kelly_exact"] / rows["kelly_approximate"]).is_between(0.95, 1.05).all()
