"""A count that a person can keep: small whole tags that follow a bet's effects of removal."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from oddsbook.core.arrays import Floats, Ints

#: [rank]: the count that most players keep already.
HI_LO = np.array([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1])

#: The smallest tags that follow the effects so well are taken.
_GOOD_ENOUGH = 0.93

#: A bet on one rank needs a tag as large as the number of the others, to balance them.
_LARGEST_TAG = 12


def correlation(tags: Ints, effects: Floats) -> Floats:
    """Of tags [..., rank] with effects that add up to nothing, as effects of removal do."""
    centred = tags - tags.mean(axis=-1, keepdims=True)
    size = np.linalg.norm(centred, axis=-1) * np.linalg.norm(effects)
    return np.asarray(centred @ effects / np.maximum(size, np.finfo(float).tiny))


def simple_tags(effects: Sequence[float]) -> Ints:
    """Balanced tags, one for each effect. Ranks with one effect get one tag.

    For each size of the largest tag, every way to round the scaled effects up or down is tried.
    """
    scaled = np.array(effects) / np.abs(effects).max()
    distinct, alike = np.unique(scaled.round(6), return_inverse=True)
    roundings = np.array(list(product((0, 1), repeat=len(distinct))))[:, alike]
    best, merit = np.zeros(len(scaled), np.int64), 0.0
    for largest in range(1, _LARGEST_TAG + 1):
        tags = np.floor(largest * distinct).astype(np.int64)[alike] + roundings
        tags = tags[(tags.sum(axis=1) == 0) & (np.abs(tags).max(axis=1) <= largest)]
        merits = correlation(tags, scaled)
        if merits.max(initial=0) > merit:
            best, merit = tags[merits.argmax()], merits.max()
        if merit >= _GOOD_ENOUGH:
            break
    return best
