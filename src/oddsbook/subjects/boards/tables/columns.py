"""Columns that several board tables have."""

from oddsbook.core.table import Column, Unit

BOARD = Column("board", Unit.LABEL, "The board, named after its rule file.")
RULESET = Column("ruleset", Unit.LABEL, "The rule set's key in the rule file.")
SQUARE = Column("square", Unit.COUNT, "The square's number, from 1.")
GROUP = Column("group", Unit.LABEL, "The group's key in the rule file.")
SIDES = Column("sides", Unit.COUNT, "How many sides each die has.")
SIMULATED = "Simulated under the board's first rule set. Its page lists the simplifications."
