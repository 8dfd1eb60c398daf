"""What the trade calculator and the search load."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed, packed_by, rounded
from oddsbook.subjects.boards.pages.game_data import game_data
from oddsbook.subjects.boards.tables.circuits import (
    BOARDS,
    GROUPS,
    LANDINGS,
    PROPERTY_RENTS,
    RULESETS,
    SQUARES,
)
from oddsbook.subjects.boards.tables.editions import EDITION_SQUARES, EDITIONS
from oddsbook.subjects.boards.tables.games import GAME_RULES


def board_data(book: Book) -> Iterator[tuple[str, Any]]:
    columns = "board", "ruleset", "square", "owned", "houses", "rent_per_turn"
    yield from packed_by(rounded(book[PROPERTY_RENTS].select(columns)), "boards/rents", "board")
    for board in book[GAME_RULES]["board"]:
        yield f"boards/games/{board}", game_data(book, board)
    yield "boards/squares", packed(rounded(_odds(book)))


def _names(book: Book) -> pl.DataFrame:
    """Each square in each edition. The edition goes unnamed where the board has no other."""
    editions = book[EDITIONS].select(
        *("board", "edition", "position", "first_en", "first_pl"),
        edition_en="name_en",
        edition_pl="name_pl",
        alone=pl.len().over("board") == 1,
    )
    return (
        book[EDITION_SQUARES]
        .join(editions, on=["board", "edition"])
        .join(book[SQUARES].select("board", "square", "also"), on=["board", "square"])
        .with_columns(
            # Another name that is some edition's is found there, and leads to that edition.
            also=pl.when(~(pl.col("also") == pl.col("name")).any().over("board", "square")).then(
                "also"
            ),
            edition=pl.when(alone=False).then("edition"),
        )
        .drop("name", "alone")
    )


def _odds(book: Book) -> pl.DataFrame:
    """Each square and each group under its board's main rule set, ranked among its own kind."""
    main = (
        book[RULESETS]
        .filter(position=1)
        .select("board", "ruleset", ruleset_en="name_en", ruleset_pl="name_pl")
    )
    boards = book[BOARDS].select("board", board_en="name_en", board_pl="name_pl", board_also="also")

    def ranked(rows: pl.DataFrame, *columns: str) -> pl.DataFrame:
        return (
            rows.select("board", "ruleset", "p_exact", *columns)
            .join(main, on=["board", "ruleset"])
            .with_columns(
                rank=pl.col("p_exact").round(12).rank("min", descending=True).over("board"),
                of=pl.len().over("board"),
            )
        )

    squares = ranked(book[LANDINGS], "square").join(_names(book), on=["board", "square"])
    groups = ranked(book[GROUPS], "name_en", "name_pl").with_columns(first_en=True, first_pl=True)
    return (
        pl.concat([squares, groups], how="diagonal")
        .join(boards, on="board")
        .sort("board", "square", "position", "name_en", "p_exact")
        .drop("position")
    )
