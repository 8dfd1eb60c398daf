"""One turn of a score card, as the kernels see it.

A *position* is the open boxes, as bits in the card's order; whether the Yahtzee box has scored; and
the upper subtotal, which counts only up to the bonus. Positions that differ in nothing but that
subtotal are worked out side by side, a lane each.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.kernels import at, inline, subroutine
from oddsbook.core.rerolls import SIDES, Holds, holds_of
from oddsbook.core.throws import throws
from oddsbook.subjects.yahtzee.engine.card import Card, Joker

NO_BOX = -1
#: A processor is quickest with a multiple of so many lanes, even if some of them are not needed.
LANE_STEP = 8


class Sheet(NamedTuple):
    """A card in numbers."""

    holds: Holds
    rolls: int
    dice: int
    #: [box, throw], and the same for a joker.
    points: Ints
    joker_points: Ints
    #: [box]: an upper box's face, and 0 for a lower one.
    faces: Ints
    #: [throw]: the face that all its dice show, or 0.
    all_alike: Ints
    #: [face]: the bit of its upper box, or 0.
    upper_bits: Ints
    lower_bits: int
    bonus_at: int
    upper_bonus: int
    yahtzee_box: int
    yahtzee_bonus: int
    has_joker: bool
    is_forced: bool


def sheet_of(card: Card, dice: int, rolls: int) -> Sheet:
    boxes, every = list(card.boxes.values()), list(throws(dice, SIDES))
    faces, yahtzee_box = np.array([box.face or 0 for box in boxes]), card.yahtzee_box(dice)
    bits = np.array([(1 << np.flatnonzero(faces == face)).sum() for face in range(SIDES + 1)])
    return Sheet(
        holds=holds_of(dice),
        rolls=rolls,
        dice=dice,
        points=np.array([[box.score(throw) for throw in every] for box in boxes]),
        joker_points=np.array([[box.score(throw, True) for throw in every] for box in boxes]),
        faces=faces,
        all_alike=np.array([throw[0] * (throw[0] == throw[-1]) for throw in every]),
        upper_bits=bits * (np.arange(SIDES + 1) > 0),
        lower_bits=int(bits[0]),
        bonus_at=card.upper_bonus.at if card.upper_bonus.points else 0,
        upper_bonus=card.upper_bonus.points,
        yahtzee_box=NO_BOX if yahtzee_box is None else yahtzee_box,
        yahtzee_bonus=card.yahtzee_bonus,
        has_joker=card.joker is not Joker.NONE,
        is_forced=card.joker is Joker.FORCED,
    )


@inline
def is_further_yahtzee(sheet: Sheet, open_boxes: int, throw: int) -> bool:
    has_box = sheet.yahtzee_box != NO_BOX
    return has_box and sheet.all_alike[throw] > 0 and not open_boxes >> sheet.yahtzee_box & 1


@inline
def allowed(sheet: Sheet, open_boxes: int, throw: int) -> int:
    """The boxes that a throw may go in."""
    if not (sheet.is_forced and is_further_yahtzee(sheet, open_boxes, throw)):
        return open_boxes
    own = open_boxes & sheet.upper_bits[sheet.all_alike[throw]]
    return int(own or open_boxes & sheet.lower_bits or open_boxes)


@inline
def entry(sheet: Sheet, open_boxes: int, scored: int, box: int, throw: int) -> tuple[int, int, int]:
    """The points in this box, any Yahtzee bonus, and whether the Yahtzee box has then scored."""
    points = sheet.points[box, throw]
    if not is_further_yahtzee(sheet, open_boxes, throw):
        opens_bonus = box == sheet.yahtzee_box and points > 0 and sheet.yahtzee_bonus > 0
        return points, 0, 1 if opens_bonus else scored
    if sheet.has_joker and not open_boxes & sheet.upper_bits[sheet.all_alike[throw]]:
        points = sheet.joker_points[box, throw]
    return points, sheet.yahtzee_bonus * scored, scored


@subroutine
def subtotals(sheet: Sheet, open_boxes: int) -> tuple[int, int]:
    """The lowest and highest subtotal that need a lane. From the lowest the bonus may be out of
    reach, and then any below it is the same position."""
    filled = to_come = 0
    for box in range(len(sheet.faces)):
        most = sheet.dice * sheet.faces[box]
        filled, to_come = (
            (filled, to_come + most) if open_boxes >> box & 1 else (filled + most, to_come)
        )
    return max(sheet.bonus_at - to_come - 1, 0), min(filled, sheet.bonus_at)


def new_values(sheet: Sheet) -> NDArray[np.float64]:
    """For the points still to come from [open boxes, scored, subtotal], an upper bonus included
    whether or not it has been earned. Past the bonus, the subtotals repeat its value."""
    most = sheet.bonus_at + sheet.dice * SIDES + LANE_STEP
    values = np.zeros((1 << len(sheet.faces), 1 + (sheet.yahtzee_bonus > 0), most + 1))
    values[0, :, sheet.bonus_at :] = sheet.upper_bonus
    return values


@subroutine
def write_best(
    sheet: Sheet, values: Floats, open_boxes: int, scored: int, lowest: int, worth: Floats
) -> None:
    """Give each throw in `worth` [hold, lane] the value of its best box."""
    first = len(sheet.holds.more)
    for throw in range(len(sheet.all_alike)):
        best, boxes = worth[first + throw], allowed(sheet, open_boxes, throw)
        best[:] = 0.0
        for box in range(len(sheet.faces)):
            if boxes >> box & 1:
                points, bonus, then = entry(sheet, open_boxes, scored, box, throw)
                subtotal = lowest + (points if sheet.faces[box] else 0)
                after, gain = values[open_boxes ^ 1 << box, then, subtotal:], float(points + bonus)
                for lane in range(at(len(best))):
                    value = after[lane] + gain
                    best[lane] = value if value > best[lane] else best[lane]
