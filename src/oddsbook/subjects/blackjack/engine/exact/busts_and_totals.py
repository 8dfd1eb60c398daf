"""What drawing cards does, whatever the strategy: busts, totals and insurance."""

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.core.hands import BUST
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.exact.dealer_outcomes import reciprocal
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, RANKS, TEN
from oddsbook.subjects.blackjack.engine.shoe import Shoe


def bust_chances(deal: Deal) -> Floats:
    """The chance [hand, upcard] that one more card busts the hand, before any peek."""
    hands, odds = len(HANDS.size), deal.odds
    busts = HANDS.next == BUST
    cards = (odds.left[:hands] * busts).sum(axis=1, keepdims=True) - deal.shoe.depletion * busts
    chances: Floats = np.clip(cards * odds.per_card[:hands, None], 0, 1)
    return chances


def bust_by_total(deal: Deal) -> dict[int, float]:
    """The chance that a hit busts a hard two-card hand, over all such hands and all upcards."""
    dealt = deal.chances * ((HANDS.size == 2) & ~HANDS.soft)[:, None]
    busts = np.bincount(HANDS.total, (dealt * bust_chances(deal)).sum(axis=1))
    chances = busts * reciprocal(np.bincount(HANDS.total, dealt.sum(axis=1)).astype(np.float64))
    return {total: float(chances[total]) for total in range(11, 21)}


def totals_by_cards(deal: Deal) -> Floats:
    """The chance [cards, total] of each total after drawing that many cards; 22 stands for bust."""
    chances = np.zeros((HANDS.size.max() + 2, 23))
    np.add.at(chances, (HANDS.size, HANDS.total), deal.chances.sum(axis=1))
    left = deal.shoe.left(HANDS.cards)
    busting = (left * (HANDS.next == BUST)).sum(axis=1) * reciprocal(left.sum(axis=1))
    busts = np.bincount(HANDS.size, deal.chances.sum(axis=1) * busting)
    chances[1:, 22] = np.minimum(np.cumsum(busts), 1)
    return chances


def insurance_edge(shoe: Shoe) -> float:
    """The house's gain per unit insured at 2:1, with only the dealer's ace out."""
    left = shoe.left((np.arange(RANKS) == ACE).astype(np.int64))
    return float(1 - 3 * left[TEN] / left.sum())
