"""Fitting the model, and measuring it against play-outs of positions that it has not seen."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.core.estimates import Estimate, average_of, ratio, share_of
from oddsbook.core.streams import new_stream
from oddsbook.subjects.boards.engine.position import Positions
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable
from oddsbook.subjects.boards.engine.verdicts.model import Seen, Term, fit
from oddsbook.subjects.boards.engine.verdicts.play_outs import play_out, usual_setting
from oddsbook.subjects.boards.engine.verdicts.samples import Choice, Sampler
from oddsbook.subjects.boards.rules.games import MOST_PLAYERS

#: Many positions with a few games each teach the model most.
_GAMES_TO_FIT = 3
#: Play-outs show a clear change when it is so many of its standard errors.
_CLEAR = 2
_BANDS = 10


def _choices(table: GameTable, count: int, *identity: str) -> Iterator[tuple[str, Choice]]:
    for players in range(2, MOST_PLAYERS + 1):
        for kind, choice in Sampler(table, players, count, *identity).choices().items():
            if len(choice.chooser):
                yield kind, choice


class Study:
    """The positions and games of one purpose. No two purposes share a random number."""

    def __init__(
        self, table: GameTable, identity: str, purpose: str, count: int, games: int
    ) -> None:
        self._table, self._games = table, games
        self._stream = new_stream(table.board.simulation.seed, identity, purpose, "play-outs")
        self.choices = _choices(table, count, identity, purpose)

    def played(self, positions: Positions) -> tuple[Seen, Ints]:
        setting = usual_setting(self._table.board)
        results = play_out(self._table, setting, positions, self._games, self._stream)
        return Seen.of(self._table.prospects, positions), results.wins


def fitted(table: GameTable, identity: str) -> dict[Term, float]:
    """It is empty if no game lasts long enough for a choice to arise."""
    study = Study(table, identity, "fit", table.board.verdicts.fitted, _GAMES_TO_FIT)
    played = [study.played(each) for _, c in study.choices for each in (c.before, c.after)]
    return fit(played) if played else {}


class Accuracy(NamedTuple):
    """An error is the mean, over a position's players, of the miss in the chance of winning."""

    choices: int
    mean_error: Estimate
    mean_error_after: Estimate
    #: One position in ten has a larger error.
    large_error: float
    #: The choices in which play-outs show a clear change for the chooser, and the share of them in
    #: which the model shows a change the same way.
    clear_choices: int
    p_right: Estimate | None


class Checks(NamedTuple):
    """Each array is [choice], or [choice, before or after, seat]."""

    kinds: np.ndarray
    choosers: Ints
    playing: Bools
    model: Floats
    played: Floats

    @classmethod
    def of(cls, table: GameTable, weights: Mapping[Term, float], identity: str) -> "Checks | None":
        """None if too few choices arise."""
        plan, parts = table.board.verdicts, []
        study = Study(table, identity, "check", plan.checked, plan.play_outs)
        for kind, choice in study.choices:
            moments = [study.played(each) for each in (choice.before, choice.after)]
            found = [(s.playing, s.chances(weights), wins / plan.play_outs) for s, wins in moments]
            arrays = (np.stack(pair, axis=1) for pair in zip(*found, strict=True))
            parts.append((np.full(len(choice.chooser), kind), choice.chooser, *arrays))
        columns = [np.concatenate(column) for column in zip(*parts, strict=True)]
        return cls._make(columns) if columns and len(columns[0]) > 1 else None

    def of_kind(self, kind: str) -> "Checks":
        return Checks._make(array[self.kinds == kind] for array in self)

    def accuracy(self, games: int) -> Accuracy:
        errors = np.abs(self.model - self.played).sum(axis=-1) / self.playing.sum(axis=-1)
        rows = np.arange(len(errors))
        model, played = (each[rows, :, self.choosers] for each in (self.model, self.played))
        noise = np.sqrt((played * (1 - played)).sum(axis=1) / games)
        clear = np.abs(np.diff(played).ravel()) > _CLEAR * noise
        right = (np.diff(model) * np.diff(played) > 0).ravel()[clear]
        return Accuracy(
            choices=len(errors),
            mean_error=average_of(errors.mean(axis=1)),
            mean_error_after=average_of(errors[:, 1]),
            large_error=float(np.quantile(errors, 0.9)),
            clear_choices=len(right),
            p_right=share_of(int(right.sum()), len(right)) if len(right) else None,
        )

    def calibration(self) -> Iterator[tuple[float, int, float, Estimate]]:
        """Each band of the model's chances: where it starts, how many players are in it, and
        their mean chance by the model and by the play-outs."""
        bands = np.minimum(self.model * _BANDS, _BANDS - 1).astype(int)
        for band in range(_BANDS):
            among = self.playing & (bands == band)
            if among.any():
                played = ratio((self.played * among).sum(axis=(1, 2)), among.sum(axis=(1, 2)))
                yield band / _BANDS, int(among.sum()), float(self.model[among].mean()), played
