"""What a count says of the cards that are left, for a system of any strength, balanced or not.

Shoes are told apart by their richness: the true count of the system's tags less their mean, on the
scale of a system that tags ten ranks in thirteen with one point.
"""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.subjects.blackjack.engine.count import TRUE_SCALE, Count
from oddsbook.subjects.blackjack.engine.hands import RANKS
from oddsbook.subjects.blackjack.engine.shoe import DECK_SIZE
from oddsbook.subjects.counting.engine.exact.half_dealt import half_dealt

#: Richer and poorer shoes are rare, and are not told apart.
RICHEST = 11
DEGREE = 3
#: The shares of a shoe that are dealt, over which a running count's meaning is averaged.
_DEPTHS = np.linspace(0.025, 0.725, 15)[:, None]
_RAREST = 1e-4

#: The share of a shoe that has been dealt before an average round.
_USUAL_DEPTH = 1 / 3
#: A player comes and goes at counts of about this richness, of which so many are told apart.
_USUAL_RICHNESS, _MOST_THRESHOLDS = np.array([-4, 5]), 15


def _centred(count: Count) -> Floats:
    return count.tags[:RANKS].astype(np.float64) - (count.imbalance - count.start) / count.size


def _variance(count: Count) -> float:
    """Of a card's tag."""
    return float(count.fresh[:RANKS] @ _centred(count) ** 2 / count.size)


def fresh_true_count(count: Count) -> float:
    """A balanced system's, before any card is dealt. It is 0 unless the decks are Spanish."""
    return count.start * TRUE_SCALE / count.size


def _strength(count: Count) -> float:
    """The true count that goes with a richness of one."""
    return float(np.sqrt(DECK_SIZE * _variance(count) / 160))


def enriching(count: Count) -> Floats:
    """[rank]: what a card that is dealt adds to the richness, times the cards that are left."""
    return _centred(count) * TRUE_SCALE / _strength(count)


class Counts(NamedTuple):
    """The counts that are told apart. An index is one of them, but not the lowest."""

    counts: Ints
    chance: Floats  # [count]
    powers: Floats  # [count, power up to DEGREE]: the mean of the richness to that power


def _powers(richness: Floats) -> Floats:
    return richness[..., None] ** np.arange(DEGREE + 1.0)


def usual_powers(count: Count) -> Floats:
    """[power]: the mean of the richness to that power, over all the rounds of a shoe."""
    dealt = _USUAL_DEPTH / (1 - _USUAL_DEPTH)
    sd = np.sqrt(_variance(count) * dealt / count.size) * TRUE_SCALE / _strength(count)
    powers: Floats = _powers(np.array([-sd, sd])).mean(axis=0)
    return powers


def _true_counts(count: Count) -> Counts:
    """With half the shoe dealt."""
    most, fresh = round(RICHEST * _strength(count)), fresh_true_count(count)
    counts, chance = round(fresh) + np.arange(-most, most), np.zeros(2 * most)
    for true_count, (p, _) in half_dealt(count).items():
        chance[np.clip(true_count - counts[0], 0, 2 * most - 1)] += p
    chance = np.convolve(chance, [0.25, 0.5, 0.25], "same")  # Half a deck gives only even counts.
    return Counts(counts, chance, _powers((counts + 0.5 - fresh) / _strength(count)))


def _running_counts(count: Count) -> Counts:
    """One running count is a richer shoe at one depth than at another. Each is taken as normal."""
    usual = count.start + (count.imbalance - count.start) * _DEPTHS
    sd = np.sqrt(_variance(count) * count.size * _DEPTHS * (1 - _DEPTHS))
    counts = np.arange((usual - 4 * sd).min() // 2, (usual + 4 * sd).max() // 2, dtype=np.int64)
    above = 2 * counts + 0.5 * (count.tags % 2).any() - usual  # [depth, count], in half points
    joint = np.exp(-((above / sd) ** 2) / 2) / sd
    joint /= joint.sum()
    richness = above * TRUE_SCALE / (count.size * (1 - _DEPTHS)) / _strength(count)
    powers = _powers(np.clip(richness, -RICHEST, RICHEST))
    chance = joint.sum(axis=0)
    seen = chance >= _RAREST
    sums = np.einsum("dc,dcp->cp", joint, powers)
    return Counts(counts[seen], chance[seen], sums[seen] / chance[seen, None])


def counts_of(count: Count) -> Counts:
    return _true_counts(count) if count.balanced else _running_counts(count)


def thresholds(count: Count) -> Ints:
    """The counts at which a player might take a seat or leave it, evenly spaced."""
    ends = _USUAL_RICHNESS * _strength(count)
    if count.balanced:
        ends = ends + fresh_true_count(count)
    else:  # With half the shoe dealt.
        ends = ends * count.size / DECK_SIZE / 2 + (count.start + count.imbalance) / 4
    # A power of two keeps the counts that KO's players go by, such as -4 and +4.
    step = 1 << int((ends[1] - ends[0]) / (_MOST_THRESHOLDS - 1)).bit_length()
    low, high = np.round(ends / step).astype(np.int64)
    return step * np.arange(low, high + 1)
