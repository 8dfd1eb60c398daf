"""The count and the next card, with half the shoe dealt."""

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.subjects.blackjack.engine.count import TRUE_SCALE, Count
from oddsbook.subjects.blackjack.engine.hands import RANKS


def _with(ways: Floats, tags: Ints) -> Floats:
    """The `ways` [cards dealt, running count], once the shoe has cards with these tags too."""
    ways = ways.copy()
    for tag in tags:
        ways[1:] += np.roll(ways[:-1], tag, axis=1)
    return ways


def half_dealt(count: Count) -> dict[int, tuple[float, Floats]]:
    """For each count with half the shoe dealt: its chance, and that of each rank coming next.

    Exact: the ways to deal each number of cards with each running count, built up rank by rank.
    """
    cards, dealt = count.fresh[:RANKS].astype(np.int64), count.size // 2
    tags = count.tags[:RANKS]
    most = int(max(cards @ np.maximum(tags, 0), cards @ np.maximum(-tags, 0)))  # Half points.

    # The next card is of a rank if the half that is dealt comes from the shoe without that card.
    distinct, kinds = np.unique(tags, return_inverse=True)
    empty = np.zeros((dealt + 1, 2 * most + 1))
    empty[0, most] = 1
    short_of_each = _with(empty, np.repeat(distinct, np.bincount(kinds, cards).astype(int) - 1))
    without = np.array([_with(short_of_each, distinct[distinct != tag])[dealt] for tag in distinct])
    joint = without[kinds] * cards[:, None]
    joint /= joint.sum()
    halves = np.arange(-most, most + 1) + count.start
    counts = np.floor(halves * TRUE_SCALE / (count.size - dealt) if count.balanced else halves / 2)
    by_count = {int(value): joint[:, counts == value].sum(axis=1) for value in np.unique(counts)}
    return {value: (p.sum(), p / p.sum()) for value, p in by_count.items() if p.sum() > 1e-9}
