"""The exact value of a whole round: the first decision, and the house edge that follows from it."""

from typing import NamedTuple, Self

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.subjects.blackjack.engine import settlement
from oddsbook.subjects.blackjack.engine.exact.action_values import Bellman, Values
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.hand_outcomes import Play, Playout
from oddsbook.subjects.blackjack.engine.exact.sharing import Sharing, shared
from oddsbook.subjects.blackjack.engine.exact.split_values import Split
from oddsbook.subjects.blackjack.engine.hands import (
    ACE,
    HANDS,
    NATURAL,
    OPENINGS,
    PAIRS,
    RANKS,
    TEN,
)
from oddsbook.subjects.blackjack.engine.settlement import Settlement
from oddsbook.subjects.blackjack.engine.sight import peeked
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    Strategy,
    added_stake,
    limits,
    may_surrender,
    most_hands,
    wishes,
)
from oddsbook.subjects.blackjack.rules.house import (
    ACE_RULES,
    DRAW_RULES,
    NATURAL_RULES,
    SPLIT_ACE_RULES,
    SPLIT_HAND_RULES,
    SPLIT_RULES,
    STRATEGY_RULES,
    Rules,
)


class Drawing(NamedTuple):
    """How hands are played, short of a split and of a surrender as the first decision."""

    strategy: Strategy
    values: Values
    table: Settlement


class Opening(NamedTuple):
    """The first decision of a round, as [opening, seen]. A natural is left unpaid."""

    strategy: Strategy
    value: Floats


