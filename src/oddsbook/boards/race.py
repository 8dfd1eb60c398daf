"""A race board, such as Chutes and Ladders: its rule file, and the exact length of a game.

Tokens start off the board, on 0, throw one die, and do not meet.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BeforeValidator, Field, model_validator

from oddsbook.boards.parts import MOST_SQUARES
from oddsbook.model import Choice, Model, Named, RuleError, RuleFile, Seed, Slug, Whole, refuse

#: A game's length is listed until less than this remains.
TAIL = 1e-12
MOST_MOVES = 20_000
QUICK_GAMES = 20_000


class Overshoot(Choice):
    STAY = "stay"
    WIN = "win"
    BOUNCE = "bounce"


class RaceRules(Named):
    overshoot: Overshoot = Overshoot.STAY


class RaceSimulation(Model):
    games: Annotated[Whole, Field(ge=1000, le=10**11)] = 500_000
    seed: Seed = 1


class Race(RuleFile, Named):
    kind: Annotated[Literal["race"], BeforeValidator(lambda word: str(word).lower())]
    length: Annotated[Whole, Field(ge=2, le=MOST_SQUARES)]
    sides: Annotated[Whole, Field(ge=2, le=20)] = 6
    #: From the foot of each ladder and the top of each chute. A move takes one at most.
    jumps: dict[Whole, Whole] = {}  # noqa: RUF012 (pydantic copies defaults)
    rulesets: Annotated[dict[Slug, RaceRules], Field(min_length=1, max_length=20)]
    simulation: RaceSimulation = RaceSimulation()

    def _faults(self) -> Iterator[RuleError]:
        for start, end in self.jumps.items():
            if not (1 <= start < self.length and 0 <= end <= self.length):
                yield RuleError(
                    f"goes off the board, which ends on {self.length}", "jumps", str(start)
                )

    @model_validator(mode="after")
    def _can_be_finished(self) -> Self:
        refuse(self._faults())
        for key, rules in self.rulesets.items():
            if 1 - self.lengths(rules).sum() > 1e3 * TAIL:
                message = (
                    f"under '{key}' a token can be kept from the end for over {MOST_MOVES:,} moves"
                )
                raise RuleError(message, "jumps")
        return self

    def targets(self, rules: RaceRules) -> NDArray[np.int64]:
        """Where each face leads from each square before the last, as [square, face]."""
        squares = np.arange(self.length)[:, None]
        thrown = squares + np.arange(1, self.sides + 1)
        over: dict[str, Any] = {
            "stay": squares,
            "win": self.length,
            "bounce": np.maximum(2 * self.length - thrown, 0),
        }
        jump = np.array([self.jumps.get(square, square) for square in range(self.length + 1)])
        stays = (thrown > self.length) & (rules.overshoot is Overshoot.STAY)
        return np.where(
            stays, squares, jump[np.where(thrown > self.length, over[rules.overshoot], thrown)]
        )

    def lengths(self, rules: RaceRules) -> NDArray[np.float64]:
        """The chance that one token needs exactly 1, 2, ... moves."""
        targets = self.targets(rules).ravel()
        ends: list[float] = []
        chances = (np.arange(self.length) == 0).astype(np.float64)
        while chances.sum() >= TAIL and len(ends) < MOST_MOVES:
            after = np.bincount(
                targets, np.repeat(chances / self.sides, self.sides), self.length + 1
            )
            chances = after[:-1].astype(np.float64)
            ends.append(after[-1])
        return np.array(ends)

    def quick(self) -> Self:
        games = min(self.simulation.games, QUICK_GAMES)
        return self.but(simulation=self.simulation.but(games=games))


def seat_chances(lengths: NDArray[np.float64], players: int) -> list[float]:
    """A seat wins on its nth move if those before it need more, and those after it no fewer."""
    no_fewer = np.cumsum(lengths[::-1])[::-1]
    more = no_fewer - lengths
    return [
        float(lengths @ (more**seat * no_fewer ** (players - 1 - seat))) for seat in range(players)
    ]
