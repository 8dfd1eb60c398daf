"""What each action is worth on one hand, given card by card."""

from collections.abc import Sequence
from math import isfinite

from oddsbook.subjects.blackjack.engine.exact.chart_values import legal_values
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.hands import NATURAL, PAIRS, hand_of, rank_of
from oddsbook.subjects.blackjack.engine.stakes import BET, charlie_on, deciding
from oddsbook.subjects.blackjack.rules.house import Rules

Cards = Sequence[str | int]
#: By how many of the dealer's cards are face up.
_SHOWN = ("None, as no card shows", "one card", "both of the dealer's cards, such as (10, 6)")


def values_of(
    player: Player, rules: Rules, held: Cards, shown: Cards, stake: int
) -> dict[str, float]:
    """The legal ones, best first. A split is valued on the bet alone, as the round's first."""
    deal, hand = player.deal, hand_of(held)
    if len(shown) != rules.shows:
        raise ValueError(
            f"upcard: with hole_card {rules.hole_card}, expected {_SHOWN[rules.shows]}"
        )
    seen = deal.sight.hands.tolist().index(hand_of(shown))
    staked = deciding(rules)[stake]
    if (
        not staked.fewest_cards <= len(held) <= charlie_on(staked, rules)
        or deal.chances[hand, seen] == 0
    ):
        raise ValueError("this hand cannot be dealt from this shoe under these rules")
    if hand == NATURAL and stake == BET:
        return {"stand": float(player.natural_values(rules)[seen])}
    if deal.sight.hands[seen] == NATURAL:
        return {"stand": -1.0}
    values = {name: each[hand, seen] for name, each in legal_values(player, rules, stake).items()}
    if hand in PAIRS and stake == BET:
        values["split"] = player.split_values(rules)[rank_of(held[0]), seen]
    legal = {name: float(value) for name, value in values.items() if isfinite(value)}
    return dict(sorted(legal.items(), key=lambda item: -item[1]))
