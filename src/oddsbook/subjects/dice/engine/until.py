"""`until`: how many rolls it takes for their sum to reach a total.

A roll of 0 is a miss, and any other a move. First find how many moves it takes, which is quick.
Then each move waits for a geometric number of misses.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, exp, inf, log, log2
from typing import NamedTuple

from oddsbook.subjects.dice.engine.counts import changes, convolve
from oddsbook.subjects.dice.engine.distribution import Distribution, mixture, point
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.roll import Roll
from oddsbook.subjects.dice.engine.size import Setting, Size, fractions_work, product_work
from oddsbook.subjects.dice.engine.spans import NOWHERE
from oddsbook.subjects.dice.engine.stand_ins import has_stand_in
from oddsbook.subjects.dice.engine.throw import RARITY

#: The rates at which Chernoff's bound is tried, from the steepest.
_RATES = [2.0**-step for step in range(-2, 40)]
_STEEPEST_EXPONENT = 50


def _rolls_to_list(one: Distribution, total: int, least: int) -> int:
    """All that it can take. If there is no end to them, enough to leave next to nothing.

    For any rate r, the chance that n rolls fall short is at most e^(r total) E[e^(-r roll)]^n.
    """
    if total <= 0:
        return 0
    if one.span[0] > 0:
        return ceil(total / one.span[0])
    if sum(face * ways for face, ways in one.items()) <= 0:
        raise RollError("endless")
    chances, best = [(face, ways / one.out_of) for face, ways in one.items()], inf
    for rate in (rate for rate in _RATES if -rate * one.lowest < _STEEPEST_EXPONENT):
        shrinking = sum(chance * exp(-rate * face) for face, chance in chances)
        rolls = (RARITY + rate * total) / -log(shrinking) if 0 < shrinking < 1 else inf
        if rolls > best:
            break
        best = rolls
    if best == inf:
        raise RollError("large")
    return max(ceil(best), least)


def _capped(one: Distribution, total: int) -> Distribution:
    """Where no roll takes anything away, all that reach the total by themselves are alike."""
    return (one.combined(point(total), min) if one.span[0] >= 0 and total > 0 else one).reduced()


class Moves(NamedTuple):
    """`finishing[m]` ways, out of those of m moves, first reach the total at the last of them."""

    finishing: list[int]
    #: The ways for one roll to be a miss, and to be a move.
    misses: int
    moves: int
    #: Whether a roll in the tail might reach the total or not.
    unsure: bool


def _moves(one: Distribution, total: int, most: int) -> Moves:
    moving = Distribution.of({face: ways for face, ways in one.items() if face})
    finishing, short, lowest, unsure = [0], [1], 0, False
    while len(finishing) <= most and (going := sum(short)):
        tail_reaches = lowest + one.beyond[0] >= total
        unsure |= not tail_reaches
        lowest += moving.lowest
        short = convolve(short, moving.ways, total - lowest) if lowest < total else []
        finishing.append(going * (moving.out_of + one.tail * tail_reaches) - sum(short))
    misses = dict(one.items()).get(0, 0)
    return Moves(finishing, misses, one.out_of - misses, unsure)


def _with_misses(moves: Moves, rolls: int) -> Distribution:
    """Horner's rule, where one more move multiplies by x / (1 - misses x)."""
    finishing, misses = moves.finishing, moves.misses
    ways = finishing
    if misses:
        ways = [0] * (rolls + 1)
        for finished in reversed(finishing[1:]):
            waiting, before = 0, [finished, *ways[1:-1]]
            ways = [0, *[waiting := waiting * misses + each for each in before]]
    scaled, out_of = {}, 1
    for count in reversed(range(1, len(ways))):
        scaled[count] = ways[count] * out_of
        out_of *= misses + moves.moves
    return Distribution.of(scaled, out_of, (1 if moves.unsure else len(ways), inf))


@dataclass(frozen=True)
class Until(Roll):
    """The total is rolled once. One of 0 or less takes no rolls."""

    roll: Roll
    total: Roll

    def __str__(self) -> str:
        return f"until({self.roll},{self.total})"

    @property
    def parts(self) -> Sequence[Roll]:
        return self.roll, self.total

    def rebuilt(self, *parts: Roll) -> Roll:
        return Until(*parts)

    def _one(self, total: int, setting: Setting) -> Distribution:
        one = self.roll.remembered_odds(replace(setting, length=0))
        return _capped(self.roll.remembered_odds(setting) if one.tail else one, total)

    def size(self, setting: Setting) -> Size:
        """How many rolls must be listed depends on the odds of one, so those are worked out.

        Where they depend on a named roll, the refusal has its `Let` try each value in turn.
        """
        roll, total = self.roll.size(setting), self.total.size(setting)
        if roll.work > setting.spare_work or has_stand_in(self.roll):
            raise RollError("large")
        one, target = self._one(total.top, setting), max(total.top, 0)
        rolls = _rolls_to_list(one, target, setting.length)
        endless = target > 0 and (one.span[0] <= 0 or total.span[1] == inf)
        least_move = min((face for face, _ in one.items() if face), default=1)
        steps = rolls if least_move < 0 else min(rolls, ceil(target / least_move))
        width, one_bits = target - min(least_move, 0) * rolls, log2(one.out_of)
        bits = rolls * one_bits
        adding = width * (len(changes(one.ways[:width])) + 5) + rolls * (one.span[0] <= 0)
        each = (steps * adding + 5 * rolls) * product_work(bits, one_bits)
        each += 30 * roll.totals
        # The work for a rolled total goes as its square, and most are well below the highest.
        share = 1 if total.settled else (1 + 2 * max(total.low, 0) / max(target, 1)) / 3
        fewest = int(total.span[0] > 0)
        return Size(
            span=(fewest, inf if endless else rolls),
            low=fewest,
            high=rolls,
            bits=total.bits + bits,
            work=roll.work + total.work + total.cases * share * each + fractions_work(rolls, bits),
            even=False,
            reach=max(endless and rolls + 1, total.reach, roll.reach and target + roll.reach),
        )

    def moves(self, total: int, setting: Setting) -> Moves:
        one = self._one(total, setting)
        return _moves(one, total, _rolls_to_list(one, total, setting.length))

    def odds(self, setting: Setting) -> Distribution:
        totals = self.total.odds(setting)

        def reaching(total: int) -> Distribution:
            one = self._one(total, setting)
            rolls = _rolls_to_list(one, total, setting.length)
            return _with_misses(_moves(one, total, rolls), rolls) if rolls else point(0)

        cases = ((ways, reaching(total)) for total, ways in totals.items())
        otherwise = (int(totals.beyond[0] > 0), inf) if totals.tail else NOWHERE
        return mixture(cases, totals.out_of, otherwise)
