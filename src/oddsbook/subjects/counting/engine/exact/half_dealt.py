"""The count and the next card, with half the shoe dealt."""

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.subjects.blackjack.engine.count import TRUE_SCALE, Count
from oddsbook.subjects.blackjack.engine.hands import RANKS
from oddsbook.subjects.blackjack.engine.shoe import DECK, DECK_SIZE


def half_dealt(count: Count) -> dict[int, tuple[float, Floats]]:
    """For each count with half the shoe dealt: its chance, and that of each rank coming next.

    Exact: the ways to deal each number of cards with each running count, built up rank by rank.
    """
    cards, dealt = np.array(DECK) * count.size // DECK_SIZE, count.size // 2
    tags = count.tags[:RANKS]
    most = int(max(cards @ np.maximum(tags, 0), cards @ np.maximum(-tags, 0)))  # Half points.

    def ways(shoe: Ints) -> Floats:
        table = np.zeros((dealt + 1, 2 * most + 1))
        table[0, most] = 1
        for tag in np.repeat(tags, shoe):
            table[1:] += np.roll(table[:-1], tag, axis=1)
        found: Floats = table[dealt]
        return found

    # The next card is of a rank if the half that is dealt comes from the shoe without that card.
    _, firsts, kinds = np.unique(tags, return_index=True, return_inverse=True)
    without = np.array([ways(cards - (np.arange(len(cards)) == rank)) for rank in firsts])
    joint = without[kinds] * cards[:, None]
    joint /= joint.sum()
    halves = np.arange(-most, most + 1) + count.start
    counts = np.floor(halves * TRUE_SCALE / (count.size - dealt) if count.balanced else halves / 2)
    by_count = {int(value): joint[:, counts == value].sum(axis=1) for value in np.unique(counts)}
    return {value: (p.sum(), p / p.sum()) for value, p in by_count.items() if p.sum() > 1e-9}
