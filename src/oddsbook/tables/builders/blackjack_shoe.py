"""The rows of the exact blackjack tables, for the rule sets of one shoe and one dealer."""

from typing import Any

import polars as pl

from oddsbook.blackjack.analysis import Deal, Player
from oddsbook.blackjack.rulefile import ShoeSlice
from oddsbook.blackjack.shoe import Shoe
from oddsbook.tables.builders import Frames
from oddsbook.tables.declarations.blackjack import EDGES


def build(rules: Any) -> Frames:
    work = ShoeSlice.model_validate(rules)
    player = Player(Deal(Shoe.of_decks(work.decks), work.soft_17))
    rows = [
        {"variant": each.variant, **each.model_dump(), "edge_composition": player.edge(each)}
        for each in work.rule_sets()
    ]
    return {EDGES: pl.DataFrame(rows)}
