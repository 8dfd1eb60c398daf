"""The exact distribution of a roll, and the operations that make one from others."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import accumulate, product
from math import ceil, floor, gcd, inf, lcm
from typing import Self

from oddsbook.subjects.dice.engine.counts import convolve, power
from oddsbook.subjects.dice.engine.spans import (
    NOWHERE,
    Operation,
    Span,
    added,
    corners,
    finite_end,
    hull,
    rises,
    times,
)


@dataclass(frozen=True)
class Distribution:
    """At least `ways[i]` out of `out_of` give the total `lowest + i`.

    An exploding roll cannot be listed to its end. The ways that are left over are its `tail`, and
    all that is known of them is that they lie in `beyond`. So outside it every count is exact.
    """

    lowest: int
    ways: Sequence[int]
    out_of: int
    beyond: Span = NOWHERE

    @classmethod
    def of(cls, weights: Mapping[int, int], out_of: int = 0, beyond: Span = NOWHERE) -> Self:
        faces = [face for face, weight in weights.items() if weight] or [finite_end(beyond)]
        ways = [weights.get(face, 0) for face in range(min(faces), max(faces) + 1)]
        listed = sum(ways)
        return cls(min(faces), ways, out_of or listed, beyond if out_of > listed else NOWHERE)

    @property
    def highest(self) -> int:
        """The last total that is listed."""
        return self.lowest + len(self.ways) - 1

    @property
    def totals(self) -> range:
        return range(self.lowest, self.highest + 1)

    @property
    def span(self) -> Span:
        return hull((self.lowest, self.highest), self.beyond)

    @property
    def tail(self) -> int:
        return 0 if self.beyond == NOWHERE else self.out_of - sum(self.ways)

    @cached_property
    def _running(self) -> list[int]:
        return list(accumulate(self.ways, initial=0))

    def items(self) -> list[tuple[int, int]]:
        """Each total that can come up, with its ways."""
        return [each for each in zip(self.totals, self.ways, strict=True) if each[1]]

    def pieces(self) -> list[tuple[Span, int]]:
        """The same as spans, and last the tail."""
        tail = [(self.beyond, self.tail)] if self.tail else []
        return [*(((total, total), ways) for total, ways in self.items()), *tail]

    @property
    def modes(self) -> list[int]:
        most = max(self.ways)
        return [total for total, ways in self.items() if ways == most]

    def percentiles(self, shares: Sequence[Fraction]) -> list[int]:
        """For each share, the least total that so many of the rolls do not pass."""
        places = (bisect_left(self._running, share * self.out_of) for share in shares)
        return [self.lowest + place - 1 for place in places]

    def within(self, low: float, high: float) -> int:
        """The ways that are sure to lie from `low` to `high`."""
        first, last = max(low, self.lowest), min(high, self.highest)
        found = 0
        if first <= last:
            found = self._running[floor(last) + 1 - self.lowest]
            found -= self._running[ceil(first) - self.lowest]
        holds_tail = low <= self.beyond[0] and self.beyond[1] <= high
        return found + holds_tail * (self.out_of - self._running[-1])

    def negated(self) -> "Distribution":
        beyond = (-self.beyond[1], -self.beyond[0])
        return Distribution(-self.highest, self.ways[::-1], self.out_of, beyond)

    def plus(self, other: "Distribution", length: int | None = None) -> "Distribution":
        """The sum of two independent rolls. One that explodes is listed for `length` totals."""
        lowest, whole = self.lowest + other.lowest, len(self.ways) + len(other.ways) - 1
        beyond = hull(added(self.beyond, other.span), added(other.beyond, self.span))
        count, beyond = cut(lowest, whole, beyond, length)
        ways = convolve(self.ways, other.ways, count)
        return Distribution(lowest, ways, self.out_of * other.out_of, beyond)

    def summed(self, count: int, length: int | None = None) -> "Distribution":
        """The sum of `count` such rolls."""
        if count < 2:
            return self if count else point(0)
        lowest, whole = count * self.lowest, count * (len(self.ways) - 1) + 1
        beyond = added(self.beyond, corners(times, self.span, (count - 1, count - 1)))
        if not any(self.ways):
            return unlisted(corners(times, self.span, (count, count)))
        listed, beyond = cut(lowest, whole, beyond, length)
        return Distribution(lowest, power(self.ways, count, listed), self.out_of**count, beyond)

    def combined(self, other: "Distribution", operation: Operation) -> "Distribution":
        """Any operation that `corners` can follow, on two independent rolls."""
        return self.joined(other, partial(corners, operation))

    def joined(
        self, other: "Distribution", spanned: Callable[[Span, Span], Span]
    ) -> "Distribution":
        """Any operation on two independent rolls. `spanned` says where its result lies."""
        weights: dict[int, int] = defaultdict(int)
        beyond = NOWHERE
        for (first, mine), (second, theirs) in product(self.pieces(), other.pieces()):
            low, high = span = spanned(first, second)
            if low == high:
                weights[int(low)] += mine * theirs
            else:
                beyond = hull(beyond, span)
        return Distribution.of(weights, self.out_of * other.out_of, beyond)

    def reduced(self) -> "Distribution":
        """The same, over the least common denominator."""
        common = gcd(self.out_of, *self.ways)
        return replace(self, ways=[n // common for n in self.ways], out_of=self.out_of // common)


def point(total: int) -> Distribution:
    return Distribution(total, [1], 1)


def unlisted(span: Span) -> Distribution:
    """A total of which only its span is known."""
    return Distribution.of({}, 1, span)


def cut(lowest: int, whole: int, beyond: Span, length: int | None) -> tuple[int, Span]:
    """How many of `whole` totals to list, and where the tail then lies."""
    if length is None or whole <= length or not rises(beyond):
        return whole, beyond
    return length, (min(beyond[0], lowest + length), inf)


def mixture(
    cases: Iterable[tuple[int, Distribution]], out_of: int, otherwise: Span = NOWHERE
) -> Distribution:
    """Each case with its ways out of `out_of`. Any other ways lie in `otherwise`."""
    possible = [(ways, case) for ways, case in cases if ways]
    common = lcm(*(case.out_of for _, case in possible))
    weights: dict[int, int] = defaultdict(int)
    for ways, case in possible:
        scale = ways * (common // case.out_of)
        for total, count in case.items():
            weights[total] += scale * count
    beyond = hull(otherwise, *(case.beyond for _, case in possible))
    return Distribution.of(weights, out_of * common, beyond)
