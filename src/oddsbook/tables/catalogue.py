"""Every table of the book, by subject."""

from oddsbook.tables.declarations import blackjack, boards, counting, dice, simulation, verification

SUBJECTS = {
    "dice": dice.TABLES,
    "blackjack": blackjack.TABLES,
    "simulation": simulation.RUN_TABLES,
    "counting": counting.TABLES,
    "boards": boards.TABLES,
    "verification": verification.TABLES,
}
ALL_TABLES = {table.name: table for tables in SUBJECTS.values() for table in tables}
#: The tables that also come as a workbook.
HEADLINE = (
    dice.SUMMARY,
    dice.OUTCOMES,
    blackjack.EDGES,
    counting.EDGES,
    boards.LANDINGS,
    boards.GROUP_RENTS,
)
