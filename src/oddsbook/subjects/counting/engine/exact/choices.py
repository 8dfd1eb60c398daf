"""The choices that an index could govern, and what each is worth.

They are all on the player's own bet. A hand on a free bet, or after a double, follows the chart.
"""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import LOOK, MIXED
from oddsbook.subjects.blackjack.engine.exact.chart import PAIR_ROWS, ROW_HANDS, ROWS, hit_from
from oddsbook.subjects.blackjack.engine.hands import HANDS
from oddsbook.subjects.blackjack.engine.strategy import DOUBLE, HIT, SPLIT, SURRENDER, Strategy

INSURANCE = "insurance"
BITS = {"hit": HIT, "double": DOUBLE, "split": SPLIT, "surrender": SURRENDER}

TOTALS = [row for row in ROWS if row not in PAIR_ROWS]
TOTAL_ACTIONS, PAIR_ACTIONS = ("hit", "double", "surrender"), ("split", "surrender")

#: Each is a row of the chart, and an action that may be taken with it or not.
DECISIONS = [
    ("any", INSURANCE),
    *((row, action) for row in TOTALS for action in TOTAL_ACTIONS),
    *((row, action) for row in PAIR_ROWS for action in PAIR_ACTIONS),
]


def _hands_of(row: str, action: str) -> Bools:
    """An unsplit pair draws by its total, but has its own row for a split and a surrender."""
    every = np.arange(len(LOOK))
    if action == INSURANCE:
        return every < 0
    hands: Bools = (LOOK[ROWS[row]] == LOOK) & (HANDS.size >= 2)
    if row in PAIR_ROWS:
        hands &= every == ROWS[row]
    elif action == "surrender":
        hands &= np.isin(every, MIXED)
    return hands


#: [decision, hand]: whether the decision speaks for the hand.
GOVERNS = np.array([_hands_of(*decision) for decision in DECISIONS])

_HAND_OF = np.array([ROWS.get(row, 0) for row, _ in DECISIONS])
_BIT_OF = np.array([[BITS.get(action, 0)] for _, action in DECISIONS], np.uint8)
_ROW_OF_TOTAL = np.zeros(LOOK.max() + 1, np.int64)
_ROW_OF_TOTAL[LOOK[ROW_HANDS[: len(TOTALS)]]] = np.arange(len(TOTALS))


def taken_by(chart: Strategy) -> Bools:
    """[decision, upcard]: whether a chart [hand, upcard] takes the action."""
    return np.asarray(chart[_HAND_OF] & _BIT_OF > 0)


def long_hands(chart: Strategy) -> Bools:
    """[hand, upcard]: those that hit for their number of cards. They do so at any count."""
    return HANDS.size[:, None] >= hit_from(chart, ROW_HANDS)[_ROW_OF_TOTAL[LOOK]]


class Choices(NamedTuple):
    offered: Bools  # [decision, upcard]: by the rules
    taken: Bools  # [decision, upcard]: by the chart
    chance: Floats  # [decision, upcard]: that a round brings this choice
    gain: Floats  # [decision, upcard, count]: what taking the action adds to a round at that count
    otherwise: Ints  # [decision, upcard, count]: the best lesser action's place in ACTIONS

    @property
    def departing(self) -> Floats:
        """The `gain` of going against the chart."""
        return np.where(self.taken[..., None], -self.gain, self.gain)
