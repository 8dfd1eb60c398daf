"""What the trip planner, the trainer and the question box load."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed, rounded
from oddsbook.subjects.blackjack.pages.choices import with_every_rule
from oddsbook.subjects.blackjack.pages.printed import printed
from oddsbook.subjects.blackjack.pages.report import chart_of
from oddsbook.subjects.blackjack.rules.house import CLASSIC_RULES, PLAY_RULES, spelled
from oddsbook.subjects.blackjack.tables import exact as blackjack
from oddsbook.subjects.counting.pages.games import counted_games, offers
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC
from oddsbook.subjects.counting.tables import any_table
from oddsbook.subjects.counting.tables.exact import CARDS, INDEX_SETS
from oddsbook.subjects.counting.tables.simulated import EDGES, GROWTH, KELLY, LINES
from oddsbook.subjects.counting.tables.trips import ENTRIES, STEPS

_DIGITS = 6

#: The rules that name a shard of rule sets. They decide only how large a shard is.
_SHARD_RULES = [rule for rule in CLASSIC_RULES if rule in PLAY_RULES]


def _runs(table: str, runs: pl.DataFrame, **frames: pl.DataFrame) -> Iterator[tuple[Any, str, Row]]:
    """A file for each system and penetration of each value of the column `table`."""
    file = table, "system", "penetration"
    parts = {name: rows.partition_by(file, as_dict=True) for name, rows in frames.items()}
    basic = runs.filter(strategy=BASIC)
    for *key, start, per_shoe in basic[*file, "start_count", "rounds_per_shoe"].rows():
        tables = {name: parts[name].get(tuple(key), rows.clear()) for name, rows in frames.items()}
        data = {name: packed(rounded(rows.drop(file), _DIGITS)) for name, rows in tables.items()}
        shoe = {"start": start, "rounds_per_shoe": round(per_shoe, _DIGITS)}
        yield key[0], "{1}_{2}".format(*key), data | shoe


def _trips(book: Book) -> Iterator[tuple[str, Any]]:
    kelly = book[KELLY].filter(pl.col("kelly_exact") > 0).drop("frequency", "frequency_se")
    own = {"steps": book[STEPS], "entries": book[ENTRIES], "kelly": kelly, "growth": book[GROWTH]}
    for game, name, data in _runs("game", book[LINES], **own):
        yield f"games/{game}/{name}", data
    frames = {"steps": book[any_table.ANCHOR_STEPS], "entries": book[any_table.ANCHOR_ENTRIES]}
    for decks, name, data in _runs("decks", book[any_table.ANCHORS], **frames):
        yield f"anchors/{spelled(decks)}/{name}", data


def _plays(book: Book, game: Row) -> Iterator[tuple[str, Any]]:
    """A file for each system: its cards, and its edge at each true count."""
    chart, by_count = printed(chart_of(book, game)), ("penetration", "strategy", "true_count")
    for system in dict.fromkeys(way["system"] for way in game["ways"]):
        where = {"game": game["game"], "system": system}
        insurance = book[INDEX_SETS].filter(**where, action="insurance")
        insurance = insurance.select("strategy", pl.coalesce("true_count", "running_count"))
        edges = book[EDGES].filter(pl.col("strategy").is_in([BASIC, ALL_PLAYS]), **where)
        yield (
            f"games/{game['game']}/{system}_plays",
            {
                "chart": chart,
                "cards": packed(book[CARDS].filter(**where).drop(where)),
                "insurance": dict(insurance.rows()),
                "edges": packed(rounded(edges[*by_count, "ev", "ev_se"].sort(by_count), 4)),
            },
        )


def _rule_sets(book: Book) -> dict[str, Row]:
    """Each shard has its charts and its cards, so that it needs none of blackjack's files."""
    edges = with_every_rule(book[blackjack.EDGES]).select(
        "variant",
        "chart_key",
        id=pl.concat_str(CLASSIC_RULES, separator="_"),
        shard=pl.concat_str(_SHARD_RULES, separator="_"),
    )
    rows = rounded(book[any_table.RULE_SETS], 5).join(edges, on="variant", maintain_order="left")
    by_key = book[blackjack.CHARTS].partition_by("chart_key", as_dict=True)
    charts = {key: printed(cells) for (key,), cells in by_key.items()}
    parts = book[any_table.RULE_CARDS].partition_by("card_key", include_key=False, as_dict=True)
    cards = {key: packed(part) for (key,), part in parts.items()}
    return {
        f"{system}_{shard}": {
            "ruleSets": packed(own.drop("system", "shard", "variant", "decks")),
            "charts": {key: charts[key] for key in own["chart_key"].unique(maintain_order=True)},
            "cards": {
                key: cards[key]
                for column in any_table.CARD_KEYS
                for key in own[column].drop_nulls().unique(maintain_order=True)
            },
        }
        for (system, shard), own in rows.partition_by("system", "shard", as_dict=True).items()
    }


def _files(book: Book) -> Iterator[tuple[str, Any]]:
    yield from _trips(book)
    for game in counted_games(book):
        yield from _plays(book, game)
    shards = _rule_sets(book)
    yield from ((f"rules/{name}", shard) for name, shard in shards.items())
    names = {"rules": CLASSIC_RULES, "shardRules": _SHARD_RULES, "shards": list(shards)}
    yield "index", offers(book) | names


def counting_data(book: Book) -> Iterator[tuple[str, Any]]:
    return ((f"counting/{name}", data) for name, data in _files(book))
