"""What a round is worth after each card: the yardstick by which that card's luck is measured.

These are an infinite shoe's values under the chart. Any others would leave the simulator's means
the same, and only noisier. They are whole numbers, so that their sums are the same everywhere.
"""

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.lanes import Lanes, lanes
from oddsbook.core.records import record
from oddsbook.subjects.blackjack.engine.dealer import DEALER_BUST, DEALER_NATURAL, OUTCOMES
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, NATURAL, POINTS, RANKS, SINGLES
from oddsbook.subjects.blackjack.engine.settlement import RESCUED
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.simulated.holdings import MOST_HOLDINGS
from oddsbook.subjects.blackjack.engine.simulated.table import (
    AFTER,
    BLACKJACK,
    BOTH_SEEN,
    BUST_HAND,
    ENDINGS,
    INSURED,
    MOST_SEEN,
    ORIGINS,
    SPLIT_ACE,
    SPLIT_HAND,
    STAKES,
    SURRENDERED,
    TWO_CARDS,
    UNSPLIT,
    Small,
    Table,
    padded,
)
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import DOUBLE, HIT, RESCUE, SPLIT, SURRENDER

#: A bet is worth so many of the whole numbers that values are kept in.
WHOLE_BET = 2**12
_EACH_RANK = np.arange(RANKS)
_LONGEST_DRAW = 12
_NUDGE = 1e-4


def _kinds() -> tuple[Small, Ints]:
    """Hands that play alike in an infinite shoe are of one kind. The last is the bust hand's."""
    by_its_cards = (HANDS.size <= 2) | (HANDS.size == 3) & (HANDS.total == 21)
    traits = (
        HANDS.total,
        HANDS.soft,
        np.minimum(HANDS.size, 10),
        by_its_cards.cumsum() * by_its_cards,
    )
    _, examples, kinds = np.unique(traits, axis=1, return_index=True, return_inverse=True)
    return np.append(kinds, len(examples)).astype(np.uint16), np.append(examples, BUST_HAND)


#: [hand], and [kind]: a hand of it.
KIND, _EXAMPLES = _kinds()
_AFTER, _OPENING = KIND[AFTER[_EXAMPLES]], KIND[TWO_CARDS]
#: The kinds of each hard total, from 21 down, so that a draw leads to those of an earlier list.
_BY_POINTS = [
    np.flatnonzero(points == HANDS.cards[_EXAMPLES[:-1]] @ POINTS) for points in range(21, 0, -1)
]
#: In `drawn`, a doubled stake is one way to draw. An undoubled one is a way for each origin.
_UNDOUBLED = 2


def _ways() -> Small:
    ways = np.tile(np.arange(STAKES), (ORIGINS, 1))
    ways[SPLIT_HAND:, :_UNDOUBLED] = STAKES + np.arange(2 * _UNDOUBLED).reshape(2, -1)
    return ways.astype(np.uint16)


#: [origin, stake]
WAY = _ways()


@record
class Worth:
    """The last axis is the rank of the next card. After a peek, there is known to be no natural."""

    upcard: Lanes  # [rank]
    second_up: Lanes  # [upcard, rank]: where both of the dealer's cards show
    first_card: Lanes  # [seen, rank]
    second_card: Lanes  # [seen, first card, rank]
    drawn: Lanes  # [way, seen, kind of hand, rank]: a hand of one card has been split
    hole_card: Lanes  # [stake, ending, upcard, rank]
    dealer_card: Lanes  # [stake, ending, holding, rank]
    #: [seen, first card, second card], and one number: what it changes for a hand and for its
    #: insurance, if a peek finds a natural.
    peek: Lanes
    insurance: int
    #: [rank]: its mean over the undealt cards is about what they add to the value of a round.
    richness: Lanes


