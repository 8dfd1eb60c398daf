"""The tables of the default book."""

import polars as pl
import pytest

from helpers import reference, table
from oddsbook.subjects.side_bets.tables import CARDS

CASE = ["bet", "pay_table", "decks", "soft_17"]


def test_a_filter_finds_one_row_with_the_published_edge(project):
    edges = table(project, "side_bet_edges")
    assert set(edges.group_by("bet", "pay_table").len()["len"]) == {8 * 2}
    for row in reference("side_bet_edges"):
        for soft_17 in [row["soft_17"]] if row["soft_17"] else ["stand", "hit"]:
            shoe = {"decks": int(row["decks"]), "soft_17": soft_17}
            edge = edges.filter(bet=row["bet"], pay_table=row["pay_table"], **shoe)["edge"].item()
            assert 100 * edge == pytest.approx(float(row["edge_pct"]), abs=0.005)


def test_an_outcome_has_the_chance_that_it_is_the_best(project):
    rows = table(project, "side_bet_outcomes").filter(bet="perfect-pairs", soft_17="hit")
    for decks in range(1, 9):
        ways = {"perfect": decks - 1, "coloured": decks, "mixed": 2 * decks}
        expected = {outcome: count / (52 * decks - 1) for outcome, count in ways.items()}
        assert dict(rows.filter(decks=decks)["outcome", "p"].rows()) == pytest.approx(expected)


def test_the_lines_of_a_pay_table_add_up_to_its_edge(project):
    returned = ((pl.col("pay") + 1) * pl.col("p")).sum()
    lines = table(project, "side_bet_pays").group_by(CASE).agg(mine=1 - returned)
    both = table(project, "side_bet_edges").join(lines, on=CASE, how="left")
    assert both["mine"].to_list() == pytest.approx(both["edge"].to_list(), abs=1e-12)


def test_the_effects_of_removal_of_over_13_by_counting_pairs(project):
    def value(shoe):
        wins = [a + b > 13 for at, a in enumerate(shoe) for b in shoe[:at]]
        return 2 * sum(wins) / len(wins) - 1

    shoe = [min(rank, 10) for rank in range(1, 14)] * 4
    expected = {
        card: value(shoe[:at] + shoe[at + 1 :]) - value(shoe) for at, card in enumerate(CARDS)
    }
    rows = table(project, "side_bet_removal").filter(bet="over-13", decks=1, soft_17="stand")
    assert dict(rows["rank", "effect"].rows()) == pytest.approx(expected)


def test_only_bets_on_pairs_have_no_swing(project):
    rankless = table(project, "side_bet_swings").filter(swing=0)
    assert set(rankless["bet"]) == {
        "perfect-pairs",
        "pair-square",
        "match-the-dealer",
        "super-match",
    }
    assert rankless["swings_to_even"].is_null().all()
