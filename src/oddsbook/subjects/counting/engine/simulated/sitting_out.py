"""A player who comes in when the count reaches one threshold, and sits out below another.

After a shuffle the player is out, unless a fresh shoe's count is high enough. The cards fall as if
someone else took the seat meanwhile, and played it the same way.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.estimates import Estimate, pulls
from oddsbook.core.kernels import at, kernel, lean_kernel
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.simulated.runs import Dealt
from oddsbook.subjects.counting.engine.exact.depths import thresholds
from oddsbook.subjects.counting.engine.simulated.tally import counts_before, zones_of
from oddsbook.subjects.counting.engine.trip import Entry, Shares

BATCHES = 20


@kernel
def seated(dealt: Dealt, counts: Ints, enter: int, leave: int) -> Bools:
    """Whether the player is in each round."""
    found, playing = np.empty(len(counts), np.bool_), False
    for played, count in enumerate(counts):
        playing = count >= enter or (playing and count >= leave and dealt.start[played] > 0)
        found[played] = playing
    return found


@lean_kernel
def _add(rounds: Floats, peaks: Ints, zones: Ints, dealt: Dealt, rows: Ints, levels: Ints) -> None:
    """`rounds` is [zone, row, floor, peak]. A count's level is how many thresholds it reaches, and
    `peaks` [floor] the highest level since the shuffle, or since it was last below that floor."""
    for played, row in enumerate(rows):
        zone, level = at(zones[dealt.start[played]]), levels[at(row)]
        if dealt.start[played] == 0:
            peaks[:] = 0
        for floor in range(len(peaks)):
            peaks[floor] = max(peaks[floor], level) * (level >= floor)
            rounds[zone, at(row), floor, at(peaks[floor])] += 1


class EntryTally:
    """One pass over the rounds serves every pair of thresholds, and every cut card."""

    def __init__(self, count: Count, cuts: Sequence[int], steps: Ints) -> None:
        """The lowest and highest of the `steps` take in the counts beyond them."""
        self._count, self._zones = count, zones_of(cuts, count.size)
        self.counts = np.arange(steps.min(), steps.max() + 1)
        self._thresholds = thresholds(count)
        self._levels = np.searchsorted(self._thresholds, self.counts, side="right")
        self._peaks = np.zeros(len(self._thresholds) + 1, np.int64)
        self._rounds = np.zeros((BATCHES, len(cuts), len(self.counts), *[len(self._peaks)] * 2))

    def add(self, batch: int, dealt: Dealt) -> None:
        counts = counts_before(self._count, dealt)
        rows = np.clip(counts - self.counts[0], 0, len(self.counts) - 1)
        _add(self._rounds[batch], self._peaks, self._zones, dealt, rows, self._levels)

    def shares(self, cut: int, steps: Ints) -> dict[Entry, Shares]:
        """At these `steps`, for each pair of thresholds that has any between them."""
        by_step = np.searchsorted(steps[1:], self.counts, side="right")
        rounds = np.zeros((len(steps), *self._rounds.shape[3:], BATCHES))
        np.add.at(rounds, by_step, np.moveaxis(self._rounds[:, : cut + 1].sum(axis=1), 0, -1))
        reached = np.cumsum(rounds[:, :, ::-1], axis=2)[:, :, ::-1]  # [step, floor, peak, batch]
        dealt = reached[:, :, :1] + 1e-9  # A short run may lack a rare count.
        shares = reached.sum(axis=-1) / dealt.sum(axis=-1)
        errors = np.linalg.norm(pulls(reached, dealt), axis=-1)
        found: dict[Entry, Shares] = defaultdict(dict)
        floors, levels = [None, *self._thresholds.tolist()], self._levels[steps - self.counts[0]]
        for floor, peak in combinations(range(len(floors)), 2):
            for step in np.flatnonzero((floor <= levels) & (levels < peak)):
                share = Estimate(shares[step, floor, peak], errors[step, floor, peak])
                found[Entry(floors[peak], floors[floor])][int(steps[step])] = share
        return found
