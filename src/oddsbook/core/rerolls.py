"""The best play of a turn in which any dice may be held, and the rest thrown again.

A *hold* is a set of dice, from none to all of them. A hold of all the dice is a throw. Dice are
added and put back one at a time, which is far less work than going from each hold to each throw.

Arrays are [hold, lane], and each lane is a problem of its own. Kernels call these functions with
floats. Called from Python, they also take arrays of exact fractions.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.kernels import at, subroutine
from oddsbook.core.throws import Dice, throws

SIDES = 6
Values = NDArray[Any]


class Holds(NamedTuple):
    """The holds are numbered with the fewest dice first, so the throws come last."""

    #: [hold, face]: the hold with that die added. There is a row for each that is not a throw.
    more: NDArray[np.uint32]
    #: [hold, die]: the hold without that die. One with fewer different faces repeats the last.
    fewer: NDArray[np.uint32]


@cache
def numbered(count: int) -> dict[Dice, int]:
    """The number of each hold of up to so many dice."""
    every = (hold for size in range(count + 1) for hold in throws(size, SIDES))
    return {hold: number for number, hold in enumerate(every)}


@cache
def holds_of(count: int) -> Holds:
    numbers = numbered(count)
    more = [
        [numbers[tuple(sorted((*hold, face)))] for face in range(1, SIDES + 1)]
        for hold in numbers
        if len(hold) < count
    ]
    fewer = [
        sorted({numbers[hold[:die] + hold[die + 1 :]] for die in range(len(hold))} or {0})[::-1]
        for hold in numbers
    ]
    padded = [each + each[-1:] * (SIDES - len(each)) for each in fewer]
    return Holds(np.array(more, np.uint32), np.array(padded, np.uint32))


def open_to(throw: Dice) -> Iterator[Dice]:
    """The holds that a throw allows: the fewest dice first, and among those the highest."""
    for size in range(len(throw) + 1):
        yield from sorted(set(combinations(throw, size)), key=lambda hold: hold[::-1], reverse=True)


@subroutine
def throw_rest(holds: Holds, values: Values, sixth: Any) -> None:
    """From the value of each throw, fill in the mean value of each smaller hold."""
    for hold in range(len(holds.more) - 1, -1, -1):
        a, b, c, d, e, f = holds.more[hold]
        mean, v1, v2, v3 = values[hold], values[a], values[b], values[c]
        v4, v5, v6 = values[d], values[e], values[f]
        for lane in range(at(len(mean))):
            mean[lane] = (v1[lane] + v2[lane] + v3[lane] + (v4[lane] + v5[lane] + v6[lane])) * sixth


@subroutine
def hold_best(holds: Holds, values: Values) -> None:
    """Give each hold the value of the best one within it, which may be itself."""
    for hold in range(1, len(holds.fewer)):
        a, b, c, d, e, f = holds.fewer[hold]
        best, v1, v2, v3 = values[hold], values[a], values[b], values[c]
        v4, v5, v6 = values[d], values[e], values[f]
        for lane in range(at(len(best))):
            first, second = max(v1[lane], v2[lane], v3[lane]), max(v4[lane], v5[lane], v6[lane])
            best[lane] = max(best[lane], first, second)


@subroutine
def play_back(holds: Holds, values: Values, rolls: int, sixth: Any) -> None:
    """From the value of each last throw to that of each hold with so many `rolls` to come."""
    for roll in range(rolls):
        if roll:
            hold_best(holds, values)
        throw_rest(holds, values, sixth)


@subroutine
def follow_best(holds: Holds, best: Values, chances: Values) -> None:
    """Move the chance of each throw to the hold that is kept from it, by the values that
    `hold_best` left. A die that adds nothing is put back."""
    for hold in range(len(holds.fewer) - 1, 0, -1):
        own, chance, fewer = best[hold], chances[hold], holds.fewer[hold]
        for die in range(SIDES):
            if die and fewer[die] == fewer[die - 1]:
                break
            without, passed = best[fewer[die]], chances[fewer[die]]
            for lane in range(at(len(own))):
                moved = chance[lane] if without[lane] == own[lane] else 0.0
                passed[lane] += moved
                chance[lane] -= moved


@subroutine
def follow_throw(holds: Holds, chances: Values) -> None:
    """Move the chance of each hold to the throws that it leads to."""
    for hold in range(len(holds.more)):
        chance = chances[hold]
        for face in range(SIDES):
            after = chances[holds.more[hold, face]]
            for lane in range(at(len(chance))):
                after[lane] += chance[lane] * (1 / SIDES)
        chance[:] = 0.0
