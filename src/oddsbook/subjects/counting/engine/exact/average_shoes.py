"""What a round, and each choice in it, is worth at each count.

Each action is valued exactly, with the chart followed afterwards, in average half-dealt shoes of
several richnesses. Polynomials through those values give it at any count. For a choice, that is the
count at the moment of decision, so with the player's cards and the upcard counted.
"""

from typing import NamedTuple

import numpy as np
from numpy.polynomial import polynomial

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.chart import PAIR_ROWS
from oddsbook.subjects.blackjack.engine.exact.follower import Follower
from oddsbook.subjects.blackjack.engine.exact.sharing import Sharing, shared
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, NATURAL, OPENINGS, PAIRS, RANKS
from oddsbook.subjects.blackjack.engine.shoe import DECK_SIZE, Shoe
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import ACTIONS, DOUBLE, SPLIT, SURRENDER
from oddsbook.subjects.blackjack.rules.house import (
    DRAW_RULES,
    PLAY_RULES,
    SPLIT_RULES,
    Rules,
)
from oddsbook.subjects.counting.engine.exact.choices import (
    DECISIONS,
    GOVERNS,
    PAIR_ACTIONS,
    TOTAL_ACTIONS,
    TOTALS,
    Choices,
    long_hands,
    taken_by,
)
from oddsbook.subjects.counting.engine.exact.depths import (
    DEGREE,
    RICHEST,
    counts_of,
    enriching,
    usual_powers,
)

#: The richness of the shoes that are analysed, and so the points that fix a polynomial.
_NODES = np.linspace(-RICHEST, RICHEST, DEGREE + 1)
_FIT = np.linalg.inv(polynomial.polyvander(_NODES, DEGREE))

_EVERY_HAND = np.arange(len(HANDS.size))
_PAIR_HANDS = np.array(list(PAIR_ROWS.values()))
#: For each action on a total, [total, hand]: whether the hand is one of those that decide it.
_MEMBERS = {
    action: 1.0 * GOVERNS[[DECISIONS.index((row, action)) for row in TOTALS]]
    for action in TOTAL_ACTIONS
}


class _Worth(NamedTuple):
    """The fields of `Choices` that take some work, for some of the decisions."""

    offered: Bools
    chance: Floats
    gain: Floats
    otherwise: Ints


def _by_row(by_action: list[_Worth]) -> _Worth:
    """From the rows of each action to the actions of each row, as `DECISIONS` has them."""
    stacked = (np.stack(parts, axis=1) for parts in zip(*by_action, strict=True))
    return _Worth._make(each.reshape(-1, *each.shape[2:]) for each in stacked)


