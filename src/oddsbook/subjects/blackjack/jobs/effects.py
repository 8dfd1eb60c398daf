"""What each rule is worth: the differences between rows of the edges."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.core.jobs import Files, Frames
from oddsbook.subjects.blackjack.rules.house import CLASSIC_RULES, Rules, spelled


def _effects(edges: pl.DataFrame, baseline: str) -> Iterator[dict[str, Any]]:
    base = edges.row(by_predicate=pl.col("variant") == baseline, named=True)
    for rule in CLASSIC_RULES:
        others = [name for name in CLASSIC_RULES if name != rule]
        before = edges.filter(pl.col(rule) == base[rule]).select(*others, "variant", "edge_basic")
        pairs = before.join(edges.filter(pl.col(rule) != base[rule]), on=others, suffix="_after")
        pairs = pairs.with_columns(change=pl.col("edge_basic_after") - pl.col("edge_basic"))
        for (value,), rows in pairs.sort(rule).group_by(rule, maintain_order=True):
            yield {
                "rule": rule,
                "value": spelled(value),
                "baseline": baseline,
                "change": rows.filter(variant=baseline)["change"].first(),
                "least": rows["change"].min(),
                "most": rows["change"].max(),
            }


def compare_rules(work: Rules | None, files: Files) -> Frames:
    """`work` is the baseline, if a game is named."""
    edges = files.read("blackjack_edges")
    baseline = work.variant if work else min(edges["variant"])
    return {
        "blackjack_rule_effects": pl.DataFrame(list(_effects(edges, baseline))).with_row_index(
            "position", 1
        )
    }
