"""The tables of the boards themselves: their squares, landings and rents."""

from oddsbook.core.columns import BATCHES, COPIED, POSITION, SEED, name_columns, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.boards.tables.columns import (
    BOARD,
    GROUP,
    RULESET,
    SIDES,
    SIMULATED,
    SQUARE,
)

_ALSO = Column("also", Unit.LABEL, "Its name in another edition.", nullable=True, free_text=True)
_MOVES = Column("moves", Unit.COUNT, "How many moves were simulated.")
_ODDS = (
    Column("p_exact", Unit.CHANCE, "The long-run share of moves that end here."),
    *with_error("p_simulated", Unit.CHANCE, "The share of simulated moves that ended here."),
)
_BOTH_WAYS = (
    "Exact from the Markov chain, and beside it simulated with dice and cards. "
    "Standard errors are taken across independent runs."
)

LANDINGS = Table(
    "board_landings",
    title="Landing odds by square",
    row=(
        "One square under one rule set. The jail's row includes visitors. A move is a whole turn, "
        "or one throw where a token moves on each."
    ),
    method=_BOTH_WAYS,
    key=(BOARD, RULESET, SQUARE),
    values=(
        Column("name", Unit.LABEL, "The square's name.", free_text=True),
        *_ODDS,
        Column(
            "p_prisoner", Unit.CHANCE, "The part of p_exact that is a prisoner's, not a visitor's."
        ),
        *with_error(
            "p_shuffled",
            Unit.CHANCE,
            "The simulated share with real decks, whose drawn cards go to the bottom.",
        ),
    ),
)

GROUPS = Table(
    "board_groups",
    title="Landing odds by group",
    row="One group of streets, such as a country, under one rule set.",
    method=_BOTH_WAYS,
    key=(BOARD, RULESET, GROUP),
    values=(
        *name_columns("The group's name."),
        Column("colour", Unit.LABEL, "Its colour on the pages."),
        Column(
            "reputation",
            Unit.LABEL,
            "What players say of it: best, waste or good-early.",
            nullable=True,
        ),
        Column("squares", Unit.COUNT, "How many streets it has."),
        *_ODDS,
    ),
)

SQUARES = Table(
    "board_squares",
    title="The squares",
    row="One square.",
    method=COPIED,
    key=(BOARD, SQUARE),
    values=(
        *name_columns("The square's name."),
        _ALSO,
        Column("kind", Unit.LABEL, "What kind of square it is, such as street or card."),
        Column("group", Unit.LABEL, "A street's group.", nullable=True),
        Column("deck", Unit.LABEL, "The deck that a card square draws from.", nullable=True),
        Column("price", Unit.MONEY, "What it costs to buy.", nullable=True),
        Column("tax", Unit.MONEY, "What a tax square charges.", nullable=True),
    ),
)

CARDS = Table(
    "board_cards",
    title="The cards of the boards",
    row="One card.",
    method=COPIED,
    key=(BOARD, Column("deck", Unit.LABEL, "The deck's key in the rule file."), POSITION),
    values=(
        Column("effect", Unit.LABEL, "What it does, such as move-to or pay."),
        Column("to", Unit.COUNT, "The square that it sends a token to.", nullable=True),
        Column("steps", Unit.COUNT, "The squares that it moves a token by.", nullable=True),
        Column(
            "salary",
            Unit.YES_NO,
            "False if it sends a token back, without a salary.",
            nullable=True,
        ),
        Column("amount", Unit.MONEY, "What is paid or collected.", nullable=True),
        Column("per_house", Unit.MONEY, "What repairs cost for a house.", nullable=True),
        Column("per_hotel", Unit.MONEY, "What repairs cost for a hotel.", nullable=True),
        Column("kind", Unit.LABEL, "It sends a token to the next such square.", nullable=True),
        Column("rent_times", Unit.COUNT, "What multiplies the rent there.", nullable=True),
        Column("throw_times", Unit.COUNT, "Or it is so many times a fresh throw.", nullable=True),
        Column("or_draw", Unit.LABEL, "The deck to draw from in place of paying.", nullable=True),
        Column("deck_position", Unit.COUNT, "Its deck's place in the rule file, from 1."),
    ),
)