class AverageShoes(Sharing):
    """One system and one dealer: the work that all the games with that shoe share.

    A value is NaN where the rules forbid the action.
    """

    def __init__(self, count: Count, basic: BasicPlayer) -> None:
        super().__init__()
        self.count, self.counts, self._basic = count, counts_of(count), basic
        # Half the shoe, but at least a deck: an average of fewer cards says little about splits.
        self._left, self._tags = max(count.size / 2, min(count.size, DECK_SIZE)), enriching(count)
        deals = (Deal(self._shoe(richness), basic.deal.dealer) for richness in _NODES)
        self._players = [Follower(deal, basic) for deal in deals]
        #: [count, node]: from a polynomial's values at the nodes to its mean at each count.
        self._blend = self.counts.powers @ _FIT
        #: [node]: and to its mean over all the rounds of a shoe.
        self._usual = usual_powers(count) @ _FIT
        self._insurance = self._insuring()
        self._totals: dict[object, _Worth] = {}

    def _shoe(self, richness: float) -> Shoe:
        """Each rank is short in proportion to its tag."""
        even = self.count.fresh[:RANKS] / self.count.size * self._left
        short = richness * self._left * self._tags / (even @ self._tags**2)
        return Shoe(tuple(even * (1 - np.clip(short, -0.95, 0.95))))

    def _once_seen(self, by_shoe: list[Floats], hands: Ints) -> Floats:
        """[node, hand, upcard]: from values by the richness before the deal, to those by the
        richness that is left once these `hands` and the upcard are out."""
        seen = (HANDS.cards[hands] @ self._tags)[:, None] + self._tags
        unseen = (self._left - HANDS.size[hands] - 1)[:, None]
        before = (_NODES[:, None, None] * unseen - seen) / self._left
        legal = np.where(np.isfinite(by_shoe), by_shoe, np.nan)
        return np.asarray(polynomial.polyval(before, np.tensordot(_FIT, legal, 1), tensor=False))

    def _insuring(self) -> _Worth:
        bets = [1.5 * each.deal.natural[OPENINGS] - 0.5 for each in self._players]
        dealt = self._basic.deal.chances[OPENINGS] * (np.arange(RANKS) == ACE)
        gain = (self._once_seen(bets, OPENINGS) * dealt).sum(axis=1).T[None] @ self._blend.T
        chance = dealt.sum(axis=0)[None]
        return _Worth(chance > 0, chance, gain, np.zeros(gain.shape, np.int64))

    @shared(*DRAW_RULES)
    def _drawing(self, rules: Rules) -> Floats:
        """[stand, hit or double, node, hand, upcard]"""
        by_shoe = [each.drawing(rules).values.of(BET)[:3] for each in self._players]
        actions = zip(*by_shoe, strict=True)
        values = np.array([self._once_seen(list(each), _EVERY_HAND) for each in actions])
        values[:, :, NATURAL] = np.nan
        return values

    @shared("surrender", "hole_card")
    def _surrendering(self, rules: Rules) -> Floats:
        """[node, hand, upcard]"""
        values = np.full((len(_NODES), *self._basic.deal.chances.shape), np.nan)
        by_shoe = [each.surrender_values(rules)[:-1] for each in self._players]
        values[:, OPENINGS[:-1]] = self._once_seen(by_shoe, OPENINGS[:-1])
        return values

    @shared(*SPLIT_RULES)
    def _splitting(self, rules: Rules) -> Floats:
        """[node, pair's row, upcard]"""
        values = self._once_seen([each.split_values(rules) for each in self._players], PAIRS)
        by_row: Floats = values[:, HANDS.cards[_PAIR_HANDS].argmax(axis=1)]
        return by_row

    def _weighed(self, sums: Floats, offered: Bools, chance: Floats) -> _Worth:
        """`sums` is [action, node, row, upcard]. The last action is set against those before it."""
        *lesser, own = np.nan_to_num(np.moveaxis(sums, 1, -1) @ self._blend.T, nan=-np.inf)
        gain = np.zeros(own.shape)
        np.subtract(own, np.max(lesser, axis=0), out=gain, where=offered[..., None])
        return _Worth(offered, chance, gain, np.argmax(lesser, axis=0))

    def _on_a_total(self, action: str, values: Floats, weights: Floats) -> _Worth:
        """`values` is [action, node, hand, upcard], and ends with the `action` itself."""
        legal = np.isfinite(values[:, 0])
        hands = np.flatnonzero(legal[-1].any(axis=1))
        members, legal, weights = _MEMBERS[action][:, hands], legal[:, hands], weights[hands]
        sums = members @ (np.where(legal[:, None], values[:, :, hands], 0) * weights)
        sums = np.where((members @ ~legal > 0)[:, None], np.nan, sums)
        return self._weighed(sums, members @ legal[-1] > 0, members @ weights)

    def _on_totals(self, rules: Rules) -> _Worth:
        strategy, dealt = self._basic.strategy(rules), self._basic.deal.chances
        chart, drawing = strategy[BET], self._drawing(rules)
        reach = self._basic.reach(rules, strategy)[BET] * ~long_hands(chart)
        reach[PAIRS] = dealt[PAIRS] * (chart[PAIRS] & SPLIT == 0)
        # A hand that the chart surrenders or doubles is not there to hit or stand.
        gone = (chart & SURRENDER > 0) | (chart & DOUBLE > 0) & np.isfinite(drawing[2, 0])
        surrendering = np.concatenate([drawing, self._surrendering(rules)[None]])
        return _by_row(
            [
                self._on_a_total("hit", drawing[:2], np.where(gone, 0, reach)),
                self._on_a_total("double", drawing, reach),
                self._on_a_total("surrender", surrendering, reach),
            ]
        )

    def _on_pairs(self, rules: Rules) -> _Worth:
        dealt = self._basic.deal.chances[_PAIR_HANDS]
        more = self._splitting(rules), self._surrendering(rules)[:, _PAIR_HANDS]
        sums = np.concatenate([self._drawing(rules)[:, :, _PAIR_HANDS], more]) * dealt
        places = map(ACTIONS.index, PAIR_ACTIONS)
        return _by_row(
            [self._weighed(sums[: at + 1], np.isfinite(sums[at, 0]), dealt) for at in places]
        )

    def choices(self, rules: Rules) -> Choices:
        chart = self._basic.strategy(rules)[BET]
        # The rules of splitting bear on a total only through what the chart does with the pairs.
        if (key := (rules.slug(PLAY_RULES), chart[PAIRS].tobytes())) not in self._totals:
            self._totals[key] = self._on_totals(rules)
        parts = zip(self._insurance, self._totals[key], self._on_pairs(rules), strict=True)
        return Choices(taken=taken_by(chart), **_Worth._make(map(np.concatenate, parts))._asdict())

    def by_the_chart(self, rules: Rules) -> Floats:
        """[count]: what a round is worth to a player with no index plays.

        Over all the shoes that are met, it is worth what a fresh shoe is. An average shoe misses
        that a little, since it plays like a game of fewer decks. So the values are moved to it.
        """
        at_nodes = np.array([-each.edge(rules) for each in self._players])
        values: Floats = (self._blend - self._usual) @ at_nodes - self._basic.edge(rules)
        return values
