"""Everything that depends only on the shoe and the dealer: the heavy part of the analysis.

A hidden hole card is dealt last. The order of unseen cards does not matter, so this changes no
chance, and it leaves every chance linear in the shoe, which the splits need.
"""

from functools import cache
from typing import NamedTuple, Self

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.hands import BUST
from oddsbook.core.kernels import inline
from oddsbook.subjects.blackjack.engine.dealer import DEALER_NATURAL, OUTCOMES
from oddsbook.subjects.blackjack.engine.exact.dealer_outcomes import fill_outcomes, reciprocal
from oddsbook.subjects.blackjack.engine.hands import EMPTY, HANDS, RANKS
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.sight import sight
from oddsbook.subjects.blackjack.rules.house import MOST_SPLIT_HANDS, Dealer, Rules

#: A split hand is valued with up to this many more cards of its rank out of the shoe.
MOST_EXTRA = 2 * MOST_SPLIT_HANDS - 3
#: [hand]: the set of each hand's own cards.
OWN_SETS = np.arange(len(HANDS.size))


class Odds(NamedTuple):
    """Chances for each set of cards that the player may have removed. Set n is hand n."""

    left: Floats  # [set, rank]: the cards left, the dealer's still among them
    shown: Floats  # [rank, seen]: what the dealer's cards take from those
    per_card: Floats  # [set]: one over the cards left without the dealer's
    dealer: Floats  # [seen, set, outcome]


@cache
def removal_sets() -> tuple[Ints, Ints]:
    """The sets as [set, rank], and [rank, extra, hand]: the set of a hand and extra such cards."""
    sets = {cards: number for number, cards in enumerate(map(tuple, HANDS.cards.tolist()))}
    index = np.full((RANKS, MOST_EXTRA + 1, len(sets)), -1)
    for rank in range(RANKS):
        holders = np.flatnonzero(HANDS.cards[:, rank])
        for extra in range(MOST_EXTRA + 1):
            removed = HANDS.cards[holders] + extra * (np.arange(RANKS) == rank)
            index[rank, extra, holders] = [
                sets.setdefault(cards, len(sets)) for cards in map(tuple, removed.tolist())
            ]
    return np.array(list(sets)), index


@inline
def draw_chance(odds: Odds, removed: int, rank: int, seen: int) -> float:
    """The chance that the next card is of `rank`, with set `removed` and the dealer's cards out."""
    chance: float = (odds.left[removed, rank] - odds.shown[rank, seen]) * odds.per_card[removed]
    return chance


def _deal_chances(shoe: Shoe, shows: int) -> Floats:
    """The chance that the first cards dealt are each hand, and the next ones each `seen`."""
    left = shoe.left(HANDS.cards)
    draw = left * reciprocal(left.sum(axis=1))[:, None]
    dealt = (np.arange(len(left)) == EMPTY).astype(np.float64)
    for size in range(HANDS.size.max()):
        hands, ranks = np.nonzero((HANDS.size == size)[:, None] & (HANDS.next != BUST))
        np.add.at(dealt, HANDS.next[hands, ranks], dealt[hands] * draw[hands, ranks])
    chances = dealt[:, None] * (draw if shows else 1)
    if shows == 2:
        then = left[:, None] - shoe.depletion * np.eye(RANKS)  # [hand, first, second]
        in_order = chances[:, :, None] * then * reciprocal(then.sum(axis=2))[:, :, None]
        pairs = HANDS.next[HANDS.next[EMPTY]][:, :, None] == sight(shows).hands
        chances = np.tensordot(in_order, pairs)
    positive: Floats = np.abs(chances)  # A hand that cannot be dealt may give -0.0.
    return positive


class Deal:
    """A shoe and a dealer: the unit of work, shared by every rule set that is played with them.

    The dealer's outcomes are there for each hand's own set. A split asks for those that it reaches.
    """

    def __init__(self, shoe: Shoe, dealer: Dealer) -> None:
        self.shoe, self.dealer, self.sight = shoe, dealer, sight(dealer.shows)
        left, shown = shoe.left(removal_sets()[0]), shoe.depletion * HANDS.cards[self.sight.hands]
        self.odds = Odds(
            left=left,
            shown=shown.T.astype(np.float64, order="C"),
            per_card=reciprocal(left.sum(axis=1) - shown[0].sum()),
            dealer=np.zeros((len(shown), len(left), OUTCOMES)),
        )
        #: How hands have come out, by how they were played.
        self.played: dict[object, Floats] = {}
        self._known = np.zeros((len(shown), len(left)), np.bool_)
        self.need(OWN_SETS, np.arange(len(shown))[:, None])
        #: [hand, seen]: the chance of being dealt these, and then of a dealer natural.
        self.chances = _deal_chances(shoe, dealer.shows)
        self.natural = self.odds.dealer[:, OWN_SETS, DEALER_NATURAL].T

    @classmethod
    def fresh(cls, rules: Rules) -> Self:
        return cls(Shoe.fresh(rules), rules.dealer)

    def need(self, sets: Ints, seen: Ints) -> None:
        """Work out the dealer's outcomes for each of the `sets`, with what is `seen` beside it."""
        sets, seen = np.broadcast_arrays(sets, seen)
        unknown = ~self._known[seen, sets]
        sets, seen = sets[unknown], seen[unknown]
        left, depletion = self.odds.left, self.shoe.depletion
        for each in np.flatnonzero(np.bincount(seen)):
            new, shown = sets[seen == each], int(self.sight.hands[each])
            fill_outcomes(self.odds.dealer[each], new, left, depletion, self.dealer, shown)
        self._known[seen, sets] = True
