"""The simulated tables. Figures agree within five standard errors, plus any stated error."""

import numpy as np
import polars as pl
import pytest

from helpers import ROOT, published, reference, table
from oddsbook.blackjack.rulefile import BATCHES
from oddsbook.rulefiles.folder import read_folder
from oddsbook.tables.builders.counting_case import Case

MAIN = {"game": "six-decks-s17", "system": "hi-lo", "penetration": 0.75}


def disagreeing(rows, first, second, error, allowed=0.0):
    assert rows.height
    return rows.filter((pl.col(first) - pl.col(second)).abs() > 5 * error + allowed).to_dicts()


def test_the_checks_use_every_value_of_every_rule():
    file = read_folder(ROOT).blackjack
    for rule, values in [*file.grid, *file.extras]:
        assert set(values) <= {getattr(rules, rule) for rules in file.simulation.checks}


def test_fresh_shoes_agree_with_the_exact_figures(project):
    runs = table(project, "blackjack_simulations").filter(penetration=0)
    assert disagreeing(runs, "edge", "edge_basic", pl.col("edge_se")) == []
    assert disagreeing(runs, "sd", "sd_basic", pl.col("sd_se"), 0.002) == []
    results = table(project, "blackjack_simulated_results")
    assert disagreeing(results, "p", "p_simulated", pl.col("p_simulated_se"), 5e-4) == []
    assert results.filter(pl.col("result").abs() > 6)["p_simulated"].sum() > 0


def test_the_edge_is_per_initial_bet_and_its_error_is_that_of_a_round(project):
    runs = table(project, "blackjack_simulations")
    assert (runs["edge_se"] * runs["rounds"].sqrt() / runs["sd"]).is_between(0.75, 1.25).all()
    assert (runs["sd"] > 1.05).all()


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
    assert set(edges.filter(strategy="indices")["system"]) == {"hi-lo"}


def test_index_plays_gain_what_the_analysis_says(project):
    lines = table(project, "counting_lines").filter(system="hi-lo")
    deepest = lines.filter(pl.col("penetration") == pl.col("penetration").max().over("game"))
    runs = deepest.pivot("strategy", index="game", values=["ev", "ev_se"])
    gains = table(project, "counting_indices").group_by("game").agg(pl.col("gain").sum())
    rows = runs.join(gains, on="game").with_columns(seen=pl.col("ev_indices") - pl.col("ev_basic"))
    assert rows["seen"].mean() > 0
    # The analysis is of half a shoe, and the runs are of every depth.
    assert (
        disagreeing(rows, "seen", "gain", 2**0.5 * pl.col("ev_se_basic"), pl.col("gain") / 2) == []
    )


def test_published_scores(project):
    betting = table(project, "counting_betting").filter(strategy="indices", spread=12)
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


def test_simulated_bankrolls_agree_with_the_ruin_formula(project):
    error = (pl.col("p_formula_se") ** 2 + pl.col("p_simulated_se") ** 2).sqrt()
    assert disagreeing(table(project, "counting_ruin"), "p_formula", "p_simulated", error) == []


def test_the_two_kelly_bets_are_close(project):
    rows = table(project, "counting_kelly").filter(pl.col("ev") > 0)
    assert (rows["kelly_exact"] / rows["kelly_approximate"]).is_between(0.95, 1.05).all()


def test_the_errors_of_the_line_are_its_scatter_over_many_runs():
    random, counts = np.random.default_rng(1), np.arange(-3, 4)
    lines = []
    for _ in range(300):
        luck = random.normal(0, 0.02, (1, BATCHES))  # Shared by all the counts of a batch.
        wins = random.binomial(1000, 0.48 + 0.01 * counts[:, None] + luck)
        count, batch = np.indices(wins.shape).reshape(2, -1)
        rows = pl.DataFrame({"count": counts[count], "batch": batch, "wins": wins.ravel()})
        won = rows.with_columns(rounds=1000, won=2 * pl.col("wins") - 1000)
        results = [
            rows.with_columns(result=1.0, rounds=pl.col("wins")),
            rows.with_columns(result=-1.0, rounds=1000 - pl.col("wins")),
        ]
        lines.append(Case(won, pl.concat(results)).line())
    found = pl.DataFrame(lines)
    for name in ("ev0", "slope", "break_even"):
        assert found[f"{name}_se"].mean() == pytest.approx(found[name].std(), rel=0.15)


def test_the_normal_approximation_gets_better_with_more_rounds(project):
    rows = table(project, "blackjack_horizons").with_columns(
        miss=(pl.col("p_ahead") - pl.col("p_ahead_normal")).abs()
    )
    assert rows.filter(rounds=10_000)["miss"].max() < 0.002 < rows.filter(rounds=10)["miss"].min()
