"""`mod`, `abs` and `repeat`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from oddsbook.subjects.dice.engine.distribution import Distribution, mixture, point
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.roll import Formula, Roll
from oddsbook.subjects.dice.engine.size import Setting, Size, fractions_work, made_of, product_work
from oddsbook.subjects.dice.engine.spans import NOWHERE, Span, corners, times


def _remainders(number: Span, divisor: Span) -> Span:
    if number[0] == number[1] and divisor[0] == divisor[1]:
        return number[0] % divisor[0], number[0] % divisor[0]
    if divisor[0] < 0:
        return divisor[0] + 1, 0
    return 0, min(divisor[1] - 1, number[1]) if number[0] >= 0 else divisor[1] - 1


@dataclass(frozen=True)
class Remainder(Formula):
    """What a division that is rounded down leaves, so it has the sign of the divisor."""

    roll: Roll
    divisor: Roll

    def __str__(self) -> str:
        return f"mod({self.roll},{self.divisor})"

    @property
    def parts(self) -> Sequence[Roll]:
        return self.roll, self.divisor

    def rebuilt(self, *parts: Roll) -> Roll:
        return Remainder(*parts)

    def value(self, *parts: int) -> int:
        if not parts[1]:
            raise RollError("zero")
        return parts[0] % parts[1]

    def size(self, setting: Setting) -> Size:
        roll, divisor = self.roll.size(setting), self.divisor.size(setting)
        if divisor.span[0] <= 0 <= divisor.span[1]:
            raise RollError("zero")
        listed = _remainders((roll.low, roll.top), (divisor.low, divisor.top))
        work = roll.cases * divisor.cases * (20 + product_work(roll.bits, divisor.bits))
        return made_of([roll, divisor], _remainders(roll.span, divisor.span), listed, work)

    def odds(self, setting: Setting) -> Distribution:
        return self.roll.odds(setting).joined(self.divisor.odds(setting), _remainders)


def _distances(span: Span) -> Span:
    low, high = span
    return max(low, -high, 0), max(-low, high)


@dataclass(frozen=True)
class Absolute(Formula):
    roll: Roll

    def __str__(self) -> str:
        return f"abs({self.roll})"

    @property
    def parts(self) -> Sequence[Roll]:
        return (self.roll,)

    def rebuilt(self, *parts: Roll) -> Roll:
        return Absolute(*parts)

    def value(self, *parts: int) -> int:
        return abs(parts[0])

    def size(self, setting: Setting) -> Size:
        roll = self.roll.size(setting)
        listed = _distances((roll.low, roll.top))
        return made_of([roll], _distances(roll.span), listed, 20 * roll.totals)

    def odds(self, setting: Setting) -> Distribution:
        return self.roll.odds(setting).joined(point(0), lambda span, _: _distances(span))


@dataclass(frozen=True)
class Repeat(Roll):
    """The sum of `count` independent rolls."""

    count: Roll
    roll: Roll

    def __str__(self) -> str:
        return f"repeat({self.count},{self.roll})"

    @property
    def parts(self) -> Sequence[Roll]:
        return self.count, self.roll

    def rebuilt(self, *parts: Roll) -> Roll:
        return Repeat(*parts)

    def size(self, setting: Setting) -> Size:
        count, one = self.count.size(setting), self.roll.size(setting)
        if count.span[0] < 0:
            raise RollError("negative")
        low, high = corners(times, (count.low, count.top), (one.low, one.high))
        totals, bits = int(high - low) + one.extra + 1, count.top * one.bits
        passes = min(2 * one.changes, one.totals + 1)
        each = totals * (5 + passes) * (2 + product_work(bits, one.bits))
        work = each * (count.cases + 1) / 2 + fractions_work(totals, bits)
        size = made_of(
            [count, one], corners(times, count.span, one.span), (low, high), work, one.extra
        )
        return replace(size, bits=count.bits + bits, even=False, settled=False)

    def odds(self, setting: Setting) -> Distribution:
        counts, one = self.count.odds(setting), self.roll.remembered_odds(setting).reduced()
        length = self.size(setting).totals if one.tail else None
        cases = ((ways, one.summed(count, length)) for count, ways in counts.items())
        otherwise = corners(times, counts.beyond, one.span) if counts.tail else NOWHERE
        return mixture(cases, counts.out_of, otherwise)
