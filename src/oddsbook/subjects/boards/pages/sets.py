"""The sets that squares are owned in: each group of streets, the railways, and the utilities."""

import polars as pl

from oddsbook.publish.book import Book
from oddsbook.subjects.boards.tables.circuits import SQUARES

#: Such as "street england" or "railway".
set_name = pl.when(kind="street").then("street " + pl.col("group")).otherwise("kind")


def squares_with_sets(book: Book) -> pl.DataFrame:
    """Each square with the name of its `set`."""
    return book[SQUARES].with_columns(set=pl.when(pl.col("price").is_not_null()).then(set_name))
