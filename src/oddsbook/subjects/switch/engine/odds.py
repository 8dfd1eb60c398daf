"""The figures of one table."""

from dataclasses import dataclass

from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.switch.engine.deals import Deals
from oddsbook.subjects.switch.engine.hand_values import HandValues
from oddsbook.subjects.switch.engine.thumb import BY_UPCARD, ONE_LIST, rule_of_thumb
from oddsbook.subjects.switch.rules import Rules


@dataclass(frozen=True)
class SwitchOdds:
    """Its figures are those of the table `switch_edges`. An edge is on each hand's initial bet."""

    edge_composition: float
    edge_basic: float
    edge_thumb: float
    edge_thumb_by_upcard: float
    edge_never_switching: float
    p_switch: float
    #: Those of `switch_points`, by its `upcards` and its `hands`.
    points: dict[tuple[str, str], int]


def odds_of(values: HandValues, rules: Rules, shoe: Shoe) -> SwitchOdds:
    by_cards, by_chart = (Deals.of(each, rules, shoe) for each in values)
    short, long = (
        rule_of_thumb(by_chart, lists, rules.switch_makes_naturals)
        for lists in (ONE_LIST, BY_UPCARD)
    )
    return SwitchOdds(
        edge_composition=by_cards.edge(by_cards.best),
        edge_basic=by_chart.edge(by_chart.best),
        edge_thumb=by_chart.edge(short.switches),
        edge_thumb_by_upcard=by_chart.edge(long.switches),
        edge_never_switching=by_chart.edge(False),
        p_switch=float((by_chart.chance * by_chart.best).sum()),
        points={**short.points, **long.points},
    )
