"""One job solves one score card."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.rerolls import SIDES
from oddsbook.core.throws import spelled, throws
from oddsbook.subjects.yahtzee.engine.card import Card
from oddsbook.subjects.yahtzee.engine.scores import Scores, final_scores
from oddsbook.subjects.yahtzee.engine.solution import Solution

#: More would make the table's download too large to publish.
_DECIMALS = 7


@dataclass(frozen=True)
class ScoreCard:
    key: str
    card: Card
    dice: int
    rolls: int


def _values(solution: Solution) -> pl.DataFrame:
    """Every position that a game can reach before one of its turns."""
    sheet, every = solution.sheet, np.arange(len(solution.values))
    can_be = np.zeros((*solution.values.shape[:2], sheet.bonus_at + 1), np.bool_)
    upper = every & ~sheet.lower_bits
    for open_upper in np.unique(upper):
        subtotals = np.flatnonzero(solution.possible(open_upper))
        can_be[upper == open_upper] = np.isin(
            range(can_be.shape[2]), subtotals.clip(0, sheet.bonus_at)
        )
    can_be[0] = False
    if sheet.yahtzee_bonus:
        can_be[every >> sheet.yahtzee_box & 1 == 1, 1] = False
    open_boxes, scored, subtotal = np.nonzero(can_be)
    earned = sheet.upper_bonus * (subtotal == sheet.bonus_at)
    points = (solution.values[open_boxes, scored, subtotal] - earned).round(_DECIMALS)
    return pl.DataFrame(
        {
            "open_boxes": open_boxes,
            "yahtzee_scored": scored > 0,
            "upper": subtotal,
            "points": points,
        }
    )


def _summary(solution: Solution, scores: Scores) -> dict[str, float]:
    mean, chances = solution.values[-1, 0, 0], scores.chances
    return {
        "mean": mean,
        "sd": np.sqrt(chances @ (np.arange(len(chances)) - mean) ** 2),
        "median": int(np.searchsorted(chances.cumsum(), 0.5)),
        "p_upper_bonus": min(scores.p_upper_bonus, 1.0),
    }


def solve_card(work: ScoreCard, files: Files) -> Frames:
    solution = Solution(work.card, work.dice, work.rolls)
    sheet, scores = solution.sheet, final_scores(solution)
    at_least = np.cumsum(scores.chances[::-1])[::-1].clip(0, 1)
    rows = {
        "yahtzee_cards": [_summary(solution, scores)],
        "yahtzee_boxes": [
            {"box": key, "mean_points": held @ np.arange(len(held)), "p_zero": min(held[0], 1.0)}
            for key, held in zip(solution.boxes, scores.boxes, strict=True)
        ],
        "yahtzee_scores": [
            {"score": score, "p": min(p, 1.0), "p_at_least": at_least[score]}
            for score, p in enumerate(scores.chances)
            if p > 0
        ],
        "yahtzee_points": [
            {"box": key, "faces": spelled(dice), "points": sheet.points[box, throw]}
            | {"joker_points": sheet.joker_points[box, throw] if dice[0] == dice[-1] else None}
            for box, key in enumerate(solution.boxes)
            for throw, dice in enumerate(throws(work.dice, SIDES))
        ],
    }
    values = _values(solution).with_columns(card=pl.lit(work.key))
    return framed(rows, card=work.key) | {"yahtzee_values": values}
