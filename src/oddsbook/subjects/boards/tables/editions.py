"""The editions of a board: the same game, printed with other names and another currency."""

from oddsbook.core.columns import COPIED, POSITION, name_columns
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.boards.tables.columns import BOARD, SQUARE

_EDITION = Column("edition", Unit.LABEL, "The edition's key in the rule file.")

EDITIONS = Table(
    "board_editions",
    title="Editions of the boards",
    row="One edition. All those of a board have the same prices, rents and cards.",
    method=COPIED,
    key=(BOARD, _EDITION),
    values=(
        POSITION,
        *name_columns("The edition's name."),
        Column("currency", Unit.LABEL, "The sign of its money.", nullable=True, free_text=True),
        Column("first_en", Unit.YES_NO, "Whether the English pages open with it."),
        Column("first_pl", Unit.YES_NO, "Whether the Polish pages open with it."),
    ),
)

EDITION_SQUARES = Table(
    "board_edition_squares",
    title="The squares in each edition",
    row="One square of one edition.",
    method=COPIED,
    key=(BOARD, _EDITION, SQUARE),
    values=name_columns("The square's name."),
)
