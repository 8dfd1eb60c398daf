"""What the trade calculator and the search load."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed, packed_by, rounded
from oddsbook.tables.declarations.boards import BOARDS, LANDINGS, PROPERTY_RENTS, RULESETS, SQUARES


def board_data(book: Book) -> Iterator[tuple[str, Any]]:
    squares = book[SQUARES].with_columns(
        set=pl.concat_str("kind", "group", separator=" ", ignore_nulls=True)
    )
    rents = book[PROPERTY_RENTS].join(squares, on=["board", "square"], maintain_order="left")
    columns = "board", "ruleset", "square", "set", "owned", "houses", "rent_per_turn"
    yield from packed_by(rounded(rents.select(columns)), "boards/rents", "board")

    main = book[LANDINGS].join(
        book[RULESETS].filter(position=1), on=["board", "ruleset"], how="semi"
    )
    odds = (
        squares.join(main.select("board", "square", "p_exact"), on=["board", "square"])
        .join(
            book[BOARDS].select("board", board_en="name_en", board_pl="name_pl", of="squares"),
            on="board",
        )
        .with_columns(rank=pl.col("p_exact").round(12).rank("min", descending=True).over("board"))
        .drop("kind", "group", "deck", "price", "set")
        .sort("board", "square")
    )
    yield "boards/squares", packed(rounded(odds))
