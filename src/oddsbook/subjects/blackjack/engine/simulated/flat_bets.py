"""What a run at a flat bet says of the edge and the spread, with standard errors."""

from collections.abc import Iterable, Iterator
from math import hypot, sqrt

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.core.estimates import Estimate, binomial_error, ratio
from oddsbook.core.kernels import at, lean_kernel
from oddsbook.subjects.blackjack.engine.simulated.runs import ROUND_CARDS, Dealt, Run
from oddsbook.subjects.blackjack.rules.simulation import BATCHES

#: A result that was seen so many times shows its own scatter well enough.
_RARE = 30


@lean_kernel
def add_flat_bets(sums: Floats, dealt: Dealt, cut: int) -> None:
    """Add the rounds before the `cut` card to `sums` [result]: their number, and their luck.

    A round that leaves the shoe richer is lucky for all those that follow it, too.
    """
    for played, start in enumerate(dealt.start):
        if start < cut:
            to_come = max((cut - start) / ROUND_CARDS - 0.5, 0.0)
            result = at(dealt.result[played])
            sums[result, 0] += 1
            sums[result, 1] += dealt.luck[played] + to_come * dealt.drift[played]


def deal_flat_bets(run: Run, seed: int, shoes: int, batches: Iterable[int]) -> Floats:
    """Deal so many `shoes` for each of these `batches`.

    Gives [batch, result]: the number of rounds, and their luck. Any other batch has zeros.
    """
    sums = np.zeros((BATCHES, len(run.results), 2))
    for batch in batches:
        for dealt in run.batch(seed, batch, shoes):
            add_flat_bets(sums[batch], dealt, run.cut)
    return sums


class FlatBets:
    """From how many rounds [batch, result] had each of the `results`, and each batch's `luck`.

    A large win may be too rare to be seen. So where a rare result came up less often than its
    `expected` chance says, the variance of the missing rounds is added to every error.
    """

    def __init__(
        self, results: Floats, counts: Floats, luck: Floats, expected: Floats | float = 0.0
    ) -> None:
        self._rounds, lost = counts.sum(axis=1), -counts @ results
        self.rounds = float(self._rounds.sum())
        self._shares = counts.sum(axis=0) / self.rounds
        self._expected = np.broadcast_to(expected, results.shape)
        missing = np.maximum(self._expected - self._shares, 0) * (counts.sum(axis=0) < _RARE)

        def mean(amounts: Floats, of_each: Floats) -> Estimate:
            value, error = ratio(amounts, self._rounds)
            return Estimate(value, sqrt(error**2 + missing @ of_each**2 / self.rounds))

        self.plain_edge, self.luck = mean(lost, results), mean(luck, results)
        self._lost = lost + luck
        edge, self._error = mean(self._lost, results)
        self.edge = self._edge_after(self.rounds, edge)
        squares = (results + edge) ** 2
        variance, error = mean(counts @ squares, squares)
        self.sd = Estimate(sqrt(variance), error / 2 / sqrt(variance))

    def _edge_after(self, rounds: float, edge: float) -> Estimate:
        """The error is never less than one bet over the whole run."""
        return Estimate(edge, hypot(self._error * sqrt(self.rounds / rounds), 1 / rounds))

    def shares(self) -> Iterator[Estimate]:
        """Of each result, if rounds are independent."""
        for share, p in zip(self._shares, self._expected, strict=True):
            yield Estimate(share, binomial_error(self.rounds, share, p))

    def running_edges(self) -> Iterator[tuple[float, Estimate]]:
        """The rounds and the edge at the end of each batch."""
        for played, lost in zip(np.cumsum(self._rounds), np.cumsum(self._lost), strict=True):
            yield played, self._edge_after(played, lost / played)
