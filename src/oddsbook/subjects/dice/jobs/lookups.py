"""The rows of the ready questions' lookup tables."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import polars as pl

from oddsbook.core.jobs import Files, Frames
from oddsbook.subjects.dice.engine.lookups import LOOKUPS
from oddsbook.subjects.dice.engine.notation import read_question, read_roll
from oddsbook.subjects.dice.engine.odds import RollOdds, answer, roll_odds
from oddsbook.subjects.dice.engine.roll import Roll


def _rows(name: str) -> Iterator[tuple[Any, ...]]:
    """In the order of the table's columns."""

    @cache
    def odds_of(roll: Roll) -> RollOdds:
        return roll_odds(roll, {})

    for case in LOOKUPS[name].cases():
        written = LOOKUPS[name].write(*case)
        roll, question = read_roll(written.roll), read_question(written.question)
        ways, _, out_of = answer(question, {})
        mean = float(odds_of(roll).moments.mean)
        yield name, *case, LOOKUPS[name].assumed, str(question), ways / out_of, str(roll), mean


def look_up(work: None, files: Files) -> Frames:
    rows = [row for name in LOOKUPS for row in _rows(name)]
    return {"dice_lookups": pl.DataFrame(rows, files.schema("dice_lookups"), orient="row")}
