"""The chance that a pool of dice meets a goal, counted without listing its throws."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import comb, factorial, perm, prod

from oddsbook.core.throws import orders
from oddsbook.subjects.yahtzee.engine.goal import Goal


def _partitions(dice: int, largest: int) -> Iterator[tuple[int, ...]]:
    """The sizes of the groups that these dice can fall into, largest first."""
    if not dice:
        yield ()
    for size in range(1, min(dice, largest) + 1):
        yield from ((size, *rest) for rest in _partitions(dice - size, size))


def _groupings(sizes: tuple[int, ...]) -> int:
    """The ways to part distinct dice into unnamed groups of these sizes."""
    return orders(sizes) // prod(map(factorial, Counter(sizes).values()))


@cache
def _without_run(faces: int, sides: int, run: int) -> int:
    """The ways to choose so many faces with no such run: fewer than `run` come before the first
    face that is left out, and what follows it is the same problem."""
    if sides < run:
        return comb(sides, faces)
    starts = range(min(run, faces + 1))
    return sum(_without_run(faces - first, sides - first - 1, run) for first in starts)


def _facings(goal: Goal, sizes: tuple[int, ...], sides: int) -> int:
    """The ways to give each group a face of its own, so that the goal is met."""
    faces = len(sizes)
    if goal.face:
        large = sum(size >= goal.groups[0] for size in sizes)
        return large * perm(sides - 1, faces - 1) * (goal.face <= sides)
    if goal.run:
        return (comb(sides, faces) - _without_run(faces, sides, goal.run)) * factorial(faces)
    return perm(sides, faces) * goal.is_met_by_groups(sizes)


@cache
def _in_one_throw(goal: Goal, dice: int, sides: int) -> Fraction:
    ways = sum(_groupings(each) * _facings(goal, each, sides) for each in _partitions(dice, dice))
    return Fraction(ways, sides**dice)


def pool_chance(goal: Goal, dice: int, sides: int, tries: int = 1) -> Fraction:
    """Of meeting it at least once, with all the dice thrown for each try."""
    return 1 - (1 - _in_one_throw(goal, dice, sides)) ** tries
