"""A race board, such as Chutes and Ladders.

Tokens start off the board, on 0, throw one die, and do not meet.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from oddsbook.core.model import (
    ByNumber,
    ExtendingFile,
    Model,
    Named,
    RuleError,
    Seed,
    Slug,
    Whole,
    refuse,
)
from oddsbook.subjects.boards.engine.course import MOST_MOVES, Course, Overshoot
from oddsbook.subjects.boards.engine.exact.races import TAIL, lengths
from oddsbook.subjects.boards.rules.parts import MOST_SQUARES

QUICK_GAMES = 20_000


class RaceRules(Named):
    overshoot: Overshoot = Overshoot.STAY


class RaceSimulation(Model):
    games: Annotated[Whole, Field(ge=1000, le=10**11)] = 500_000
    seed: Seed = 1


class Race(ExtendingFile, Named):
    kind: Annotated[Literal["race"], BeforeValidator(lambda word: str(word).lower())]
    length: Annotated[Whole, Field(ge=2, le=MOST_SQUARES)]
    sides: Annotated[Whole, Field(ge=2, le=20)] = 6
    #: From the foot of each ladder and the top of each chute. A move takes one at most.
    jumps: ByNumber[Whole] = {}  # noqa: RUF012 (pydantic copies defaults)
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
            if 1 - lengths(self.course(rules)).sum() > 1e3 * TAIL:
                message = (
                    f"under '{key}' a token can be kept from the end for over {MOST_MOVES:,} moves"
                )
                raise RuleError(message, "jumps")
        return self

    @classmethod
    def claims(cls, data: Any) -> bool:
        keys = set(data) if isinstance(data, dict) else set()
        return bool(keys & {"kind", "length", "jumps"}) and "squares" not in keys

    def course(self, rules: RaceRules) -> Course:
        jump = [self.jumps.get(square, square) for square in range(self.length + 1)]
        return Course(np.array(jump), self.sides, rules.overshoot)

    def unlabelled(self) -> Self:
        rulesets = {key: rules.unlabelled() for key, rules in self.rulesets.items()}
        return super().unlabelled().but(rulesets=rulesets)

    def quick(self) -> Self:
        games = min(self.simulation.games, QUICK_GAMES)
        return self.but(simulation=self.simulation.but(games=games))
