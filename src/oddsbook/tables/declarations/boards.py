"""The board tables."""

from oddsbook.tables.table import Column, Table, Unit, name_columns

_BOARD = Column("board", Unit.LABEL, "The board, named after its rule file.")
_RULESET = Column("ruleset", Unit.LABEL, "The rule set's key in the rule file.")
_SQUARE = Column("square", Unit.COUNT, "The square's number, from 1.")
_POSITION = Column("position", Unit.COUNT, "Its place in the rule file, from 1.")
_ODDS = (
    Column("p_exact", Unit.CHANCE, "The long-run share of turns that end here."),
    Column("p_simulated", Unit.CHANCE, "The share of simulated turns that ended here."),
    Column("p_simulated_se", Unit.CHANCE, "The standard error of that share."),
)
_BOTH_WAYS = (
    "Exact from the Markov chain, and beside it simulated with dice and cards. "
    "Standard errors are taken across independent runs."
)
_COPIED = "Copied from the rule file."

LANDINGS = Table(
    "board_landings",
    row="One square under one rule set. The jail's row includes visitors.",
    method=_BOTH_WAYS,
    key=(_BOARD, _RULESET, _SQUARE),
    values=(Column("name", Unit.LABEL, "The square's name."), *_ODDS),
)

GROUPS = Table(
    "board_groups",
    row="One group of streets, such as a country, under one rule set.",
    method=_BOTH_WAYS,
    key=(_BOARD, _RULESET, Column("group", Unit.LABEL, "The group's key in the rule file.")),
    values=(
        *name_columns("The group's name."),
        Column("colour", Unit.LABEL, "Its colour on the pages."),
        Column("squares", Unit.COUNT, "How many streets it has."),
        *_ODDS,
    ),
)

SQUARES = Table(
    "board_squares",
    row="One square.",
    method=_COPIED,
    key=(_BOARD, _SQUARE),
    values=(
        *name_columns("The square's name."),
        Column("kind", Unit.LABEL, "What kind of square it is, such as street or card."),
        Column("group", Unit.LABEL, "A street's group.", nullable=True),
        Column("deck", Unit.LABEL, "The deck that a card square draws from.", nullable=True),
        Column("price", Unit.MONEY, "What it costs to buy.", nullable=True),
    ),
)

RULESETS = Table(
    "board_rulesets",
    row="One rule set of one board, with the size of its simulation.",
    method=_COPIED,
    key=(_BOARD, _RULESET),
    values=(
        _POSITION,
        *name_columns("The rule set's name."),
        Column("sides", Unit.COUNT, "How many sides each die has."),
        Column("doubles_to_jail", Unit.COUNT, "How many doubles in a row go to jail."),
        Column("special_squares", Unit.YES_NO, "Whether card and go-to-jail squares act."),
        Column("card_chaining", Unit.YES_NO, "Whether a card can lead to another card square's."),
        Column("pay_or_draw", Unit.LABEL, "The choice on a pay-or-draw card: pay or draw."),
        Column("turns", Unit.COUNT, "How many turns were simulated."),
        Column("runs", Unit.COUNT, "How many independent runs they were split into."),
        Column("seed", Unit.COUNT, "The simulation's seed."),
    ),
)

BOARDS = Table(
    "boards",
    row="One board.",
    method=_COPIED,
    key=(_BOARD,),
    values=(
        *name_columns("The board's name."),
        Column("squares", Unit.COUNT, "How many squares it has."),
    ),
)

TABLES = (BOARDS, RULESETS, SQUARES, LANDINGS, GROUPS)
