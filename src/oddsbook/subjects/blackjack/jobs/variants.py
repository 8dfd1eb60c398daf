"""The rows of the variants' tables, for every family's rule sets of one deck count."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.suited_values import suited_values
from oddsbook.subjects.blackjack.engine.hands import hand_names
from oddsbook.subjects.blackjack.jobs.analysis import analyse, hand_key
from oddsbook.subjects.blackjack.jobs.selections import VARIANTS
from oddsbook.subjects.blackjack.jobs.shared_rows import Rows
from oddsbook.subjects.blackjack.rules.grid import Grid
from oddsbook.subjects.blackjack.rules.house import DRAW_RULES, Rules

#: The analyses of so many ways to draw are held at a time.
_TOGETHER = 16


@dataclass(frozen=True)
class VariantSlice:
    """Each family's key, with its rule sets of this deck count."""

    grids: list[tuple[str, Grid]]
    games: list[tuple[str, Rules]]

    def families(self) -> dict[Rules, str]:
        """Each rule set, and the first family that has it."""
        listed = ((family, rules) for family, grid in self.grids for rules in grid.rule_sets())
        found: dict[Rules, str] = {}
        for family, rules in (*listed, *self.games):
            found.setdefault(rules, family)
        return found


def _suited_rows(deal: Deal, rules: Rules) -> Iterator[Row]:
    key, shown = hand_key(rules), deal.sight.names
    for stake, hand, suits, stand, hit in suited_values(deal, rules):
        where = {"hand_key": key, "stake": stake.name, "hand": hand_names()[hand], "suits": suits}
        for seen in np.flatnonzero(deal.chances[hand] > 0):
            values = {
                action: value if np.isfinite(value) else None
                for action, value in (("stand", stand[seen]), ("hit", hit[seen]))
            }
            yield where | {"upcard": shown[seen]} | values


def analyse_variants(work: VariantSlice, files: Files) -> Frames:
    families = work.families()
    by_deal: dict[object, dict[str, list[Rules]]] = defaultdict(lambda: defaultdict(list))
    for rules in families:
        by_deal[rules.deck, rules.dealer][rules.slug(DRAW_RULES)].append(rules)
    parts, suited = [], list[Row]()
    for by_drawing in by_deal.values():
        groups = list(by_drawing.values())
        deal = Deal.fresh(groups[0][0])
        for rules in {hand_key(group[0]): group[0] for group in groups}.values():
            suited += _suited_rows(deal, rules)
        for first in range(0, len(groups), _TOGETHER):
            rule_sets = (rules for group in groups[first : first + _TOGETHER] for rules in group)
            parts.append(VARIANTS.of(analyse(Rows(deal, VARIANTS), rule_sets), files.tables))

    frames = {
        table: pl.concat(part[table] for part in parts).unique(
            [c.name for c in files.tables[table].key], keep="first"
        )
        for table in parts[0]
    }
    frames |= VARIANTS.of(framed({"suited_values": suited}), files.tables)
    family = pl.col("variant").replace_strict({r.variant: name for r, name in families.items()})
    edges = frames["blackjack_variant_edges"].with_columns(family=family)
    return frames | {"blackjack_variant_edges": edges}
