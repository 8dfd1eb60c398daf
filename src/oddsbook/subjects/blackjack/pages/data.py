"""What the explorer and the hand lookup load: the tables, cut into small shards."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed, packed_by, rounded
from oddsbook.subjects.blackjack.pages import report
from oddsbook.subjects.blackjack.pages.choices import (
    OFF,
    baseline,
    choices,
    clashes,
    with_every_rule,
)
from oddsbook.subjects.blackjack.pages.model import read_whole, whole
from oddsbook.subjects.blackjack.pages.printed import printed
from oddsbook.subjects.blackjack.rules.house import PLAY_RULES, RULE_NAMES
from oddsbook.subjects.blackjack.tables import exact as tables
from oddsbook.subjects.blackjack.tables.variants import SUITED

#: The rules that name a shard of games. They decide only how large a shard is.
_SHARD_RULES = [rule for rule in RULE_NAMES if rule in PLAY_RULES]


def _identity(**changed: str) -> pl.Expr:
    """Of each rule set with this change, to which any rule that clashes with it gives way."""
    rules = {
        name: pl.lit(changed[name]) if name in changed else pl.col(name) for name in RULE_NAMES
    }
    moved = set(changed)
    for clash in clashes():
        rule, other = clash["rule"], clash["other"]
        if other in moved and rule not in changed:
            clashing = rules[rule].is_in(clash["barred"]) & rules[other].is_in(clash["values"])
            rules[rule] = pl.when(clashing).then(pl.lit(clash["off"])).otherwise(rules[rule])
            moved.add(rule)
    return pl.concat_str(rules.values(), separator="_")


def _split_files(book: Book) -> pl.DataFrame:
    """A `split_key` has few rows, so those that share their way of drawing share a file."""
    return whole(book, "edges").group_by("split_key").agg(split_file=pl.col("play_key").min())


def _games(book: Book, values: dict[str, list[str]]) -> pl.DataFrame:
    """The edges, each with its results and with what any one changed rule would add to it."""
    games = with_every_rule(whole(book, "edges"))
    games = games.join(_split_files(book), on="split_key", maintain_order="left")
    suited = book[SUITED]["hand_key"].implode()
    games = games.with_columns(id=_identity(), by_suits=pl.col("hand_key").is_in(suited))
    changes = [
        _identity(**{rule: value}).replace_strict(games["id"], games["edge_basic"], default=None)
        - pl.col("edge_basic")
        for rule in RULE_NAMES
        for value in values[rule]
    ]
    results = rounded(whole(book, "results"), 7).group_by("variant").agg("result", "p")
    games = games.with_columns(changes=pl.concat_list(change.round(7) for change in changes))
    return rounded(games).join(results, on="variant", maintain_order="left")


def _shards(book: Book) -> Iterator[tuple[str, Any]]:
    values, shoes = choices(book), set(book[tables.DEALER]["shoe_key"])
    charts = {key: printed(rows) for (key,), rows in whole(book, "charts").group_by("chart_key")}
    exceptions = defaultdict(list)
    for (key,), rows in rounded(whole(book, "exceptions")).group_by("play_key"):
        exceptions[key] = report.exceptions(rows)
    names = []
    for shard, games in _games(book, values).group_by(_SHARD_RULES, maintain_order=True):
        names.append("_".join(shard))
        first = games.row(0, named=True)
        content = {
            "games": packed(games.drop(RULE_NAMES)),
            "charts": {key: charts[key] for key in games["chart_key"]},
            "exceptions": {key: exceptions[key] for key in games["play_key"]},
            "shoe": first["shoe_key"] in shoes and first["shoe_key"],
            "classicDealer": report.has_classic_dealer(first),
        }
        yield f"games/{names[-1]}", content
    index = {
        "choices": values,
        "baseline": OFF | baseline(book)["rules"],
        "off": OFF,
        "upcards": tables.UPCARDS,
        "shardRules": _SHARD_RULES,
        "shards": names,
    }
    yield "index", index


def _values(book: Book, part: str) -> pl.DataFrame:
    """These tables are the largest, so only one is in memory at a time."""
    return rounded(read_whole(book, part), 7)


def _files(book: Book) -> Iterator[tuple[str, Any]]:
    yield from _shards(book)
    for key, decks in book[tables.EDGES]["shoe_key", "decks"].unique().rows():
        yield f"shoes/{key}", report.shoe(book, key, decks)
    yield from packed_by(
        _values(book, "hands").drop("cards", "total", "soft"), "hands", "hand_key", "upcard"
    )
    play_keys = book[tables.EDGES]["variant", "play_key"]
    habits = book[tables.HABITS].join(play_keys, on="variant", maintain_order="left")
    yield from packed_by(rounded(habits), "habits", "play_key")
    yield from packed_by(book[SUITED], "suits", "hand_key")
    yield from packed_by(_values(book, "cells"), "cells", "play_key")
    yield from packed_by(_values(book, "options"), "options", "play_key")
    splits = _values(book, "splits").join(_split_files(book), on="split_key", maintain_order="left")
    yield from packed_by(splits, "splits", "split_file")


def blackjack_data(book: Book) -> Iterator[tuple[str, Any]]:
    return ((f"blackjack/{name}", data) for name, data in _files(book))
