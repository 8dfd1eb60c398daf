"""The boards as Markov chains, and the small board that teaches them."""

from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.boards.tables.columns import BOARD, RULESET, SQUARE

_START = Column("start", Unit.COUNT, "The square that the move starts on.")
_CHANCE = Column("p", Unit.CHANCE, "The chance of this move.")

TRANSITIONS = Table(
    "board_transitions",
    title="Transition matrices",
    row=(
        "One entry of a rule set's transition matrix: the chance that one move leads from one "
        "state to another. A state is a square, whether the token is a prisoner, and its throws so "
        "far. Entries that are zero are left out."
    ),
    method="Exact, from the dice and the cards. The entries from each state add up to one.",
    key=(
        BOARD,
        RULESET,
        _START,
        Column("start_prisoner", Unit.YES_NO, "Whether the token is a prisoner before the move."),
        Column(
            "start_throws",
            Unit.COUNT,
            "Before the move: a prisoner's failed throws, or a free token's doubles in this turn.",
        ),
        SQUARE,
        Column("prisoner", Unit.YES_NO, "Whether the token is a prisoner after the move."),
        Column(
            "throws",
            Unit.COUNT,
            "After the move: a prisoner's failed throws, or a free token's doubles in this turn.",
        ),
    ),
    values=(_CHANCE,),
)

_SMALL_BOARD = (
    "Exact. The board has four squares in a ring, and a coin moves the token one square or two. "
    "On the third square, the jail, the coin moves it one square or leaves it there."
)

LESSON_TRANSITIONS = Table(
    "board_lesson_transitions",
    title="The lesson's board: its matrix",
    row="One entry of the transition matrix of the board in the lesson on Markov chains.",
    method=_SMALL_BOARD,
    key=(_START, SQUARE),
    values=(_CHANCE,),
)

LESSON_MOVES = Table(
    "board_lesson_moves",
    title="The lesson's board: move by move",
    row="One square of the board in the lesson on Markov chains, some moves after the start.",
    method=_SMALL_BOARD,
    key=(Column("moves", Unit.COUNT, "How many moves the token has made."), SQUARE),
    values=(
        Column("p", Unit.CHANCE, "The chance that the token is here."),
        Column("p_long_run", Unit.CHANCE, "The long-run share of moves that end here."),
    ),
)
