"""The exact odds of a roll, and the answer to a question."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from math import inf

from oddsbook.subjects.dice.engine.die import NamedDice
from oddsbook.subjects.dice.engine.distribution import Distribution
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.logic import Holds
from oddsbook.subjects.dice.engine.moments import Moments, listed_moments, moments
from oddsbook.subjects.dice.engine.naming import subject_of
from oddsbook.subjects.dice.engine.question import Bounds, Question
from oddsbook.subjects.dice.engine.roll import Roll, Sum
from oddsbook.subjects.dice.engine.size import MOST_WORK, Setting, Size, deepened

#: An exploding roll is listed until less than one in so many remains.
_RAREST = 10**12


def planned(asked: Roll, dice: NamedDice) -> tuple[Setting, Size]:
    """Refuses, before any work, what cannot be worked out or would take too long.

    Where it can be afforded, each exploding pool is listed as far as the whole roll reaches. All
    the totals that matter are then exact. Otherwise the highest have bounds.
    """
    setting = Setting(dice)
    try:
        size = asked.size(setting)
    except RollError as error:
        raise RollError(error.kind, str(asked), hint=error.hint) from None
    if not size.reach:
        return setting, size
    spare_work = MOST_WORK if isinstance(asked, Sum) else 30 * size.work  # Tables list sums.
    deeper = deepened(asked.size, setting, size.reach, spare_work)
    return deeper, asked.size(deeper)


def _shortened(odds: Distribution) -> Distribution:
    """Up to the first total that leaves next to nothing, if it is exact so far."""
    for count, ways in enumerate(accumulate(odds.ways), start=1):
        if odds.lowest + count > odds.beyond[0]:
            break
        if (odds.out_of - ways) * _RAREST < odds.out_of:
            return replace(odds, ways=odds.ways[:count], beyond=(odds.lowest + count, inf))
    return odds


@dataclass(frozen=True)
class RollOdds:
    roll: Roll
    setting: Setting
    distribution: Distribution

    @cached_property
    def moments(self) -> Moments:
        if self.distribution.tail:
            return moments(self.roll, self.setting)
        return listed_moments(self.distribution)

    @property
    def is_listed(self) -> bool:
        """Whether every listed count is exact, and next to nothing lies above them."""
        odds = self.distribution
        return odds.beyond[0] > odds.highest and odds.tail * _RAREST < odds.out_of


def roll_odds(roll: Roll, dice: NamedDice) -> RollOdds:
    setting, size = planned(roll, dice)
    odds = roll.odds(setting)
    odds = _shortened(odds) if odds.tail else odds
    return RollOdds(roll, setting, odds if size.even else odds.reduced())


def charted(asked: Roll, dice: NamedDice) -> Roll:
    """The roll to chart beside an answer: the one that the question is about.

    Taken out of a program, that roll may lose a guard and be refused. The question itself is then
    charted, as 1 or 0. The left side of a plain comparison was planned with it, and needs no check.
    """
    subject = subject_of(asked)
    if asked.asks and not isinstance(asked, Question):
        try:
            planned(subject, dice)
        except RollError:
            return Holds(asked)
    return subject


def answer(question: Roll, dice: NamedDice) -> Bounds:
    return Bounds.of(question.odds(planned(question, dice)[0]))
