"""The land of a board, as the simulated players see it."""

from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.boards.tables.columns import BOARD, RULESET, SQUARE

#: A street's rent for each number of houses, from none to a hotel.
_STREET_RENTS = tuple(
    Column(f"rent_{name}", Unit.MONEY, meaning, nullable=True)
    for name, meaning in {
        "bare": "A street's rent without buildings, outside a complete group.",
        "1": "Its rent with one house.",
        "2": "Its rent with two houses.",
        "3": "Its rent with three houses.",
        "4": "Its rent with four houses.",
        "hotel": "Its rent with a hotel.",
    }.items()
)

DEEDS = Table(
    "board_deeds",
    title="The deeds",
    row="One square that can be owned.",
    method="From the rule file, and from the exact rents under its first rule set.",
    key=(BOARD, SQUARE),
    values=(
        Column("set_rank", Unit.COUNT, "Its set's place by promise, from 1."),
        Column("build_order", Unit.COUNT, "Its place in that set, from 1."),
        Column("promise", Unit.MONEY, "The rent a turn that players expect of the whole set."),
        Column("house_cost", Unit.MONEY, "What a house costs.", nullable=True),
        Column("loan", Unit.MONEY, "What a mortgage raises."),
        Column("interest", Unit.MONEY, "The interest on that."),
        *_STREET_RENTS,
    ),
)

HOLDINGS = Table(
    "board_holdings",
    title="Holding a part of a set",
    row="So many deeds of one set: a group of streets, the railways or the utilities.",
    method="From the rule file, and from the exact rents under that rule set.",
    key=(
        BOARD,
        RULESET,
        Column("kind", Unit.LABEL, "street, railway or utility."),
        Column("group", Unit.LABEL, "The group's key in the rule file, or else the kind."),
        Column("owned", Unit.COUNT, "How many of its deeds one player has."),
    ),
    values=(
        Column("set_rank", Unit.COUNT, "The set's place by promise, from 1."),
        Column("rent", Unit.MONEY, "What each railway then charges, or else 0."),
        Column("per_pip", Unit.MONEY, "What each utility then charges for a pip, or else 0."),
        Column("premium", Unit.MONEY, "What a trader would give for them, above their price."),
    ),
)
