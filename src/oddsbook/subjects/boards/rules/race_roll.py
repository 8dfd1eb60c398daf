"""The roll of a race, and the throws that lead from the start straight to a square."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator

from oddsbook.core.model import NUMBER_OR_TEXT, RuleError, Text
from oddsbook.core.throws import orders
from oddsbook.subjects.boards.engine.course import NOWHERE, Throws
from oddsbook.subjects.dice.engine.notation import read_roll
from oddsbook.subjects.dice.engine.odds import roll_odds


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, int) and not isinstance(value, bool) else value


#: Such as 2d6, or 3+6. A plain number is one too.
Written = Annotated[Text, BeforeValidator(_as_text), NUMBER_OR_TEXT]


@cache
def _odds(roll: str) -> tuple[str, dict[int, Fraction]]:
    """Its usual spelling, and the chance of each total.

    An exploding roll is listed until less than 1e-12 is left, and its last total takes that.
    """
    odds = roll_odds(read_roll(roll), {})
    listed = odds.distribution
    if len(listed.ways) == 1 and "d" not in str(odds.roll):
        raise ValueError(f"this is always {listed.lowest}: a six-sided die is written d6")
    if listed.tail and not odds.is_listed:
        raise ValueError("the chances of this roll cannot be listed to its end")
    ways = dict(zip(listed.totals, listed.ways, strict=True))
    ways[listed.highest] += listed.tail
    return str(odds.roll), {total: Fraction(n, listed.out_of) for total, n in ways.items() if n}


def spelled(roll: str) -> str:
    return _odds(roll)[0]


def plain_dice(roll: str) -> tuple[int, int] | None:
    """The number of dice and their sides, if the roll is no more than that."""
    found = re.fullmatch(r"(\d+)d(\d+)", spelled(roll))
    return (int(found[1]), int(found[2])) if found else None


def _opening(roll: str, throw: str) -> tuple[int, Fraction]:
    """The total and the chance of a throw that is given by its total, or by its faces."""
    if not re.fullmatch(r"\d+(\s*\+\s*\d+)*", throw):
        raise ValueError("expected a total, such as 9, or the face of each die, such as 3+6")
    faces = [int(face) for face in throw.split("+")]
    chance = _odds(roll)[1].get(sum(faces))
    if faces[1:]:
        dice, sides = plain_dice(roll) or (0, 0)
        can_fall = len(faces) == dice and min(faces) >= 1 and max(faces) <= sides
        chance = Fraction(orders(Counter(faces).values()), sides**dice) if can_fall else None
    if not chance:
        raise ValueError(f"{spelled(roll)} cannot fall like this")
    return sum(faces), chance


def throws_of(roll: str, openings: Mapping[str, int], furthest: int) -> Throws:
    """All totals beyond the `furthest`, either way, have the same effect, and so count as one."""
    try:
        ordinary = dict(_odds(roll)[1])
    except ValueError as fault:
        raise RuleError(str(fault), "roll") from None
    ways, seen = defaultdict[tuple[int, int], Fraction](Fraction), set[tuple[int, ...]]()
    for throw, square in openings.items():
        try:
            total, chance = _opening(roll, throw)
        except ValueError as fault:
            raise RuleError(str(fault), "openings", throw) from None
        ordinary[total] -= chance
        faces = tuple(sorted(map(int, throw.split("+"))))
        if faces in seen or ordinary[total] < 0:
            raise RuleError("another opening has this throw too", "openings", throw)
        seen.add(faces)
        ways[total, square] += chance
    for total, chance in ordinary.items():
        ways[max(min(total, furthest), -furthest), NOWHERE] += chance
    possible = {throw: float(chance) for throw, chance in ways.items() if chance}
    totals, squares = np.array(list(possible)).T.copy()
    return Throws(totals, np.array(list(possible.values())), squares)
