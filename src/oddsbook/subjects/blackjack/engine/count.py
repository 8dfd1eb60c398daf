"""How the tags of the cards seen become the count that a player goes by."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oddsbook.core.kernels import inline
from oddsbook.core.lanes import Lanes, lanes
from oddsbook.subjects.blackjack.engine.shoe import DECK, DECK_SIZE, DECKS
from oddsbook.subjects.blackjack.rules.house import Deck

#: From a running count in half points, per card left, to the true count.
TRUE_SCALE = DECK_SIZE / 2


class Count(NamedTuple):
    """A system in one shoe. Tags are in half points, so that they add up exactly.

    A balanced system goes by the true count: the running count over the exact decks left, floored.
    An unbalanced one goes by the running count, floored, from a start that makes it end the shoe on
    one deck's imbalance. For KO that start is the usual 4 - 4 x decks.

    A Spanish shoe is counted as a standard one whose ten-spots have been dealt already. So Hi-Lo
    starts at -4 x decks there, and a true count still goes by decks of 52 cards.
    """

    tags: Lanes  # [rank]
    #: The count of one deck, and so where the running count ends the shoe.
    imbalance: int
    size: int
    fresh: Lanes  # [rank]: the shoe's cards

    @classmethod
    def of(cls, system: Sequence[float], decks: float, deck: Deck = Deck.STANDARD) -> "Count":
        tags, fresh = lanes(2 * np.array(system)), lanes(decks * np.array(DECKS[deck]))
        return cls(tags, int(tags @ lanes(DECK)), int(fresh.sum()), fresh)

    @property
    def balanced(self) -> bool:
        return self.imbalance == 0

    @property
    def start(self) -> int:
        """The running count of a fresh shoe."""
        return self.imbalance - int(self.tags.astype(np.int64) @ self.fresh)


@inline
def count_at(count: Count, tags: int, unseen: int) -> int:
    """The count to go by, while so many cards are `unseen` and their `tags` add up to this."""
    cards = unseen if count.imbalance == 0 else DECK_SIZE
    return int(np.floor((count.imbalance - tags) * TRUE_SCALE / cards))
