"""The sum of the dice that are kept. Each way of finding it goes through faces, never rolls.

Take each face as that of the last die kept. Some number of dice beat it, and are all kept; the rest
show it or a worse face, with enough that show it to fill the places left.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb, inf, prod
from typing import NamedTuple

from oddsbook.subjects.dice.engine.counts import add_into, convolve
from oddsbook.subjects.dice.engine.distribution import Distribution, cut
from oddsbook.subjects.dice.engine.spans import NOWHERE, added, corners, hull, times


class Keep(NamedTuple):
    """Keep `number` dice at the `highest` end or the other. With `drops`, keep all but so many."""

    number: int
    highest: bool
    drops: bool

    def __str__(self) -> str:
        return (
            f"{'d' if self.drops else 'k'}{'h' if self.highest != self.drops else 'l'}{self.number}"
        )


def kept_places(count: int, keeps: Sequence[Keep]) -> range:
    """The dice that are left after each keep in turn, counted from the lowest."""
    first, end = 0, count
    for number, highest, drops in keeps:
        left = max(end - first - number, 0) if drops else min(end - first, number)
        first, end = (end - left, end) if highest else (first, first + left)
    return range(first, end)


@lru_cache(maxsize=256)
def _choices(count: int, keep: int) -> list[tuple[int, int]]:
    dropped = count - keep
    return [(comb(count, keep - n), comb(dropped + n, dropped)) for n in range(1, keep + 1)]


@lru_cache(maxsize=2048)  # Fair dice of any size share these.
def _fillings(count: int, keep: int, weight: int, worse: int) -> list[int]:
    """For 1, 2, ... places left, the ways to pick the better dice and to throw all the others."""
    enough, fillings = (weight + worse) ** (count - keep), []
    just_short = one_order = worse ** (count - keep + 1)
    for beating, orders in _choices(count, keep):
        enough = (weight + worse) * enough - just_short
        one_order *= weight
        just_short = orders * one_order
        fillings.append(beating * enough)
    return fillings


@lru_cache(maxsize=32)  # The lowest are their mirror image.
def _highest_of_fair(sides: int, count: int, keep: int) -> list[int]:
    """Any j dice on the m better faces are z^j (1 - z^m)^j / (1 - z)^j: that is j running sums."""
    totals = [0] * (keep * sides)
    by_face = [_fillings(count, keep, 1, face) for face in range(sides)]
    for better, fillings in zip(reversed(range(keep)), zip(*by_face, strict=True), strict=True):
        for n in range(better + 1):
            factor, at = (-1) ** n * comb(better, n), better + n * (sides - 1)
            for ways in fillings:
                totals[at] += factor * ways
                at += keep - n
        if better:
            totals = list(accumulate(totals))
    return totals[: keep * (sides - 1) + 1]


def _of_uneven(die: Distribution, count: int, keep: int, highest: bool, length: int) -> list[int]:
    """The sum over the number of better dice is a polynomial in their faces: Horner's rule."""
    totals, below = [0] * length, 0
    for at, weight in enumerate(die.ways):
        worse = below if highest else die.out_of - below - weight
        below += weight
        start = keep * at if highest else at
        if not weight or (room := length - start) <= 0:
            continue
        better = [0, *die.ways[at + 1 :]] if highest else die.ways[:at]
        # `ways` starts at all kept dice on this face; for keep-lowest, one, and the rest lowest.
        ways: list[int] = []
        for more, filling in enumerate(_fillings(count, keep, weight, worse)):
            ways = convolve(ways, better, room)
            if (place := 0 if highest else more * at) < room:
                add_into(ways, [filling], place)
        add_into(totals, ways, start)
    return totals


def is_fair(die: Distribution) -> bool:
    return die.out_of == len(die.ways) and all(die.ways)


def kept(
    die: Distribution, count: int, keep: int, highest: bool, length: int | None = None
) -> Distribution:
    """Of `count` like dice. Any tail of theirs must lie above their listed faces."""
    if keep in (0, count):
        return die.summed(keep, length)
    lowest, whole = keep * die.lowest, keep * (len(die.ways) - 1) + 1
    if is_fair(die):
        ways = _highest_of_fair(len(die.ways), count, keep)
        return Distribution(lowest, ways if highest else ways[::-1], die.out_of**count)
    beyond = added(die.beyond, corners(times, die.span, (keep - 1, keep - 1)))
    listed, beyond = cut(lowest, whole, beyond, length)
    ways = _of_uneven(die, count, keep, highest, listed)
    return Distribution(lowest, ways, die.out_of**count, beyond)


def sum_of_highest(values: Sequence[float], keep: int) -> float:
    return sum(sorted(values, reverse=True)[:keep])


def _excess_over(face: int, rolls: Sequence[Distribution], keep: int) -> list[int]:
    """The ways for the last roll kept to show `face`, by how far the better ones pass it in all."""
    states = {(0, 0): [1]}  # By how many rolls beat the face, and how many reach it.
    for roll in rolls:
        at, worse = face - roll.lowest, roll.within(-inf, face - 1)
        level = roll.ways[at] if face in roll.totals else 0
        better = [*[0] * max(1, -at), *roll.ways[max(at + 1, 0) :]] if keep > 1 else []
        following: dict[tuple[int, int], list[int]] = defaultdict(list)
        for (beating, reaching), ways in states.items():
            more = min(reaching + 1, keep)
            add_into(following[beating, reaching], [worse * each for each in ways])
            add_into(following[beating, more], [level * each for each in ways])
            if beating + 1 < keep:
                add_into(following[beating + 1, more], convolve(ways, better))
        states = following
    excess: list[int] = []
    for (_, reaching), ways in states.items():
        add_into(excess, ways if reaching == keep else [])
    return excess


def highest_of(rolls: Sequence[Distribution], keep: int) -> Distribution:
    """Of unlike rolls. One whose tail is sure to be dropped leaves no doubt."""
    weights: dict[int, int] = defaultdict(int)
    for face in {face for roll in rolls for face, _ in roll.items()}:
        for total, ways in enumerate(_excess_over(face, rolls, keep), start=keep * face):
            weights[total] += ways
    lows, highs = zip(*(roll.span for roll in rolls), strict=True)
    beyond = NOWHERE
    for at, roll in enumerate(rolls):
        if roll.tail:
            least = sum_of_highest([*lows[:at], roll.beyond[0], *lows[at + 1 :]], keep)
            most = roll.beyond[1] + sum_of_highest([*highs[:at], *highs[at + 1 :]], keep - 1)
            beyond = hull(beyond, (least, most))
    return Distribution.of(weights, prod(roll.out_of for roll in rolls), beyond)
