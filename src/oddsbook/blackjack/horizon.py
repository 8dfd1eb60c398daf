"""A flat bettor's total after many independent rounds, by convolution."""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm, sqrt
from typing import NamedTuple

import numpy as np

from oddsbook.kernels import Floats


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