RULESETS = Table(
    "board_rulesets",
    title="Rule sets of the boards",
    row="One rule set of one board, with the size of its simulation.",
    method=COPIED,
    key=(BOARD, RULESET),
    values=(
        POSITION,
        *name_columns("The rule set's name."),
        Column("dice", Unit.COUNT, "How many dice are rolled."),
        SIDES,
        Column(
            "doubles", Unit.LABEL, "What a double does: move-each-throw, sum-then-move or nothing."
        ),
        Column("jail_policy", Unit.LABEL, "pay to leave at once, or throw for a double."),
        Column("jail_throws", Unit.COUNT, "How many throws a prisoner has for a double."),
        Column("turns_missed", Unit.COUNT, "How many turns a prisoner sits out."),
        Column("throws_per_turn", Unit.NUMBER, "The mean number of throws in a turn."),
        Column("doubles_to_jail", Unit.COUNT, "How many doubles in a row go to jail."),
        Column("special_squares", Unit.YES_NO, "Whether card and go-to-jail squares act."),
        Column("card_chaining", Unit.YES_NO, "Whether a card can lead to another card square's."),
        Column("pay_or_draw", Unit.LABEL, "The choice on a pay-or-draw card: pay or draw."),
        _MOVES,
        BATCHES,
        SEED,
    ),
)

BOARDS = Table(
    "boards",
    title="The boards",
    row="One board.",
    method=COPIED,
    key=(BOARD,),
    values=(
        *name_columns("The board's name."),
        _ALSO,
        Column("squares", Unit.COUNT, "How many squares it has."),
        Column("kind", Unit.LABEL, "circuit, or race."),
        Column("currency", Unit.LABEL, "The sign of its money.", nullable=True, free_text=True),
        Column(
            "rent_in_jail", Unit.YES_NO, "Whether an owner in jail collects rent.", nullable=True
        ),
    ),
)

_CHAIN = "Exact, from the Markov chain."
_IN_A_TURN = (
    Column("p_end", Unit.CHANCE, "The chance that the turn ends here."),
    Column(
        "p_stop", Unit.CHANCE, "The chance that the token stops here at some point in the turn."
    ),
)

FIRST_TURNS = Table(
    "board_first_turns",
    title="The first turns",
    row="One square on one of the first turns from the start.",
    method=_CHAIN,
    key=(
        BOARD,
        RULESET,
        Column("turn", Unit.COUNT, "The turn, from 1. Missed turns do not count."),
        SQUARE,
    ),
    values=_IN_A_TURN,
)

NEXT_TURN = Table(
    "board_next_turn",
    title="The next turn",
    row="One square that the next turn can reach from another.",
    method=_CHAIN,
    key=(
        BOARD,
        RULESET,
        Column("start", Unit.COUNT, "The square that a free token starts on."),
        SQUARE,
    ),
    values=_IN_A_TURN,
)

_LEVEL = (
    Column("owned", Unit.COUNT, "How many of the group the owner has. For a street: one, or all."),
    Column("houses", Unit.COUNT, "The houses on each street; 5 is a hotel."),
)
RENTS = (
    Column(
        "rent_per_turn", Unit.MONEY, "The expected rent in a turn in which one opponent throws."
    ),
    Column("rent_per_throw", Unit.MONEY, "The same for each throw of the dice."),
    Column("rent_per_round", Unit.MONEY, "The same for each turn, those missed in jail included."),
)
_RETURNS = (
    Column("invested", Unit.MONEY, "The price of the land and the buildings."),
    *RENTS,
    Column("payback", Unit.NUMBER, "invested over rent_per_turn, in turns.", nullable=True),
    Column("payback_next", Unit.NUMBER, "The same for the next house alone.", nullable=True),
)

PROPERTY_RENTS = Table(
    "board_property_rents",
    title="Rents by property",
    row="One property at one level of ownership and building.",
    method=_CHAIN,
    key=(BOARD, RULESET, SQUARE, *_LEVEL),
    values=_RETURNS,
)

SIMULATED_RENTS = Table(
    "board_simulated_rents",
    title="Simulated rents",
    row="One row of board_property_rents, beside what a simulated opponent paid.",
    method=_BOTH_WAYS,
    key=PROPERTY_RENTS.key,
    values=tuple(
        column
        for exact in RENTS
        for column in (
            exact,
            *with_error(f"{exact.name}_simulated", Unit.MONEY, "The same, simulated."),
        )
    ),
)

GROUP_RENTS = Table(
    "board_group_rents",
    title="Rents by group",
    row="One complete group at one level of building, or so many average railways or utilities.",
    method=_CHAIN,
    key=(
        BOARD,
        RULESET,
        Column("kind", Unit.LABEL, "street, railway or utility."),
        GROUP,
        *_LEVEL,
    ),
    values=_RETURNS,
)

CONVERGENCE = Table(
    "board_convergence",
    title="How simulated landings settle",
    row="One simulated run, so many moves in.",
    method=SIMULATED,
    key=(BOARD, SEED, _MOVES),
    values=(
        Column("error", Unit.CHANCE, "The root mean square of its misses, over the squares."),
        Column("p_top", Unit.CHANCE, "Its share of moves that ended on the most visited square."),
    ),
)
