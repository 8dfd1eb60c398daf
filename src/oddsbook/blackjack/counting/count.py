"""The count that a bet goes by: the one from before the deal."""

from typing import NamedTuple

import numpy as np

from oddsbook.blackjack.counting.rulefile import System
from oddsbook.blackjack.shoe import DECK
from oddsbook.blackjack.simulate import Dealt
from oddsbook.kernels import Floats, Ints, at, kernel

DECK_SIZE = sum(DECK)
#: From a running count in half points, per card left, to the true count.
TRUE_SCALE = DECK_SIZE / 2


class Count(NamedTuple):
    """A system in one shoe. Tags are in half points, so that they add up exactly.

    A balanced system goes by the true count: the running count over the exact decks left, floored.
    An unbalanced one goes by the running count, floored, from a start that makes it end the shoe on
    one deck's imbalance. For KO that start is the usual 4 - 4 x decks.
    """

    tags: Ints
    balanced: bool
    start: int
    size: int

    @classmethod
    def of(cls, system: System, decks: float) -> "Count":
        tags = np.round(2 * np.array(system.tags)).astype(np.int64)
        start = round(2 * system.imbalance * (1 - decks))
        return cls(tags, system.imbalance == 0, start, round(decks * DECK_SIZE))


@kernel
def counts_before(count: Count, dealt: Dealt) -> Ints:
    """The count before each round's first card."""
    running = np.empty(len(dealt.cards) + 1, np.int32)
    total = running[0] = 0
    for place, card in enumerate(dealt.cards):
        total += count.tags[card]
        running[at(place + 1)] = total
    counts, place = np.empty(len(dealt.start), np.int64), 0
    for played, start in enumerate(dealt.start):
        counts[at(played)] = running[at(place)] - running[at(place - start)] + count.start
        place += dealt.used[at(played)]
    for played in range(len(counts)):  # In a loop of their own, the divisions vectorise.
        left = count.size - dealt.start[played] if count.balanced else DECK_SIZE
        counts[played] = np.floor(counts[played] * TRUE_SCALE / left)
    return counts


def half_dealt(count: Count) -> dict[int, tuple[float, Floats]]:
    """For each count with half the shoe dealt: its chance, and that of each rank coming next.

    Exact: the ways to deal each number of cards with each running count, built up rank by rank.
    """
    cards, dealt = np.array(DECK) * count.size // DECK_SIZE, count.size // 2
    most = int(np.abs(count.tags).max()) * dealt

    def ways(shoe: Ints) -> Floats:
        """In proportion: each card is dealt or not with an even chance."""
        table = np.zeros((dealt + 1, 2 * most + 1))
        table[0, most] = 1
        for tag in np.repeat(count.tags, shoe):
            table[1:] += np.roll(table[:-1], tag, axis=1)
            table /= 2
        found: Floats = table[dealt]
        return found

    # The next card is of a rank if the half that is dealt comes from the shoe without that card.
    _, firsts, kinds = np.unique(count.tags, return_index=True, return_inverse=True)
    without = np.array([ways(cards - (np.arange(len(cards)) == rank)) for rank in firsts])
    joint = without[kinds] * cards[:, None]
    joint /= joint.sum()
    halves = np.arange(-most, most + 1) + count.start
    counts = np.floor(halves * TRUE_SCALE / (count.size - dealt) if count.balanced else halves / 2)
    by_count = {int(value): joint[:, counts == value].sum(axis=1) for value in np.unique(counts)}
    return {value: (p.sum(), p / p.sum()) for value, p in by_count.items() if p.sum() > 1e-9}
