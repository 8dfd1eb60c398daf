"""Every hand that a pack can deal without passing 21, and where each further card leads."""

from functools import lru_cache

import numpy as np

from oddsbook.core.hands import BUST, TARGET, Hand, after_a_draw, hands_of
from oddsbook.subjects.oczko.engine.game import ACE, PICTURES, PICTURES_TO_WIN, Pack


def list_hands(pack: Pack) -> list[Hand]:
    """How many of each card a hand has. Two aces are listed whatever they come to."""
    totals = hands_of(pack.points, pack.copies)
    if ACE in pack.cards and pack.copies > 1:
        totals.setdefault(tuple(2 * (card == ACE) for card in pack.cards), TARGET + 1)
    return sorted(totals, key=sum)


class Hands:
    """Hands are in order of size, from the empty one, so a draw always leads to a higher index."""

    def __init__(self, pack: Pack) -> None:
        listed = list_hands(pack)
        self.pack, self.index = pack, {held: at for at, held in enumerate(listed)}
        #: The index that stands for every hand over 21, after all the others.
        self.bust = len(listed)
        #: [hand, card]
        self.held = held = np.array(listed)
        #: [hand]
        self.sizes, self.totals = held.sum(axis=1), held @ np.array(pack.points)
        aces, pictures = (held @ np.isin(pack.cards, cards) for cards in (ACE, PICTURES))
        self.two_aces = (self.sizes == 2) & (aces == 2)
        self.five_pictures = (self.sizes == PICTURES_TO_WIN) & (pictures == PICTURES_TO_WIN)
        #: [hand, card]: the chance that the card comes next, and the hand that it makes.
        self.p_next = (pack.copies - held) / (pack.size - self.sizes)[:, None]
        after = after_a_draw(listed)
        self.after = np.where(after == BUST, self.bust, after)
        #: [hand]: the chance that the next card takes it over 21.
        self.p_bust = np.minimum((self.p_next * (self.after == self.bust)).sum(axis=1), 1)
        starts = np.searchsorted(self.sizes, range(self.sizes[-1] + 2))
        #: The hands of no cards, of one card, and so on.
        self.by_size = list(map(slice, starts, starts[1:]))

    def cards_of(self, hand: int) -> list[str]:
        return list(map(str, np.repeat(self.pack.cards, self.held[hand])))


hands_in = lru_cache(maxsize=4)(Hands)
