"""One job analyses every table of Switch, shoe by shoe, and simulates some."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict

import numpy as np
import polars as pl

from oddsbook.core.arrays import Floats
from oddsbook.core.estimates import estimates
from oddsbook.core.jobs import Files, Frames
from oddsbook.core.table import Row
from oddsbook.subjects.blackjack.engine.exact.chart import ROWS, charts
from oddsbook.subjects.blackjack.engine.hands import OPENINGS, RANK_NAMES, hand_names
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.rules import house
from oddsbook.subjects.switch.engine.deals import Deals
from oddsbook.subjects.switch.engine.hand_values import HandValues, TwoHands
from oddsbook.subjects.switch.engine.odds import odds_of
from oddsbook.subjects.switch.engine.simulated import run_of, simulate
from oddsbook.subjects.switch.rules import PLAY_RULES, Rules, SwitchFile

#: As the table's description says.
_DECIMALS = 6
#: A run with a cut card keeps more of its luck, and so is this many times as long.
_NOISIER = 4
_Part = tuple[str, pl.DataFrame]


def _with_rules(rows: pl.DataFrame | list[Row], rules: Row) -> pl.DataFrame:
    named = {rule: str(value) if isinstance(value, str) else value for rule, value in rules.items()}
    return pl.DataFrame(rows).with_columns(pl.lit(v).alias(rule) for rule, v in named.items())


def _value_rows(values: Floats) -> pl.DataFrame:
    other, hand, upcard = np.indices(values.shape).reshape(3, -1)
    names = pl.Series(hand_names())[OPENINGS]
    return pl.DataFrame(
        {"hand": names[hand], "other_hand": names[other], "upcard": pl.Series(RANK_NAMES)[upcard]}
        | {"value": values.ravel().round(_DECIMALS)}
    )


def _of_the_play(table: TwoHands, rules: house.Rules, values: HandValues) -> Iterator[_Part]:
    key = {rule: getattr(rules, rule) for rule in PLAY_RULES}
    [chart] = charts(table.basic, rules).values()
    cells = [
        {"hand": row, "upcard": upcard, "play": play}
        for row in ROWS
        for upcard, play in zip(table.deal.sight.columns, chart[row], strict=True)
    ]
    yield "switch_charts", _with_rules(cells, key)
    yield "switch_hand_values", _with_rules(_value_rows(values.composition), key)


def _of_the_table(
    table: TwoHands, rules: Rules, values: HandValues, work: SwitchFile
) -> Iterator[_Part]:
    key, shoe = dict(rules), table.deal.shoe
    odds = asdict(odds_of(values, rules, shoe))
    points = [
        {"upcards": upcards, "hands": hands, "position": place, "points": each}
        for place, ((upcards, hands), each) in enumerate(odds.pop("points").items(), start=1)
    ]
    usual = rules == work.usual
    quoted = work.quoted_percent / 100 if usual and work.quoted_percent is not None else None
    yield "switch_edges", _with_rules([odds | {"usual": usual, "edge_quoted": quoted}], key)
    yield "switch_points", _with_rules(points, key)
    if rules not in work.simulated():
        return
    chart, deals = table.basic.strategy(rules.each_hand), Deals.of(values.basic, rules, shoe)
    runs = {0.0: work.rounds}
    if usual and not shoe.infinite:
        runs[work.penetration] = _NOISIER * work.rounds
    for penetration, wanted in runs.items():
        rounds, found = simulate(run_of(rules, chart, deals, penetration), wanted, work.seed)
        row: Row = {"penetration": penetration, "rounds": rounds, "seed": work.seed}
        row |= {"edge_basic": odds["edge_basic"], **estimates(found)}
        yield "switch_simulations", _with_rules([row], key)


def _played(rules: Rules) -> house.Rules:
    """Tables that differ only in their naturals are played alike."""
    return rules.each_hand.but(tied_naturals=house.TiedNaturals.PUSH)


def analyse_switch(work: SwitchFile, files: Files) -> Frames:
    by_shoe, parts = defaultdict(list), list[_Part]()
    for rules in dict.fromkeys([*work.rule_sets(), *work.simulated()]):
        by_shoe[Shoe.fresh(rules.each_hand), rules.each_hand.dealer].append(rules)
    for dealt, rule_sets in by_shoe.items():
        table = TwoHands(*dealt)
        values = table.every_deal(dict.fromkeys(map(_played, rule_sets)))
        for played, each in values.items():
            parts += _of_the_play(table, played, each)
        for rules in rule_sets:
            parts += _of_the_table(table, rules, values[_played(rules)], work)
    return {
        name: pl.concat((rows for own, rows in parts if own == name), how="vertical_relaxed")
        for name in files.tables
    }
