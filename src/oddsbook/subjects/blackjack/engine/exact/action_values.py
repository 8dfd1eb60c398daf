"""What each action is worth: Bellman's equation, in one pass over the hands.

A value is the player's expected gain per initial bet before any peek, so it includes what a
dealer natural takes.
"""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.hands import BUST
from oddsbook.core.kernels import lean_kernel
from oddsbook.subjects.blackjack.engine.dealer import DEALER_NATURAL, OUTCOMES
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal, Odds, draw_chance
from oddsbook.subjects.blackjack.engine.hands import HANDS, RANKS
from oddsbook.subjects.blackjack.engine.settlement import BUSTED, RESCUED, Settlement, settlement
from oddsbook.subjects.blackjack.engine.sight import peeked
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    HIT,
    RESCUE,
    Limits,
    Strategy,
    limits,
    wishes,
)
from oddsbook.subjects.blackjack.rules.house import Rules

#: Actions this close are level, and the plainer one is taken. Rounding must not choose: a split
#: hand is played like an unsplit one, and there the two may differ.
TIE = 1e-12


class Values(NamedTuple):
    """Each action's value as [stake, hand, seen]; minus infinity where the rules forbid it."""

    stand: Floats
    hit: Floats
    double: Floats
    rescue: Floats

    @property
    def must_hit(self) -> Bools:
        """Where the rules forbid standing."""
        return np.isneginf(self.stand)

    @property
    def without_a_wish(self) -> Floats:
        """The value of standing, or of hitting where the rules forbid standing."""
        return np.where(self.must_hit, self.hit, self.stand)

    def best(self) -> Strategy:
        """The wishes that get the most out of each hand."""
        drawing = np.maximum(self.hit, self.stand) + TIE
        return (
            wishes(HIT, self.hit > self.stand + TIE)
            | wishes(DOUBLE, self.double > drawing)
            | wishes(RESCUE, self.rescue > np.maximum(self.double, drawing))
        )

    def under(self, strategy: Strategy) -> Floats:
        """The value of the action that `strategy` takes."""
        value = self.without_a_wish
        for action, own in ((HIT, self.hit), (DOUBLE, self.double), (RESCUE, self.rescue)):
            value = np.where((strategy & action > 0) & (own > -np.inf), own, value)
        return value

    def of(self, *place: int | Ints) -> "Values":
        return Values(*(values[place] for values in self))


@lean_kernel
def _settle(values: Floats, dealer: Floats, endings: Ints, means: Floats) -> None:
    """Fill in `values` [stake, hand, seen], by `means` [seen, stake, ending, outcome]."""
    for stake in range(len(values)):
        for hand, ending in enumerate(endings):
            for seen in range(len(dealer)):
                value = 0.0
                for outcome in range(OUTCOMES):
                    value += means[seen, stake, ending, outcome] * dealer[seen, hand, outcome]
                values[stake, hand, seen] = value


@lean_kernel
def _fill(
    values: Values,
    standing: Floats,
    play: Floats,
    odds: Odds,
    after: Ints,
    limits: Limits,
    later: Strategy,
) -> None:
    """Fill in hit and double. Later cards are played by `later`, or at their best if it is empty.

    `play` [stake, hand, seen] comes as what `standing` gains over a bust, and leaves as what the
    chosen action does. So hit(h) = bust(h) + the sum over the ranks r that do not bust of
    P(r) play(h + r), and a double is the same on the doubled stake. Both come as their bust(h).
    """
    stand, hit, double, rescue = values
    for hand in range(len(after)):
        for stake in range(len(stand)):
            allowed, doubled = limits.allowed[stake, hand], limits.doubled[stake, hand]
            for rank in range(RANKS):
                drawn = after[hand, rank]
                if drawn == BUST:
                    break
                for seen in range(stand.shape[2]):
                    chance = draw_chance(odds, hand, rank, seen)
                    hit[stake, hand, seen] += chance * play[stake, drawn, seen]
                    double[stake, hand, seen] += chance * play[doubled, drawn, seen]
            for seen in range(stand.shape[2]):
                at = stake, hand, seen
                if len(later) == 0:
                    chosen = max(stand[at], hit[at], double[at], rescue[at])
                else:
                    wish = later[at] & allowed
                    chosen = hit[at] if wish or stand[at] == -np.inf else stand[at]
                    chosen = double[at] if wish & DOUBLE else chosen
                    chosen = rescue[at] if wish & RESCUE else chosen
                play[at] += chosen - standing[at]


class Bellman:
    """The unsplit hands of one deal under one set of rules."""

    def __init__(self, deal: Deal, rules: Rules, table: Settlement | None = None) -> None:
        self.deal, self.limits = deal, limits(rules)
        self.table = table or settlement(rules, deal.shoe)
        means = np.repeat(self.table.means[None], len(deal.sight.hands), axis=0)
        means[peeked(rules), :, :, DEALER_NATURAL] = -1
        stakes, hands = len(self.limits.allowed), np.arange(len(HANDS.size))
        stand, bust, rescue = np.empty((3, means.shape[1], *deal.chances.shape))
        for values, ending in ((stand, self.table.ending), (bust, BUSTED), (rescue, RESCUED)):
            _settle(values, deal.odds.dealer, np.full(len(hands), ending), means)

        def where_legal(action: int, values: Floats) -> Floats:
            return np.where(self.limits.allowed[..., None] & action, values[:stakes], -np.inf)

        self._standing, self._over_a_bust = stand, stand - bust
        too_low = (self.limits.allowed & HIT > 0) & (HANDS.total < rules.stand_from)
        self._start = Values(
            stand=np.where(too_low[..., None], -np.inf, stand[:stakes]),
            hit=where_legal(HIT, bust),
            double=where_legal(DOUBLE, bust[self.limits.doubled, hands]),
            rescue=where_legal(RESCUE, rescue),
        )

    def values(self, later: Strategy | None = None) -> Values:
        """If later cards are played by `later`, or else at their best."""
        values = self._start._replace(hit=self._start.hit.copy(), double=self._start.double.copy())
        later = np.zeros((0, 0, 0), np.uint8) if later is None else later
        play = self._over_a_bust.copy()
        _fill(values, self._standing, play, self.deal.odds, HANDS.next, self.limits, later)
        return values
