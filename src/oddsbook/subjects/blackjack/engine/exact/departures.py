"""The hands that the chart gets wrong."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.blackjack.engine.exact.action_values import TIE
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.chart_values import legal_values
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import HANDS, NATURAL, PAIRS
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import (
    ACTIONS,
    RESCUE,
    SURRENDER,
    Strategy,
    first_limits,
)
from oddsbook.subjects.blackjack.rules.house import Rules


class Departure(NamedTuple):
    """A hand whose cards call for another play than its total does."""

    hand: int
    seen: int
    chart: str
    best: str
    gain: float
    chance: float


def _first_wish(strategy: Strategy, rules: Rules) -> Ints:
    """[hand, seen]: the index in ACTIONS of what is done on the bet, unless it is a pair."""
    first = np.array([min(bits, SURRENDER).bit_length() for bits in range(2 * RESCUE)])
    wish: Ints = first.take(strategy[BET] & first_limits(rules).allowed[BET, :, None])
    return wish


def departures(basic: BasicPlayer, best: Player, rules: Rules, among: Bools) -> Iterator[Departure]:
    """Those `among` [hand, seen]. Pairs are left out: each has a row of its own."""
    strategy = basic.strategy(rules)
    reach = basic.reach(rules, strategy)[BET]
    by_chart, by_cards = _first_wish(strategy, rules), _first_wish(best.strategy(rules), rules)
    differs = among & (by_chart != by_cards) & (basic.deal.chances > 0) & (HANDS.size >= 2)[:, None]
    differs[[*PAIRS, NATURAL]] = False
    values = legal_values(best, rules)
    for hand, seen in np.argwhere(differs).tolist():
        told, better = ACTIONS[by_chart[hand, seen]], ACTIONS[by_cards[hand, seen]]
        gain = values[better][hand, seen] - values[told][hand, seen]
        if gain > TIE:
            yield Departure(hand, seen, told, better, gain, reach[hand, seen])
