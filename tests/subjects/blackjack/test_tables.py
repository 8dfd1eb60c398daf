"""The blackjack tables, read as an analyst would."""

import math
import re
from collections import Counter, defaultdict
from itertools import product

import polars as pl
import pytest

import brute_force
from helpers import ROOT, default_rules, published, reference, table
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.subjects.blackjack.rules.house import CLASSIC_RULES
from players import rules_in


@pytest.fixture(scope="module")
def edges(project):
    return table(project, "blackjack_edges")


@pytest.mark.parametrize(
    ("rule", "fewer", "more"),
    [
        ("double_after_split", False, True),
        ("double_on", "10-11", "9-11"),
        ("double_on", "9-11", "any"),
        ("split_hands", 2, 3),
        ("split_hands", 3, 4),
        ("resplit_aces", False, True),
        ("hit_split_aces", False, True),
        ("surrender", "none", "late"),
        ("surrender", "none", "early-vs-ten"),
        ("surrender", "late", "early"),
        ("surrender", "early-vs-ten", "early"),
    ],
)
def test_more_options_lower_the_edge(edges, rule, fewer, more):
    others = [name for name in CLASSIC_RULES if name != rule]
    pairs = edges.filter(**{rule: fewer}).join(edges.filter(**{rule: more}), on=others)
    assert pairs.height > 1000
    assert (pairs["edge_composition_right"] < pairs["edge_composition"]).all()


def test_the_chart_costs_a_little_and_nothing_in_an_infinite_shoe(edges):
    cost = edges["edge_basic"] - edges["edge_composition"]
    assert cost.is_between(-1e-12, 0.0006).all()
    assert cost.filter(edges["decks"].is_infinite()).abs().max() < 1e-12


def test_every_distribution_adds_up_to_its_edge_and_sd(project, edges):
    p, result = pl.col("p"), pl.col("result")
    sums = table(project, "blackjack_results").group_by("variant")
    rows = edges.join(
        sums.agg(p.sum(), m=(p * result).sum(), s=(p * result**2).sum()), on="variant"
    )
    assert rows.height == edges.height
    for miss in (
        rows["p"] - 1,
        rows["m"] + rows["edge_basic"],
        rows["s"] - rows["m"] ** 2 - rows["sd"] ** 2,
        rows["p_win"] + rows["p_push"] + rows["p_loss"] - 1,
    ):
        assert miss.abs().max() < 1e-12


@pytest.mark.parametrize(
    "name", ["charts", "cell_values", "hand_values", "option_values", "split_values", "dealer"]
)
def test_every_key_has_its_rows(project, edges, name):
    keys = table(project, f"blackjack_{name}").to_series()
    assert set(keys) == set(edges[keys.name])


def test_the_documented_join_gives_the_analysers_values(project, monkeypatch):
    [code] = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/blackjack.md").read_text())
    monkeypatch.chdir(project)
    exec(code, found := {})
    assert found["chart"].height == 360
    values = {
        (frozenset(r["hand"].split(",")), r["upcard"]): r
        for r in found["values"].filter(cards=2).to_dicts()
    }
    rows = [
        row
        for row in reference("blackjack_hands")
        if (row["decks"], row["soft_17"]) == ("6", "hit")
    ]
    assert rows
    for row, action in product(rows, ("stand", "hit", "double", "split")):
        mine = values[frozenset([row["card_1"], row["card_2"]]), row["upcard"]]
        if row[action]:
            peeked = (mine[action] + mine["p_natural"]) / (1 - mine["p_natural"])
            assert peeked == pytest.approx(float(row[action]), abs=1e-9)
        else:
            assert mine[action] is None


@pytest.mark.parametrize("shoe", ["1D_S17", "6D_S17", "6D_H17"])
def test_published_dealer_totals(project, shoe):
    dealer = table(project, "blackjack_dealer").filter(shoe_key=shoe.lower().replace("_", "-"))
    for upcard, chances in published("dealer_totals")[shoe].items():
        found = dealer.filter(upcard=upcard)["p_after_peek"].to_list()
        assert found == pytest.approx([*chances, 0], abs=1e-6)


def test_published_infinite_shoe_values(project):
    cells = table(project, "blackjack_cell_values").filter(
        play_key="infd-s17-doa-peek", over="two-cards"
    )
    figures = published("infinite_deck")
    for name in (name for name in figures if "_" in name):
        action, total = name.split("_")
        hand = {"20": "pair 10"}.get(
            total, f"soft {total[1:]}" if "s" in total else f"hard {total}"
        )
        for upcard, value in zip(figures["upcards"], figures[name], strict=True):
            [row] = cells.filter(hand=hand, upcard=str(upcard)).to_dicts()
            peeked = (row[action] + row["p_natural"]) / (1 - row["p_natural"])
            assert peeked == pytest.approx(value, abs=1e-6)


def test_published_insurance(project):
    found = dict(table(project, "blackjack_insurance").rows())
    for decks in ("1", "6", "8"):
        assert 100 * found[int(decks)] == pytest.approx(
            published("insurance_edge_pct")[decks], abs=5e-4
        )


def test_bust_chances(project):
    busts = {(decks, total): p for decks, total, p in table(project, "blackjack_busts").rows()}
    assert [busts[math.inf, total] for total in (11, 12, 16)] == pytest.approx([0, 4 / 13, 8 / 13])
    assert busts[1, 20] == pytest.approx(46 / 50)  # All but the four aces bust two tens.


