"""The dice tables."""

from oddsbook.tables.table import Column, Table, Unit

_ROLL = Column("roll", Unit.LABEL, "The roll in canonical notation, such as 2d6.")

OUTCOMES = Table(
    "dice_outcomes",
    row="One total of one roll.",
    method="Exact. Ways are counted in whole numbers, and each chance is rounded once from them.",
    key=(_ROLL, Column("total", Unit.COUNT, "The total that the roll shows.")),
    values=(
        Column("ways", Unit.DIGITS, "How many outcomes give this total."),
        Column("out_of", Unit.DIGITS, "How many equally likely outcomes there are."),
        Column("p_exactly", Unit.CHANCE, "The chance of exactly this total."),
        Column("p_at_least", Unit.CHANCE, "The chance of this total or more."),
        Column("p_at_most", Unit.CHANCE, "The chance of this total or less."),
        Column("p_above", Unit.CHANCE, "The chance of more than this total."),
        Column("p_below", Unit.CHANCE, "The chance of less than this total."),
    ),
    large=True,
)

SUMMARY = Table(
    "dice_summary",
    row="One roll.",
    method="Exact, from the roll's whole distribution.",
    key=(_ROLL,),
    values=(
        Column("dice", Unit.COUNT, "How many dice are rolled."),
        Column("sides", Unit.COUNT, "How many sides each die has."),
        Column("lowest", Unit.COUNT, "The lowest total."),
        Column("highest", Unit.COUNT, "The highest total."),
        Column("mean", Unit.NUMBER, "The mean total."),
        Column("sd", Unit.NUMBER, "The standard deviation of the total."),
        Column("modes", Unit.LABEL, "The most likely totals, with spaces between them."),
    ),
)

TABLES = (OUTCOMES, SUMMARY)
