"""What each choice that an index could govern is worth at each count.

Each action is valued exactly, with the chart followed afterwards, in average half-dealt shoes of
several richnesses. Polynomials through those values give it at any count. That is the count at
the moment of decision, so with the player's cards and the upcard counted.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.polynomial import polynomial

from oddsbook.core.arrays import Bools, Floats
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.exact.action_values import Bellman, Values
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import LOOK, MIXED, BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.chart import ROWS
from oddsbook.subjects.blackjack.engine.exact.chart_values import legal_values
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, OPENINGS, PAIRS, RANKS
from oddsbook.subjects.blackjack.engine.shoe import DECK, DECK_SIZE, Shoe
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import (
    ACTIONS,
    DOUBLE,
    HIT,
    SPLIT,
    SURRENDER,
    Strategy,
)
from oddsbook.subjects.blackjack.rules.house import Rules, Soft17
from oddsbook.subjects.counting.engine.exact.depths import DEGREE, RICHEST, counts_of, enriching

INSURANCE = "insurance"
BITS = {"hit": HIT, "double": DOUBLE, "split": SPLIT, "surrender": SURRENDER}
#: The richness of the shoes that are analysed, and so the points that fix a polynomial.
_NODES = np.linspace(-RICHEST, RICHEST, DEGREE + 1)
_FIT = np.linalg.inv(polynomial.polyvander(_NODES, DEGREE))


class Choice(NamedTuple):
    """Whether to take `action`, with a hand of one of the chart's rows."""

    hand: str
    upcard: int
    action: str
    taken: bool  # By the chart.
    gain: Floats  # [count]: what taking it adds to a round that has this count
    otherwise: list[str]  # [count]: the best of the lesser actions


class _Follower(Player):
    """Follows a given strategy once the first decision is made."""

    def __init__(self, deal: Deal, later: Strategy) -> None:
        super().__init__(deal)
        self.later = later

    def _choose_drawing(self, rules: Rules, hands: Bellman) -> tuple[Strategy, Values]:
        return self.later.copy(), hands.values(self.later)


def hands_of(row: str, action: str) -> Bools:
    """The hands that a row speaks for. An unsplit pair draws by its total, but has its own row."""
    every = np.arange(len(LOOK))
    hands: Bools = (LOOK[ROWS[row]] == LOOK) & (HANDS.size >= 2)
    if row.startswith("pair"):
        hands &= every == ROWS[row]
    elif action == "surrender":
        hands &= np.isin(every, MIXED)
    return hands


class AverageShoes:
    """One system and one dealer: the work that all the games with that shoe share."""

    def __init__(self, count: Count, soft_17: Soft17) -> None:
        self.count, self.counts = count, counts_of(count)
        # Half the shoe, but at least a deck: an average of fewer cards says little about splits.
        self._left, self._tags = max(count.size / 2, DECK_SIZE), enriching(count)
        self._deals = [Deal(self._shoe(richness), soft_17) for richness in _NODES]
        #: [count, node]: from a polynomial's values at the nodes to its mean at each count.
        self._blend = self.counts.powers @ _FIT

    def _shoe(self, richness: float) -> Shoe:
        """Each rank is short in proportion to its tag."""
        even = np.array(DECK) * self._left / DECK_SIZE
        short = richness * self._left * self._tags / (even @ self._tags**2)
        return Shoe(tuple(even * (1 - np.clip(short, -0.95, 0.95))))

    def _values(self, rules: Rules, later: Strategy) -> dict[str, Any]:
        """Each action's value as [node, hand, upcard]."""
        samples: dict[str, list[Floats]] = {}
        for deal in self._deals:
            player = _Follower(deal, later)
            values = legal_values(player, rules) | {"split": np.full(deal.chances.shape, np.nan)}
            del values["rescue"]
            values["split"][PAIRS] = player.split_values(rules)
            values[INSURANCE] = 1.5 * deal.natural - 0.5
            for name, value in values.items():
                samples.setdefault(name, []).append(value.ravel())
        seen = (HANDS.cards @ self._tags)[:, None] + self._tags
        unseen = (self._left - HANDS.size - 1)[:, None]
        before = (_NODES[:, None, None] * unseen - seen) / self._left
        return {
            name: polynomial.polyval(before, (_FIT @ found).reshape(-1, *seen.shape), tensor=False)
            for name, found in samples.items()
        }

    def choices(self, basic: BasicPlayer, rules: Rules) -> Iterator[Choice]:
        """Those that the rules offer."""
        chart, dealt = basic.strategy(rules)[BET], basic.deal.chances
        values = self._values(rules, basic.drawing(rules).strategy)
        reach = basic.reach(rules, basic.strategy(rules))[BET]
        reach[PAIRS] = dealt[PAIRS] * (chart[PAIRS] & SPLIT == 0)
        # A hand that the chart surrenders or doubles is not there to hit or stand.
        gone = (chart & SURRENDER > 0) | (chart & DOUBLE > 0) & np.isfinite(values["double"][0])
        drawing = np.where(gone, 0, reach)

        insured = self._blend @ values[INSURANCE][:, OPENINGS, ACE] @ dealt[OPENINGS, ACE]
        yield Choice("any", ACE, INSURANCE, False, insured, ["decline"] * len(insured))
        for row in ROWS:
            pair = row.startswith("pair")
            for action in ("split", "surrender") if pair else ("hit", "double", "surrender"):
                hands = hands_of(row, action) & np.isfinite(values[action][0]).any(axis=1)
                weights = (dealt if pair else drawing if action == "hit" else reach)[hands]
                lesser = [n for n in ACTIONS[: ACTIONS.index(action)] if pair or n != "split"]
                sums = [
                    (values[name][:, hands] * weights).sum(axis=1) for name in (*lesser, action)
                ]
                *others, own = np.nan_to_num(self._blend @ np.array(sums), nan=-np.inf)
                for upcard in range(RANKS):
                    if np.isfinite(values[action][0, hands, upcard]).any():
                        rest = np.array(others)[:, :, upcard]
                        gain = own[:, upcard] - rest.max(axis=0)
                        taken = bool(chart[ROWS[row], upcard] & BITS[action])
                        best = [lesser[each] for each in rest.argmax(axis=0)]
                        yield Choice(row, upcard, action, taken, gain, best)
