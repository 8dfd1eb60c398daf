"""The part of the tree that is many like dice. Their number may itself be rolled."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from oddsbook.subjects.dice.engine.distribution import Distribution, mixture
from oddsbook.subjects.dice.engine.faces import OneDie
from oddsbook.subjects.dice.engine.faults import MOST_DICE, RollError
from oddsbook.subjects.dice.engine.keeping import Keep, is_fair, kept
from oddsbook.subjects.dice.engine.kept_chains import kept_chains, top_face
from oddsbook.subjects.dice.engine.roll import Number, Roll
from oddsbook.subjects.dice.engine.size import Setting, Size, product_work
from oddsbook.subjects.dice.engine.spans import NOWHERE, corners, hull, times
from oddsbook.subjects.dice.engine.throw import Throw


def size_of_count(count: Roll, setting: Setting) -> Size:
    """Of a number of dice or cards."""
    size = count.size(setting)
    if size.span[0] < 0 or size.top > MOST_DICE:
        raise RollError("negative" if size.span[0] < 0 else "large")
    return size


@dataclass(frozen=True)
class LikeDice(Roll):
    count: Roll
    die: OneDie

    def __str__(self) -> str:
        count = self.count if isinstance(self.count, Number) else f"({self.count})"
        return f"{count}d{self.die}{''.join(map(str, self.keeps))}"

    @property
    def parts(self) -> Sequence[Roll]:
        return (self.count,)

    def rebuilt(self, *parts: Roll) -> Roll:
        return replace(self, count=parts[0])

    @property
    def keeps(self) -> Sequence[Keep]:
        return ()


class Pool(LikeDice):
    """Like dice whose total has a quicker method than going through their faces."""

    @abstractmethod
    def size_of(self, throw: Throw, count: int, least_length: int) -> Size:
        """With `count` dice."""

    @abstractmethod
    def odds_of(self, throw: Throw, count: int, length: int) -> Distribution: ...

    def counted(self, count: float) -> float:
        """How many of so many dice go into the total."""
        return count

    def size(self, setting: Setting) -> Size:
        throw = self.die.throw(setting.dice)
        count = size_of_count(self.count, setting)
        if isinstance(self.count, Number):
            return self.size_of(throw, self.count.value, setting.length)
        few, many = (self.size_of(throw, n, setting.length) for n in (count.low, count.top))
        low, high = map(int, hull((few.low, few.top), (many.low, many.top)))
        each = many.work + many.totals * (3 + product_work(many.bits, many.bits + count.bits))
        reach = max(count.reach, many.reach)
        return Size(
            span=corners(
                times, (self.counted(count.span[0]), self.counted(count.span[1])), throw.span
            ),
            low=low,
            high=high,
            bits=count.bits + many.bits,
            work=count.work + (count.cases + count.settled) * each / 2,
            even=False,
            reach=reach and max(reach, high - low + 1),
        )

    def odds(self, setting: Setting) -> Distribution:
        throw = self.die.throw(setting.dice)

        def of_count(count: int) -> Distribution:
            length = self.size_of(throw, count, setting.length).totals if throw.again else 0
            return self.odds_of(throw, count, length)

        if isinstance(self.count, Number):
            return of_count(self.count.value)
        counts = self.count.odds(setting)
        unlisted = (self.counted(counts.beyond[0]), self.counted(counts.beyond[1]))
        otherwise = corners(times, unlisted, throw.span) if counts.tail else NOWHERE
        cases = ((ways, of_count(count)) for count, ways in counts.items())
        return mixture(cases, counts.out_of, otherwise)


def _sizes(throw: Throw, count: int, keep: int, spread: int, least: int) -> tuple[Size, Size]:
    """Of `keep` dice that vary no more than `spread` dice would, before their work; and of one."""
    one = throw.size()
    low, width = keep * one.low, spread * (one.high - one.low)
    extra = max(one.extra, least - width - 1) if one.extra and keep else 0
    reach = extra and width + extra + 1
    one = throw.size(reach) if reach else one
    pool = Size(
        span=corners(times, one.span, (keep, keep)),
        low=low,
        high=low + width,
        extra=extra,
        bits=count * one.bits,
        changes=one.changes if count == 1 else inf,
        work=one.work,
        even=one.even,
        reach=reach,
    )
    return pool, one


@dataclass(frozen=True)
class Dice(Pool):
    """The sum of them all."""

    def addend(self, setting: Setting) -> tuple[Roll, int]:
        count = self.count.value if isinstance(self.count, Number) else 0
        if 0 < count <= MOST_DICE and not self.die.throw(setting.dice).again:
            return Dice(Number(1), self.die), count
        return self, 1

    def size_of(self, throw: Throw, count: int, least_length: int) -> Size:
        size, one = _sizes(throw, count, count, count, least_length)
        if size.extra and not throw.worths:
            last = self.size_of(Throw(throw.stop), count, 0)
            bits = one.bits + count * throw.size().bits
            return replace(size, bits=bits, work=last.work + count * one.work)
        passes = min(2 * one.changes, size.totals / 2) * (count > 1)
        work = size.totals * (2 + passes) * (2 + product_work(size.bits, one.bits))
        return replace(size, work=size.work + work)

    def odds_of(self, throw: Throw, count: int, length: int) -> Distribution:
        return throw.total(length, count)


@dataclass(frozen=True)
class Kept(Pool):
    """The sum of the highest or the lowest. `number` dice are kept, or with `drops` left out."""

    number: int
    highest: bool
    drops: bool = False

    @property
    def keeps(self) -> Sequence[Keep]:
        return (Keep(self.number, self.highest, self.drops),)

    def counted(self, count: float) -> float:
        return max(count - self.number, 0) if self.drops else min(count, self.number)

    def size_of(self, throw: Throw, count: int, least_length: int) -> Size:
        keep = int(self.counted(count))
        endless = throw.again and throw.size().extra
        spread = count if endless and self.highest and keep else keep
        size, one = _sizes(throw, count, keep, spread, least_length)
        if not throw.again and is_fair(throw.stop):
            work = one.totals * keep * (keep + 5) * product_work(size.bits, keep)
        elif top_face(throw, keep):
            last = self.size_of(Throw(throw.stop), count, 0)
            pools = count if self.highest else keep
            passes = 2 * count + (keep - 1) * last.totals / 2
            work = pools * size.totals * passes * product_work(size.bits, last.bits)
            work += count * keep * last.work / 4
        else:
            faces = size.totals if endless else one.totals
            useful = faces / max(keep, 1) if endless and self.highest else faces
            passes = 2 + max(keep - 2, 0) * min(one.changes + 1, faces) / (8 if endless else 4)
            work = useful * passes * size.totals * product_work(size.bits / 2, one.bits)
            work += faces * (keep + 10) * product_work(size.bits, size.bits / 8)
        return replace(size, work=size.work + work)

    def odds_of(self, throw: Throw, count: int, length: int) -> Distribution:
        keep = int(self.counted(count))
        if top := top_face(throw, keep):
            return kept_chains(throw.stop, top, count, keep, self.highest, length)
        return kept(throw.total(length), count, keep, self.highest, length)
