"""The rules and the chart, as the arrays that the simulator reads.

Each has the size that the largest game needs, so that one compiled kernel serves every game.
"""

from fractions import Fraction
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.hands import BUST
from oddsbook.core.records import record
from oddsbook.subjects.blackjack.engine import settlement
from oddsbook.subjects.blackjack.engine.dealer import (
    DEALER_NATURAL,
    OUTCOMES,
)
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, OPENINGS, RANKS, SINGLES, TEN
from oddsbook.subjects.blackjack.engine.settlement import BUSTED, MOST_ENDINGS, SUITINGS, Settlement
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.sight import peeked, sight
from oddsbook.subjects.blackjack.engine.simulated.holdings import MOST_HOLDINGS, holdings
from oddsbook.subjects.blackjack.engine.stakes import EVERY_STAKE
from oddsbook.subjects.blackjack.engine.strategy import (
    Strategy,
    added_stake,
    limits,
    most_hands,
)
from oddsbook.subjects.blackjack.rules.house import Rules

Small = NDArray[np.uint16]

#: The simulator has one more hand than the analysis: the one that every bust becomes.
BUST_HAND = len(HANDS.size)
#: [hand, rank]: the hand after drawing that rank.
AFTER = np.pad(np.where(HANDS.next == BUST, BUST_HAND, HANDS.next), [(0, 1), (0, 0)])
AFTER[BUST_HAND] = BUST_HAND
AFTER = AFTER.astype(np.uint16)
#: [rank, rank]: the hand of these two cards.
TWO_CARDS = AFTER[SINGLES]
#: [rank, rank]: what is seen of a dealer who shows both.
BOTH_SEEN = (TWO_CARDS[:, :, None] == sight(shows=2).hands).argmax(axis=2).astype(np.uint16)
STAKES, MOST_SEEN = len(EVERY_STAKE), len(OPENINGS)

#: Where a hand comes from, which limits what it may do.
UNSPLIT, SPLIT_HAND, SPLIT_ACE, ORIGINS = range(4)

#: The bets that are settled without play follow the endings of those that are played.
BLACKJACK, SURRENDERED, INSURED, ENDINGS = range(MOST_ENDINGS, MOST_ENDINGS + 4)


@record
class Table:
    chart: Strategy  # [stake, seen, hand]
    allowed: Strategy  # [origin, stake, hand]: HIT, DOUBLE and RESCUE, where they are legal
    doubled: Strategy  # [stake, hand]: the stake that a double makes
    most_hands: Ints  # [rank]
    added_stake: Small  # [rank]: on each hand that a split adds
    ending: Small  # [hand]: how it ends if it stands
    shows: int  # How many of the dealer's cards are face up.
    peeks: Small  # [upcard]: 1 if the hole card is dealt and looked at before any play
    dealer_start: Small  # [upcard, hole card]: what the dealer then holds
    dealer_after: Small  # [holding, rank]
    holdings: int  # How many of them this dealer has.
    #: The bet is so many chips, which makes every payout a whole number of them.
    chips: int
    pays: Ints  # [stake, ending, suiting, outcome]: the chips that are won
    suits: Floats  # [ending, suiting]: its chance
    needs_dealer: Small  # [ending]: 1 if the dealer's total changes what it wins
    stakes: int  # How many of them this game has.


def padded(values: NDArray[Any], *shape: int) -> NDArray[Any]:
    """With zeros after them, to this shape of the first axes."""
    more = [(0, size - has) for size, has in zip(shape, values.shape, strict=False)]
    return np.pad(values, more + [(0, 0)] * (values.ndim - len(more)))


def _every_ending(played: Settlement, rules: Rules, shoe: Shoe) -> tuple[Floats, Floats]:
    """The settlement's `pays` and `suits`, with the bets that are not played."""
    pays, suits = padded(played.pays, STAKES, ENDINGS), padded(played.suits, ENDINGS)
    for ending, bet in {
        BLACKJACK: settlement.natural(rules, shoe),
        SURRENDERED: settlement.surrender(rules),
        INSURED: settlement.INSURANCE,
    }.items():
        pays[:, ending] = np.broadcast_to(bet.usually, (OUTCOMES, SUITINGS)).T
        pays[:, ending, :, DEALER_NATURAL], suits[ending] = bet.against_a_natural, bet.suits
    return pays, suits


def by_upcard(strategy: Strategy) -> Strategy:
    """From [..., hand, seen] to [..., seen, hand], with a bust hand that wishes nothing."""
    return np.insert(strategy.swapaxes(-1, -2), BUST_HAND, 0, axis=-1).copy()


def table_for(rules: Rules, chart: Strategy) -> Table:
    shoe = Shoe.fresh(rules)
    played = settlement.settlement(rules, shoe)
    pays, suits = _every_ending(played, rules, shoe)
    chips = lcm(*(Fraction(paid).limit_denominator(1000).denominator for paid in np.unique(pays)))
    by_origin = limits(rules), limits(rules, TEN), limits(rules, ACE)
    held = holdings(rules.dealer)
    return Table(
        chart=padded(by_upcard(chart), STAKES, MOST_SEEN),
        allowed=np.array([padded(each.allowed, STAKES, len(AFTER)) for each in by_origin]),
        doubled=padded(by_origin[UNSPLIT].doubled, STAKES, len(AFTER)).astype(np.uint8),
        most_hands=np.array([most_hands(rules, rank) for rank in range(RANKS)]),
        added_stake=np.array([added_stake(rules, rank) for rank in range(RANKS)], np.uint16),
        ending=np.append(played.ending, BUSTED).astype(np.uint16),
        shows=rules.shows,
        peeks=(np.resize(peeked(rules), RANKS) & (rules.shows < 2)).astype(np.uint16),
        dealer_start=held.start.astype(np.uint16),
        dealer_after=padded(held.after, MOST_HOLDINGS).astype(np.uint16),
        holdings=len(held.after),
        chips=chips,
        pays=np.round(chips * pays).astype(np.int64),
        suits=suits,
        needs_dealer=np.ptp(pays[..., :DEALER_NATURAL], axis=3).any(axis=(0, 2)).astype(np.uint16),
        stakes=len(played.pays),
    )
