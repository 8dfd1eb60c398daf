"""The rows for one system, strategy and penetration of one game."""

from collections.abc import Iterator
from dataclasses import replace
from math import hypot, sqrt

import numpy as np
import polars as pl

from oddsbook.blackjack.counting.betting import Prospects
from oddsbook.blackjack.rulefile import BATCHES
from oddsbook.kernels import Floats, Ints
from oddsbook.tables.builders.errors import estimate, pulls, ratio
from oddsbook.tables.table import Row

#: Counts rarer than this are too noisy to fit or to bet by, and join the nearest that is not.
_RARE = 0.001
#: With fewer rounds than this, the scatter across batches can understate the error.
_FEW_ROUNDS = 1000
_KELLY_PARTS = (1.0, 0.5, 0.25)


class Case:
    def __init__(self, batches: pl.DataFrame, by_result: pl.DataFrame) -> None:
        self.counts = np.unique(batches["count"])
        self.results = np.unique(by_result["result"])
        #: [count, batch], and `seen` [count, result]
        self.rounds, self.won = np.zeros((2, len(self.counts), BATCHES))
        place = np.searchsorted(self.counts, batches["count"]), batches["batch"].to_numpy()
        self.rounds[place], self.won[place] = batches["rounds"], batches["won"]
        self.seen = np.zeros((len(self.counts), len(self.results)))
        rows = np.searchsorted(self.counts, by_result["count"])
        columns = np.searchsorted(self.results, by_result["result"])
        np.add.at(self.seen, (rows, columns), by_result["rounds"].to_numpy())
        self.raw = Prospects(self.results, self.seen / self.seen.sum())
        self.common = self.raw.frequency >= min(_RARE, self.raw.frequency.max())
        #: The counts that bets go by, and for each count the one that it joins.
        self.steps = self.counts[self.common]
        self.step_of = np.maximum(np.searchsorted(self.steps, self.counts, side="right") - 1, 0)
        self._by_step = np.arange(len(self.steps))[:, None] == self.step_of
        self.pooled = Prospects(self.results, self._by_step @ self.raw.joint)

    def _errors(self, won: Floats, rounds: Floats) -> Floats:
        """Of the EV at each count, from [count, batch]."""
        played, across = rounds.sum(axis=1), np.linalg.norm(pulls(won, rounds), axis=1)
        floor = np.sqrt(self.raw.frequency @ self.raw.moment(2) / played)
        errors: Floats = np.where(played < _FEW_ROUNDS, np.maximum(across, floor), across)
        return errors

    def edges(self, column: str) -> Iterator[Row]:
        ev, errors = self.raw.moment(1), self._errors(self.won, self.rounds)
        sd = np.sqrt(np.maximum(self.raw.moment(2) - ev**2, 0))
        for at, count in enumerate(self.counts):
            yield {
                "true_count": None,
                "running_count": None,
                column: count,
                "rounds": self.seen[at].sum(),
                "frequency": self.raw.frequency[at],
                **estimate("ev", ev[at], errors[at]),
                "sd": sd[at],
            }

    def line(self) -> Row:
        """One shoe passes through several counts, so the errors come from whole batches."""
        root = np.sqrt(self.raw.frequency[self.common])
        fit = np.linalg.pinv(np.stack([root, root * self.steps], axis=1)) * root
        ev0, slope = fit @ self.raw.moment(1)[self.common]
        on_ev0, on_slope = fit @ pulls(self.won, self.rounds)[self.common]
        even = estimate("break_even", None, None)
        if slope:
            on_even = (on_slope * ev0 / slope - on_ev0) / slope
            even = estimate("break_even", -ev0 / slope, hypot(*on_even))
        return {
            "rounds": self.seen.sum(),
            **estimate("ev", *ratio(self.won.sum(axis=0), self.rounds.sum(axis=0))),
            **estimate("ev0", ev0, hypot(*on_ev0)),
            **estimate("slope", slope, hypot(*on_slope)),
            **even,
        }

    def kelly(self) -> Iterator[Row]:
        ev, exact = self.pooled.moment(1), self.pooled.kelly()
        errors = self._errors(self._by_step @ self.won, self._by_step @ self.rounds)
        rough = np.maximum(ev, 0) / (self.pooled.moment(2) - ev**2)
        for at, count in enumerate(self.steps):
            yield {
                "count": count,
                "frequency": self.pooled.frequency[at],
                **estimate("ev", ev[at], errors[at]),
                "kelly_approximate": rough[at],
                "kelly_exact": exact[at],
            }

    def growth(self) -> Iterator[Row]:
        full = self.pooled.kelly()
        for part in _KELLY_PARTS:
            growth, halved = self.pooled.growth(part * full)
            yield {"kelly": part, "growth_per_100": 100 * growth, "p_halved": halved}

    def win_error(self, bets: Ints) -> float:
        return ratio(bets[self.step_of] @ self.won, self.rounds.sum(axis=0))[1]

    def betting(self, bets: Ints) -> Row:
        outlook, error = self.pooled.outlook(bets), self.win_error(bets)
        luckier = replace(outlook, win=outlook.win + error)
        return {
            "mean_bet": self.pooled.frequency @ bets,
            **estimate("win_per_100", 100 * outlook.win, 100 * error),
            "sd_per_100": sqrt(100 * outlook.variance),
            **estimate("score", outlook.score, luckier.score - outlook.score),
            "n0": outlook.n0,
        }

    def ramp(self, bets: Ints) -> Iterator[Row]:
        for bet, at in zip(*np.unique(bets, return_index=True), strict=True):
            yield {"bet": bet, "from_count": self.steps[at] if at else None}
