"""The variants' tables, read as an analyst would."""

import re

import polars as pl
import pytest

from helpers import ROOT, reference, table
from oddsbook import api
from oddsbook.subjects.blackjack.rules.house import RULE_NAMES


@pytest.fixture(scope="module")
def edges(project):
    return table(project, "blackjack_variant_edges")


def rules_in(row):
    return api.Rules(**{name: row[name] for name in RULE_NAMES})


def test_there_are_five_thousand_and_none_is_in_the_classic_table(project, edges):
    assert edges.height >= 5000
    assert not set(edges["variant"]) & set(table(project, "blackjack_edges")["variant"])
    assert set(edges["family"]) == set(table(project, "blackjack_families")["family"])


def test_the_table_holds_the_reference_edges(edges):
    found = dict(edges["variant", "edge_composition"].rows())
    expected = {
        api.Rules(**dict(each.split("=") for each in row["rules"].split())).variant: row
        for row in reference("blackjack_variants")
    }
    listed = found.keys() & expected.keys()
    assert len(listed) >= 44
    for variant in listed:
        assert found[variant] == pytest.approx(
            float(expected[variant]["edge_composition"]), abs=1e-9
        )


def test_the_chart_costs_a_little(edges):
    assert (edges["edge_basic"] - edges["edge_composition"]).is_between(0, 0.0006).all()


def test_every_distribution_adds_up_to_its_edge(project, edges):
    p, result = pl.col("p"), pl.col("result")
    sums = table(project, "blackjack_variant_results").group_by("variant")
    rows = edges.join(sums.agg(p.sum(), mean=(p * result).sum()), on="variant")
    assert rows.height == edges.height
    assert max((rows["p"] - 1).abs().max(), (rows["mean"] + rows["edge_basic"]).abs().max()) < 1e-12


@pytest.mark.parametrize(
    ("family", "change", "points", "tolerance"),
    [
        ("free-bet", {"soft_17": "stand"}, -0.31, 0.005),
        ("free-bet", {"surrender": "late"}, -0.21, 0.005),
        ("free-bet", {"resplit_aces": False}, 0.08, 0.005),
        ("spanish-21", {"surrender": "none"}, 0.018, 0.0005),
        ("double-exposure", {"soft_17": "hit"}, 0.39, 0.005),
    ],
)
def test_shacklefords_rule_effects(project, edges, family, change, points, tolerance):
    usual = table(project, "blackjack_variant_games").filter(game=family).join(edges, on="variant")
    [row] = usual.to_dicts()
    changed = edges.filter(**{name: row[name] for name in RULE_NAMES} | change)
    found = 100 * (changed["edge_composition"].item() - row["edge_composition"])
    assert found == pytest.approx(points, abs=tolerance)


def test_a_shared_key_gives_each_rule_set_its_own_rows(project, edges):
    """Against the API, which knows nothing of those keys."""
    hands, options, charts = (
        table(project, f"blackjack_variant_{name}")
        for name in ("hand_values", "option_values", "charts")
    )
    for row in edges.sample(fraction=1, shuffle=True, seed=1).group_by("family").head(2).to_dicts():
        rules = rules_in(row)
        values = hands.filter(hand_key=row["hand_key"], hand="6,3,2").join(
            options.filter(play_key=row["play_key"]), on=["stake", "hand", "upcard"], how="left"
        )
        for found in values.filter(pl.col("upcard").is_in(["A", "10", "10,6", "none"])).to_dicts():
            shown = [None, found["upcard"], tuple(found["upcard"].split(","))][rules.shows]
            expected = api.hand_values([6, 3, 2], shown, rules, stake=found["stake"])
            actions = ("stand", "hit", "double", "surrender", "rescue")
            legal = {name: found[name] for name in actions if found[name] is not None}
            assert legal == pytest.approx(expected, abs=5e-7), row["variant"]
        assert values.height >= (10 if rules.shows else 1)
        chart = charts.filter(chart_key=row["chart_key"], stake="bet")["hand", "upcard", "play"]
        expected = api.strategy_chart(rules)
        assert set(chart.rows()) == {(h, *cell) for h in expected for cell in expected[h].items()}


def test_each_named_variant_has_a_cut_card_edge(project):
    games = table(project, "blackjack_variant_games")
    runs = games.join(table(project, "blackjack_simulations"), on=["variant", "penetration"])
    effects = dict(runs.select("game", pl.col("edge") - pl.col("edge_basic")).rows())
    # A cut card adds rounds after small cards have come out, and Pontoon's player wants those.
    assert -0.0004 < effects.pop("pontoon") < 0
    # It costs more with one deck.
    assert 0.0004 < effects.pop("super-fun-21") < 0.002
    assert set(effects) == {"spanish-21", "free-bet", "double-exposure", "online-charlie"}
    assert all(0 < effect < 0.0004 for effect in effects.values())


def test_the_documented_join(project, monkeypatch):
    [code] = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/variants.md").read_text())
    monkeypatch.chdir(project)
    exec(code, found := {})
    assert found["chart"].filter(stake="free", hand="hard 17", upcard="7")["play"].item() == "H"
