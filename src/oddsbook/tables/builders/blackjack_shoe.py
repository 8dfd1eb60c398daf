"""The rows of the exact blackjack tables, for the rule sets of one shoe and one dealer."""

import hashlib
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from oddsbook.blackjack.analysis import Deal, Player
from oddsbook.blackjack.basic import BasicPlayer
from oddsbook.blackjack.chart import chart
from oddsbook.blackjack.dealer import DEALER_NATURAL, OUTCOME_NAMES
from oddsbook.blackjack.drawing import bust_by_total, insurance_edge, totals_by_cards
from oddsbook.blackjack.hands import EMPTY, RANK_NAMES
from oddsbook.blackjack.results import RoundResults, Tally
from oddsbook.blackjack.rulefile import ShoeSlice
from oddsbook.blackjack.rules import (
    DRAW_RULES,
    HAND_RULES,
    PLAY_RULES,
    SHOE_RULES,
    SPLIT_RULES,
    STRATEGY_RULES,
    Rules,
)
from oddsbook.blackjack.sharing import Sharing, shared
from oddsbook.blackjack.shoe import Shoe
from oddsbook.tables.builders import Frames
from oddsbook.tables.builders import blackjack_values as values
from oddsbook.tables.declarations import blackjack as tables
from oddsbook.tables.table import Table


class _SharedRows(Sharing):
    """Collects the rows that rule sets share, once for each key."""

    def __init__(self, best: Player, basic: BasicPlayer) -> None:
        super().__init__()
        self.best, self.basic = best, basic
        self.frames: dict[Table, dict[str, pl.DataFrame]] = defaultdict(dict)

    @shared(*STRATEGY_RULES)
    def keys(self, rules: Rules) -> dict[str, str]:
        plays = chart(self.basic.strategy(rules))
        keys = {
            "shoe_key": rules.slug(SHOE_RULES),
            # Where a later card may be doubled on, a hit's value depends on the doubling rules.
            "hand_key": rules.slug(DRAW_RULES if rules.double_any_cards else HAND_RULES),
            "play_key": rules.slug(PLAY_RULES),
            "split_key": rules.slug(SPLIT_RULES),
            "chart_key": "c" + hashlib.sha256(str(plays).encode()).hexdigest()[:11],
        }
        makers: dict[Table, Callable[[], pl.DataFrame]] = {
            tables.DEALER: partial(_dealer_rows, self.best.deal),
            tables.HAND_VALUES: partial(values.hand_rows, self.best, rules),
            tables.OPTIONS: partial(values.option_rows, self.best, rules),
            tables.CELLS: partial(values.cell_rows, self.basic, rules),
            tables.EXCEPTIONS: partial(values.exception_rows, self.best, self.basic, rules),
            tables.SPLITS: partial(values.split_rows, self.best, self.basic, rules),
            tables.CHARTS: partial(values.chart_rows, plays),
        }
        for table, make in makers.items():
            column = table.key[0].name
            if (key := keys[column]) not in self.frames[table]:
                self.frames[table][key] = make().with_columns(pl.lit(key).alias(column))
        return keys


def _dealer_rows(deal: Deal) -> pl.DataFrame:
    before = deal.odds.dealer[EMPTY]
    after = before / (1 - before[DEALER_NATURAL])
    after[DEALER_NATURAL] = 0
    return pl.DataFrame(
        {"upcard": RANK_NAMES[upcard], "outcome": OUTCOME_NAMES[outcome]}
        | {"p_before_peek": before[outcome, upcard], "p_after_peek": after[outcome, upcard]}
        for outcome, upcard in np.ndindex(before.shape)
    )


def _card_rows(decks: float, deal: Deal) -> Frames:
    totals = totals_by_cards(deal)
    rows: dict[Table, list[dict[str, float]]] = {
        tables.BUSTS: [{"total": total, "p_bust": p} for total, p in bust_by_total(deal).items()],
        tables.INSURANCE: [{"edge": insurance_edge(deal.shoe)}],
        tables.TOTALS: [
            {"cards": cards, "total": total, "p": totals[cards, total]}
            for cards, total in np.argwhere(totals).tolist()
            if cards
        ],
    }
    return {table: pl.DataFrame(r).with_columns(decks=pl.lit(decks)) for table, r in rows.items()}


def _swings(results: RoundResults) -> dict[str, float]:
    chances, sd = results.chances.items(), results.sd
    return {
        "sd": sd,
        "p_win": sum(p for result, p in chances if result > 0),
        "p_push": results.chances[0],
        "p_loss": sum(p for result, p in chances if result < 0),
        "p_double": sum(results.doubled.values(), 0.0),
        "p_split": sum(results.split.values(), 0.0),
        "variance_doubles": results.spread(results.doubled) / sd**2,
        "variance_splits": results.spread(results.split) / sd**2,
    }


def _extra_rows(work: ShoeSlice, best: Player) -> pl.DataFrame:
    return pl.DataFrame(
        {"variant": game.variant, "rule": rule, "value": tables.spelled(value)}
        | {"edge_composition": edge, "change": edge - best.edge(game)}
        for game in work.games
        for rule, value in (work.extras.changes() if work.extras else ())
        for edge in [best.edge(game.but(**{rule: value}))]
    )


def build(rules: Any) -> Frames:
    work = ShoeSlice.model_validate(rules)
    deal = Deal(Shoe.of_decks(work.decks), work.soft_17)
    best, basic = Player(deal), BasicPlayer(deal)
    tally, common = Tally(basic), _SharedRows(best, basic)
    edges, results = [], []
    for each in work.rule_sets():
        variant, outcome = each.variant, tally.results(each)
        edges.append(
            {"variant": variant, **each.model_dump(), **_swings(outcome), **common.keys(each)}
            | {"edge_composition": best.edge(each), "edge_basic": basic.edge(each)}
        )
        results += [(variant, result, p) for result, p in outcome.chances.items()]
    return {
        tables.EDGES: pl.DataFrame(edges),
        tables.RESULTS: pl.DataFrame(results, ["variant", "result", "p"], orient="row"),
        tables.EXTRAS: _extra_rows(work, best),
        **_card_rows(work.decks, deal),
        **{table: pl.concat(frames.values()) for table, frames in common.frames.items()},
    }
