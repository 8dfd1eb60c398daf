"""The tables of race boards."""

from dataclasses import replace

from oddsbook.core.columns import (
    COPIED,
    GAMES,
    PLAYERS,
    POSITION,
    SEAT,
    SEED,
    name_columns,
    with_error,
)
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.boards.tables.columns import BOARD, RULESET, SIDES, SQUARE

_RACED = (
    "Exact, until under 1e-12 is left, and beside it simulated in independent games. Where tokens "
    "meet and their positions are too many, the exact figures are null."
)
_RACE_ODDS = (
    Column("p_exact", Unit.CHANCE, "Its chance.", nullable=True),
    *with_error("p_simulated", Unit.CHANCE, "Its share of the simulated games."),
)
_SIMULATED = "The same in the simulated games."

RACES = Table(
    "races",
    title="One token's race",
    row="One rule set of one race board, for a lone token. No square holds it for ever.",
    method=_RACED,
    key=(BOARD, RULESET),
    values=(
        POSITION,
        *name_columns("The rule set's name."),
        Column("roll", Unit.LABEL, "What a player throws."),
        replace(
            SIDES, meaning="How many sides each die has, if the roll is plain dice.", nullable=True
        ),
        Column("overshoot", Unit.LABEL, "What a throw past the end does: stay, win or bounce."),
        Column(
            "meeting", Unit.LABEL, "On another token's square: share, cancel, swap or send-back."
        ),
        Column("longest_hold", Unit.COUNT, "The most turns for which a token is held.", True),
        Column("shortest", Unit.COUNT, "The fewest moves."),
        Column("median", Unit.COUNT, "The median number of moves."),
        Column("mean", Unit.NUMBER, "The mean number of moves."),
        *with_error("mean_simulated", Unit.NUMBER, _SIMULATED),
        GAMES,
        SEED,
    ),
)

RACE_JUMPS = Table(
    "race_jumps",
    title="Jumps on race boards",
    row="One ladder or chute.",
    method=COPIED,
    key=(BOARD, Column("start", Unit.COUNT, "The square that a token lands on.")),
    values=(Column("end", Unit.COUNT, "The square that it is carried to."),),
)

RACE_OPENINGS = Table(
    "race_openings",
    title="Throws from the start",
    row="One throw that leads from the start straight to a square.",
    method=COPIED,
    key=(BOARD, Column("throw", Unit.LABEL, "Its total, or its faces with + between them.")),
    values=(Column("end", Unit.COUNT, "The square that it is carried to."),),
)

RACE_SQUARES = Table(
    "race_squares",
    title="What each square adds to a race",
    row="One square that does something, under one rule set.",
    method="Exact: the game is solved with this square, and again with the square made plain.",
    key=(BOARD, RULESET, SQUARE),
    values=(
        *(replace(name, nullable=True) for name in name_columns("The square's name.")),
        Column("effect", Unit.LABEL, "What it does: jump, repeat, again, miss or hold."),
        Column("end", Unit.COUNT, "Where a jump leads.", nullable=True),
        Column("turns", Unit.COUNT, "The turns that it costs, or holds a token at most.", True),
        PLAYERS,
        Column(
            "rounds_added",
            Unit.NUMBER,
            "The mean rounds that it adds, up to a win or a deadlock. Null if the race needs it.",
            nullable=True,
        ),
        Column("deadlock_added", Unit.NUMBER, "What it adds to the chance of a deadlock.", True),
    ),
)

RACE_GAMES = Table(
    "race_games",
    title="The length of a game",
    row="The length of a race between so many players, in rounds. The last may be cut short.",
    method=_RACED,
    key=(BOARD, RULESET, PLAYERS),
    values=(
        Column("median", Unit.COUNT, "The median number of rounds.", nullable=True),
        *with_error("median_simulated", Unit.NUMBER, _SIMULATED),
        Column("mean", Unit.NUMBER, "The mean number of rounds.", nullable=True),
        *with_error("mean_simulated", Unit.NUMBER, _SIMULATED),
        Column("p_deadlock", Unit.CHANCE, "The chance that all are held, and nobody wins.", True),
        *with_error("p_deadlock_simulated", Unit.CHANCE, _SIMULATED),
    ),
)

RACE_LENGTHS = Table(
    "race_lengths",
    title="The chance of each length",
    row="One length of a race, up to a win or a deadlock.",
    method=_RACED,
    key=(
        BOARD,
        RULESET,
        PLAYERS,
        Column("moves", Unit.COUNT, "The turns of the first seat, missed ones included."),
    ),
    values=_RACE_ODDS,
)

RACE_SEATS = Table(
    "race_seats",
    title="Each seat's chance of winning",
    row="A win for one seat.",
    method=_RACED,
    key=(BOARD, RULESET, PLAYERS, SEAT),
    values=_RACE_ODDS,
)