def test_totals_after_three_cards_equal_brute_force(project):
    expected = dict.fromkeys(range(6, 23), 0.0)
    for first, p, shoe in brute_force.draws((4,) * 9 + (16,)):
        for second, q, rest in brute_force.draws(shoe):
            for third, r, _ in brute_force.draws(rest):
                expected[min(brute_force.total((first, second, third)), 22)] += p * q * r
    totals = table(project, "blackjack_totals")
    assert dict(totals.filter(decks=1, cards=3)["total", "p"].rows()) == pytest.approx(expected)
    assert totals.group_by("decks", "cards").agg(pl.col("p").sum())["p"].round(12).eq(1).all()


def test_a_rules_effect_lies_within_its_range(project, edges):
    effects = table(project, "blackjack_rule_effects")
    assert effects.select(pl.col("change").is_between("least", "most").all()).item()
    naturals = 2 * (24 / 312) * (96 / 311) * (1 - 2 * (23 / 310) * (95 / 309))
    assert effects.filter(value="6:5")["change"].item() == pytest.approx(0.3 * naturals)


def test_a_longer_charlie_is_worth_less(project):
    extras = table(project, "blackjack_extra_rules")
    assert set(extras["variant"]) == set(table(project, "blackjack_games")["variant"])
    for _, rows in extras.filter(rule="charlie").group_by("variant"):
        five, six, seven = rows["change"]
        assert five < six < seven < 0


def test_the_edge_is_per_initial_bet_and_its_error_is_that_of_a_round(project):
    runs = table(project, "blackjack_simulations")
    assert (runs["edge_plain_se"] * runs["rounds"].sqrt() / runs["sd"]).is_between(0.75, 1.25).all()
    assert (runs.filter(pl.col("double_on") != "none")["sd"] > 1.05).all()


def test_the_cut_card_effect_stands_clear_of_the_noise(project):
    runs = table(project, "blackjack_simulations").filter(pl.col("penetration") > 0)
    assert runs["edge_se"].max() <= 4e-5
    assert (runs["edge"] - runs["luck"] - runs["edge_plain"]).abs().max() < 1e-12
    assert len(runs) == 28
    effects = runs.filter(decks=6).select(pl.col("edge") - pl.col("edge_basic"))
    assert effects["edge"].mean() == pytest.approx(0.0002, abs=0.00004)


def test_the_normal_approximation_gets_better_with_more_rounds(project):
    rows = table(project, "blackjack_horizons").with_columns(
        miss=(pl.col("p_ahead") - pl.col("p_ahead_normal")).abs()
    )
    assert rows.filter(rounds=10_000)["miss"].max() < 0.002 < rows.filter(rounds=10)["miss"].min()


def test_the_table_holds_the_reference_edges(project):
    edges = dict(table(project, "blackjack_edges").select("variant", "edge_composition").rows())
    rows = reference("blackjack_edges_analyser") + reference("blackjack_edges_other_rules")
    found = [(edges[v], row) for row in rows if (v := rules_in(row).variant) in edges]
    assert len(found) > 50
    for edge, row in found:
        assert edge == pytest.approx(float(row["edge_composition"]), abs=1e-10)


def test_the_build_verifies_every_check_down_to_its_rarest_results(project):
    verified = table(project, "verification").filter(table="blackjack_simulations")
    assert verified.filter(figure="luck").height == table(project, "blackjack_simulations").height
    verified = verified.filter(pl.col("figure") != "luck")
    checks = default_rules().one(BlackjackFile).simulation.checks
    assert sorted(verified["row", "figure"].rows()) == sorted(
        (f"{rules.variant} 0.0", figure) for rules in checks for figure in ("edge", "sd")
    )
    results = table(project, "blackjack_simulated_results")
    assert results.filter(pl.col("result").abs() > 6)["p_simulated"].sum() > 0


@pytest.mark.parametrize("soft_17", ["stand", "hit"])
def test_the_dealers_odds_by_total_are_those_of_brute_force(project, soft_17):
    ends = defaultdict(Counter)
    for first, p, rest in brute_force.draws((4,) * 9 + (16,)):
        for second, q, shoe in brute_force.draws(rest):
            cards = brute_force.plus((first,), second)
            total = brute_force.total(cards)
            for final, r in brute_force.dealer_totals(shoe, cards, soft_17).items():
                ends[total != sum(cards), total][str(final or "bust")] += p * q * r
    rows = table(project, "blackjack_dealer_totals").filter(shoe_key=f"1d-{soft_17[0]}17")
    assert rows.height == 6 * (18 + (soft_17 == "hit"))
    for soft, total, outcome, p in rows["soft", "total", "outcome", "p"].rows():
        assert p == pytest.approx(ends[soft, total][outcome] / ends[soft, total].total(), abs=1e-12)


def test_a_hard_12_busts_as_published_in_an_infinite_shoe(project):
    rows = table(project, "blackjack_dealer_totals").filter(shoe_key="infd-s17", outcome="bust")
    assert rows.filter(soft=False, total=12)["p"].item() == pytest.approx(0.4827, abs=5e-5)


def test_one_split_is_the_split_of_a_table_that_allows_no_more(project):
    rows = table(project, "blackjack_split_values")
    two, four = (rows.filter(split_key=f"6d-s17-doa-das-sp{hands}-peek") for hands in (2, 4))
    assert four.height == 100
    assert four["split_once"].to_list() == pytest.approx(two["split"].to_list(), abs=1e-12)
