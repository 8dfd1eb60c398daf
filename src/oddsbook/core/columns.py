"""Columns that mean the same in every subject."""

from oddsbook.core.table import Column, Unit

NAMES = ("name", "name_en", "name_pl")
COPIED = "Copied from the rule file."
POSITION = Column("position", Unit.COUNT, "Its place in the rule file, from 1.")
SEED = Column("seed", Unit.COUNT, "The simulation's seed.")
BATCHES = Column("batches", Unit.COUNT, "How many independent runs they were split into.")
GAMES = Column("games", Unit.COUNT, "How many games were simulated.")
PLAYERS = Column("players", Unit.COUNT, "How many players there are.")
SEAT = Column("seat", Unit.COUNT, "The seat; 1 moves first.")
ALSO = Column("also", Unit.LABEL, "Its other names, with | between them.", True, free_text=True)


def name_columns(meaning: str) -> tuple[Column, ...]:
    """The columns for a name from a rule file."""
    return (
        Column("name", Unit.LABEL, meaning, free_text=True),
        Column("name_en", Unit.LABEL, "The name on English pages.", free_text=True),
        Column("name_pl", Unit.LABEL, "The name on Polish pages.", free_text=True),
    )


def with_error(
    name: str, unit: Unit, meaning: str, *, nullable: bool = False
) -> tuple[Column, ...]:
    """A simulated figure, and its standard error."""
    return (
        Column(name, unit, meaning, nullable),
        Column(f"{name}_se", unit, "Its standard error.", nullable),
    )


def errors_of(*figures: Column) -> tuple[Column, ...]:
    """The standard errors of figures that do not stand next to them."""
    meaning = "The standard error of the figure with this name."
    return tuple(Column(f"{f.name}_se", f.unit, meaning, f.nullable) for f in figures)
