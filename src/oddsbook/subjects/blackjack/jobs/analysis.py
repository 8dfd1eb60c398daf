"""From the rule sets of one deal to their rows."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

import polars as pl

from oddsbook.core.jobs import Frames
from oddsbook.subjects.blackjack.engine.exact.round_results import Tally
from oddsbook.subjects.blackjack.engine.exact.sharing import Sharing, shared
from oddsbook.subjects.blackjack.engine.stakes import deciding
from oddsbook.subjects.blackjack.jobs.shared_rows import Rows
from oddsbook.subjects.blackjack.rules.house import (
    DRAW_RULES,
    HAND_RULES,
    PLAY_RULES,
    SHOE_RULES,
    SPLIT_RULES,
    STRATEGY_RULES,
    Rules,
)


def hand_key(rules: Rules) -> str:
    """Names what standing and hitting depend on: more, where they can meet a double or a peek."""
    later = rules.double_any_cards or rules.free_any_cards or rules.surrender_any_time
    at_once = any(bonus.at_once for bonus in rules.drawn_bonuses.listed)
    beats_a_natural = rules.any_21_wins or rules.charlie_beats_natural or at_once
    plain = not (later or beats_a_natural or deciding(rules)[1:])
    return rules.slug((*HAND_RULES, "shows") if plain else DRAW_RULES)


class _SharedRows(Sharing):
    """Collects the rows that rule sets share, once for each key."""

    def __init__(self, rows: Rows) -> None:
        super().__init__()
        self.rows = rows
        self.frames: dict[str, dict[str, pl.DataFrame]] = defaultdict(dict)

    @shared(*STRATEGY_RULES)
    def keys(self, rules: Rules) -> dict[str, str]:
        rows, plays = self.rows, self.rows.plays(rules)
        first, *others = plays.values()
        printed = str(list(first.values())) + (str(plays) if others else "")
        keys = {
            "shoe_key": rules.slug(SHOE_RULES),
            "hand_key": hand_key(rules),
            "play_key": rules.slug(PLAY_RULES),
            "split_key": rules.slug(SPLIT_RULES),
            "chart_key": "c" + hashlib.sha256(printed.encode()).hexdigest()[:11],
        }
        makers: dict[str, tuple[str, Callable[[], pl.DataFrame]]] = {
            "hand_values": ("hand_key", partial(rows.hands, rules)),
            "option_values": ("play_key", partial(rows.options, rules)),
            "cell_values": ("play_key", partial(rows.cells, rules)),
            "exceptions": ("play_key", partial(rows.exceptions, rules)),
            "split_values": ("split_key", partial(rows.splits, rules)),
            "charts": ("chart_key", partial(rows.charts, plays)),
        }
        for table, (column, make) in makers.items():
            if (key := keys[column]) not in self.frames[table]:
                self.frames[table][key] = make().insert_column(0, pl.lit(key).alias(column))
        return keys


def analyse(rows: Rows, rule_sets: Iterable[Rules]) -> Frames:
    """Its parts have the names of the tables, less the prefix of a selection."""
    tally, common = Tally(rows.basic), _SharedRows(rows)
    edges, results = [], []
    for each in rule_sets:
        variant, outcome = each.variant, tally.results(each)
        edges.append(
            {"variant": variant, **each.model_dump(), **outcome.swings(), **common.keys(each)}
            | {"edge_composition": rows.best.edge(each), "edge_basic": rows.basic.edge(each)}
        )
        results += [(variant, result, p) for result, p in outcome.chances.items()]
    return {
        "edges": pl.DataFrame(edges),
        "results": pl.DataFrame(results, ["variant", "result", "p"], orient="row"),
        **{table: pl.concat(parts.values()) for table, parts in common.frames.items()},
    }
