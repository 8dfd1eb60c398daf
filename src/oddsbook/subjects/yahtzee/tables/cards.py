"""The tables of whole score cards."""

from oddsbook.core.columns import POSITION, name_columns
from oddsbook.core.table import Column, Table, Unit

_CARD = Column("card", Unit.LABEL, "The score card's key in the rule file.")
_BOX = Column("box", Unit.LABEL, "The box's key in the rule file.")
_BEST = "Exact, for one player who always makes the choice with the best mean score."

_CARD_RULES = (
    POSITION,
    *name_columns("The score card's name."),
    Column("upper_bonus_at", Unit.COUNT, "The upper subtotal that earns the bonus, or 0."),
    Column("upper_bonus", Unit.COUNT, "The points of that bonus."),
    Column("yahtzee_bonus", Unit.COUNT, "The points for each further Yahtzee."),
    Column("joker", Unit.LABEL, "The joker rule: forced, free or none."),
    Column("yahtzee_box", Unit.LABEL, "The box that these two rules go by.", nullable=True),
)
_BOX_RULES = (
    Column("position", Unit.COUNT, "Its place on the card, from 1."),
    *name_columns("The box's name."),
    Column("face", Unit.COUNT, "The face that an upper box counts.", nullable=True),
    Column("alike", Unit.LABEL, "The least size of each group of like dice, as in 3+2.", True),
    Column("run", Unit.COUNT, "Or else the number of faces in a row.", nullable=True),
)

CARDS = Table(
    "yahtzee_cards",
    title="Score cards of Yahtzee",
    row="One score card.",
    method=_BEST,
    key=(_CARD,),
    values=(
        *_CARD_RULES,
        Column("mean", Unit.NUMBER, "The mean final score."),
        Column("sd", Unit.NUMBER, "Its standard deviation."),
        Column("median", Unit.COUNT, "The median final score."),
        Column("p_upper_bonus", Unit.CHANCE, "The chance of earning the upper bonus."),
    ),
)

BOXES = Table(
    "yahtzee_boxes",
    title="The boxes of each score card",
    row="One box.",
    method=_BEST,
    key=(_CARD, _BOX),
    values=(
        *_BOX_RULES,
        Column("mean_points", Unit.NUMBER, "The mean points that it holds at the end."),
        Column("p_zero", Unit.CHANCE, "The chance that it then holds nothing."),
    ),
)

SCORES = Table(
    "yahtzee_scores",
    title="Final scores in Yahtzee",
    row="One final score that can happen.",
    method=_BEST,
    key=(_CARD, Column("score", Unit.COUNT, "The final score, with all bonuses.")),
    values=(
        Column("p", Unit.CHANCE, "Its chance."),
        Column("p_at_least", Unit.CHANCE, "The chance of this score or a higher one."),
    ),
)

POINTS = Table(
    "yahtzee_points",
    title="What a throw scores in each box",
    row="One box and one throw.",
    method="Worked out from the rule file.",
    key=(
        _CARD,
        _BOX,
        Column("faces", Unit.LABEL, "The dice on the table, rising, with spaces between them."),
    ),
    values=(
        Column("points", Unit.COUNT, "The points, without any bonus."),
        Column("joker_points", Unit.COUNT, "The same for a joker, if the dice are alike.", True),
    ),
)

VALUES = Table(
    "yahtzee_values",
    title="The points still to come in Yahtzee",
    row="One position that a game can reach, before the first roll of a turn.",
    method=_BEST,
    key=(
        _CARD,
        Column("open_boxes", Unit.COUNT, "The sum of 2^(position - 1) over the open boxes."),
        Column("yahtzee_scored", Unit.YES_NO, "Whether a further Yahtzee would earn a bonus."),
        Column("upper", Unit.COUNT, "The upper subtotal, counted only up to what the bonus takes."),
    ),
    values=(
        Column(
            "points",
            Unit.NUMBER,
            "The mean further points, with the bonuses not yet earned, to seven decimals.",
        ),
    ),
    large=True,
)

#: The columns that come from the rule file as it is written.
LABELS = {CARDS: _CARD_RULES, BOXES: _BOX_RULES}
