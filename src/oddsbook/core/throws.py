"""The throws of like dice, where their order does not matter."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import factorial, prod

#: Their faces, in rising order.
Dice = tuple[int, ...]


def spelled(throw: Dice) -> str:
    """As the tables have them."""
    return " ".join(map(str, throw))


def orders(sizes: Iterable[int]) -> int:
    """The ways to deal distinct dice into groups of these sizes."""
    listed = list(sizes)
    return factorial(sum(listed)) // prod(map(factorial, listed))


def throws(count: int, sides: int) -> dict[Dice, int]:
    """Each throw of so many dice, and in how many ways it can fall."""
    every = combinations_with_replacement(range(1, sides + 1), count)
    return {throw: orders(Counter(throw).values()) for throw in every}
