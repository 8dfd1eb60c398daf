"""The tree of a roll: numbers, and the ways to join rolls. `str` gives the canonical notation.

A new mechanic is one more node, with a spelling, its `parts`, a `size` and its `odds`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from oddsbook.subjects.dice.engine.distribution import Distribution, point
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.keeping import highest_of, sum_of_highest
from oddsbook.subjects.dice.engine.size import MOST_TOTAL, Setting, Size, made_of, product_work
from oddsbook.subjects.dice.engine.spans import Span, corners, over, times

#: What takes the place of each use of a named roll, by the spelling of that use.
Values = Mapping[str, "Roll | int"]


class Roll(ABC):
    """A question is a roll too: it gives 1 if it holds, and else 0."""

    #: Whether it runs on to the end of the text, so that it needs brackets within another roll.
    is_open: ClassVar[bool] = False

    @abstractmethod
    def size(self, setting: Setting) -> Size: ...

    @abstractmethod
    def odds(self, setting: Setting) -> Distribution: ...

    @property
    def asks(self) -> bool:
        """Whether it is a question."""
        return False

    @property
    def parts(self) -> Sequence["Roll"]:
        return ()

    def rebuilt(self, *parts: "Roll") -> "Roll":
        """The same node with other parts."""
        return self

    def walk(self) -> Iterator["Roll"]:
        """This node, and all below it."""
        waiting: list[Roll] = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.parts)

    def addend(self, setting: Setting) -> tuple["Roll", int]:
        """A roll and a count that add up to this one. Small parts are quicker to add."""
        return self, 1

    def remembered_odds(self, setting: Setting) -> Distribution:
        if (odds := setting.known_odds.get((self, setting.length))) is None:
            odds = setting.known_odds[self, setting.length] = self.odds(setting)
        return odds

    @cached_property
    def has_names(self) -> bool:
        return any(part.has_names for part in self.parts)

    def given(self, values: Values) -> "Roll | int":
        """What is left to roll once some named rolls are known: a plain number, if nothing is."""
        return self._given(values) if self.has_names else self._without_names

    @cached_property
    def _without_names(self) -> "Roll | int":
        return self._given({})

    def _given(self, values: Values) -> "Roll | int":
        return self.rebuilt(*[as_roll(part.given(values)) for part in self.parts])


class Formula(Roll):
    """A node that throws no dice of its own, so that plain numbers in give a plain number out."""

    @abstractmethod
    def value(self, *parts: int) -> int: ...

    def _given(self, values: Values) -> Roll | int:
        parts = [part.given(values) for part in self.parts]
        numbers = [part for part in parts if isinstance(part, int)]
        if len(numbers) < len(parts):
            return self.rebuilt(*map(as_roll, parts))
        if abs(value := self.value(*numbers)) > MOST_TOTAL:
            raise RollError("large")
        return value


@dataclass(frozen=True)
class Number(Roll):
    value: int

    def __str__(self) -> str:
        return f"({self.value})" if self.value < 0 else str(self.value)

    def size(self, setting: Setting) -> Size:
        return Size((self.value, self.value), self.value, self.value, settled=True)

    def odds(self, setting: Setting) -> Distribution:
        return point(self.value)

    def given(self, values: Values) -> int:
        return self.value


def as_roll(given: Roll | int) -> Roll:
    return Number(given) if isinstance(given, int) else given


def bracketed(roll: Roll, *kinds: type[Roll]) -> str:
    return f"({roll})" if roll.is_open or isinstance(roll, kinds) else str(roll)


@dataclass(frozen=True)
class Sum(Formula):
    """Terms, each with its sign."""

    terms: tuple[tuple[int, Roll], ...]

    def __str__(self) -> str:
        spelled = (f"{'-' if sign < 0 else '+'}{bracketed(term, Sum)}" for sign, term in self.terms)
        return "".join(spelled).removeprefix("+")

    @cached_property
    def parts(self) -> Sequence[Roll]:
        return [term for _, term in self.terms]

    def rebuilt(self, *parts: Roll) -> Roll:
        return Sum(tuple((sign, part) for (sign, _), part in zip(self.terms, parts, strict=True)))

    def value(self, *parts: int) -> int:
        return sum([sign * part for (sign, _), part in zip(self.terms, parts, strict=True)])

    def _addends(self, setting: Setting) -> Iterator[tuple[int, Roll, int]]:
        (sign, first), *others = self.terms
        yield sign, first, 1
        yield from ((sign, *term.addend(setting)) for sign, term in others)

    def size(self, setting: Setting) -> Size:
        total = Size((0, 0), 0, 0, settled=True)
        for sign, term, count in self._addends(setting):
            part = term.size(setting)
            for _ in range(count):
                total = total.plus(part if sign > 0 else part.negated())
        return total

    def odds(self, setting: Setting) -> Distribution:
        total, length = point(0), self.size(setting).totals
        for sign, term, count in self._addends(setting):
            part = term.odds(setting)
            for _ in range(count):
                total = total.plus(part if sign > 0 else part.negated(), length)
        return total


@dataclass(frozen=True)
class Product(Formula):
    """With `/`, a division that is rounded down."""

    left: Roll
    sign: str
    right: Roll

    def __str__(self) -> str:
        return f"{bracketed(self.left, Sum)}{self.sign}{bracketed(self.right, Sum, Product)}"

    @property
    def parts(self) -> Sequence[Roll]:
        return self.left, self.right

    def rebuilt(self, *parts: Roll) -> Roll:
        return Product(parts[0], self.sign, parts[1])

    def value(self, *parts: int) -> int:
        left, right = parts
        if self.sign == "/" and not right:
            raise RollError("zero")
        return left * right if self.sign == "*" else left // right

    def size(self, setting: Setting) -> Size:
        left, right = self.left.size(setting), self.right.size(setting)
        if self.sign == "/" and right.span[0] <= 0 <= right.span[1]:
            raise RollError("zero")
        operation = times if self.sign == "*" else over
        listed = corners(operation, (left.low, left.top), (right.low, right.top))
        work = left.cases * right.cases * (20 + product_work(left.bits, right.bits))
        return made_of([left, right], corners(operation, left.span, right.span), listed, work)

    def odds(self, setting: Setting) -> Distribution:
        operation = times if self.sign == "*" else over
        return self.left.odds(setting).combined(self.right.odds(setting), operation)


@dataclass(frozen=True)
class Best(Formula):
    """The sum of the highest or the lowest of some unlike rolls."""

    rolls: tuple[Roll, ...]
    keep: int
    highest: bool

    def __str__(self) -> str:
        rolls = ",".join(map(str, self.rolls))
        if self.keep == 1:
            return f"{'max' if self.highest else 'min'}({rolls})"
        return f"{{{rolls}}}k{'h' if self.highest else 'l'}{self.keep}"

    @property
    def parts(self) -> Sequence[Roll]:
        return self.rolls

    def rebuilt(self, *parts: Roll) -> Roll:
        return Best(parts, self.keep, self.highest)

    def value(self, *parts: int) -> int:
        return sum(sorted(parts, reverse=self.highest)[: self.keep])

    def _kept(self, spans: list[Span]) -> Span:
        lows, highs = zip(*spans, strict=True)
        return sum_of_highest(lows, self.keep), sum_of_highest(highs, self.keep)

    def size(self, setting: Setting) -> Size:
        sizes = [roll.size(setting) for roll in self.rolls]
        parts = sizes if self.highest else [size.negated() for size in sizes]
        width = max(part.top for part in parts) - min(part.low for part in parts) + 1
        passes = sum(min(part.changes, part.totals) + 3 for part in parts)
        each_face = 40 * len(parts) + (self.keep - 1) * self.keep**2 * width * passes / 4
        work = min(width, sum(part.totals for part in parts)) * each_face
        work *= product_work(sum(part.bits for part in parts), max(part.bits for part in parts))
        listed = self._kept([(part.low, part.top) for part in parts])
        size = made_of(parts, self._kept([part.span for part in parts]), listed, work)
        return size if self.highest else size.negated()

    def odds(self, setting: Setting) -> Distribution:
        rolls = [roll.odds(setting) for roll in self.rolls]
        if self.highest:
            return highest_of(rolls, self.keep)
        return highest_of([roll.negated() for roll in rolls], self.keep).negated()