class Player(Sharing):
    """The composition strategy: it sees its own cards, its stake and what the dealer shows.

    It plays a split hand as it would play the same cards unsplit, and resplits whenever it may
    (known as CDZ-). That is not quite optimal: other play after a split can gain a little.
    `rules.decks` and `rules.deck` are not read: the cards are those of the deal's shoe.
    """

    def __init__(self, deal: Deal) -> None:
        super().__init__()
        self.deal = deal

    @classmethod
    def at(cls, rules: Rules) -> Self:
        """A player at a fresh shoe."""
        return cls(Deal.fresh(rules))

    def _choose_drawing(self, rules: Rules, hands: Bellman) -> tuple[Strategy, Values]:
        values = hands.values()
        return values.best(), values

    def _pool(self, gain: Floats) -> Floats:
        """What an action gains [opening, seen], over the rounds that look alike to this player.

        It may be given the pairs alone, which are the first openings.
        """
        return gain

    @shared(*DRAW_RULES)
    def drawing(self, rules: Rules) -> Drawing:
        if rules.dealer != self.deal.dealer:
            raise ValueError("this deal is for another soft_17, hole_card or dealer_charlie")
        hands = Bellman(self.deal, rules)
        strategy, values = self._choose_drawing(rules, hands)
        strategy[:, HANDS.size < 2] = HIT
        return Drawing(strategy, values, hands.table)

    @shared(*DRAW_RULES)
    def unsplit(self, rules: Rules) -> Opening:
        """The first decision, short of splitting and surrender. Each pair is judged on its own."""
        drawing = self.drawing(rules)
        strategy, pairs = drawing.strategy[BET, OPENINGS], drawing.values.of(BET, PAIRS)
        hits = wishes(HIT, self._pool(pairs.hit - pairs.stand) > 0)
        strategy[:RANKS] = hits | wishes(DOUBLE, self._pool(pairs.double - pairs.under(hits)) > 0)
        return Opening(strategy, drawing.values.of(BET, OPENINGS).under(strategy))

    def _playout(self, rules: Rules, split_rank: int) -> Playout:
        drawing = self.drawing(rules)
        play = Play(drawing.strategy, limits(rules, split_rank))
        return Playout(self.deal, play, drawing.table)

    @shared(*SPLIT_HAND_RULES)
    def _other_splits(self, rules: Rules) -> list[Split]:
        playout = self._playout(rules, TEN)
        return [Split.of(self.deal, playout, r, added_stake(rules, r)) for r in range(1, RANKS)]

    @shared(*SPLIT_ACE_RULES)
    def _ace_split(self, rules: Rules) -> Split:
        return Split.of(self.deal, self._playout(rules, ACE), ACE, added_stake(rules, ACE))

    def split(self, rules: Rules, rank: int) -> Split:
        return self._ace_split(rules) if rank == ACE else self._other_splits(rules)[rank - 1]

    @shared(*SPLIT_HAND_RULES)
    def _other_values(self, rules: Rules, limit: int) -> Floats:
        return np.array([each.value(limit, peeked(rules)) for each in self._other_splits(rules)])

    def _split_values(self, rules: Rules, aces: int, others: int) -> Floats:
        """Where those pairs may be split into so many hands."""
        if others == 1:
            return np.full((RANKS, len(self.deal.sight.hands)), -np.inf)
        split_aces = self._ace_split(rules).value(aces, peeked(rules))
        return np.vstack([split_aces, self._other_values(rules, others)])

    @shared(*SPLIT_RULES)
    def split_values(self, rules: Rules) -> Floats:
        """The value of splitting as [rank, seen]; minus infinity where the rules forbid it."""
        self.deal.shoe.require_a_round(rules.split_hands)
        return self._split_values(rules, most_hands(rules, ACE), rules.split_hands)

    @shared(*SPLIT_HAND_RULES, *ACE_RULES)
    def single_split_values(self, rules: Rules) -> Floats:
        """The same for a player who may split, and declines every resplit."""
        return self._split_values(rules, 2, 2)

    @shared("surrender", "hole_card")
    def surrender_values(self, rules: Rules) -> Floats:
        """The value of surrender as [opening, seen]."""
        value = settlement.surrender(rules).mean(self.deal.natural[OPENINGS])
        return np.where(may_surrender(rules), value, -np.inf)

    @shared(*STRATEGY_RULES)
    def opening(self, rules: Rules) -> Opening:
        strategy, value = self.unsplit(rules).strategy.copy(), self.unsplit(rules).value.copy()
        split = self.split_values(rules)
        splits = self._pool(split - value[:RANKS]) > 0
        strategy[:RANKS][splits] = self.drawing(rules).strategy[BET, PAIRS][splits] | SPLIT
        value[:RANKS][splits] = split[splits]

        surrender = self.surrender_values(rules)
        surrenders = self._pool(surrender - value) > 0
        if rules.surrender_any_time:  # Then a total has one play for it, however many its cards.
            surrenders[RANKS:] = False
        strategy |= wishes(SURRENDER, surrenders)
        value[surrenders] = surrender[surrenders]
        strategy[-1], value[-1] = STAND, 0.0
        return Opening(strategy, value)

    def later_wishes(self, rules: Rules) -> Strategy:
        return self.drawing(rules).strategy

    def first_wishes(self, rules: Rules) -> Strategy:
        return self.opening(rules).strategy

    def strategy(self, rules: Rules) -> Strategy:
        """Every wish of this player's. On any stake, a pair is split again where it may be."""
        strategy, opening = self.drawing(rules).strategy.copy(), self.opening(rules).strategy
        strategy[:, PAIRS] |= opening[:RANKS] & SPLIT
        strategy[BET, OPENINGS[:-1]] = opening[:-1]
        return strategy

    @shared(*NATURAL_RULES)
    def natural_values(self, rules: Rules) -> Floats:
        """[seen]: the value of a natural."""
        return settlement.natural(rules, self.deal.shoe).mean(self.deal.natural[NATURAL])

    @shared(*NATURAL_RULES)
    def _value_of_naturals(self, rules: Rules) -> float:
        return float(self.deal.chances[NATURAL] @ self.natural_values(rules))

    @shared(*STRATEGY_RULES)
    def _value_without_naturals(self, rules: Rules) -> float:
        return float((self.deal.chances[OPENINGS] * self.opening(rules).value).sum())

    def edge(self, rules: Rules) -> float:
        """The house's expected gain per initial bet, without insurance."""
        return -self._value_without_naturals(rules) - self._value_of_naturals(rules)
