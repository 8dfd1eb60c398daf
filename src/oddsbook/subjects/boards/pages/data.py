"""What the trade calculator and the search load."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed, packed_by, rounded
from oddsbook.subjects.boards.pages.game_data import game_data
from oddsbook.subjects.boards.tables.circuits import (
    BOARDS,
    GROUP_RENTS,
    GROUPS,
    LANDINGS,
    PROPERTY_RENTS,
    RULESETS,
    SQUARES,
)
from oddsbook.subjects.boards.tables.editions import EDITION_SQUARES, EDITIONS
from oddsbook.subjects.boards.tables.games import GAME_RULES
from oddsbook.subjects.boards.tables.races import RACE_LENGTHS, RACES


def board_data(book: Book) -> Iterator[tuple[str, Any]]:
    columns = "board", "ruleset", "square", "owned", "houses", "rent_per_turn"
    yield from packed_by(rounded(book[PROPERTY_RENTS].select(columns)), "boards/rents", "board")
    for board in book[GAME_RULES]["board"]:
        yield f"boards/games/{board}", game_data(book, board)
    for board in book.rows(BOARDS, kind="circuit"):
        yield f"boards/squares/{board['board']}", _squares(book, board)
    main = book[RACES].filter(position=1).select("board", "ruleset")
    lengths = book[RACE_LENGTHS].join(main, on=main.columns, maintain_order="left")
    known = {
        "p": pl.coalesce("p_exact", "p_simulated"),
        "is_exact": pl.col("p_exact").is_not_null(),
    }
    yield from packed_by(
        rounded(lengths.select("board", "players", "moves", **known), 12), "boards/lengths", "board"
    )


def _squares(book: Book, board: Row) -> Row:
    """What the question box says of a board's squares and groups, under each rule set."""

    def own(rows: pl.DataFrame, *columns: str) -> list[Any]:
        return packed(rounded(rows.filter(board=board["board"]).select(columns)))

    names, odds = ("name_en", "name_pl"), ("ruleset", "p_exact")
    rents = "ruleset", "houses", "invested", "rent_per_turn", "payback"
    squares = book[LANDINGS].join(book[SQUARES], on=["board", "square"], maintain_order="left")
    return {
        "board": {name: board[name] for name in names},
        "rulesets": own(book[RULESETS].sort("position"), "ruleset", "position", *names),
        "editions": own(book[EDITIONS].sort("position"), "edition", "first_en", "first_pl", *names),
        "names": own(book[EDITION_SQUARES], "edition", *names),
        "squares": own(squares, "square", "kind", "group", "p_prisoner", *odds),
        "groups": own(book[GROUPS], "group", *names, *odds),
        "groupRents": own(book[GROUP_RENTS], "group", *rents),
        "propertyRents": own(book[PROPERTY_RENTS], "square", *rents),
    }
