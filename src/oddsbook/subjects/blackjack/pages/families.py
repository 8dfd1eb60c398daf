"""The games that a reader chooses from: the classic one, and each family of variants."""

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.subjects.blackjack.pages import model
from oddsbook.subjects.blackjack.pages.choices import (
    OFF,
    baseline,
    choices,
    clashes,
    rule_sets,
    rules_of,
    values_in,
)
from oddsbook.subjects.blackjack.rules import CLASSIC
from oddsbook.subjects.blackjack.rules.house import RULE_NAMES
from oddsbook.subjects.blackjack.tables import variants


def _differences(rules: dict[str, str]) -> pl.Expr:
    return pl.sum_horizontal(pl.col(rule) != value for rule, value in rules.items())


def _usual(book: Book, own: pl.DataFrame, base: dict[str, str]) -> Row:
    """A family's first named game, or else its rule set that is most like the baseline."""
    named = book[variants.GAMES].sort("position").join(own, on="variant", maintain_order="left")
    return (named if len(named) else own.sort(_differences(base), "variant")).row(0, named=True)


def _offers(own: pl.DataFrame, usual: dict[str, str]) -> dict[str, list[str]]:
    """Each rule's values, the usual one first."""
    return {
        rule: list(dict.fromkeys([usual[rule], *rest])) for rule, rest in values_in(own).items()
    }


def families(book: Book) -> list[Row]:
    """Those with a named game come first. Each also offers to turn off a rule of its own, where the
    book has that table too."""
    every, base = rule_sets(book), OFF | baseline(book)["rules"]
    classic = every.filter(pl.col("family").is_null())
    found: list[Row] = [{"family": CLASSIC, "offers": _offers(classic, base)}]
    named = set(model.games(book)["family"])
    for family in sorted(book.rows(variants.FAMILIES), key=lambda row: row["family"] not in named):
        own = every.filter(family=family["family"])
        if own.is_empty():
            continue
        usual = _usual(book, own, base)
        rules = {rule: usual[rule] for rule in RULE_NAMES}
        nearby = every.filter(
            _differences(rules) == 1, _differences(base) < sum(rules[r] != base[r] for r in base)
        )
        found.append(
            family
            | {"offers": _offers(pl.concat([own, nearby]), rules), "rules": rules_of(rules)}
            | {"edges": _edges(book, family["family"], usual["variant"])}
        )
    return found


def rule_form(book: Book) -> Row:
    """What the macros of a form for the rules are given."""
    return {
        "families": families(book),
        "start": OFF | baseline(book)["rules"],
        "choices": choices(book),
        "clashes": clashes(),
    }


def _edges(book: Book, family: str, usual: str) -> Row:
    edges = book[variants.EDGES].filter(family=family)
    return {
        "usual": edges.filter(variant=usual)["edge_basic"].item(),
        "least": edges["edge_basic"].min(),
        "most": edges["edge_basic"].max(),
    }
