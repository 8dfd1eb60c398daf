"""Yahtzee in `oddsbook.api`. A goal or a card is in the rule `file`, or else in Oddsbook's own."""

from collections.abc import Collection, Sequence, Set
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from oddsbook.core.calls import checked, chosen, rules_in
from oddsbook.core.model import Whole
from oddsbook.subjects.yahtzee.engine.card import Card
from oddsbook.subjects.yahtzee.engine.goal import Face, Goal
from oddsbook.subjects.yahtzee.engine.holds import Hold, Turn
from oddsbook.subjects.yahtzee.engine.pools import pool_chance
from oddsbook.subjects.yahtzee.engine.solution import Solution, YahtzeeChoice
from oddsbook.subjects.yahtzee.rules import Sides, TurnDice, YahtzeeFile

_Rolls = Annotated[Whole, Field(ge=1, le=10)]

_turn = lru_cache(maxsize=32)(Turn)


def _goal(key: str, file: str | Path | None) -> Goal:
    return chosen("goal", key.lower(), rules_in(file, "yahtzee", YahtzeeFile).goals)


@checked
def match_chance(
    goal: str,
    dice: Annotated[Whole, Field(ge=1, le=30)],
    *,
    sides: Sides = 6,
    tries: Annotated[Whole, Field(ge=1, le=1000)] = 1,
    file: str | Path | None = None,
) -> Fraction:
    """The chance that a pool meets a goal in any of its tries. Each try throws all the dice."""
    return pool_chance(_goal(goal, file), dice, sides, tries)


@checked
def goal_chance(
    goal: str, rolls: _Rolls = 3, *, dice: TurnDice = 5, file: str | Path | None = None
) -> Fraction:
    """The chance of a goal in a turn of Yahtzee, with the holds that are best for it."""
    return _turn(_goal(goal, file), dice).chance((), rolls)


@checked
def best_hold(
    goal: str,
    faces: Sequence[Face],
    rolls_left: _Rolls,
    *,
    dice: TurnDice = 5,
    file: str | Path | None = None,
) -> Hold:
    """Which of the dice on the table to keep for a goal, and its chance then."""
    if len(faces) != dice:
        raise ValueError(
            f"faces: expected {dice}, not {len(faces)}; 'dice' sets how many there are"
        )
    return _turn(_goal(goal, file), dice).best(tuple(sorted(faces)), rolls_left)


@lru_cache(maxsize=4)
def _solution(card: str, dice: int, rolls: int) -> Solution:
    """The card comes as JSON, which can be hashed."""
    return Solution(Card.model_validate_json(card), dice, rolls)


def _bits(card: Card, open_boxes: Collection[str]) -> int:
    places = {key: 1 << place for place, key in enumerate(card.boxes)}
    bits = [chosen(f"box as {key!r}", key.lower(), places) for key in open_boxes]
    if not bits or len(set(bits)) < len(bits):
        raise ValueError("open_boxes: give at least one box, and each only once")
    return sum(bits)


@checked
def yahtzee_advice(
    open_boxes: Sequence[str] | Set[str] | str,
    upper: Annotated[Whole, Field(ge=0)],
    faces: Sequence[Face],
    rolls_left: Annotated[Whole, Field(ge=0)],
    *,
    yahtzee_scored: bool = False,
    rules: str = "forced-joker",
    file: str | Path | None = None,
) -> list[YahtzeeChoice]:
    """Every hold and box that is allowed, the best for the mean final score first.

    `upper` is the sum of the filled upper boxes, without the bonus. `yahtzee_scored` says that
    the Yahtzee box holds its points, and not a zero. `rules` names one of the file's cards.
    """
    game = rules_in(file, "yahtzee", YahtzeeFile)
    card = chosen("card", rules.lower(), game.cards)
    bits = _bits(
        card, open_boxes.replace(",", " ").split() if isinstance(open_boxes, str) else open_boxes
    )
    if len(faces) != game.dice:
        raise ValueError(f"faces: expected {game.dice}, not {len(faces)}")
    if rolls_left >= game.rolls:
        raise ValueError(f"rolls_left: at most {game.rolls - 1} are left after the first roll")
    solution = _solution(card.model_dump_json(), game.dice, game.rolls)
    if not solution.possible(bits)[upper : upper + 1].any():
        raise ValueError(f"upper: the filled upper boxes cannot add up to {upper}")
    if yahtzee_scored and card.yahtzee_bonus and bits >> solution.sheet.yahtzee_box & 1:
        raise ValueError("yahtzee_scored: that box is among the open ones")
    scored = int(yahtzee_scored and card.yahtzee_bonus > 0)
    return solution.choices(bits, scored, upper, tuple(sorted(faces)), rolls_left)
