"""Dice in `oddsbook.api`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import inf, sqrt
from numbers import Real
from typing import Any, Literal

from oddsbook.core.calls import checked
from oddsbook.core.rulefiles.reader import plain_faults
from oddsbook.subjects.dice.engine import die
from oddsbook.subjects.dice.engine.modifiers import Dialect
from oddsbook.subjects.dice.engine.notation import read_question, read_roll
from oddsbook.subjects.dice.engine.odds import answer, roll_odds


class Die(die.Die):
    """Faces with whole numbers or symbols. They are equally likely unless they have weights."""

    def __init__(
        self, faces: Iterable[int | str], weights: Iterable[float | Fraction | str] | None = None
    ) -> None:
        given: dict[str, Any] = {"faces": faces, "weights": weights}
        with plain_faults():
            super().__init__(**given)


@dataclass(frozen=True)
class Roll:
    """The exact odds of a roll. One with no last total has a `tail`, which `chances` leave out."""

    notation: str
    chances: Mapping[int, Fraction]
    tail: Fraction
    mean: Fraction
    sd: float
    #: The totals within which the tail lies. Without them, it lies above all the `chances`.
    tail_span: tuple[float, float] | None = None

    def at_least(self, total: int) -> Fraction:
        return _between(self, _number(total), inf)

    def at_most(self, total: int) -> Fraction:
        return _between(self, -inf, _number(total))


def _number(total: int) -> int:
    given: object = total
    if not isinstance(given, Real) or total != total:  # NaN alone differs from itself.
        raise ValueError(f"total: expected a number, not {total!r}")
    return total


def _between(odds: Roll, low: float, high: float) -> Fraction:
    first, last = odds.tail_span or (max(odds.chances) + 1, inf)
    holds_tail = low <= first and last <= high
    if odds.tail and not holds_tail and low <= last and first <= high:
        raise ValueError("the roll's tail could change this: ask chance_bounds")
    inside = (p for total, p in odds.chances.items() if low <= total <= high)
    return sum(inside, odds.tail * holds_tail)


_Dice = Mapping[str, Die] | None
_Dialect = Literal["oddsbook", "roll20", "foundry", "avrae"]


def _by_name(dice: _Dice) -> die.NamedDice:
    return {name.lower(): each for name, each in (dice or {}).items()}


@checked
def roll(notation: str, dice: _Dice = None, dialect: _Dialect = "oddsbook") -> Roll:
    """The odds of a roll such as `4d6kh3`. `dice` names any such as `2d[loaded]`."""
    odds = roll_odds(read_roll(notation, Dialect(dialect)), _by_name(dice))
    listed, (mean, variance, _) = odds.distribution, odds.moments
    return Roll(
        notation=str(odds.roll),
        chances={
            total: Fraction(ways, listed.out_of)
            for total, ways in zip(listed.totals, listed.ways, strict=True)
        },
        tail=Fraction(listed.tail, listed.out_of),
        mean=mean,
        sd=sqrt(variance),
        tail_span=None if odds.is_listed else listed.beyond,
    )


@checked
def chance_bounds(
    question: str, dice: _Dice = None, dialect: _Dialect = "oddsbook"
) -> tuple[Fraction, Fraction]:
    """The least and the most that the answer can be. They differ only through a tail."""
    read = read_question(question, Dialect(dialect))
    if not read.asks:
        raise ValueError(f"{question!r} is the roll {read}: compare it with a number or a roll")
    fewest, most, out_of = answer(read, _by_name(dice))
    return Fraction(fewest, out_of), Fraction(most, out_of)


@checked
def chance(question: str, dice: _Dice = None, dialect: _Dialect = "oddsbook") -> Fraction:
    """The exact answer to a question such as `3d6 >= 10`, `3d6 = 10..12` or `3d6 > 1d20`."""
    least, most = chance_bounds(question, dice, dialect)
    if least != most:
        raise ValueError(
            f"a roll's tail could change this answer, of about {float(least):.9g}: "
            "ask chance_bounds"
        )
    return least
