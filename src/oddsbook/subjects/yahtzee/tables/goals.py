"""The tables of matching dice."""

from oddsbook.core.columns import ALSO, COPIED, POSITION, name_columns
from oddsbook.core.table import Column, Table, Unit

_GOAL = Column("goal", Unit.LABEL, "The goal's key in the rule file.")
_CHANCE = (
    Column("p", Unit.CHANCE, "The chance of meeting the goal."),
    Column("numerator", Unit.DIGITS, "That chance as a fraction in lowest terms: its numerator."),
    Column("denominator", Unit.DIGITS, "Its denominator."),
)
_BEST = "Exact, with six-sided dice and the holds that are best for this goal alone."

GOAL_RULES = Table(
    "dice_goal_rules",
    title="What each goal takes",
    row="One goal, such as a full house.",
    method=COPIED,
    key=(_GOAL,),
    values=(
        POSITION,
        *name_columns("The goal's name."),
        ALSO,
        Column(
            "alike",
            Unit.LABEL,
            "The least size of each group of like dice, as in 3+2.",
            nullable=True,
        ),
        Column("run", Unit.COUNT, "Or else the number of faces in a row.", nullable=True),
        Column("face", Unit.COUNT, "The face that the like dice must show.", nullable=True),
    ),
)

GOALS = Table(
    "dice_goals",
    title="Goals in a turn of Yahtzee",
    row="One goal and a number of rolls.",
    method=_BEST,
    key=(_GOAL, Column("rolls", Unit.COUNT, "The rolls that are allowed, the first included.")),
    values=(Column("dice", Unit.COUNT, "The number of dice."), *_CHANCE),
)

HOLDS = Table(
    "dice_holds",
    title="What to hold in Yahtzee",
    row="One goal, the dice on the table and the rolls left.",
    method=_BEST,
    key=(
        _GOAL,
        Column("rolls_left", Unit.COUNT, "The rolls that are still to come."),
        Column("faces", Unit.LABEL, "The dice on the table, rising, with spaces between them."),
    ),
    values=(
        Column(
            "keep",
            Unit.LABEL,
            "The dice to hold, or null for none. Of equal holds, the fewest and then the highest.",
            nullable=True,
        ),
        *_CHANCE,
    ),
)

MATCHES = Table(
    "dice_matches",
    title="Matches in a pool of dice",
    row="One goal that a pool can meet, and a number of tries.",
    method="Exact. Each try throws all the dice, and the goal is met if any try meets it.",
    key=(
        _GOAL,
        Column("dice", Unit.COUNT, "The number of dice."),
        Column("sides", Unit.COUNT, "The sides of each die."),
        Column("tries", Unit.COUNT, "How often they are thrown."),
    ),
    values=_CHANCE,
)
