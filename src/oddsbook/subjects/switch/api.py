"""Blackjack Switch in `oddsbook.api`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from oddsbook.core.calls import checked
from oddsbook.core.rulefiles.reader import plain_faults
from oddsbook.subjects.blackjack.engine.exact.action_values import TIE
from oddsbook.subjects.blackjack.engine.hands import NATURAL, OPENINGS, hand_of, rank_of
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.switch import rules as switch
from oddsbook.subjects.switch.engine.hand_values import TwoHands
from oddsbook.subjects.switch.engine.odds import SwitchOdds, odds_of

Cards = Sequence[str | int]


class SwitchRules(switch.Rules):
    """A table of Blackjack Switch, with the names and values of `switch.yaml`."""

    def __init__(self, **rules: str | float | bool) -> None:
        given: dict[str, Any] = rules
        with plain_faults():
            super().__init__(**given)


@dataclass(frozen=True)
class SwitchAdvice:
    """What the two hands are worth together, in one hand's bets, once the dealer has peeked."""

    decision: Literal["keep", "switch", "either"]
    keep: float
    switch: float


def _table(rules: SwitchRules) -> TwoHands:
    return TwoHands(Shoe.fresh(rules.each_hand), rules.each_hand.dealer)


@checked
def switch_odds(rules: SwitchRules) -> SwitchOdds:
    """The exact edges of a table, and its rules of thumb. It takes a few seconds."""
    table = _table(rules)
    [values] = table.every_deal([rules.each_hand]).values()
    return odds_of(values, rules, table.deal.shoe)


@checked
def switch_advice(
    hand: Cards, other_hand: Cards, upcard: str | int, rules: SwitchRules
) -> SwitchAdvice:
    """Whether to exchange the second cards of these hands, each given in the order of the deal."""
    if len(hand) != 2 or len(other_hand) != 2:
        raise ValueError("each hand is two cards, such as [10, 5]")
    table, each_hand = _table(rules), rules.each_hand
    table.deal.shoe.without(*hand, *other_hand, upcard)  # It refuses cards that the shoe lacks.

    def worth(one: Cards, other: Cards, has_naturals: bool) -> float:
        if hand_of(one) == NATURAL and has_naturals:
            return each_hand.natural_pays
        [values] = table.beside(hand_of(other), [each_hand])
        return float(values.composition[OPENINGS.tolist().index(hand_of(one)), rank_of(upcard)])

    keep = worth(hand, other_hand, True) + worth(other_hand, hand, True)
    one, other = (hand[0], other_hand[1]), (other_hand[0], hand[1])
    counts = rules.switch_makes_naturals
    switched = worth(one, other, counts) + worth(other, one, counts)
    if abs(switched - keep) <= TIE:
        return SwitchAdvice("either", keep, switched)
    return SwitchAdvice("switch" if switched > keep else "keep", keep, switched)
