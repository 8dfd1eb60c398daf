"""What a roll can ask of a hand of dice or cards.

Each measure goes through the faces once, from the lowest, and carries a small state.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from oddsbook.subjects.dice.engine.question import passes
from oddsbook.subjects.dice.engine.spans import Span, corners, times
from oddsbook.subjects.dice.engine.symbols import Face

States = Sequence[Any]


class Outline(NamedTuple):
    """What is known of a hand before it is dealt."""

    dice: Span
    worths: Span
    faces: Sequence[Face]


class Measure(ABC):
    start: ClassVar[Any] = 0

    def sees(self, face: Face) -> Hashable:
        """Faces that look alike to every measure are gone through as one."""
        return face

    @abstractmethod
    def step(self, states: States, face: Face, shown: int, below: int, held: int) -> States:
        """What becomes of each state, where `shown` of `held` dice show this face, and `below` of
        them a face before it."""

    def result(self, state: Any) -> Any:
        return state

    @abstractmethod
    def span(self, outline: Outline) -> Span: ...

    def states(self, outline: Outline) -> float:
        """About how many states it can be in."""
        low, high = self.span(outline)
        return high - low + 1


class Counting(Measure):
    @abstractmethod
    def sees(self, face: Face) -> int:
        """What one die with this face adds to the count."""

    def step(self, states: States, face: Face, shown: int, below: int, held: int) -> States:
        more = shown and shown * self.sees(face)
        return [count + more for count in states] if more else states


@dataclass(frozen=True)
class Passing(Counting):
    """How many dice pass a test. A face with no number passes none."""

    comparison: str
    number: int
    last: int | None

    def sees(self, face: Face) -> int:
        return face.number is not None and passes(
            face.number, self.comparison, self.number, self.last
        )

    def span(self, outline: Outline) -> Span:
        return 0, outline.dice[1]


@dataclass(frozen=True)
class Showing(Counting):
    """How many times a symbol shows."""

    symbol: str

    def sees(self, face: Face) -> int:
        return face.symbols.count(self.symbol)

    def span(self, outline: Outline) -> Span:
        return 0, times(outline.dice[1], max(map(self.sees, outline.faces)))


@dataclass(frozen=True)
class Total(Measure):
    """The sum of the `most` highest or lowest dice."""

    most: float
    highest: bool = False

    def step(self, states: States, face: Face, shown: int, below: int, held: int) -> States:
        room = self.most - (held - below - shown if self.highest else below)
        more = face.worth * int(min(shown, room)) if room > 0 else 0
        return [total + more for total in states] if more else states

    def span(self, outline: Outline) -> Span:
        fewest, most = (min(dice, self.most) for dice in outline.dice)
        return corners(times, (fewest, most), outline.worths)


class Alike(Measure):
    """The most dice that show one face."""

    def step(self, states: States, face: Face, shown: int, below: int, held: int) -> States:
        return [most if most > shown else shown for most in states]

    def span(self, outline: Outline) -> Span:
        return min(outline.dice[0], 1), outline.dice[1]


class Run(Measure):
    """The most numbers in a row. Its state is the longest run, the open one, and that one's end."""

    start = (0, 0, 0)

    def step(self, states: States, face: Face, shown: int, below: int, held: int) -> States:
        if (number := face.number) is None:
            return states
        return [self._after(state, number, shown) for state in states]

    def _after(self, state: tuple[int, int, int], number: int, shown: int) -> tuple[int, int, int]:
        longest, length, end = state
        if length and end == number:
            return state
        length = length if end == number - 1 else 0
        if shown:
            return max(longest, length + 1), length + 1, number
        return state if length else (longest, 0, 0)

    def result(self, state: tuple[int, int, int]) -> int:
        return state[0]

    def span(self, outline: Outline) -> Span:
        numbered = all(face.number is not None for face in outline.faces)
        (fewest, most), (low, high) = outline.dice, outline.worths
        return min(fewest, int(numbered)), min(most, high - low + 1)

    def states(self, outline: Outline) -> float:
        return 1 + super().states(outline) ** 2 / 3


class WholeHand(Measure):
    """How many show each face. It is the last resort, since no two hands share a state.

    Of the faces that do not show it keeps enough to tell that the pool has each symbol and numbers.
    """

    start = ()

    def step(self, states: States, face: Face, shown: int, below: int, held: int) -> States:
        def is_needless(hand: tuple[tuple[Face, int], ...]) -> bool:
            return not (shown or face.symbols) and any(f.number is not None for f, _ in hand)

        return [hand if is_needless(hand) else (*hand, (face, shown)) for hand in states]

    def span(self, outline: Outline) -> Span:
        return 0, float("inf")
