"""Every hand that a pack can deal without passing 21, and where each further card leads."""

from functools import lru_cache

import numpy as np

from oddsbook.subjects.oczko.engine.game import ACE, PICTURES, PICTURES_TO_WIN, TARGET, Pack

#: The banker's chances take memory for every pair of hands.
MOST_HANDS = 5000


def list_hands(pack: Pack) -> list[tuple[int, ...]]:
    """How many of each card a hand has. Two aces are listed whatever they come to."""
    totals: dict[tuple[int, ...], int] = {(): 0}
    for points in pack.points:
        totals = {
            (*held, count): total + count * points
            for held, total in totals.items()
            for count in range(min(pack.copies, (TARGET - total) // points) + 1)
        }
        if len(totals) > MOST_HANDS:
            raise ValueError(f"this pack deals over {MOST_HANDS} hands: give it fewer low cards")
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
        drawn = (held[:, None] + np.eye(len(pack.cards), dtype=int)).tolist()
        self.after = np.array([[self.index.get(tuple(h), self.bust) for h in row] for row in drawn])
        #: [hand]: the chance that the next card takes it over 21.
        self.p_bust = np.minimum((self.p_next * (self.after == self.bust)).sum(axis=1), 1)
        starts = np.searchsorted(self.sizes, range(self.sizes[-1] + 2))
        #: The hands of no cards, of one card, and so on.
        self.by_size = list(map(slice, starts, starts[1:]))

    def cards_of(self, hand: int) -> list[str]:
        return list(map(str, np.repeat(self.pack.cards, self.held[hand])))


hands_of = lru_cache(maxsize=4)(Hands)
