"""The exact distribution of a roll: whole numbers of ways over one denominator."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from operator import sub


@dataclass(frozen=True)
class Distribution:
    """`ways[i]` of `out_of` equally likely outcomes give the total `lowest + i`."""

    lowest: int
    ways: tuple[int, ...]
    out_of: int

    @property
    def totals(self) -> range:
        return range(self.lowest, self.lowest + len(self.ways))

    @property
    def mean(self) -> Fraction:
        return self._moment(1)

    @property
    def variance(self) -> Fraction:
        return self._moment(2) - self.mean**2

    @property
    def modes(self) -> list[int]:
        most = max(self.ways)
        return [total for total, ways in zip(self.totals, self.ways, strict=True) if ways == most]

    def _moment(self, power: int) -> Fraction:
        pairs = zip(self.totals, self.ways, strict=True)
        return Fraction(sum(total**power * ways for total, ways in pairs), self.out_of)

    def plus_die(self, sides: int) -> "Distribution":
        """Add one fair die: each new count is the sum of a window of `sides` old ones."""
        running = list(accumulate((*self.ways, *[0] * (sides - 1))))
        ways = map(sub, running, [0] * sides + running)
        return Distribution(self.lowest + 1, tuple(ways), self.out_of * sides)


def fair_sum(dice: int, sides: int) -> Distribution:
    total = Distribution(0, (1,), 1)
    for _ in range(dice):
        total = total.plus_die(sides)
    return total
