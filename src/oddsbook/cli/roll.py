"""`oddsbook roll`."""

import csv
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import ceil, inf, sqrt
from pathlib import Path
from typing import Any

from oddsbook.core.calls import rules_in
from oddsbook.core.paths import RULES
from oddsbook.core.rulefiles.listing import list_rule_files
from oddsbook.subjects.dice import rules
from oddsbook.subjects.dice.engine.die import NamedDice
from oddsbook.subjects.dice.engine.distribution import Distribution
from oddsbook.subjects.dice.engine.faults import RollError
from oddsbook.subjects.dice.engine.modifiers import Dialect
from oddsbook.subjects.dice.engine.notation import read_question
from oddsbook.subjects.dice.engine.odds import RollOdds, answer, charted, roll_odds
from oddsbook.subjects.dice.engine.question import Bounds
from oddsbook.subjects.dice.engine.roll import Roll
from oddsbook.subjects.dice.engine.separate_rolls import as_one_roll

_MOST_BARS, _LONGEST_BAR = 24, 40
#: The histogram leaves out this share at each end of a roll that has too many totals.
_ENDS = Fraction(1, 2000)


def _named_dice() -> NamedDice:
    """Those of the book in this folder, or else those that come with Oddsbook."""
    file = list_rule_files(RULES, {"dice": rules.RULES}).find(Path("dice.yaml"))
    return rules_in(file, "dice", rules.NamedDiceFile).dice


def _percent(ways: int, out_of: int) -> str:
    """What is possible never shows as 0%, nor what is uncertain as 100%."""
    text = f"{100 * ways / out_of:.4g}"
    if text in ("0", "100") and 0 < ways < out_of:
        return "<1e-300%" if text == "0" else ">99.99%"
    return f"{text}%"


def _verdict(bounds: Bounds) -> str:
    fewest, most, out_of = bounds
    if fewest < most:
        doubt = Decimal(100 * (most - fewest)) / out_of
        return (
            f"{_percent(fewest, out_of)}, which the roll's tail could raise by {doubt:.1e} points"
        )
    exactly = str(Fraction(fewest, out_of))
    return _percent(fewest, out_of) + (f" ({exactly})" if len(exactly) <= 40 else "")


def _histogram(odds: Distribution) -> Iterator[str]:
    totals = [total for total, _ in odds.items()]
    low, high = odds.percentiles([_ENDS, 1 - _ENDS])
    if len(totals) > _MOST_BARS:
        totals = [total for total in totals if low <= total <= high]
    spans = [(total, total) for total in totals]
    if len(totals) > _MOST_BARS:
        step = ceil((high - low + 1) / _MOST_BARS)
        spans = [(start, start + step - 1) for start in range(low, high + 1, step)]
    bars = {
        str(first) if first == last else f"{first}..{last}": ways
        for first, last in spans
        if (ways := sum(odds.ways[first - odds.lowest : last - odds.lowest + 1]))
    }
    width, most = max(map(len, bars)), max(bars.values())
    for label, ways in bars.items():
        bar = "#" * round(Fraction(_LONGEST_BAR * ways, most))
        yield f"{label:>{width}} {_percent(ways, odds.out_of):>9} {bar}".rstrip()


def _rows(odds: Distribution) -> Iterator[dict[str, Any]]:
    """Where a tail could add to a chance, it is what is sure."""
    for total, ways in zip(odds.totals, odds.ways, strict=True):
        yield {
            "total": total,
            "ways": str(ways),
            "out_of": str(odds.out_of),
            "p_exactly": ways / odds.out_of,
            "p_at_least": odds.within(total, inf) / odds.out_of,
            "p_at_most": odds.within(-inf, total) / odds.out_of,
        }


def _as_json(odds: RollOdds) -> dict[str, Any]:
    listed = odds.distribution
    return {
        "roll": str(odds.roll),
        "mean": float(odds.moments.mean),
        "sd": sqrt(odds.moments.variance),
        "tail": listed.tail / listed.out_of,
        "outcomes": list(_rows(listed)),
    }


def _answer_as_json(question: Roll, bounds: Bounds) -> dict[str, Any]:
    least, most = (Fraction(ways, bounds.out_of) for ways in bounds[:2])
    return {
        "question": str(question),
        "p": float(least),
        "p_exact": str(least) if least == most else None,
        "p_bounds": [float(least), float(most)],
    }


def _in_brief(text: str, dialect: Dialect, dice: NamedDice) -> Iterator[str]:
    """Another reading with its answer, if it has one."""
    with suppress(RollError):
        asked = read_question(text, dialect)
        if asked.asks:
            yield f"{asked}: {_verdict(answer(asked, dice))}"
        else:
            yield f"{asked}, with mean {float(roll_odds(asked, dice).moments.mean):.6g}"


def _in_other_dialects(text: str, dialect: str) -> Iterator[str]:
    for other in (each for each in Dialect if each != dialect):
        yield from (f"--dialect {other} reads it as {each}." for each in _in_brief(text, other, {}))


def _exploding_reading(text: str) -> Iterator[str]:
    """6d10!>=9 is a question here, and in many programs a roll that explodes on 9 or more."""
    if (bracketed := re.sub(r"(?<=!)([<>]=?|[≤≥=])(\d+)", r"(\1\2)", text, count=1)) != text:
        for each in _in_brief(bracketed, Dialect.ODDSBOOK, {}):
            yield f"To explode on those faces, write {each}."


def _named_reading(asked: Roll, dice: NamedDice) -> Iterator[str]:
    if found := as_one_roll(asked):
        for each in _in_brief(str(found[1]), Dialect.ODDSBOOK, dice):
            yield f"Each {found[0]} is a separate roll. For one roll, write {each}."


def print_roll(text: str, dialect: str, form: str | None) -> None:
    sys.set_int_max_str_digits(0)  # The limits on a roll bound its counts.
    try:
        asked = read_question(text, Dialect(dialect))
    except RollError as error:
        fault = RollError(error.kind, text, error.at)
        raise ValueError("\n".join([str(fault), *_in_other_dialects(text, dialect)])) from None
    dice = _named_dice() if "[" in str(asked) else {}
    bounds = answer(asked, dice) if asked.asks else None
    odds = roll_odds(charted(asked, dice), dice)
    if form == "csv":
        rows = list(_rows(odds.distribution))
        writer = csv.DictWriter(sys.stdout, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    elif form == "json":
        print(json.dumps((_answer_as_json(asked, bounds) if bounds else {}) | _as_json(odds)))
    else:
        if bounds:
            print(f"{asked}: {_verdict(bounds)}")
        mean, variance, _ = odds.moments
        print(
            f"{odds.roll} has mean {float(mean):.6g} and standard deviation {sqrt(variance):.4g}."
        )
        for line in _exploding_reading(text) if dialect == Dialect.ODDSBOOK else ():
            print(line)
        for line in _named_reading(asked, dice):
            print(line)
        print("", *_histogram(odds.distribution), sep="\n")