class _Analysis:
    """The values, in bets, where each rank always has the same chance."""

    def __init__(self, table: Table, chances: Floats) -> None:
        self.table, self.chances = table, chances
        self.pays = (table.pays[: table.stakes] * table.suits[:, :, None]).sum(2) / table.chips
        start, self.after = table.dealer_start, table.dealer_after[: table.holdings]
        self.dealer = final = padded(self.pays.T, table.holdings).T  # [stake, ending, holding]
        for _ in range(_LONGEST_DRAW):
            drawn = self.dealer[:, :, self.after] @ chances
            self.dealer = np.where(np.arange(table.holdings) < OUTCOMES, final, drawn)
        #: [upcard, rank]: the hole cards that a peek rules out.
        barred = (start == DEALER_NATURAL) & (table.peeks > 0)[:, None]
        self.hole_card = self.dealer[:, :, start] * ~barred
        settled, self.found = self.hole_card @ chances / (~barred @ chances), barred @ chances
        if table.shows == 2:
            held = np.zeros(MOST_SEEN, np.int64)
            held[BOTH_SEEN] = start
            settled, self.found = self.dealer[:, :, held], 1.0 * (held == DEALER_NATURAL)
        elif table.shows == 0:
            self.found = self.found[None] @ chances
            settled = (self.hole_card @ chances @ chances)[:, :, None] / (1 - self.found)
        self.settled = settled.swapaxes(1, 2)  # [stake, seen, ending]
        self.chart = table.chart[: table.stakes, : len(self.found), _EXAMPLES]
        self.play = self._play()

    def _play(self) -> Floats:
        """[origin, stake, seen, kind]: what a hand gets by the chart, short of a split."""
        table, stakes = self.table, self.table.stakes
        wishes = self.chart & table.allowed[:, :stakes, None, _EXAMPLES]
        doubled = table.doubled[None, :stakes, None, _EXAMPLES]
        play = np.tile(self.settled[:, :, table.ending[_EXAMPLES]], (ORIGINS, 1, 1, 1))
        play = np.where(wishes & RESCUE, self.settled[:, :, RESCUED, None], play)
        for kinds in _BY_POINTS:
            hit, wish = play[..., _AFTER[kinds]] @ self.chances, wishes[..., kinds]
            double = np.take_along_axis(hit, doubled[..., kinds], axis=1)
            taken = np.where(wish & DOUBLE, double, np.where(wish & HIT, hit, play[..., kinds]))
            play[..., kinds] = np.where(wish & RESCUE, play[..., kinds], taken)
        return play

    def split_cards(self) -> tuple[Floats, Floats]:
        """[stake, seen, split rank, rank]: a split hand's second card, as if resplits had no limit.

        And [seen, split rank]: what each hand that a split adds is worth.
        """
        origins = np.where(_EACH_RANK == ACE, SPLIT_ACE, SPLIT_HAND)
        values = self.play[origins[:, None], :, :, _OPENING].transpose(2, 3, 0, 1)
        pair = values[..., _EACH_RANK, _EACH_RANK]
        again = (self.chart[BET][:, _OPENING.diagonal()] & SPLIT > 0) & (self.table.most_hands > 2)
        repeats = self.chances * again
        otherwise = values @ self.chances - repeats * pair
        added = otherwise[self.table.added_stake, :, _EACH_RANK].T / (1 - 2 * repeats)
        resplit = (otherwise + repeats * added) / (1 - repeats) + added
        values[..., _EACH_RANK, _EACH_RANK] = np.where(again, resplit, pair)
        return values, added

    def openings(self) -> tuple[Floats, Floats]:
        """[seen, first card, second card]: the value before any peek, and what a peek changes."""
        wishes, (cards, added) = self.chart[BET][:, _OPENING], self.split_cards()
        split = (cards[BET] @ self.chances + added)[:, :, None]
        played = np.where(wishes & SPLIT, split, self.play[UNSPLIT, BET][:, _OPENING])
        ending = np.where(wishes & SURRENDER, SURRENDERED, self.table.ending[TWO_CARDS])
        ending = np.where(TWO_CARDS == NATURAL, BLACKJACK, ending)
        unplayed = self.settled[BET, np.arange(len(ending))[:, None, None], ending]
        value = np.where(ending >= BLACKJACK, unplayed, played)
        change = self.pays[BET, ending, DEALER_NATURAL] - value
        return value + change * self.found[:, None, None], change

    def by_upcard(self) -> tuple[Floats, Floats]:
        """The value after the upcard, and [upcard, rank]: after a second card that shows."""
        by_seen = self.openings()[0] @ self.chances @ self.chances
        by_upcard = np.tile(np.resize(by_seen, RANKS)[:, None], RANKS)
        both = by_seen[BOTH_SEEN] if self.table.shows == 2 else by_upcard
        return both @ self.chances, both

    def whole_round(self) -> float:
        return float(self.by_upcard()[0] @ self.chances)

    def drawn(self) -> Floats:
        """[way, seen, kind of hand, rank]"""
        hit = self.play[..., _AFTER]
        hit[SPLIT_HAND:, :, :, KIND[SINGLES]] = self.split_cards()[0]
        ways = np.zeros((WAY.max() + 1, *hit.shape[2:]))
        ways[WAY[:, : self.table.stakes]] = hit
        return ways


def _whole(values: Floats, *shape: int) -> Lanes:
    """A value too large to keep is only a poorer yardstick."""
    most = np.iinfo(np.int16).max
    return padded(lanes(np.clip(WHOLE_BET * values, -most, most)), *shape)


def worth_at(table: Table, shoe: Shoe) -> Worth:
    even = np.array(shoe.counts) / sum(shoe.counts)
    found = _Analysis(table, even)
    richer = [_Analysis(table, even + _NUDGE * (rank - even)) for rank in np.eye(RANKS)]
    gains = np.array([each.whole_round() for each in richer]) - found.whole_round()
    (upcard, second_up), (second_card, peek) = found.by_upcard(), found.openings()
    insured, drawn = found.pays[BET, INSURED], found.drawn()
    return Worth(
        upcard=_whole(upcard),
        second_up=_whole(second_up),
        first_card=_whole(second_card @ found.chances, MOST_SEEN),
        second_card=_whole(second_card, MOST_SEEN),
        drawn=_whole(drawn, len(drawn), MOST_SEEN),
        hole_card=_whole(found.hole_card, STAKES),
        dealer_card=_whole(found.dealer[:, :, found.after], STAKES, ENDINGS, MOST_HOLDINGS),
        peek=_whole(peek, MOST_SEEN),
        insurance=round(WHOLE_BET * (insured[DEALER_NATURAL] - insured[DEALER_BUST])),
        richness=_whole(gains / _NUDGE),
    )
