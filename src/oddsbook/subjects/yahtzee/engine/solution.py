"""The best play of a whole card, worked out from the last turn back to the first."""

from dataclasses import dataclass

import numpy as np

from oddsbook.core.arrays import Bools, Floats
from oddsbook.core.kernels import kernel
from oddsbook.core.rerolls import SIDES, numbered, open_to, play_back
from oddsbook.core.throws import Dice
from oddsbook.subjects.yahtzee.engine.card import Card
from oddsbook.subjects.yahtzee.engine.turn import (
    LANE_STEP,
    Sheet,
    allowed,
    entry,
    new_values,
    sheet_of,
    subtotals,
    write_best,
)

#: Choices that are this close differ only by rounding.
_DECIMALS = 9


@kernel
def _solve(sheet: Sheet, values: Floats) -> None:
    """Filling a box clears a bit, so a turn always leads to a lower number."""
    holds = len(sheet.holds.fewer)
    room = np.zeros(holds * (sheet.bonus_at + LANE_STEP))
    for open_boxes in range(1, len(values)):
        lowest, highest = subtotals(sheet, open_boxes)
        lanes = ((highest - lowest) // LANE_STEP + 1) * LANE_STEP
        worth = room[: holds * lanes].reshape(holds, lanes)
        for scored in range(values.shape[1]):
            if scored and open_boxes >> sheet.yahtzee_box & 1:
                continue
            write_best(sheet, values, open_boxes, scored, lowest, worth)
            play_back(sheet.holds, worth, sheet.rolls, 1 / SIDES)
            own = values[open_boxes, scored]
            for subtotal in range(len(own)):
                own[subtotal] = worth[0, min(max(subtotal, lowest), highest) - lowest]


@dataclass(frozen=True)
class YahtzeeChoice:
    """Dice to `keep` for the next roll, or else a `box` to fill, and its `score`."""

    keep: Dice | None
    box: str | None
    score: int | None
    #: The points still to expect: those of this turn, and the bonuses that are not yet earned.
    points: float


class Solution:
    def __init__(self, card: Card, dice: int, rolls: int) -> None:
        self.boxes, self.sheet = list(card.boxes), sheet_of(card, dice, rolls)
        #: As `new_values` describes them.
        self.values = new_values(self.sheet)
        _solve(self.sheet, self.values)

    def possible(self, open_boxes: int) -> Bools:
        """Whether the filled upper boxes can add up to each subtotal, from 0 to their most."""
        sums = np.ones(1, np.int64)
        for box, face in enumerate(self.sheet.faces):
            if face and not open_boxes >> box & 1:
                sums = np.convolve(sums, np.arange(self.sheet.dice * face + 1) % face == 0)
        return sums > 0

    def choices(
        self, open_boxes: int, scored: int, subtotal: int, dice: Dice, rolls_left: int
    ) -> list[YahtzeeChoice]:
        """The best first. Of equals, a box comes before a hold, and then the fewest dice."""
        sheet, numbers = self.sheet, numbered(self.sheet.dice)
        throw, subtotal = numbers[dice] - len(sheet.holds.more), min(subtotal, sheet.bonus_at)
        earned, found = sheet.upper_bonus * (subtotal == sheet.bonus_at), []
        for box, key in enumerate(self.boxes):
            if allowed(sheet, open_boxes, throw) >> box & 1:
                points, bonus, then = entry(sheet, open_boxes, scored, box, throw)
                after = open_boxes ^ 1 << box, then, subtotal + points * (sheet.faces[box] > 0)
                value = float(points + bonus + self.values[after] - earned)
                found.append(YahtzeeChoice(None, key, int(points), value))
        if rolls_left:
            worth = np.zeros((len(numbers), 1))
            write_best(sheet, self.values, open_boxes, scored, subtotal, worth)
            play_back(sheet.holds, worth, rolls_left, 1 / SIDES)
            found += [
                YahtzeeChoice(keep, None, None, float(worth[numbers[keep], 0] - earned))
                for keep in open_to(dice)
                if keep != dice
            ]
        return sorted(found, key=lambda choice: -round(choice.points, _DECIMALS))
