"""What one of the two hands is worth, with the other hand's two cards out of the shoe.

Each hand is played by its own cards and the upcard, as if it were alone at the table. Then the
cards that the other hand draws leave its value unchanged, so a round is worth the sum of the two.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.dealer_outcomes import reciprocal
from oddsbook.subjects.blackjack.engine.exact.follower import Follower
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import NATURAL, OPENINGS, RANKS, hand_names
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.rules.house import Dealer, Rules


class HandValues(NamedTuple):
    """Each is [..., opening, upcard], after a peek that found no natural.

    The last opening is an ace and a ten, and is valued as a plain 21.
    """

    composition: Floats
    basic: Floats


def _after_the_peek(follower: Follower, rules: Rules) -> Floats:
    drawing, natural = follower.drawing(rules), follower.deal.natural[OPENINGS]
    values = follower.opening(rules).value.copy()
    values[-1] = drawing.values.of(BET, NATURAL).under(drawing.strategy[BET, NATURAL])
    given: Floats = (values + natural) * reciprocal(1 - natural)
    return given


class TwoHands:
    """One shoe and dealer. The `rule_sets` that are given to it may differ in how they split."""

    def __init__(self, shoe: Shoe, dealer: Dealer) -> None:
        self.deal = Deal(shoe, dealer)
        self.best, self.basic = Player(self.deal), BasicPlayer(self.deal)

    def beside(self, other: int, rule_sets: Collection[Rules]) -> list[HandValues]:
        """For each rule set, where the other hand is this one. Zeros, if that cannot be dealt."""
        shoe, leaders = self.deal.shoe, (self.best, self.basic)
        if not self.deal.chances[other].any():
            return [HandValues(*np.zeros((2, len(OPENINGS), RANKS)))] * len(rule_sets)
        rest = shoe.without(*hand_names()[other].split(","))
        deal = Deal(rest, self.deal.dealer)
        followers = [Follower(deal, leader) for leader in leaders]
        return [
            HandValues(*(_after_the_peek(each, rules) for each in followers)) for rules in rule_sets
        ]

    def every_deal(self, rule_sets: Collection[Rules]) -> dict[Rules, HandValues]:
        """As [the other hand's opening, opening, upcard]."""
        if self.deal.shoe.infinite:
            by_other = [self.beside(NATURAL, rule_sets)] * len(OPENINGS)
        else:
            by_other = [self.beside(other, rule_sets) for other in OPENINGS.tolist()]
        return {
            rules: HandValues(*np.array([each[place] for each in by_other]).swapaxes(0, 1))
            for place, rules in enumerate(rule_sets)
        }
