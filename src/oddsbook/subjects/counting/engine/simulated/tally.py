"""The rounds of a run, added up by the count that their bets went by."""

from collections.abc import Sequence

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.kernels import at, kernel, lean_kernel
from oddsbook.core.lanes import dot, vectorised
from oddsbook.subjects.blackjack.engine.count import TRUE_SCALE, Count, count_at
from oddsbook.subjects.blackjack.engine.simulated.runs import Dealt

#: What is summed over rounds: their number, their results less their luck, and their squares.
SUMS = ("rounds", "won", "squares")


@vectorised
@kernel
def counts_before(count: Count, dealt: Dealt) -> Ints:
    """The count that a bet goes by: the one before each round's first card."""
    counts = np.empty(len(dealt.start), np.int64)
    for played in range(len(counts)):
        counts[played] = dot(dealt.left[played], count.tags)
    for played in range(len(counts)):  # In a loop of their own, the divisions vectorise.
        counts[played] = count_at(count, counts[played], count.size - dealt.start[played])
    return counts


def zones_of(cuts: Sequence[int], size: int) -> Ints:
    """[cards dealt]: the first of the rising `cuts` that a round which starts there comes before.

    So one deal serves every cut card up to its own. Rounds beyond them all have one more zone.
    """
    return np.searchsorted(cuts, np.arange(size), side="right")


@lean_kernel
def _add(sums: Floats, seen: Ints, zones: Ints, rows: Ints, dealt: Dealt, results: Floats) -> None:
    for played, row in enumerate(rows):
        zone, result = at(zones[dealt.start[played]]), dealt.result[played]
        seen[zone, at(row), result] += 1
        sums[zone, at(row), 0] += 1
        sums[zone, at(row), 1] += results[result] - dealt.luck[played]
        sums[zone, at(row), 2] += results[result] ** 2


class CountTally:
    def __init__(self, count: Count, cuts: Sequence[int], results: Floats) -> None:
        self.count, self.results, self._zones = count, results, zones_of(cuts, count.size)
        most = int(np.abs(count.tags).max())
        if count.balanced:
            reach = round(most * TRUE_SCALE)
        else:
            reach = (most * count.size + abs(count.imbalance)) // 2
        self._lowest = -reach - 1
        self._sums = np.zeros((len(cuts) + 1, 2 * reach + 3, len(SUMS)))
        self._seen = np.zeros((len(cuts) + 1, 2 * reach + 3, len(results)), np.int64)
        self._places: list[Ints] = []
        self._batches: list[Floats] = []

    def add(self, dealt: Dealt) -> None:
        rows = counts_before(self.count, dealt) - self._lowest
        _add(self._sums, self._seen, self._zones, rows, dealt, self.results)

    def end_batch(self, batch: int) -> None:
        sums = np.cumsum(self._sums[:-1], axis=0)
        cut, row = np.nonzero(sums[:, :, 0])
        self._places.append(np.array([np.full_like(cut, batch), cut, row + self._lowest]))
        self._batches.append(sums[cut, row].T)
        self._sums[:] = 0

    def by_batch(self) -> tuple[Ints, Floats]:
        """Each batch, cut card and count that has any rounds, and their `SUMS`."""
        return np.hstack(self._places), np.hstack(self._batches)

    def by_result(self) -> tuple[Ints, Ints]:
        """Each cut card, count and real result that has any rounds, and how many."""
        seen = np.cumsum(self._seen[:-1], axis=0)
        cut, row, result = np.nonzero(seen)
        return np.array([cut, row + self._lowest, result]), seen[cut, row, result]
