"""A comparison of rolls, and the ways for any question to hold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from oddsbook.subjects.dice.engine.distribution import Distribution
from oddsbook.subjects.dice.engine.roll import Formula, Roll, bracketed
from oddsbook.subjects.dice.engine.size import Setting, Size, made_of, product_work
from oddsbook.subjects.dice.engine.spans import Span

_MARGINS: dict[str, Span] = {
    ">": (1, inf),
    ">=": (0, inf),
    "<": (-inf, -1),
    "<=": (-inf, 0),
    "=": (0, 0),
    "≠": (0, 0),
}


class Bounds(NamedTuple):
    """The ways for a question to hold. The two differ only where a tail could change the answer."""

    fewest: int
    most: int
    out_of: int

    @classmethod
    def of(cls, odds: Distribution) -> "Bounds":
        """From a question's odds as a roll of 1 or 0."""
        return cls(odds.within(1, 1), odds.out_of - odds.within(0, 0), odds.out_of)


def margins(comparison: str, number: int, last: int | None) -> Span:
    """Where a total less `number` must lie. For ≠, where it must not."""
    return _MARGINS[comparison] if last is None else (0, last - number)


def passes(total: int, comparison: str, number: int, last: int | None) -> bool:
    low, high = margins(comparison, number, last)
    return (low <= total - number <= high) != (comparison == "≠")


def spelled_test(comparison: str, right: Roll, last: int | None) -> str:
    # Without its brackets, this sum would be read as a range.
    ends = re.fullmatch(r"(\d+)-(\d+)", against := bracketed(right))
    if ends and comparison == "=" and int(ends[1]) < int(ends[2]):
        against = f"({against})"
    return f"{comparison}{against}" + ("" if last is None else f"..{last}")


def _surely(left: Distribution, right: Span, low: float, high: float) -> int:
    """The ways of `left` that pass all of `right` by from `low` to `high`."""
    if low == inf or high == -inf:
        return 0
    return left.within(
        low if low == -inf else low + right[1], high if high == inf else high + right[0]
    )


def compared(left: Distribution, right: Distribution, low: float, high: float) -> Bounds:
    sure = never = 0
    for span, ways in right.pieces():
        sure += ways * _surely(left, span, low, high)
        never += ways * (_surely(left, span, -inf, low - 1) + _surely(left, span, high + 1, inf))
    out_of = left.out_of * right.out_of
    return Bounds(sure, out_of - never, out_of)


@dataclass(frozen=True)
class Question(Formula):
    """A roll against another, or within a range: `3d6=10..12` has a `last` of 12."""

    left: Roll
    comparison: str
    right: Roll
    last: int | None = None

    def __str__(self) -> str:
        # Without the space, the comparison would be the test of an explosion.
        left = re.sub(r"(?<=[0-9F\]}]x)$", " ", bracketed(self.left))
        return left + spelled_test(self.comparison, self.right, self.last)

    @property
    def asks(self) -> bool:
        return True

    @property
    def parts(self) -> Sequence[Roll]:
        return self.left, self.right

    def rebuilt(self, *parts: Roll) -> Roll:
        return Question(parts[0], self.comparison, parts[1], self.last)

    def value(self, *parts: int) -> int:
        return int(passes(parts[0], self.comparison, parts[1], self.last))

    def size(self, setting: Setting) -> Size:
        left, right = self.left.size(setting), self.right.size(setting)
        work = right.cases * (40 + 2 * product_work(left.bits, right.bits))
        size = made_of([left, right], (0, 1), (0, 1), work)
        top = max(left.top, right.top, right.top if self.last is None else self.last)
        return replace(
            size, reach=size.reach and max(size.reach, top - min(left.low, right.low) + 2)
        )

    def odds(self, setting: Setting) -> Distribution:
        left, right = self.left.remembered_odds(setting), self.right.remembered_odds(setting)
        fewest, most, out_of = compared(
            left, right, *margins(self.comparison, right.lowest, self.last)
        )
        inside = int(self.comparison != "≠")
        return Distribution.of({inside: fewest, 1 - inside: out_of - most}, out_of, (0, 1))
