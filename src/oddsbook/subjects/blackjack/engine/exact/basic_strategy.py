"""Basic strategy: it sees the total, its softness, whether it is a pair, and the dealer's column.

Where long hands are rewarded it also counts its cards, in one way: a total may hit from so many on.
Where no dealer's card shows, the columns are the number of cards in the hand.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.kernels import lean_kernel
from oddsbook.subjects.blackjack.engine.exact.action_values import TIE, Bellman, Values
from oddsbook.subjects.blackjack.engine.exact.hand_outcomes import Play, follow
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import HANDS, OPENINGS, RANKS
from oddsbook.subjects.blackjack.engine.stakes import stakes
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    HIT,
    RESCUE,
    Strategy,
    first_limits,
    wishes,
)
from oddsbook.subjects.blackjack.rules.house import Rules

#: [hand]: hands that look alike have the same number. The soft totals follow the hard ones.
LOOK = HANDS.total + 22 * HANDS.soft
_LOOKS = 44
#: The openings that are neither a pair nor a natural.
MIXED = OPENINGS[RANKS:-1]
#: A chart may say to hit from one of these numbers of cards on. The first stands for never.
HIT_FROM = (int(HANDS.size.max()) + 1, *range(9, 2, -1))
#: What a hand that no round reaches weighs, beside how often it is dealt.
_UNREACHED = 1e-30
#: A chart prints no number for less of a gain than rounding could make.
_CLEAR_GAIN = 1 + 1e-9
#: In place of the endless difference from an action that is not allowed.
_NEVER = 100.0


@lean_kernel
def _add_by_look(totals: Floats, amounts: Floats, looks: Ints) -> None:
    for stake in range(len(amounts)):
        for hand, look in enumerate(looks):
            for seen in range(amounts.shape[2]):
                totals[stake, look, seen] += amounts[stake, hand, seen]


@lean_kernel
def _add_gains(totals: Floats, weights: Floats, action: Floats, other: Floats, looks: Ints) -> None:
    """The same for what an `action` gains over an `other`, weighted, where it is allowed.

    A gain that rounding could make is none: in Pontoon, a double now and one on the next card
    can be worth exactly the same.
    """
    for stake in range(len(weights)):
        for hand, look in enumerate(looks):
            for seen in range(weights.shape[2]):
                at = stake, hand, seen
                if action[at] > -np.inf and abs(action[at] - other[at]) > TIE:
                    totals[stake, look, seen] += weights[at] * (action[at] - other[at])


def goes_by_cards(rules: Rules) -> bool:
    """Whether a cell's best play turns on the number of cards."""
    long_hands = any(bonus.cards for bonus in rules.drawn_bonuses.listed)
    some_are_paid = rules.free_doubles and rules.double_any_cards and not rules.free_any_cards
    return rules.shows > 0 and bool(rules.charlie or long_hands or some_are_paid)


class BasicPlayer(Player):
    @cached_property
    def looks(self) -> Ints:
        """[hand]: as `LOOK`, but hands that are in different columns of the chart are apart."""
        return LOOK + _LOOKS * self.deal.sight.by_cards

    def by_cell(self, amounts: Floats) -> Floats:
        """Add up [stake, hand, seen] over what shares a cell of the chart: [stake, look, seen]."""
        return self._cells(_add_by_look, amounts)

    def _cells(self, add: Callable[..., None], amounts: Floats, *more: Floats) -> Floats:
        by_look = np.zeros((len(amounts), self.looks.max() + 1, amounts.shape[2]))
        add(by_look, amounts, *more, self.looks)
        totals: Floats = by_look @ self.deal.sight.alike
        return totals

    def reach(self, rules: Rules, strategy: Strategy) -> Floats:
        """The chance [stake, hand, seen] of deciding on each hand in a round that starts unpaired.

        Hands on a free stake are weighed as if they were dealt like any other.
        """
        dealt = np.zeros((len(stakes(rules)), *self.deal.chances.shape))
        for place, stake in enumerate(stakes(rules)):
            dealt[place, MIXED] = self.deal.chances[MIXED] * (not stake.is_doubled)
        return follow(self.deal.odds, Play(strategy, first_limits(rules)), dealt)[: len(strategy)]

    def weights(self, rules: Rules, strategy: Strategy) -> Floats:
        """`reach`, but a total that no such round reaches goes by how often it is dealt."""
        dealt = self.deal.chances * (HANDS.size >= 2)[:, None]
        weights: Floats = self.reach(rules, strategy) + _UNREACHED * dealt
        return weights

    def _by_total(self, values: Values, weights: Floats) -> Strategy:
        strategy = wishes(HIT, values.must_hit)
        otherwise = values.without_a_wish
        for action, own in ((HIT, values.hit), (DOUBLE, values.double), (RESCUE, values.rescue)):
            if (cells := self._cells(_add_gains, weights, own, otherwise) > 0).any():
                strategy |= wishes(action, cells)[:, self.looks]
                otherwise = np.where(cells[:, self.looks] & (own > -np.inf), own, otherwise)
        return strategy

    def _by_cards(self, values: Values, weights: Floats) -> Strategy:
        """For each number of cards from which to hit, the best play below it. Then the best."""
        best, least = np.zeros(weights.shape, np.uint8), np.full_like(self.by_cell(weights), np.inf)
        top, may_hit = values.under(values.best()), values.hit > -np.inf
        for cards in HIT_FROM:
            long = may_hit.any(axis=1, keepdims=True) & (HANDS.size >= cards)[:, None]
            strategy = np.where(long, np.uint8(HIT), self._by_total(values, weights * ~long))
            cost = self._cells(_add_gains, weights, top, values.under(strategy))
            better = cost * _CLEAR_GAIN < least
            best, least = np.where(better[:, LOOK], strategy, best), np.where(better, cost, least)
        return best

    def _choose_drawing(self, rules: Rules, hands: Bellman) -> tuple[Strategy, Values]:
        """Improve on the composition strategy, total by total, until the choices repeat."""
        strategy, values = super()._choose_drawing(rules, hands)
        choose = self._by_cards if goes_by_cards(rules) else self._by_total
        tried = {strategy.tobytes()}
        while True:
            last, strategy = strategy, choose(values, self.weights(rules, strategy))
            if not np.array_equal(last, strategy):
                values = hands.values(later=strategy)
            if strategy.tobytes() in tried:
                return strategy, values
            tried.add(strategy.tobytes())

    def _pool(self, gain: Floats) -> Floats:
        """A pair has a row of its own. What cannot be dealt still gets the play that suits it."""
        hands = OPENINGS[: len(gain)]
        rows = np.where(np.arange(len(gain)) < RANKS, -hands, LOOK[hands])
        weighed = (self.deal.chances[hands] + _UNREACHED) * np.clip(gain, -_NEVER, _NEVER)
        pooled: Floats = (rows[:, None] == rows) @ weighed @ self.deal.sight.alike
        return pooled
