"""What the simulator keeps of the dealer's hand: only as much as decides how it goes on."""

from functools import cache
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.subjects.blackjack.engine.dealer import (
    DEALER_BUST,
    OUTCOMES,
    dealer_draws,
    dealer_ends,
)
from oddsbook.subjects.blackjack.engine.hands import HANDS, POINTS, RANKS, SINGLES
from oddsbook.subjects.blackjack.rules.house import MOST_CHARLIE_CARDS, Dealer, Soft17


class Holdings(NamedTuple):
    """The first holdings are the outcomes themselves. The dealer draws on all the others."""

    start: Ints  # [upcard, hole card]
    after: Ints  # [holding, rank]


@cache
def holdings(dealer: Dealer) -> Holdings:
    """Hands of one total are one holding. If the dealer can have a Charlie, size counts too."""
    drawing = np.flatnonzero(dealer_draws(dealer) & (HANDS.size >= 2))
    traits = np.array([HANDS.total, HANDS.soft, HANDS.size * (dealer.charlie > 0)])[:, drawing]
    _, examples, kinds = np.unique(traits, axis=1, return_index=True, return_inverse=True)
    of_hand, hands = dealer_ends(dealer).copy(), drawing[examples]
    of_hand[drawing] = OUTCOMES + kinds
    is_over_22 = (HANDS.cards[hands] @ POINTS)[:, None] + POINTS > 22
    drawn = np.where(is_over_22, DEALER_BUST, of_hand[HANDS.next[hands]])
    stays = np.repeat(np.arange(OUTCOMES)[:, None], RANKS, axis=1)
    return Holdings(of_hand[HANDS.next[SINGLES]], np.vstack([stays, drawn]))


MOST_HOLDINGS = len(holdings(Dealer(Soft17.HIT, charlie=MOST_CHARLIE_CARDS)).after)
