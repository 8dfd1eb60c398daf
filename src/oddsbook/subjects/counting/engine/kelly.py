"""Betting a share of the bankroll, so that it grows the fastest."""

from math import log

import numpy as np
import scipy  # It loads scipy.optimize, which is slow, only for the job that uses it.

from oddsbook.core.arrays import Floats


def kelly_fraction(results: Floats, chances: Floats) -> float:
    """The share of the bankroll to bet that maximises the expected logarithm of the bankroll."""
    results, chances = results[chances > 0], chances[chances > 0]
    if results @ chances <= 0:
        return 0.0
    if results.min() >= 0:
        return 1.0
    most = (1 - 1e-12) / -results.min()
    return float(
        scipy.optimize.brentq(
            lambda f: chances @ (results / (1 + f * results)), 0, most, xtol=1e-14
        )
    )


def growth(gains: Floats, chances: Floats) -> tuple[float, float]:
    """The mean log growth a round, and the chance that the bankroll is ever halved.

    A round adds each share of the bankroll in `gains` with its chance. The chance of halving is
    2^-t, where t solves E[(bankroll's factor)^-t] = 1.
    """
    logs, chances = np.log1p(gains[chances > 0]), chances[chances > 0]
    mean = float(chances @ logs)
    if mean <= 0 or logs.min() >= 0:
        return mean, 0.0
    most = (1 - log(chances[logs.argmin()])) / -logs.min()
    exponent = scipy.optimize.brentq(lambda t: chances @ np.expm1(-t * logs), 1e-3, most)
    return mean, float(0.5**exponent)
