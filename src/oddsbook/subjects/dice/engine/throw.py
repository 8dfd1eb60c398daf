"""One die of a pool, ready to be thrown: its faces, and those on which it explodes."""

from dataclasses import dataclass, replace
from math import ceil, inf, log, log2
from typing import Protocol, Self

from oddsbook.subjects.dice.engine.counts import changes
from oddsbook.subjects.dice.engine.distribution import Distribution
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.size import Size, product_work
from oddsbook.subjects.dice.engine.spans import Span

#: An exploding pool is listed until less than e to the minus this is left.
RARITY = 30
#: Chernoff's bound is taken at this share of the rate at which the tail falls.
_SHARE = 0.8


class Worth(Protocol):
    """What a die counts for, where that is not its face."""

    @property
    def last_named(self) -> int:
        """Past this face the rule no longer changes."""

    def of(self, die: Distribution) -> Distribution: ...

    def of_span(self, span: Span) -> Span: ...


def chains(stop: Distribution, again: Distribution, length: int, count: int = 1) -> Distribution:
    """The first `length` totals of throwing `count` dice, each until a face of `stop` comes up."""
    faces, out_of = again.items(), stop.out_of + again.out_of
    last, scale = stop.summed(count), out_of ** ((length - 1) // again.lowest)
    ways = [scale * each for each in last.ways[:length]] + [0] * (length - len(last.ways))
    for _ in range(count):
        for at in range(again.lowest, length):
            ways[at] += sum(each * ways[at - face] for face, each in faces if face <= at) // out_of
    return Distribution(last.lowest, ways, scale * out_of**count, (last.lowest + length, inf))


@dataclass(frozen=True)
class Throw:
    """The ways of `stop` and of `again` are on one scale."""

    stop: Distribution
    #: The faces that explode.
    again: Distribution | None = None
    #: Whether each explosion is a die of its own. If not, the chain is one die.
    separate: bool = False
    #: What is done to a whole chain.
    worths: tuple[Worth, ...] = ()
    even: bool = True

    def counted_as(self, worth: Worth) -> Self:
        if self.again and not self.separate:
            return replace(self, worths=(*self.worths, worth))
        return replace(self, stop=worth.of(self.stop), again=self.again and worth.of(self.again))

    @property
    def adding(self) -> Distribution | None:
        """The faces that explode, but for those that add nothing: they are only rerolls."""
        if self.again and self.again.lowest < 0:
            raise RollError("against")
        faces = {face: ways for face, ways in self.again.items() if face} if self.again else {}
        return Distribution.of(faces) if faces else None

    @property
    def span(self) -> Span:
        span: Span = (self.stop.lowest, inf if self.adding else self.stop.highest)
        for worth in self.worths:
            span = worth.of_span(span)
        return span

    def _chain_length(self, length: int) -> int:
        named = max((worth.last_named - self.stop.lowest + 2 for worth in self.worths), default=0)
        return max(named, 0) + (length if self.span[1] == inf else 1)

    def total(self, length: int, count: int = 1) -> Distribution:
        """What so many such dice add up to, with all their explosions, for `length` totals."""
        adding = self.adding
        if adding and count and not self.worths:
            return chains(self.stop, adding, length, count)
        one = chains(self.stop, adding, self._chain_length(length)) if adding else self.stop
        for worth in self.worths:
            one = worth.of(one)
        return one.summed(count, length)

    def size(self, length: int = 1) -> Size:
        stop, adding, span = self.stop, self.adding, self.span
        low, steps, bits = int(span[0]), len(changes(stop.ways)), log2(stop.out_of)
        if not adding:
            return Size(span, low, int(span[1]), 0, bits, steps, len(stop.ways), self.even)
        out_of, listed = stop.out_of + adding.out_of, self._chain_length(length)
        throws, faces = (listed - 1) // adding.lowest + 1, len(adding.items())
        bits = throws * log2(out_of)
        work = listed * (faces + 5 + 20 * len(self.worths)) * product_work(bits)
        most = min(throws * steps if faces == 1 else inf, listed + 1)
        if span[1] < inf:
            return Size(span, low, int(span[1]), 0, bits, min(most, span[1] - low + 2), work, False)
        chance = adding.out_of / out_of
        rate = _SHARE * log(1 / chance) / adding.highest
        high = stop.highest + ceil(log((1 - chance) / (1 - chance ** (1 - _SHARE))) / rate)
        return Size(span, low, max(high, low), ceil(RARITY / rate), bits, most, work, False)
