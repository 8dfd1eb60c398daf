"""What a round is worth after each card: the yardstick by which that card's luck is measured.

These are an infinite shoe's values under the chart. Any others would leave the simulator's means
the same, and only noisier. They are whole numbers, so that their sums are the same everywhere.
"""

import numpy as np

from oddsbook.core.kernels import Floats
from oddsbook.core.records import Lanes, lanes, record
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, NATURAL, POINTS, RANKS, SINGLES
from oddsbook.subjects.blackjack.engine.shoe import DECK
from oddsbook.subjects.blackjack.engine.simulated.table import (
    AFTER,
    BLACKJACK,
    DEALER_AFTER,
    DEALER_BUST,
    DEALER_NATURAL,
    DEALER_START,
    INSURED,
    SPLIT_ACE,
    SPLIT_HAND,
    SURRENDERED,
    TWO_CARDS,
    UNSPLIT,
    Table,
)
from oddsbook.subjects.blackjack.engine.strategy import DOUBLE, HIT, SPLIT, SURRENDER

#: A bet is worth so many of the whole numbers that values are kept in.
BET = 2**12
#: In place of a hand's origin, for the card that it doubles for.
DOUBLED = SPLIT_ACE + 1
_EACH_RANK = np.arange(RANKS)
#: The hands of each hard total, from 21 down, so that a hit leads to those of an earlier list.
_BY_POINTS = [np.flatnonzero(points == HANDS.cards @ POINTS) for points in range(21, 0, -1)]
_LONGEST_DRAW = 12
_NUDGE = 1e-4


@record
class Worth:
    """The last axis is the rank of the next card. After a peek, there is known to be no natural."""

    upcard: Lanes  # [rank]
    first_card: Lanes  # [upcard, rank]
    second_card: Lanes  # [upcard, first card, rank]
    drawn: Lanes  # [origin or DOUBLED, upcard, hand, rank]: a hand of one card has been split
    hole_card: Lanes  # [ending, upcard, rank]
    dealer_card: Lanes  # [ending, holding, rank]
    #: [upcard, first card, second card], and one number: what it changes for a hand and for its
    #: insurance, if a peek finds a natural.
    peek: Lanes
    insurance: int
    #: [rank]: its mean over the undealt cards is about what they add to the value of a round.
    richness: Lanes


class _Analysis:
    """The values, in bets, where each rank always has the same chance."""

    def __init__(self, table: Table, chances: Floats) -> None:
        self.table, self.chances, self.pays = table, chances, table.pays / table.chips
        self.dealer = self.pays  # [ending, holding]
        for _ in range(_LONGEST_DRAW):
            drawn = self.dealer[:, DEALER_AFTER] @ chances
            self.dealer = np.where(table.dealer_draws, drawn, self.pays)
        #: [upcard, rank]: the hole cards that a peek rules out.
        self.barred = (DEALER_START == DEALER_NATURAL) & table.peek
        self.hole_card = self.dealer[:, DEALER_START] * ~self.barred
        self.settled = (self.hole_card @ chances / (~self.barred @ chances)).T  # [upcard, ending]
        self.stand = self.settled[:, table.ending]
        self.play = self._play()

    def _play(self) -> Floats:
        """[origin, upcard, hand]: what a hand gets by hitting, doubling or standing."""
        wishes = self.table.chart & self.table.allowed[:, None]
        play = np.tile(self.stand, (len(wishes), 1, 1))
        for hands in _BY_POINTS:
            hit = play[:, :, AFTER[hands]] @ self.chances
            double = 2 * self.stand[:, AFTER[hands]] @ self.chances
            wish = wishes[:, :, hands]
            taken = np.where(wish & HIT, hit, self.stand[:, hands])
            play[:, :, hands] = np.where(wish & DOUBLE, double, taken)
        return play

    def split_cards(self) -> Floats:
        """[upcard, split rank, rank]: a split hand's second card, as if resplits had no limit."""
        origins = np.where(_EACH_RANK == ACE, SPLIT_ACE, SPLIT_HAND)
        values: Floats = self.play[origins[:, None], :, TWO_CARDS].transpose(2, 0, 1)
        pair = values[:, _EACH_RANK, _EACH_RANK]
        endless = (values @ self.chances - self.chances * pair) / (1 - 2 * self.chances)
        again = (self.table.chart[:, TWO_CARDS.diagonal()] & SPLIT > 0) & (
            self.table.most_hands > 2
        )
        values[:, _EACH_RANK, _EACH_RANK] = np.where(again, 2 * endless, pair)
        return values

    def openings(self) -> tuple[Floats, Floats]:
        """[upcard, first card, second card]: the value before any peek, and what a peek changes."""
        wishes = self.table.chart[:, TWO_CARDS]
        split = 2 * (self.split_cards() @ self.chances)[:, :, None]
        played = np.where(wishes & SPLIT, split, self.play[UNSPLIT][:, TWO_CARDS])
        ending = np.where(wishes & SURRENDER, SURRENDERED, self.table.ending[TWO_CARDS])
        ending = np.where(TWO_CARDS == NATURAL, BLACKJACK, ending)
        ended = np.isin(ending, [BLACKJACK, SURRENDERED])
        value = np.where(ended, self.settled[_EACH_RANK[:, None, None], ending], played)
        change = self.pays[ending, DEALER_NATURAL] - value
        return value + change * (self.barred @ self.chances)[:, None, None], change

    def whole_round(self) -> float:
        return float(self.openings()[0] @ self.chances @ self.chances @ self.chances)


def _whole(values: Floats) -> Lanes:
    return lanes(BET * values)


def worth_at(table: Table) -> Worth:
    even = np.array(DECK) / sum(DECK)
    found = _Analysis(table, even)
    richer = [_Analysis(table, even + _NUDGE * (rank - even)) for rank in np.eye(RANKS)]
    gains = np.array([each.whole_round() for each in richer]) - found.whole_round()
    second_card, peek = found.openings()
    hit = found.play[:, :, AFTER]
    hit[SPLIT_HAND:, :, SINGLES] = found.split_cards()
    return Worth(
        upcard=_whole(second_card @ found.chances @ found.chances),
        first_card=_whole(second_card @ found.chances),
        second_card=_whole(second_card),
        drawn=_whole(np.array([*hit, 2 * found.stand[:, AFTER]])),
        hole_card=_whole(found.hole_card),
        dealer_card=_whole(found.dealer[:, DEALER_AFTER]),
        peek=_whole(peek),
        insurance=round(
            BET * (found.pays[INSURED, DEALER_NATURAL] - found.pays[INSURED, DEALER_BUST])
        ),
        richness=_whole(gains / _NUDGE),
    )
