"""Counting at a table that was not simulated. Its twin is site/counting/scripts/any-table.js.

How often each count comes up depends on the decks, the cut card and the system, and hardly on the
other rules. So one *anchor* game is simulated for each number of decks, and its value at each count
is moved by the exact difference between the two games in the average shoe of that count.
"""

from collections.abc import Mapping

import numpy as np
from numpy.polynomial import polynomial

from oddsbook.core.arrays import Floats
from oddsbook.subjects.counting.engine.exact.depths import Counts
from oddsbook.subjects.counting.engine.trip import Part, Steps

#: A shift is a parabola in the count. A cubic would swing wide in the deep counts of one deck.
SHIFT_TERMS = 3


def shift_fit(counts: Counts) -> Floats:
    """[term, count]: from a difference at each count to its polynomial.

    Rare counts weigh more than their chance, because the large bets are made there.
    """
    weights = counts.chance**0.25
    powers = polynomial.polyvander(counts.counts.astype(np.float64), SHIFT_TERMS - 1)
    fit: Floats = np.linalg.pinv(powers * weights[:, None]) * weights
    return fit


def moved(anchor: Steps, shift: Floats, sd_ratio: float) -> Steps:
    """The errors are still those of the anchor's run."""
    gain = polynomial.polyval(anchor.counts, shift) * anchor.rounds.amount
    return anchor._replace(
        wins=anchor.wins._replace(amount=anchor.wins.amount + gain),
        squares=Part(*(sd_ratio**2 * each for each in anchor.squares)),
    )


def at_penetration(runs: Mapping[float, Steps], penetration: float) -> Steps:
    """On the straight line between the runs to either side of it."""
    low = max(each for each in runs if each <= penetration)
    high = min(each for each in runs if each >= penetration)
    share = (penetration - low) / (high - low) if high > low else 0.0
    counts = np.union1d(runs[low].counts, runs[high].counts)
    parts = np.zeros((3, 2, len(counts)))  # [part, amount or error, count]
    for (own, *each), weight in ((runs[low], 1 - share), (runs[high], share)):
        amounts, errors = np.array(each).swapaxes(0, 1)
        parts[:, 0, np.searchsorted(counts, own)] += weight * amounts
        parts[:, 1] += weight * np.pad(errors, [(0, 0), (0, 1)])[:, np.searchsorted(own, counts)]
    return Steps(counts, *(Part(*part) for part in parts))
