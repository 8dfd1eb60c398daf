"""A turn of Yahtzee that is played for one goal. A die that was held may be thrown again later."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np

from oddsbook.core.rerolls import SIDES, Values, holds_of, numbered, open_to, play_back
from oddsbook.core.throws import Dice
from oddsbook.subjects.yahtzee.engine.goal import Goal


@dataclass(frozen=True)
class Hold:
    keep: Dice
    #: The chance of the goal by the end of the turn, with the best holds from here on.
    p: Fraction


class Turn:
    def __init__(self, goal: Goal, dice: int) -> None:
        self._goal, self._dice = goal, dice
        self._chances = cache(self._solved)

    def _solved(self, rolls: int) -> Values:
        met = np.array([[Fraction(self._goal.is_met_by(hold))] for hold in numbered(self._dice)])
        play_back(holds_of(self._dice), met, rolls, Fraction(1, SIDES))
        return met

    def chance(self, kept: Dice, rolls: int) -> Fraction:
        """With these dice kept for the first of so many rolls."""
        return Fraction(self._chances(rolls)[numbered(self._dice)[kept], 0])

    def best(self, dice: Dice, rolls: int) -> Hold:
        """Of equally good holds, that with the fewest dice, and then the highest."""
        keep = max(open_to(dice), key=lambda kept: self.chance(kept, rolls))
        return Hold(keep, self.chance(keep, rolls))
