"""What the browser needs to play a board's games: `Tables` in `scripts/engine/table.js`."""

import polars as pl

from oddsbook.core.table import Row, Table
from oddsbook.publish.book import Book
from oddsbook.publish.packed import packed
from oddsbook.subjects.boards.pages.sets import set_name, squares_with_sets
from oddsbook.subjects.boards.tables.circuits import BOARDS, CARDS, GROUPS, RULESETS
from oddsbook.subjects.boards.tables.games import GAME_RULES, HOUSE_RULES, POLICIES
from oddsbook.subjects.boards.tables.land import DEEDS, HOLDINGS


def game_data(book: Book, board: str) -> Row:
    def own(table: Table, *order: str) -> pl.DataFrame:
        return book[table].filter(board=board).sort(order).drop("board", "^name.*$")

    squares = squares_with_sets(book).filter(board=board)
    groups = (
        book[GROUPS].filter(board=board).select("group", group_en="name_en", group_pl="name_pl")
    )
    deeds = (
        own(DEEDS, "set_rank", "build_order")
        .join(squares.select("square", "set", "group", "price"), "square", maintain_order="left")
        .join(groups.unique(), "group", "left", maintain_order="left")
    )
    rent_in_jail = book.row(BOARDS, board=board)["rent_in_jail"]
    return {
        "rules": book.row(GAME_RULES, board=board) | {"rent_in_jail": rent_in_jail},
        "rulesets": packed(own(RULESETS, "position")),
        "houses": packed(own(HOUSE_RULES, "position")),
        "policies": packed(own(POLICIES, "position")),
        "squares": packed(squares.select("kind", "deck", "tax")),
        "cards": packed(own(CARDS, "deck_position", "position")),
        "deeds": packed(deeds.drop("promise")),
        "holdings": packed(
            own(HOLDINGS, "ruleset", "set_rank", "owned").with_columns(set=set_name)
        ),
    }
