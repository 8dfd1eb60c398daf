"""The exact distribution of the final score, by following the best play from the first turn."""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats
from oddsbook.core.kernels import at, kernel, subroutine
from oddsbook.core.rerolls import SIDES, follow_best, follow_throw, hold_best, throw_rest
from oddsbook.subjects.yahtzee.engine.solution import Solution
from oddsbook.subjects.yahtzee.engine.turn import (
    Sheet,
    allowed,
    entry,
    is_further_yahtzee,
    subtotals,
    write_best,
)


class Scores(NamedTuple):
    #: [final score]
    chances: Floats
    #: [box, points]: the chance that it ends up holding so many.
    boxes: Floats
    p_upper_bonus: float


@subroutine
def _write_down(
    sheet: Sheet,
    values: Floats,
    position: tuple[int, int, int],
    throw: int,
    best: Floats,
    chances: Floats,
    entries: Floats,
) -> None:
    """Move the `chances` of a last throw to the first box that has its `best` value."""
    open_boxes, scored, lowest = position
    boxes = allowed(sheet, open_boxes, throw)
    further = int(is_further_yahtzee(sheet, open_boxes, throw))
    for box in range(len(sheet.faces)):
        if boxes >> box & 1:
            points, bonus, then = entry(sheet, open_boxes, scored, box, throw)
            subtotal = lowest + (points if sheet.faces[box] else 0)
            after, gain = values[open_boxes ^ 1 << box, then, subtotal:], float(points + bonus)
            written = entries[box, further, points]
            for lane in range(at(len(best))):
                moved = chances[lane] if after[lane] + gain == best[lane] else 0.0
                written[lane] += moved
                chances[lane] -= moved


@kernel
def _entries(sheet: Sheet, values: Floats, open_boxes: int, scored: int) -> Floats:
    """The chance of each end of a turn: [box, whether it is a further Yahtzee, points, lane]."""
    lowest, highest = subtotals(sheet, open_boxes)
    holds, lanes = sheet.holds, highest - lowest + 1
    best = np.zeros((sheet.rolls, len(holds.fewer), lanes))  # By the rolls that are left.
    write_best(sheet, values, open_boxes, scored, lowest, best[0])
    for left in range(1, sheet.rolls):
        for hold in range(len(holds.more), len(holds.fewer)):
            for lane in range(lanes):
                best[left, hold, lane] = best[left - 1, hold, lane]
        throw_rest(holds, best[left], 1 / SIDES)
        hold_best(holds, best[left])
    chances = np.zeros((len(holds.fewer), lanes))
    chances[0] = 1.0
    for left in range(sheet.rolls - 1, -1, -1):
        follow_throw(holds, chances)
        if left:
            follow_best(holds, best[left], chances)
    entries = np.zeros((len(sheet.faces), 2, sheet.joker_points.max() + 1, lanes))
    position, first = (open_boxes, scored, lowest), len(holds.more)
    for throw in range(len(sheet.all_alike)):
        hold = first + throw
        _write_down(sheet, values, position, throw, best[0, hold], chances[hold], entries)
    return entries


@kernel
def _fill(
    sheet: Sheet,
    open_boxes: int,
    scored: int,
    box: int,
    entries: Floats,
    before: Floats,
    after: Floats,
) -> None:
    """Carry the chances [lane, score] through the turns that end in this box, into those of the
    next position, which are [scored, lane, score]."""
    lowest, _ = subtotals(sheet, open_boxes)
    next_lowest, next_highest = subtotals(sheet, open_boxes ^ 1 << box)
    for lane in range(len(before)):
        scores = np.flatnonzero(before[lane])
        if not len(scores):
            continue
        source = before[lane, scores[0] : scores[-1] + 1]
        for further in range(2):
            for points in range(entries.shape[1]):
                chance = entries[further, points, lane]
                if chance > 0:
                    subtotal = lowest + lane + (points if sheet.faces[box] else 0)
                    opens_bonus = box == sheet.yahtzee_box and points > 0 and len(after) > 1
                    gain = points + further * scored * sheet.yahtzee_bonus
                    next_lane = min(max(subtotal, next_lowest), next_highest) - next_lowest
                    target = after[1 if opens_bonus else scored, next_lane, scores[0] + gain :]
                    for score in range(at(len(source))):
                        target[score] += chance * source[score]


def _room(sheet: Sheet, open_boxes: int) -> Floats:
    """For the chances [scored, lane, score so far] of the positions with these open boxes."""
    lowest, highest = subtotals(sheet, open_boxes)
    filled = [box for box in range(len(sheet.faces)) if not open_boxes >> box & 1]
    bonuses = sheet.yahtzee_bonus * (len(filled) - 1) if sheet.yahtzee_box in filled else 0
    most = sheet.joker_points[filled].max(axis=1).sum() + bonuses
    has_flag = sheet.yahtzee_bonus > 0 and sheet.yahtzee_box in filled
    return np.zeros((1 + has_flag, highest - lowest + 1, most + 1))


def final_scores(solution: Solution) -> Scores:
    """The positions are taken a turn at a time, so that few are in memory at once."""
    sheet, count = solution.sheet, len(solution.boxes)
    boxes = np.zeros((count, sheet.joker_points.max() + 1))
    reached = {(1 << count) - 1: np.ones((1, 1, 1))}
    for open_boxes in sorted(range(1, 1 << count), key=int.bit_count, reverse=True):
        for scored, before in enumerate(reached.pop(open_boxes)):
            entries = _entries(sheet, solution.values, open_boxes, scored)
            boxes += (entries @ before.sum(axis=1)).sum(axis=1)
            for box in (box for box in range(count) if open_boxes >> box & 1):
                if (following := open_boxes ^ 1 << box) not in reached:
                    reached[following] = _room(sheet, following)
                _fill(sheet, open_boxes, scored, box, entries[box], before, reached[following])
    *missed, earned = reached[0].sum(axis=0)
    chances = np.pad(earned, (sheet.upper_bonus, 0))
    chances[: len(earned)] += sum(missed)
    return Scores(chances, boxes, float(earned.sum()) if sheet.upper_bonus else 0.0)
