"""Blackjack as the pages see it: one model, put together from its two published selections."""

from functools import lru_cache

import polars as pl

from oddsbook.publish.book import Book
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.blackjack.tables import exact, variants


def read_whole(book: Book, part: str) -> pl.DataFrame:
    """The rows of every rule set, for a field of `Analysis`. A classic one has no `family`.

    Where both selections have rows for one key and hand, the classic ones are the fuller.
    """
    first, second = getattr(exact.CLASSIC, part), getattr(variants.VARIANTS, part)
    classic, others = book.read(first), book.read(second)
    same = [column.name for column in first.key if column == first.key[0] or column.name == "hand"]
    # A classic table has no column for a rule that is off, or for a stake that is always the bet.
    implied = Rules().model_dump(mode="json") if part == "edges" else {"stake": "bet"}
    classic = classic.with_columns(
        pl.lit(value, others[name].dtype).alias(name)
        for name, value in implied.items()
        if name in others and name not in classic
    )
    others = others.join(classic, on=same, how="anti", maintain_order="left")
    return pl.concat([classic, others], how="diagonal")


#: The same, kept in memory.
whole = lru_cache(maxsize=len(exact.CLASSIC))(read_whole)


def games(book: Book) -> pl.DataFrame:
    """The named games in their order, each with its row of the edges."""
    named = pl.concat([book[exact.GAMES], book[variants.GAMES]]).sort("position")
    return named.join(whole(book, "edges"), on="variant", maintain_order="left")
