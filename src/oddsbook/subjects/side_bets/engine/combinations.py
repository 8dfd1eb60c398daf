"""Which outcomes the cards make together. That is all that any pay table needs to know."""

from functools import cache, lru_cache

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.subjects.blackjack.rules.house import Soft17
from oddsbook.subjects.side_bets.engine.bet import Bet, Seen
from oddsbook.subjects.side_bets.engine.cards import RANK_CODES, Shoe
from oddsbook.subjects.side_bets.engine.dealer_hands import DealerHands
from oddsbook.subjects.side_bets.engine.first_cards import FirstCards

MOST_DECKS = 8

#: All the outcomes that one deal makes, best first. A deal that makes none has an empty one.
Combination = tuple[str, ...]
Chances = dict[Combination, float]


class Combinations:
    def __init__(self, bet: Bet, soft_17: Soft17) -> None:
        deals = DealerHands(bet, soft_17) if bet.seen is Seen.DEALER else FirstCards(bet)
        self._deals = deals
        made = [np.any([deals.meeting(each) for each in when], axis=0) for _, when in bet.outcomes]
        # A deal's outcomes, as the binary digits of one number, are quick to sort.
        as_numbers = 2 ** np.arange(len(made)) @ np.array(made)
        _, examples, self._kind = np.unique(as_numbers, return_index=True, return_inverse=True)
        self.kinds = [
            tuple(key for (key, _), makes in zip(bet.outcomes, made, strict=True) if makes[deal])
            for deal in examples
        ]
        self._sums, self.terms = cache(self._summed), lru_cache(maxsize=1)(self._terms)
        #: Those that some shoe can deal.
        self.possible = [kind for kind, p in self._sums(Shoe(MOST_DECKS), None).items() if p]

    def _summed(self, shoe: Shoe, removed: int | None) -> Chances:
        sums = np.bincount(self._kind, self._deals.chances(shoe, removed))
        return dict(zip(self.kinds, (sums / sums.sum()).tolist(), strict=True))

    def chances(self, shoe: Shoe, removed: int | None = None) -> Chances:
        """Off a full shoe, or one that lacks a card of the rank `removed`, averaged over suits."""
        sums = self._sums(shoe, removed)
        return {kind: sums[kind] for kind in self.possible}

    def _terms(self, shoe: Shoe) -> tuple[Ints, Floats]:
        """Each set of cards as [term, rank], and [term, kind]: what it adds to each chance."""
        deals, codes, chances = self._deals.terms(shoe)
        distinct, term = np.unique(codes, return_inverse=True)
        sums = np.zeros((len(distinct), len(self.kinds)))
        np.add.at(sums, (term, self._kind[deals]), chances)
        return distinct[:, None] // RANK_CODES % RANK_CODES[1], sums


#: Enough for one bet against each upcard, under each rule for a soft 17.
_combinations = lru_cache(maxsize=24)(Combinations)


def combinations(bet: Bet, soft_17: Soft17 = Soft17.STAND) -> Combinations:
    """Only a bet on the dealer's hand depends on `soft_17`."""
    return _combinations(bet, soft_17 if bet.seen is Seen.DEALER else Soft17.STAND)
