"""The rules and the chart, as the arrays that the simulator reads."""

from fractions import Fraction
from math import lcm

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.kernels import Ints
from oddsbook.core.records import record
from oddsbook.subjects.blackjack.engine.hands import (
    ACE,
    BUST,
    HANDS,
    NATURAL,
    RANKS,
    SINGLES,
    TEN,
)
from oddsbook.subjects.blackjack.engine.strategy import (
    CHARLIE_TOTAL,
    Strategy,
    dealer_draws,
    limits,
    most_hands,
)
from oddsbook.subjects.blackjack.rules.house import Rules, Surrender

Small = NDArray[np.uint16]

#: The simulator has one more hand than the analysis: the one that every bust becomes.
BUST_HAND = len(HANDS.size)
#: [hand, rank]: the hand after drawing that rank.
AFTER = np.pad(np.where(HANDS.next == BUST, BUST_HAND, HANDS.next), [(0, 1), (0, 0)])
AFTER[BUST_HAND] = BUST_HAND
AFTER = AFTER.astype(np.uint16)
#: [rank, rank]: the hand of these two cards.
TWO_CARDS = AFTER[SINGLES]

#: Where a hand comes from, which limits what it may do.
UNSPLIT, SPLIT_HAND, SPLIT_ACE = range(3)

#: How a bet ends: on a total, up to a Charlie's, or in a way that the dealer need not draw to.
BUSTED, BLACKJACK, SURRENDERED, INSURED, ENDINGS = range(CHARLIE_TOTAL + 1, CHARLIE_TOTAL + 6)

#: What the dealer holds: a hard total, a soft one after those, or else one of these.
_SOFT = 22
DEALER_BUST, DEALER_NATURAL, HOLDINGS = range(2 * _SOFT, 2 * _SOFT + 3)
_HOLDING = np.append(HANDS.total + _SOFT * HANDS.soft, DEALER_BUST).astype(np.uint16)
#: [upcard, hole card] and [holding, rank]: what the dealer then holds.
DEALER_START = np.where(TWO_CARDS == NATURAL, DEALER_NATURAL, _HOLDING[TWO_CARDS]).astype(np.uint16)
DEALER_AFTER = np.full((HOLDINGS, RANKS), DEALER_BUST, np.uint16)
DEALER_AFTER[_HOLDING] = _HOLDING[AFTER]


@record
class Table:
    chart: Strategy  # [upcard, hand]
    allowed: Strategy  # [origin, hand]: HIT and DOUBLE, where they are legal
    most_hands: Ints  # [rank]
    ending: Small  # [hand]: how it ends if it stands
    peek: bool
    dealer_draws: Small  # [holding]: 1 or 0
    #: The bet is so many chips, which makes every payout a whole number of them.
    chips: int
    pays: Ints  # [ending, holding]: the chips that one bet wins


def _settlement(rules: Rules, chips: int) -> Ints:
    totals, holdings = np.arange(ENDINGS)[:, None], np.arange(HOLDINGS)
    pays = np.sign(totals - holdings % _SOFT).astype(np.float64)
    pays[:, DEALER_BUST], pays[:, DEALER_NATURAL] = 1, -1
    # Against any other holding, and against a natural:
    for ending, (usual, natural) in {
        BUSTED: (-1, -1),
        BLACKJACK: (rules.natural_pays, 0),
        SURRENDERED: (-0.5, -1 if rules.surrender is Surrender.LATE else -0.5),
        INSURED: (-0.5, 1),
    }.items():
        pays[ending], pays[ending, DEALER_NATURAL] = usual, natural
    whole: Ints = np.round(chips * pays).astype(np.int64)
    return whole


def by_upcard(strategy: Strategy) -> Strategy:
    """From [..., hand, upcard] to [..., upcard, hand], with a bust hand that wishes nothing."""
    return np.insert(strategy.swapaxes(-1, -2), BUST_HAND, 0, axis=-1).copy()


def table_for(rules: Rules, chart: Strategy) -> Table:
    by_origin = limits(rules), limits(rules, TEN), limits(rules, ACE)
    draws = np.zeros(HOLDINGS, np.uint16)
    draws[_HOLDING[:BUST_HAND]] = dealer_draws(rules.soft_17)
    chips = lcm(2, Fraction(rules.payout.replace(":", "/")).denominator)
    return Table(
        chart=by_upcard(chart),
        allowed=np.array([np.append(each.allowed, 0) for each in by_origin], np.uint8),
        most_hands=np.array([most_hands(rules, rank) for rank in range(RANKS)]),
        ending=np.append(by_origin[UNSPLIT].total, BUSTED).astype(np.uint16),
        peek=rules.peek,
        dealer_draws=draws,
        chips=chips,
        pays=_settlement(rules, chips),
    )
