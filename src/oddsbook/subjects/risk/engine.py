"""The exact odds of an attack, with all the dice that each side may throw.

`attackers` are the armies that may fight. One more always stays behind on their territory.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Annotated

import numpy as np
from pydantic import Field

from oddsbook.core.arrays import Floats
from oddsbook.core.chains import Absorbing, matrix_of
from oddsbook.core.model import Choice, Model, Whole
from oddsbook.core.throws import throws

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


def _highest(dice: int, sides: int, count: int) -> Counter[tuple[int, ...]]:
    """The ways to get each set of so many highest dice."""
    found = Counter[tuple[int, ...]]()
    for faces, ways in throws(dice, sides).items():
        found[faces[-count:]] += ways
    return found


@cache
def throw(rules: Rules, attack_dice: int, defence_dice: int) -> dict[tuple[int, int], int]:
    """The ways to lose so many (attackers, defenders). The highest dice meet, then the next."""
    pairs = min(attack_dice, defence_dice)
    attacks, defences = (_highest(dice, rules.sides, pairs) for dice in (attack_dice, defence_dice))
    margin, losses = int(rules.ties is Side.DEFENDER), Counter[tuple[int, int]]()
    for attack, defence in product(attacks, defences):
        won = sum(mine - theirs >= margin for mine, theirs in zip(attack, defence, strict=True))
        losses[pairs - won, won] += attacks[attack] * defences[defence]
    return dict(sorted(losses.items()))


def _chain(rules: Rules, attackers: int, defenders: int, stop_at: int = 0) -> Absorbing:
    """Its states are the cells of a grid [attackers, defenders], and so are its ends. The attack
    ends where no defender is left, or `stop_at` attackers or fewer."""
    mine, theirs = (each.ravel() for each in np.indices((attackers + 1, defenders + 1)))
    is_over, size = (mine <= stop_at) | (theirs == 0), len(mine)
    thrown = np.minimum(mine, rules.attack_dice), np.minimum(theirs, rules.defence_dice)
    steps = []
    for dice in product(range(1, rules.attack_dice + 1), range(1, rules.defence_dice + 1)):
        cells = np.flatnonzero(~is_over & (thrown[0] == dice[0]) & (thrown[1] == dice[1]))
        steps += [
            (cells, cells - lost * (defenders + 1) - won, ways / rules.sides ** sum(dice))
            for (lost, won), ways in throw(rules, *dice).items()
        ]
    over = np.flatnonzero(is_over)
    return Absorbing(matrix_of(steps, size, size), matrix_of([(over, over, 1.0)], size, size))


def _endings(rules: Rules, attackers: Floats, defenders: int, stop_at: int = 0) -> Floats:
    """The chance of ending on [attackers, defenders], from that of each number of attackers."""
    start = np.zeros((len(attackers), defenders + 1))
    start[:, -1] = attackers
    chain = _chain(rules, len(attackers) - 1, defenders, stop_at)
    return chain.ends(start.ravel()).reshape(start.shape)


def _just(armies: int) -> Floats:
    return np.append(np.zeros(armies), 1.0)


def _by_armies(chances: Floats) -> dict[int, float]:
    return dict(enumerate(chances[1:].tolist(), start=1))


@dataclass(frozen=True)
class RiskBattle:
    p_conquer: float
    #: The chance of winning with so many left, for each side. Together they add up to one.
    attackers_left: dict[int, float]
    defenders_left: dict[int, float]


def _battle(won: Floats, held: Floats) -> RiskBattle:
    return RiskBattle(min(float(won.sum()), 1.0), _by_armies(won), _by_armies(held))


def battle(rules: Rules, attackers: int, defenders: int) -> RiskBattle:
    ends = _endings(rules, _just(attackers), defenders)
    return _battle(ends[:, 0], ends[0])


def battles(rules: Rules, most: int) -> Iterator[tuple[int, int, RiskBattle]]:
    """Every battle of up to so many armies a side."""
    chain, size = _chain(rules, most, most), most + 1
    wipe_outs = [*range(0, size * size, size), *range(size)]
    won, held = np.split(chain.expected(chain.exits[:, wipe_outs].toarray()), 2, axis=1)
    for mine, theirs in product(range(1, size), repeat=2):
        cell = mine * size + theirs
        yield mine, theirs, _battle(won[cell, : mine + 1], held[cell, : theirs + 1])


@dataclass(frozen=True)
class RiskCampaign:
    #: Of taking every territory.
    p_conquer: float
    #: Of taking the first, the first two, and so on.
    p_take: tuple[float, ...]
    #: The chance of taking them all with so many armies in the last.
    attackers_left: dict[int, float]
    #: The mean that fall, whether or not the campaign succeeds.
    attackers_lost: float


def campaign(
    rules: Rules, attackers: int, defenders: Sequence[int], stop_at: int = 0
) -> RiskCampaign:
    """All who survive a conquest advance, and one of them stays there before the next attack."""
    fighting, taken, lost = _just(attackers), [], 0.0
    for against in defenders:
        ends = _endings(rules, fighting, against, stop_at)
        lost += float((fighting - ends.sum(axis=1)) @ np.arange(attackers + 1))
        won = ends[:, 0]
        taken.append(min(float(won.sum()), 1.0))
        fighting = np.append(won[1:], 0.0)
    return RiskCampaign(taken[-1], tuple(taken), _by_armies(won), max(lost, 0.0))


def likely_left(chances: dict[int, float]) -> dict[str, float]:
    """The armies of a side that has won: their mean, and the ends of the middle 80% of cases."""
    left, given = np.array(list(chances)), np.array(list(chances.values()))
    given /= given.sum()
    low, high = left[np.searchsorted(given.cumsum(), [0.1, 0.9])]
    return {"mean": float(left @ given), "low": int(low), "high": int(high)}


def _conquests(rules: Rules, attackers: int, defenders: int) -> Floats:
    """The chance of conquest from each of [attackers, defenders]."""
    is_won = np.zeros((attackers + 1, defenders + 1))
    is_won[1:, 0] = 1
    return _chain(rules, attackers, defenders).expected(is_won.ravel()).reshape(is_won.shape)


def needed(
    rules: Rules, defenders: range, targets: Sequence[float]
) -> Iterator[tuple[int, float, int, float]]:
    """(defenders, target, the fewest attackers who reach that chance, their chance), however many
    that takes."""
    most, least = defenders[-1], np.array(targets) * (1 - _ROUNDING)
    while (chances := _conquests(rules, most, defenders[-1]))[-1, defenders].min() < least.max():
        most += most // 2 + 10
    for against, (target, enough) in product(defenders, zip(targets, least, strict=True)):
        fewest = int(np.argmax(chances[:, against] >= enough))
        yield against, target, fewest, min(float(chances[fewest, against]), 1.0)
