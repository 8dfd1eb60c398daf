"""A race board, such as Chutes and Ladders or the Game of the Goose. Tokens start on 0."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from oddsbook.core.model import (
    ByNumber,
    ExtendingFile,
    Model,
    Named,
    OneOrMore,
    OrWritten,
    RuleError,
    Seed,
    Slug,
    Whole,
    refuse,
)
from oddsbook.subjects.boards.engine.course import Course, Meeting, Overshoot, Squares
from oddsbook.subjects.boards.engine.exact.positions import dead_ends
from oddsbook.subjects.boards.engine.exact.races import RaceSolver, TooLongError
from oddsbook.subjects.boards.rules.parts import MOST_SQUARES
from oddsbook.subjects.boards.rules.race_roll import Written, throws_of

QUICK_GAMES = 20_000
MOST_PLAYERS = 8
#: The keys that list squares which do something other than a jump.
EFFECTS = ("repeat", "again", "miss", "hold")

Turns = Annotated[Whole, Field(ge=1, le=20)]
Games = Annotated[Whole, Field(ge=1000, le=10**11)]


def _unsigned(value: Any) -> Any:
    if isinstance(value, str) and value.strip().startswith(("+", "-", "−")):
        raise ValueError("give the number of the square that it leads to, and not the steps")
    return value


def _named(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


#: Where a jump or an opening leads.
Target = Annotated[Whole, BeforeValidator(_unsigned)]
SquareName = Annotated[Named, BeforeValidator(_named), OrWritten(lambda _: {"type": "string"})]


class RaceRules(Named):
    overshoot: Overshoot = Overshoot.STAY
    meeting: Meeting = Meeting.SHARE
    #: A held token is free after missing so many turns, even if nobody comes.
    longest_hold: Turns | None = None
    #: These are added to the board's, or take their place.
    jumps: ByNumber[Target] = {}  # noqa: RUF012 (pydantic copies defaults)


class RaceSimulation(Model):
    games: Games = 500_000
    seed: Seed = 1


class Race(ExtendingFile, Named):
    kind: Annotated[Literal["race"], BeforeValidator(lambda word: str(word).lower())]
    length: Annotated[Whole, Field(ge=2, le=MOST_SQUARES)]
    #: In the book's notation. Without it, one die with so many `sides`, or else six.
    roll: Written | None = None
    sides: Annotated[Whole, Field(ge=2, le=20)] | None = None
    #: From the start, each of these throws leads straight to its square.
    openings: dict[Written, Target] = {}  # noqa: RUF012
    #: From the foot of each ladder and the top of each chute. A move takes one at most.
    jumps: ByNumber[Target] = {}  # noqa: RUF012
    #: The squares that move a token by the same throw once more.
    repeat: OneOrMore[Whole] | None = None
    #: The squares that give another throw.
    again: OneOrMore[Whole] | None = None
    #: The squares that cost turns, and how many.
    miss: ByNumber[Turns] = {}  # noqa: RUF012
    #: The squares that hold a token for as long as it is alone there.
    hold: OneOrMore[Whole] | None = None
    #: What the pages call some of these squares.
    square_names: ByNumber[SquareName] = {}  # noqa: RUF012
    most_players: Annotated[Whole, Field(ge=2, le=MOST_PLAYERS)] = 4
    rulesets: Annotated[dict[Slug, RaceRules], Field(min_length=1, max_length=20)]
    simulation: RaceSimulation = RaceSimulation()

    @property
    def thrown(self) -> str:
        return self.roll or f"1d{self.sides or 6}"

    def _square_faults(self, jumps: dict[int, int], *path: str) -> Iterator[RuleError]:
        """With these `jumps`, which stand at `path`."""
        off_the_board, taken = f"goes off the board, which ends on {self.length}", dict[int, str]()
        for key in EFFECTS:
            for square in getattr(self, key) or ():
                if not 1 <= square < self.length:
                    yield RuleError(f"square {square} is not between the start and the end", key)
                elif taken.setdefault(square, key) != key:
                    yield RuleError(f"square {square} is under '{taken[square]}' too", key)
        for start, end in jumps.items():
            if not (1 <= start < self.length and 0 <= end <= self.length):
                yield RuleError(off_the_board, *path, str(start))
            elif start in taken:
                yield RuleError(f"this square is under '{taken[start]}' too", *path, str(start))
        for throw, end in self.openings.items():
            if not 0 <= end <= self.length:
                yield RuleError(off_the_board, "openings", throw)
        for square in self.square_names:
            if not 0 <= square <= self.length:
                yield RuleError(off_the_board, "square_names", str(square))

    def _check_finish(self, key: str, course: Course) -> None:
        if stuck := dead_ends(course):
            where = f"square {stuck[-1]}" if stuck[0] else "the start"
            message = f"under '{key}' a token can never reach the end from {where}"
            raise RuleError(message, "rulesets", key)
        try:
            RaceSolver(course)
        except TooLongError as fault:
            raise RuleError(f"under '{key}' {fault}", "rulesets", key) from None

    @model_validator(mode="after")
    def _can_be_finished(self) -> Self:
        if self.roll and self.sides:
            raise RuleError("give this or 'sides', not both", "roll")
        refuse(self._square_faults(self.jumps, "jumps"))
        for key, rules in self.rulesets.items():
            refuse(self._square_faults(rules.jumps, "rulesets", key, "jumps"))
            self._check_finish(key, self.course(rules))
        return self

    @classmethod
    def claims(cls, data: Any) -> bool:
        keys = set(data) if isinstance(data, dict) else set()
        return bool(keys & {"kind", "length", "jumps"}) and "squares" not in keys

    @classmethod
    def withheld(cls, own: dict[str, Any]) -> set[str]:
        return {"sides", "roll"} if own.keys() & {"sides", "roll"} else set()

    def course(self, rules: RaceRules) -> Course:
        every, jumps = range(self.length + 1), self.jumps | rules.jumps
        waits = self.miss | dict.fromkeys(self.hold or (), rules.longest_hold or 0)
        squares = Squares(
            jump=np.array([jumps.get(square, square) for square in every]),
            repeats=np.isin(every, self.repeat or ()),
            again=np.isin(every, self.again or ()),
            waits=np.array([waits.get(square, 0) for square in every]),
            holds=np.isin(every, self.hold or ()),
        )
        throws = throws_of(self.thrown, self.openings, 2 * self.length)
        return Course(throws, squares, rules.overshoot, rules.meeting)

    def unlabelled(self) -> Self:
        rulesets = {key: rules.unlabelled() for key, rules in self.rulesets.items()}
        return super().unlabelled().but(rulesets=rulesets, square_names={})

    def quick(self) -> Self:
        games = min(self.simulation.games, QUICK_GAMES)
        return self.but(simulation=self.simulation.but(games=games))
