"""What the rounds at each count won, and what follows from that, with standard errors.

Means have the luck taken out. Spreads, and so Kelly bets and risks, are of the real results.
"""

from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.estimates import Estimate, pulls, ratio, replicas, summed_up
from oddsbook.subjects.blackjack.rules.simulation import BATCHES
from oddsbook.subjects.counting.engine.betting import Outlook, best_ramp
from oddsbook.subjects.counting.engine.kelly import growth, kelly_fraction
from oddsbook.subjects.counting.engine.simulated.tally import CountTally
from oddsbook.subjects.counting.engine.trip import Part, Steps

#: Counts rarer than this are too noisy to fit or to bet by, and join the nearest that is not.
_RARE = 0.001
#: With fewer rounds than this, the scatter across batches can understate the error.
_FEW_ROUNDS = 100


class Sums(NamedTuple):
    """Each is [count, batch]."""

    rounds: Floats
    won: Floats
    squares: Floats


class AtCount(NamedTuple):
    frequency: Estimate
    ev: Estimate
    sd: Estimate


class Line(NamedTuple):
    """EV = ev0 + slope x count. A level line has no count at which it breaks even."""

    ev0: Estimate
    slope: Estimate
    break_even: Estimate | None


class Case:
    """One system, strategy and penetration of one game. `seen` is the rounds as [count, result].

    One shoe passes through several counts, so every error comes from whole batches.
    """

    def __init__(self, counts: Ints, sums: Sums, results: Floats, seen: Floats) -> None:
        self.counts, self.sums, self._results = counts, sums, results
        self.batches = sums.rounds.sum(axis=0)
        self.rounds = self.batches.sum()
        self._frequency = sums.rounds.sum(axis=1) / self.rounds
        self._common = self._frequency >= min(_RARE, self._frequency.max())
        #: The counts that bets go by.
        self.steps = counts[self._common]
        by_step = np.arange(len(self.steps))[:, None] == self.step_of(counts)
        self.pooled, self._seen = Sums(*(by_step @ each for each in sums)), by_step @ seen
        #: The replicas [step, replica] of what each step adds to the means over all rounds.
        self._parts = Sums(*(replicas(each, self.batches) for each in self.pooled))

    def step_of(self, counts: Ints) -> Ints:
        return np.searchsorted(self.steps[1:], counts, side="right")

    def by_count(self, sums: Sums) -> list[AtCount]:
        """`sums` are this case's own, or its `pooled` ones."""
        played = sums.rounds.sum(axis=1)
        ev, square = (each.sum(axis=1) / played for each in (sums.won, sums.squares))
        ev_error, square_error, frequency_error = (
            np.linalg.norm(pulls(amounts, rounds), axis=1)
            for amounts, rounds in (
                (sums.won, sums.rounds),
                (sums.squares, sums.rounds),
                (sums.rounds, self.batches),
            )
        )
        sd, usual = np.sqrt(np.maximum(square - ev**2, 0)), self.flat().sd[0]
        floor = (played < _FEW_ROUNDS) * usual / np.sqrt(played)
        columns = (
            map(Estimate, played / self.rounds, frequency_error),
            map(Estimate, ev, np.maximum(ev_error, floor)),
            map(Estimate, sd, np.maximum(square_error / 2 / np.maximum(sd, floor), floor)),
        )
        return list(map(AtCount, *columns))

    def outlook(self, bets: Floats | Ints) -> Outlook:
        """Of `bets` [step], as replicas."""
        win = bets @ self._parts.won
        return Outlook(win, bets**2 @ self._parts.squares - win**2)

    def flat(self) -> Outlook:
        return self.outlook(np.ones(len(self.steps)))

    def mean_bet(self, bets: Ints) -> Estimate:
        return summed_up(bets @ self._parts.rounds)

    def rounds_per_shoe(self, shoes: int) -> Estimate:
        """`shoes` is the number in each batch."""
        return ratio(self.batches, np.full_like(self.batches, shoes))

    def luck(self) -> Estimate:
        """What was taken out of a round. No round's luck says anything of another's."""
        flat, plain = self.flat(), self._seen.sum(axis=0) @ self._results / self.rounds
        return Estimate(plain - flat.win[0], flat.sd[0] / sqrt(self.rounds))

    def line(self) -> Line:
        """Least squares over the common counts, weighted by their frequency."""
        root = np.sqrt(self._frequency[self._common])
        fit = np.linalg.pinv(np.stack([root, root * self.steps], axis=1)) * root
        ev0, slope = fit @ replicas(self.sums.won, self.sums.rounds)[self._common]
        even = summed_up(-ev0 / slope) if slope.all() else None
        return Line(summed_up(ev0), summed_up(slope), even)

    def best_ramp(self, spread: int) -> Ints:
        # A count at which every round was a push would have no weight.
        squares = np.maximum(self._parts.squares[:, 0], 1 / self.rounds)
        return best_ramp(self._parts.won[:, 0], squares, spread)

    def for_planner(self) -> Steps:
        def part(amounts: Floats) -> Part:
            onward = np.cumsum(amounts[::-1], axis=0)[::-1]
            return Part(amounts[:, 0], np.array([summed_up(each).error for each in onward]))

        return Steps(self.steps, *map(part, self._parts))

    @cached_property
    def _outcomes(self) -> Floats:
        """[step, result]: the real results, moved so that their mean is the one without luck."""
        played = self._seen.sum(axis=1)
        luck = (self._seen @ self._results - self.pooled.won.sum(axis=1)) / played
        outcomes: Floats = self._results - luck[:, None]
        return outcomes

    @cached_property
    def kelly(self) -> Floats:
        """[step]: the share of the bankroll that maximises its mean log."""
        chances = self._seen / self._seen.sum(axis=1, keepdims=True)
        return np.array(list(map(kelly_fraction, self._outcomes, chances)))

    def growth(self, part: float) -> tuple[Estimate, Estimate]:
        """A round's log growth under this part of each Kelly bet, and the chance of ever halving.

        Their errors are those of their expansions in the win and the variance. A run that wins
        more also bets more, which widens the growth's by `2 - part`.
        """
        bets = part * self.kelly
        mean, halved = growth(bets[:, None] * self._outcomes, self._seen / self.rounds)
        win, variance, *_ = self.outlook(bets)
        if not variance.all():
            return Estimate(mean, 0), Estimate(halved, 0)
        errors = (summed_up(f).error for f in (win - variance / 2, 0.5 ** (2 * win / variance - 1)))
        return Estimate(mean, (2 - part) * next(errors)), Estimate(halved, next(errors))


def case_from(
    by_batch: tuple[Ints, Ints, Floats], by_result: tuple[Ints, Ints, Ints], results: Floats
) -> Case:
    """From a run's rows, as columns.

    A row `by_batch` is a batch, a count and its `Sums`. A row `by_result` is a count, a place among
    the `results`, and a number of rounds.
    """
    (batch, count, found), (of_result, result, rounds) = by_batch, by_result
    counts = np.unique(count)
    sums = np.zeros((len(Sums._fields), len(counts), BATCHES))
    sums[:, np.searchsorted(counts, count), batch] = found
    seen = np.zeros((len(counts), len(results)))
    np.add.at(seen, (np.searchsorted(counts, of_result), result), rounds)
    return Case(counts, Sums(*sums), results, seen)


def case_of(tally: CountTally) -> Case:
    """From a tally that has one cut card, and every batch of its run."""
    (batch, _, count), sums = tally.by_batch()
    (_, of_result, result), rounds = tally.by_result()
    return case_from((batch, count, sums), (of_result, result, rounds), tally.results)
