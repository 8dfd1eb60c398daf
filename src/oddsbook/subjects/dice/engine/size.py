"""What a roll will take, known before any of it is worked out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from math import inf

from oddsbook.subjects.dice.engine.die import NamedDice
from oddsbook.subjects.dice.engine.distribution import Distribution
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.spans import Span, added

MOST_TOTALS = 250_000
#: Past this a browser's numbers would soon stop being exact.
MOST_TOTAL = 10**12
#: In products of two short numbers. So many take a browser some seconds.
MOST_WORK = 150_000_000
_LITTLE_WORK = 3_000_000
#: The work of one step of arithmetic on plain numbers.
STEP = 10


@dataclass(frozen=True)
class Setting:
    dice: NamedDice = field(default_factory=dict)
    #: Each exploding pool is listed for at least so many totals.
    length: int = 0
    #: How much work an estimate may take, where it has to look at real odds or at each case.
    spare_work: float = _LITTLE_WORK
    #: Whether an estimate may try each value of a named roll in turn.
    by_value: bool = True
    #: The odds that have been worked out, by the roll and the `length`.
    known_odds: dict[tuple[object, int], Distribution] = field(default_factory=dict, compare=False)


def product_work(bits: float, other_bits: float = 0) -> float:
    return 1 + (bits + other_bits) / 2000 + bits * other_bits / 200_000


def fractions_work(totals: int, bits: float) -> float:
    """Putting each chance in lowest terms, which matters only where the counts are very long."""
    return 2 * totals * product_work(bits, bits)


@dataclass(slots=True)  # Nothing changes one, but a frozen class is three times slower to make.
class Size:
    """Raises `RollError` if the estimated work, or the number of totals, is over a limit."""

    #: Where every total lies.
    span: Span
    #: The totals from `low` to `high + extra` are listed, which leaves next to nothing. In a sum
    #: the lows and highs add up, and only the largest `extra` counts (Chernoff's bound).
    low: int
    high: int
    extra: int = 0
    #: The length of its denominator.
    bits: float = 0
    #: At most so many of its counts differ from the one before.
    changes: float = inf
    #: All the work so far, that of its parts included.
    work: float = 0
    #: Whether it counts equally likely outcomes.
    even: bool = True
    #: The most totals of any part that has a tail, or 0.
    reach: int = 0
    #: Whether it is a plain number once the named rolls are known.
    settled: bool = False

    def __post_init__(self) -> None:
        if (
            self.totals > MOST_TOTALS
            or max(-self.low, self.top) > MOST_TOTAL
            or self.work + self.totals * self.bits / 20 > MOST_WORK
        ):
            raise RollError("large")

    @property
    def top(self) -> int:
        return self.high + self.extra

    @property
    def totals(self) -> int:
        return self.top - self.low + 1

    @property
    def cases(self) -> int:
        """How many totals it can have once the named rolls are known."""
        return 1 if self.settled else self.totals

    def negated(self) -> "Size":
        span = (-self.span[1], -self.span[0])
        return replace(self, span=span, low=-self.top, high=-self.low, extra=0)

    def or_else(self, other: "Size") -> "Size":
        """Of the same roll, which may be worked out in either of two ways."""
        return replace(
            self,
            high=max(self.top, other.top),
            extra=0,
            bits=max(self.bits, other.bits),
            work=max(self.work, other.work),
            reach=max(self.reach, other.reach),
        )

    def plus(self, other: "Size") -> "Size":
        passes = min(other.changes, other.totals + 1)
        work = self.totals * passes * product_work(self.bits, other.bits) + other.totals
        listed = (self.low + other.low, self.high + other.high)
        extra = max(self.extra, other.extra)
        return made_of([self, other], added(self.span, other.span), listed, work, extra)


def made_of(parts: list[Size], span: Span, listed: Span, work: float, extra: int = 0) -> Size:
    """Of a roll that takes these independent parts, and `work` besides."""
    low, high = map(int, listed)
    reach, settled = max(part.reach for part in parts), all(part.settled for part in parts)
    return Size(
        span=span,
        low=low,
        high=high,
        extra=extra,
        bits=sum(part.bits for part in parts),
        work=(STEP if settled else work) + sum(part.work for part in parts),
        even=all(part.even for part in parts),
        reach=reach and max(reach, high + extra - low + 1),
        settled=settled,
    )


def deepened(
    size_in: Callable[[Setting], Size], setting: Setting, length: int, spare_work: float = 0
) -> Setting:
    """The setting with this `length`, unless that would take more than a little or spare work."""
    deeper = replace(setting, length=length)
    with suppress(RollError):
        if size_in(deeper).work <= max(_LITTLE_WORK, spare_work):
            return deeper
    return setting
