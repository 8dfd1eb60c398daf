"""The named blackjack games, and what each rule is worth against the first of them."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.blackjack.rulefile import Game
from oddsbook.blackjack.rules import RULE_NAMES
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.blackjack import EFFECTS, GAMES, spelled


def _effects(edges: pl.DataFrame, baseline: str) -> Iterator[dict[str, Any]]:
    base = edges.row(by_predicate=pl.col("variant") == baseline, named=True)
    for rule in RULE_NAMES:
        others = [name for name in RULE_NAMES if name != rule]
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


def build(rules: Any, blackjack_edges: pl.DataFrame) -> Frames:
    games = {key: Game.model_validate(game) for key, game in rules.items()}
    rows = [
        {
            "game": key,
            **game.names(),
            "variant": game.rules.variant,
            "penetration": game.penetration,
        }
        for key, game in games.items()
    ]
    baseline = rows[0]["variant"] if rows else min(blackjack_edges["variant"])
    frames = {GAMES: rows, EFFECTS: list(_effects(blackjack_edges, baseline))}
    return {
        table: pl.DataFrame(found).with_row_index("position", 1) for table, found in frames.items()
    }
