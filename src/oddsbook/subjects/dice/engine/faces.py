"""The part of the tree that is one die. `str` gives what follows the d in canonical notation."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from oddsbook.core.model import suggestion
from oddsbook.subjects.dice.engine.die import Die, NamedDice
from oddsbook.subjects.dice.engine.distribution import Distribution, point
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.spans import Span
from oddsbook.subjects.dice.engine.symbols import Face
from oddsbook.subjects.dice.engine.throw import Throw


class Test(NamedTuple):
    """A test of one face, with =, <= or >=."""

    comparison: str
    number: int

    @classmethod
    def of(cls, comparison: str, number: int) -> "Test":
        """From any comparison but ≠. Faces are whole numbers, so >3 becomes >=4."""
        step = {"<": -1, ">": 1}.get(comparison, 0)
        return cls(comparison + "=" * abs(step), number + step)

    def __str__(self) -> str:
        return f"{self.comparison}{self.number}"

    @property
    def short(self) -> str:
        return str(self).removeprefix("=")

    def passes(self, face: float) -> bool:
        side = "=" if face == self.number else "<" if face < self.number else ">"
        return side in self.comparison

    def overlaps(self, other: "Test") -> bool:
        return self.passes(other.number) or other.passes(self.number)

    def less(self, amount: int) -> "Test":
        """The same test of a face that has yet to have this amount added."""
        return Test(self.comparison, self.number - amount)

    def split(self, die: Distribution) -> tuple[dict[int, int], dict[int, int]]:
        """The ways of the faces that fail it, and of those that pass."""
        passing = {face: ways for face, ways in die.items() if self.passes(face)}
        return {face: ways for face, ways in die.items() if face not in passing}, passing


class OneDie(ABC):
    @abstractmethod
    def throw(self, dice: NamedDice) -> Throw: ...

    def marked_faces(self, dice: NamedDice) -> dict[Face, int]:
        """The ways of each face, if any face has a symbol."""
        return {}


def _worths(faces: dict[Face, int]) -> Distribution:
    """What each face adds to a sum."""
    if all(face.number is None for face in faces):
        raise RollError("symbols")
    ways: Counter[int] = Counter()
    for face, weight in faces.items():
        ways[face.worth] += weight
    return Distribution.of(ways)


def _modified(die: OneDie, dice: NamedDice) -> Throw:
    """The throw that a reroll, an explosion or another rule starts from."""
    if die.marked_faces(dice):
        raise RollError("symbol-rules")
    return die.throw(dice)


@dataclass(frozen=True)
class Sided(OneDie):
    sides: int

    def __str__(self) -> str:
        return str(self.sides)

    def throw(self, dice: NamedDice) -> Throw:
        return Throw(Distribution(1, [1] * self.sides, self.sides))


@dataclass(frozen=True)
class Listed(OneDie):
    """Faces that are given in place, in order."""

    faces: tuple[int, ...]

    def __str__(self) -> str:
        return "F" if self == FATE else f"{{{','.join(map(str, self.faces))}}}"

    def throw(self, dice: NamedDice) -> Throw:
        return Throw(Distribution.of(Counter(self.faces)))


FATE = Listed((-1, 0, 1))


@dataclass(frozen=True)
class Marked(OneDie):
    """Faces that are given in place, in order, some of them with symbols."""

    faces: tuple[Face, ...]

    def __str__(self) -> str:
        return f"{{{','.join(map(str, self.faces))}}}"

    def marked_faces(self, dice: NamedDice) -> dict[Face, int]:
        return Counter(self.faces)

    def throw(self, dice: NamedDice) -> Throw:
        return Throw(_worths(Counter(self.faces)))


@dataclass(frozen=True)
class Named(OneDie):
    name: str

    def __str__(self) -> str:
        return f"[{self.name}]"

    def _die(self, dice: NamedDice) -> Die:
        if self.name not in dice:
            likely = dice and suggestion(self.name, list(dice))
            raise RollError("unnamed", hint=f"; {likely}" if likely else "; name it under 'dice'")
        return dice[self.name]

    def marked_faces(self, dice: NamedDice) -> dict[Face, int]:
        die = self._die(dice)
        return die.ways() if die.has_symbols else {}

    def throw(self, dice: NamedDice) -> Throw:
        die = self._die(dice)
        return Throw(_worths(die.ways()), even=die.even)


@dataclass(frozen=True)
class Reroll(OneDie):
    die: OneDie
    test: Test
    once: bool

    def __str__(self) -> str:
        return f"{self.die}r{'o' * self.once}{self.test.short}"

    def throw(self, dice: NamedDice) -> Throw:
        first = _modified(self.die, dice)
        stay, again = self.test.split(first.stop)
        if not stay:
            raise RollError("reroll")
        if not self.once:
            return replace(first, stop=Distribution.of(stay))
        out_of, rerolled = first.stop.out_of, sum(again.values())
        ways = {f: stay.get(f, 0) * out_of + rerolled * each for f, each in first.stop.items()}
        return Throw(Distribution.of(ways).reduced(), even=False)


@dataclass(frozen=True)
class RerollInTurn(OneDie):
    """It starts once the rerolls before it are over, so the faces that those removed can return."""

    die: OneDie
    test: Test

    def __str__(self) -> str:
        return f"{self.die}rt{self.test.short}"

    def throw(self, dice: NamedDice) -> Throw:
        bare = self.die
        while isinstance(bare, Reroll | RerollInTurn):
            bare = bare.die
        stay, again = self.test.split(_modified(self.die, dice).stop)
        fresh, _ = self.test.split(bare.throw(dice).stop)
        if not fresh:
            raise RollError("reroll")
        out_of, rerolled = sum(fresh.values()), sum(again.values())
        ways = {f: stay.get(f, 0) * out_of + rerolled * each for f, each in fresh.items()}
        possible = {face: each for face, each in ways.items() if each}
        return Throw(Distribution.of(possible).reduced(), even=False)


@dataclass(frozen=True)
class Explode(OneDie):
    die: OneDie
    #: Without one, it explodes on its highest face.
    test: Test | None
    separate: bool

    def __str__(self) -> str:
        if self.separate:
            return f"{self.die}x{self.test or ''}"
        return f"{self.die}!({self.test})" if self.test else f"{self.die}!"

    def throw(self, dice: NamedDice) -> Throw:
        die = _modified(self.die, dice).stop
        stop, again = (self.test or Test("=", die.highest)).split(die)
        if not stop or not again:
            raise RollError("never" if stop else "explodes")
        return Throw(Distribution.of(stop), Distribution.of(again), self.separate, even=False)


@dataclass(frozen=True)
class Clamp(OneDie):
    """The die counts for at least, or at most, `last_named`."""

    die: OneDie
    last_named: int
    at_least: bool

    def __str__(self) -> str:
        return f"{self.die}{'min' if self.at_least else 'max'}{self.last_named}"

    def throw(self, dice: NamedDice) -> Throw:
        return _modified(self.die, dice).counted_as(self)

    def of(self, die: Distribution) -> Distribution:
        return die.combined(point(self.last_named), max if self.at_least else min)

    def of_span(self, span: Span) -> Span:
        low, high = ((max if self.at_least else min)(end, self.last_named) for end in span)
        return low, high


@dataclass(frozen=True)
class Score(OneDie):
    """The die counts for one if it is a success, less one if it is a failure."""

    die: OneDie
    success: Test
    failure: Test | None
    #: Whether a face that passes both tests counts as a failure alone, and not as nothing.
    failure_wins: bool = False

    def __str__(self) -> str:
        failure = f"{'d' * self.failure_wins}f{self.failure.short}" if self.failure else ""
        return f"{self.die}cs{self.success}{failure}"

    def throw(self, dice: NamedDice) -> Throw:
        return _modified(self.die, dice).counted_as(self)

    @property
    def last_named(self) -> int:
        return max(self.success.number, (self.failure or self.success).number)

    def of(self, die: Distribution) -> Distribution:
        scores: Counter[int] = Counter()
        for (face, _), ways in die.pieces():
            failed = bool(self.failure and self.failure.passes(face))
            succeeded = self.success.passes(face) and not (failed and self.failure_wins)
            scores[succeeded - failed] += ways
        return Distribution.of(scores)

    def of_span(self, span: Span) -> Span:
        return -bool(self.failure), 1
