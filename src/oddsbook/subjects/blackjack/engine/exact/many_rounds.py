"""A flat bettor's total after many independent rounds, by convolution."""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.subjects.blackjack.engine.exact.round_results import RoundResults

#: The share of totals below the low end of a range, and above its high end.
_TAIL = 0.05


class Totals(NamedTuple):
    total: Floats
    p: Floats

    def quantile(self, share: float) -> float:
        return float(self.total[np.searchsorted(np.cumsum(self.p), share)])


def after_rounds(chances: Mapping[float, float], rounds: int) -> Totals:
    """The distribution of the sum, as a power of the round's Fourier transform.

    The transform wraps round a window so wide that under 1e-15 of the chance lies outside it.
    """
    results, p = np.array(list(chances)), np.array(list(chances.values()))
    steps = lcm(*(Fraction(result).limit_denominator(1000).denominator for result in chances))
    mean = float(results @ p)
    reach = 10 * sqrt(rounds * float((results - mean) ** 2 @ p)) + 10 * np.abs(results).max()
    size = 2 ** int(np.ceil(np.log2(2 * reach * steps)))
    one = np.bincount(np.round(results * steps).astype(np.int64) % size, p, size)
    wrapped = np.fft.irfft(np.fft.rfft(one) ** rounds, size)
    places = round(rounds * mean * steps) + np.arange(-size // 2, size // 2)
    return Totals(places / steps, np.maximum(wrapped[places % size], 0))


class Horizon(NamedTuple):
    """Where a flat bettor stands after so many rounds, and what the normal approximation says."""

    rounds: int
    mean: float
    sd: float
    p_ahead: float
    p_ahead_normal: float
    low: float
    low_normal: float
    high: float
    high_normal: float


def horizon(results: RoundResults, rounds: int) -> Horizon:
    totals = after_rounds(results.chances, rounds)
    normal = NormalDist(rounds * results.mean, sqrt(rounds) * results.sd)
    return Horizon(
        rounds=rounds,
        mean=normal.mean,
        sd=normal.stdev,
        p_ahead=min(totals.p[totals.total > 0].sum(), 1.0),
        p_ahead_normal=1 - normal.cdf(0),
        low=totals.quantile(_TAIL),
        low_normal=normal.inv_cdf(_TAIL),
        high=totals.quantile(1 - _TAIL),
        high_normal=normal.inv_cdf(1 - _TAIL),
    )
