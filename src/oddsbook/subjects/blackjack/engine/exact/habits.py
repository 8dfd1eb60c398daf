"""Common ways to play without the chart. Its twin is site/blackjack/scripts/own-chart/habits.js."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from oddsbook.subjects.blackjack.engine.dealer import dealer_draws
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.hands import HANDS, OPENINGS
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    HIT,
    SURRENDER,
    Strategy,
    wishes,
)
from oddsbook.subjects.blackjack.rules.house import Rules

#: From the chart's wishes [hand, seen] on every hand, to those of the habit.
Change = Callable[[Strategy, Rules], Strategy]

_MAY_BUST = (~HANDS.soft & (HANDS.total >= 12))[:, None]


def _never_bust(chart: Strategy, rules: Rules) -> Strategy:
    return chart & ~wishes(HIT | DOUBLE, _MAY_BUST)


def _copy_the_dealer(chart: Strategy, rules: Rules) -> Strategy:
    return np.zeros_like(chart) | wishes(HIT, dealer_draws(rules.dealer)[:, None])


def _never_surrender(chart: Strategy, rules: Rules) -> Strategy:
    return chart & ~np.uint8(SURRENDER)


HABITS: dict[str, Change] = {
    "never-bust": _never_bust,
    "copy-the-dealer": _copy_the_dealer,
    "never-surrender": _never_surrender,
}


@dataclass(frozen=True)
class Habit:
    """The leader of a `Follower`, in a classic game."""

    book: BasicPlayer
    change: Change

    def later_wishes(self, rules: Rules) -> Strategy:
        return self.change(self.book.later_wishes(rules), rules)

    def first_wishes(self, rules: Rules) -> Strategy:
        [chart] = self.book.strategy(rules)
        first: Strategy = self.change(chart, rules)[OPENINGS]
        return first
