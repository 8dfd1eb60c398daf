"""One job works out every goal."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.core.throws import spelled, throws
from oddsbook.subjects.yahtzee.engine.goal import FACES
from oddsbook.subjects.yahtzee.engine.holds import Turn
from oddsbook.subjects.yahtzee.engine.pools import pool_chance
from oddsbook.subjects.yahtzee.rules import YahtzeeFile


def _chance(p: Fraction) -> Row:
    return {"p": float(p), "numerator": str(p.numerator), "denominator": str(p.denominator)}


def _matches(work: YahtzeeFile) -> Iterator[Row]:
    counts, all_tries = range(2, work.pools.most_dice + 1), range(1, work.pools.most_tries + 1)
    for key, dice, sides, tries in product(work.goals, counts, work.pools.sides, all_tries):
        if p := pool_chance(work.goals[key], dice, sides, tries):
            yield {"goal": key, "dice": dice, "sides": sides, "tries": tries} | _chance(p)


def match(work: YahtzeeFile, files: Files) -> Frames:
    goals, holds = [], []
    for key, goal in work.turn_goals().items():
        turn = Turn(goal, work.dice)
        for rolls in range(1, work.rolls + 1):
            chance = _chance(turn.chance((), rolls))
            goals.append({"goal": key, "rolls": rolls, "dice": work.dice} | chance)
        for dice, left in product(throws(work.dice, len(FACES)), range(1, work.rolls)):
            hold = turn.best(dice, left)
            row = {"goal": key, "rolls_left": left, "faces": spelled(dice)}
            holds.append(row | {"keep": spelled(hold.keep) or None} | _chance(hold.p))
    return framed({"dice_goals": goals, "dice_holds": holds, "dice_matches": list(_matches(work))})
