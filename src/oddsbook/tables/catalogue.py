"""Every table of the book, by subject."""

from oddsbook.tables.declarations import blackjack, boards, dice

SUBJECTS = {"dice": dice.TABLES, "blackjack": blackjack.TABLES, "boards": boards.TABLES}
ALL_TABLES = {table.name: table for tables in SUBJECTS.values() for table in tables}
