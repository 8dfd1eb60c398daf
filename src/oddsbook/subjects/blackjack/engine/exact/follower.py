"""A player whose choices are made elsewhere: at another shoe, or by a reader's own chart."""

from typing import Protocol

import numpy as np

from oddsbook.subjects.blackjack.engine.exact.action_values import Bellman, Values
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.house_edge import Opening, Player
from oddsbook.subjects.blackjack.engine.exact.sharing import shared
from oddsbook.subjects.blackjack.engine.hands import OPENINGS, RANKS
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import HIT, SPLIT, SURRENDER, Strategy, wishes
from oddsbook.subjects.blackjack.rules.house import STRATEGY_RULES, Rules


class Leader(Protocol):
    """Whatever makes the choices. Any `Player` can."""

    def later_wishes(self, rules: Rules) -> Strategy: ...

    def first_wishes(self, rules: Rules) -> Strategy: ...


class Follower(Player):
    """Values the leader's choices at this deal. A wish that the rules refuse is passed over."""

    def __init__(self, deal: Deal, leader: Leader) -> None:
        super().__init__(deal)
        self._leader = leader

    def _choose_drawing(self, rules: Rules, hands: Bellman) -> tuple[Strategy, Values]:
        later = self._leader.later_wishes(rules)
        values = hands.values(later)
        return later | wishes(HIT, values.must_hit), values

    @shared(*STRATEGY_RULES)
    def opening(self, rules: Rules) -> Opening:
        first = self._leader.first_wishes(rules)
        value = self.drawing(rules).values.of(BET, OPENINGS).under(first)
        if (splits := first[:RANKS] & SPLIT > 0).any() and rules.split_hands > 1:
            value[:RANKS][splits] = self.split_values(rules)[splits]
        surrender = self.surrender_values(rules)
        value = np.where((first & SURRENDER > 0) & np.isfinite(surrender), surrender, value)
        value[-1] = 0.0
        return Opening(first, value)
