"""What to bet at each count, and what that wins and risks.

Its twin is site/counting/scripts/betting.js.
"""

from typing import Any, NamedTuple

import numpy as np
import scipy  # It loads its parts, which are slow, only for the job that uses them.

from oddsbook.core.arrays import Floats, Ints

#: A number, or its replicas.
Figure = Any
#: How far past a barrier a walk of equal steps lands, in steps. Most rounds win or lose one bet.
_OVERSHOOT = 0.5


def best_ramp(wins: Floats, squares: Floats, spread: int) -> Ints:
    """The rising whole bets from 1 to at most `spread` that have the best win per SD.

    At one unit, each count adds `wins` to a round's mean and `squares` to its mean square. The best
    bets are a multiple of the one over the other, rounded. So it is enough to try each multiple at
    which some bet changes.
    """
    worth = scipy.optimize.isotonic_regression(wins / squares, weights=squares).x
    multiples = np.outer(np.arange(1, spread) + 0.5 + 1e-9, 1 / worth[worth > 0]).ravel()
    ramps = np.clip(np.round(np.outer([0, *multiples], worth)), 1, spread).astype(np.int64)
    ramps = ramps[ramps[:, 0] == 1]
    best: Ints = ramps[np.argmax(ramps @ wins / np.sqrt(ramps**2 @ squares))]
    return best


class Outlook(NamedTuple):
    """A round's mean and variance, in units. Risks treat the bankroll as a diffusion."""

    win: Figure
    variance: Figure
    #: The SD of those rounds that make up the variance: the ones with the large bets.
    jump: float = 0.0

    @property
    def sd(self) -> Figure:
        return np.sqrt(self.variance)

    @property
    def score(self) -> Figure:
        """The win per 100 rounds from a bankroll of 10,000 with Kelly bets."""
        return 1e6 * np.maximum(self.win, 0) ** 2 / self.variance

    @property
    @np.errstate(divide="ignore")
    def n0(self) -> Figure:
        """The rounds after which the expected win is one standard deviation."""
        return 1e6 / self.score

    @np.errstate(divide="ignore")
    def bankroll(self, risk: float) -> Figure:
        """The one that has this risk of ever being lost."""
        return -np.log(risk) * self.variance / (2 * np.maximum(self.win, 0))

    def risk(self, bankroll: float) -> Figure:
        """The chance of ever losing the bankroll."""
        return np.exp(-2 * np.maximum(self.win, 0) * bankroll / self.variance)

    def risk_before(self, bankroll: float, goal: float) -> Figure:
        """The chance that a winning player loses the bankroll before it has grown to `goal`."""
        return (self.risk(bankroll) - self.risk(goal)) / (1 - self.risk(goal))

    def chance_below(self, bankroll: float, rounds: float, level: float = 0) -> Figure:
        """Of holding no more than `level` after so many rounds, for one who stops at ruin.

        At a level of 0 it is the risk of that trip. Real bets jump, and would land beyond ruin, so
        the diffusion's barrier lies that much lower (Siegmund's correction).
        """
        beyond = _OVERSHOOT * self.jump
        start, end = bankroll + beyond, level + beyond
        drift, sd = self.win * rounds, self.sd * np.sqrt(rounds)
        mirrored = scipy.special.log_ndtr((drift - start - end) / sd)
        recovered = np.exp(mirrored - 2 * self.win * start / self.variance)
        return scipy.special.ndtr((end - start - drift) / sd) + recovered
