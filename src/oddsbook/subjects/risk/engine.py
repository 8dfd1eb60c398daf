"""The exact odds of a battle that is fought to the end, with all the dice that each side may throw.

`attackers` are the armies that may fight. One more always stays behind on their territory.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, islice, product
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from oddsbook.core.arrays import Floats
from oddsbook.core.model import Choice, Model, Whole

#: A chance that equals a target must not miss it by rounding.
_ROUNDING = 1e-12

Dice = Annotated[Whole, Field(ge=1, le=4)]
Sides = Annotated[Whole, Field(ge=2, le=10)]


class Side(Choice):
    DEFENDER = "defender"
    ATTACKER = "attacker"


class Rules(Model):
    #: The most that each side throws.
    attack_dice: Dice = 3
    defence_dice: Dice = 2
    sides: Sides = 6
    #: Who wins them.
    ties: Side = Side.DEFENDER


@cache
def throw(rules: Rules, attack_dice: int, defence_dice: int) -> dict[tuple[int, int], int]:
    """The ways to lose so many (attackers, defenders). The highest dice meet, then the next."""
    pairs, faces = min(attack_dice, defence_dice), range(rules.sides)
    attacks, defences = (
        Counter(tuple(sorted(dice)[-pairs:]) for dice in product(faces, repeat=number))
        for number in (attack_dice, defence_dice)
    )
    margin, losses = int(rules.ties is Side.DEFENDER), Counter[tuple[int, int]]()
    for attack, defence in product(attacks, defences):
        won = sum(mine - theirs >= margin for mine, theirs in zip(attack, defence, strict=True))
        losses[pairs - won, won] += attacks[attack] * defences[defence]
    return dict(sorted(losses.items()))


def _expected(
    rules: Rules, defenders: int, ending: Callable[[int, int], Any]
) -> Iterator[list[Any]]:
    """For 0, 1, 2, ... attackers: the mean of `ending(attackers left, defenders left)` against
    each number of defenders. That is the mean of the same after one more throw."""
    fewer = deque[list[Any]](maxlen=rules.attack_dice + 1)  # By the attackers lost.
    for attackers in count():
        fewer.appendleft(means := [ending(attackers, 0)])
        for against in range(1, defenders + 1):
            if not attackers:
                means.append(ending(0, against))
                continue
            ways = throw(rules, min(attackers, rules.attack_dice), min(against, rules.defence_dice))
            total = sum(each * fewer[lost][against - won] for (lost, won), each in ways.items())
            means.append(total / sum(ways.values()))
        yield means


@dataclass(frozen=True)
class RiskBattle:
    p_conquer: float
    #: The chance of winning with so many left, for each side. Together they add up to one.
    attackers_left: dict[int, float]
    defenders_left: dict[int, float]


def _battle(chances: Floats, attackers: int, defenders: int) -> RiskBattle:
    won = {left: float(chances[left]) for left in range(1, attackers + 1)}
    held = {left: float(chances[-left]) for left in range(1, defenders + 1)}
    return RiskBattle(min(sum(won.values()), 1.0), won, held)


def battles(
    rules: Rules, attackers: range, defenders: range
) -> Iterator[tuple[int, int, RiskBattle]]:
    # An ending's place is the attackers left, or from the end, the defenders left.
    places = np.eye(attackers.stop + defenders.stop)
    found = _expected(rules, defenders[-1], lambda mine, theirs: places[mine - theirs])
    for mine, chances in islice(enumerate(found), attackers.start, attackers.stop):
        for theirs in defenders:
            yield mine, theirs, _battle(chances[theirs], mine, theirs)


def likely_left(chances: dict[int, float]) -> dict[str, float]:
    """The armies of a side that has won: their mean, and the ends of the middle 80% of cases."""
    left, given = np.array(list(chances)), np.array(list(chances.values()))
    given /= given.sum()
    low, high = left[np.searchsorted(given.cumsum(), [0.1, 0.9])]
    return {"mean": float(left @ given), "low": int(low), "high": int(high)}


def needed(
    rules: Rules, defenders: range, targets: Sequence[float]
) -> Iterator[tuple[int, float, int, float]]:
    """(defenders, target, the fewest attackers who reach that chance, their chance), however many
    that takes."""
    unmet = {against: sorted(targets, reverse=True) for against in defenders}
    conquests = _expected(rules, defenders[-1], lambda _, theirs: float(not theirs))
    for attackers, chances in enumerate(conquests):
        for against, left in unmet.items():
            while left and attackers and chances[against] >= left[-1] * (1 - _ROUNDING):
                yield against, left.pop(), attackers, chances[against]
        if not any(unmet.values()):
            return
