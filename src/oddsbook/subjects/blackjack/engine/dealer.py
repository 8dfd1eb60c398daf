"""The dealer has no choices: when to draw, and how each hand ends."""

from functools import cache

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.blackjack.engine.hands import HANDS, NATURAL
from oddsbook.subjects.blackjack.rules.house import Dealer

#: How the dealer ends. `bust` is any total above 21 that is not `special`.
OUTCOME_NAMES = ("17", "18", "19", "20", "21", "special", "bust", "natural")
OUTCOMES = len(OUTCOME_NAMES)
#: The special hand is a Charlie, for a dealer who can have one, and otherwise a 22. No table has a
#: rule for both, and a ninth outcome would slow every game.
DEALER_SPECIAL, DEALER_BUST, DEALER_NATURAL = range(5, OUTCOMES)


@cache
def dealer_draws(dealer: Dealer) -> Bools:
    """[hand]: whether the dealer takes a card."""
    hits_17 = (HANDS.total == 17) & HANDS.soft & (dealer.soft_17 == "hit")
    draws: Bools = ((HANDS.total < 17) | hits_17) & (HANDS.size < (dealer.charlie or np.inf))
    return draws


@cache
def dealer_ends(dealer: Dealer) -> Ints:
    """[hand]: the outcome, if the dealer stands on it. The last place is for a 22, as `BUST`."""
    ends = np.where(HANDS.size < (dealer.charlie or np.inf), HANDS.total - 17, DEALER_SPECIAL)
    ends[NATURAL] = DEALER_NATURAL
    return np.append(ends, DEALER_BUST if dealer.charlie else DEALER_SPECIAL)
