"""House rules as page addresses and the browser's data spell them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import polars as pl

from oddsbook.core.model import Choice
from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.subjects.blackjack.pages import model
from oddsbook.subjects.blackjack.rules.house import (
    CLASHES,
    CLASSIC_RULES,
    RULE_NAMES,
    Rules,
    spelled,
)
from oddsbook.subjects.blackjack.rules.typed import off_values
from oddsbook.subjects.blackjack.tables import variants
from oddsbook.subjects.blackjack.tables.exact import EDGES, GAMES
from oddsbook.subjects.blackjack.tables.simulated import RUNS

#: The rules that the classic tables leave out, as they are there.
OFF = {name: spelled(value) for name, value in Rules() if name not in CLASSIC_RULES}


def rules_of(row: Mapping[str, Any]) -> dict[str, str]:
    """The classic rules, and any other that is on."""
    every = {name: spelled(row[name]) for name in RULE_NAMES if name in row}
    return {name: value for name, value in every.items() if value != OFF.get(name)}


def with_every_rule(edges: pl.DataFrame) -> pl.DataFrame:
    """Each of them as text."""
    return edges.with_columns(
        pl.col(name).cast(pl.String).str.strip_suffix(".0")
        if name in edges
        else pl.lit(OFF[name]).alias(name)
        for name in RULE_NAMES
    )


def rule_sets(book: Book) -> pl.DataFrame:
    """Those that each family lists, and the classic ones, which have none."""
    both = (with_every_rule(book[table]) for table in (EDGES, variants.EDGES))
    return pl.concat(both, how="diagonal").select("variant", "family", *RULE_NAMES)


def _place(rule: str, value: str) -> Any:
    """Choices come in the order of their declaration, and payouts from the usual one downwards."""
    usual = getattr(Rules(), rule)
    if isinstance(usual, Choice):
        return list(type(usual)).index(type(usual)(value))
    if rule == "payout":
        more = Rules(payout=value).natural_pays - Rules().natural_pays
        return more > 0, abs(more)
    return float(value) if type(usual) in (int, float) else (value != OFF.get(rule), value)


def values_in(rule_sets: pl.DataFrame) -> dict[str, list[str]]:
    return {
        rule: sorted(rule_sets[rule].unique(), key=partial(_place, rule)) for rule in RULE_NAMES
    }


def choices(book: Book) -> dict[str, list[str]]:
    """The values that each rule has anywhere in the book."""
    return values_in(rule_sets(book))


def clashes() -> list[Row]:
    """The values that cannot go together, for the browser's forms."""
    return [
        {"rule": each.rule, "barred": list(map(spelled, each.barred)), "off": spelled(each.off)}
        | {"other": each.other, "values": list(map(spelled, each.values))}
        for each in CLASHES
    ]


def named_games(book: Book) -> list[Row]:
    """In the rule file's order. Each has its simulated `run`."""
    return [
        game
        | {"rules": rules_of(game)}
        | {"run": book.row(RUNS, variant=game["variant"], penetration=game["penetration"])}
        for game in model.games(book).to_dicts()
    ]


def baseline(book: Book) -> Row:
    """The game that is assumed where the reader names none."""
    games = book.rows(GAMES)
    row = book.row(EDGES, variant=games[0]["variant"] if games else book[EDGES]["variant"][0])
    return row | {"rules": rules_of(row)}


def usual_rules(book: Book) -> Row:
    """For the question box: every rule of the `baseline`, and the values that are `off`."""
    return {"baseline": OFF | baseline(book)["rules"], "off": off_values()}
