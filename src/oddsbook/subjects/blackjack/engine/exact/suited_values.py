"""What standing and hitting are worth to a player who sees the suits of the cards in the hand.

Suits matter only on the way to a bonus that goes by them, such as 6-7-8 of spades. Once a hand's
suits are mixed they stay mixed, so all other hands are valued as if no such bonus could be won.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.subjects.blackjack.engine.exact.action_values import Bellman
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.hands import HANDS, hand_of
from oddsbook.subjects.blackjack.engine.settlement import settlement
from oddsbook.subjects.blackjack.engine.shoe import SUITS
from oddsbook.subjects.blackjack.engine.stakes import Stake, deciding
from oddsbook.subjects.blackjack.rules.bonuses import NATURAL, Suit
from oddsbook.subjects.blackjack.rules.house import Rules

#: In the order of the settlement's `suiting` axis. `same` is any one suit but spades.
_SUITING_NAMES = ("mixed", "same", "spades")


class SuitedValues(NamedTuple):
    stake: Stake
    hand: int
    suiting: str
    #: [seen], before any peek. Each is minus infinity where the rules forbid it.
    stand: Floats
    hit: Floats


def _on_the_way(rules: Rules) -> Ints:
    """The hands of two cards or more that are part of a bonus which goes by suits."""
    found = np.zeros(len(HANDS.size), np.bool_)
    for bonus in rules.bonuses.listed:
        if bonus.suit is not Suit.ANY and bonus.hand and bonus.hand != NATURAL:
            found |= (HANDS.cards <= HANDS.cards[hand_of(bonus.hand.split(","))]).all(axis=1)
    return np.flatnonzero(found & (HANDS.size >= 2))


def _suited_draws(deal: Deal, hand: int) -> Floats:
    """[rank, seen]: the chance of drawing that rank in the one suit that the hand has.

    The suits of the dealer's cards are not known, so each takes away a suit's share of its rank.
    """
    odds, held = deal.odds, deal.shoe.depletion * HANDS.cards[hand]
    in_suit = np.maximum(np.array(deal.shoe.counts) / SUITS - held, 0)
    share = in_suit / np.maximum(odds.left[hand], 1)
    draws: Floats = (share * (odds.left[hand] - odds.shown.T) * odds.per_card[hand]).T
    return draws


def suited_values(deal: Deal, rules: Rules) -> Iterator[SuitedValues]:
    """For each hand whose suits matter, on each stake that can still win a bonus."""
    if not len(hands := _on_the_way(rules)):
        return
    table = settlement(rules, deal.shoe)
    always_mixed = np.broadcast_to(np.arange(len(_SUITING_NAMES)) == 0, table.suits.shape)
    mixed = Bellman(deal, rules, table._replace(suits=always_mixed)).values()
    for place, stake in enumerate(deciding(rules)):
        for suiting, name in enumerate(() if stake.is_doubled else _SUITING_NAMES):
            more = table.pays[place, :, suiting] - table.pays[place, :, 0]  # [ending, outcome]
            gains: dict[int, Floats] = {}  # What each hand's best play gains from its suits.
            for hand in hands.tolist():  # A draw always leads to a lower index.
                plain, draws = mixed.of(place, hand), _suited_draws(deal, hand)
                stand = plain.stand + deal.odds.dealer[:, hand] @ more[table.ending[hand]]
                hit = plain.hit + sum(
                    draws[rank] * gains.get(after, 0.0)
                    for rank, after in enumerate(HANDS.next[hand].tolist())
                )
                gains[hand] = np.max([stand, hit, *plain[2:]], axis=0) - np.max(plain, axis=0)
                yield SuitedValues(stake, hand, name, stand, hit)
