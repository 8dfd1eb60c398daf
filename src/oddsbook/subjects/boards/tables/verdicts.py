"""The tables behind a verdict on a trade."""

from oddsbook.core.columns import SEED, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.boards.tables.columns import BOARD, SQUARE

_MEASURED = (
    "The model against play-outs of positions that it was not fitted on. The play-outs' own noise "
    "is counted in its error."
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
    ),
)

WIN_MODEL = Table(
    "board_win_model",
    title="The model of the chance of winning",
    row=(
        "One term of a player's score. The players' chances go as the exponentials of their scores."
    ),
    method="Approximate: fitted to play-outs of positions from simulated games.",
    key=(
        BOARD,
        Column("term", Unit.LABEL, "The features that it multiplies, with * between them."),
    ),
    values=(Column("weight", Unit.NUMBER, "Its coefficient."),),
)

WIN_ERRORS = Table(
    "board_win_errors",
    title="The errors of the model of winning",
    row="One kind of choice. Each has a position before it and a position after it.",
    method=_MEASURED,
    key=(BOARD, Column("kind", Unit.LABEL, "all, in-play, swap, offer, sketch or mortgage.")),
    values=(
        Column("choices", Unit.COUNT, "How many choices were played out."),
        *with_error("mean_error", Unit.CHANCE, "The mean miss in a player's chance of winning."),
        *with_error("mean_error_after", Unit.CHANCE, "The same, just after the choice."),
        Column("large_error", Unit.CHANCE, "The mean miss that one position in ten passes."),
        Column("clear_choices", Unit.COUNT, "The choices that clearly helped or hurt the chooser."),
        *with_error(
            "p_right", Unit.CHANCE, "The share of those that the model got right.", nullable=True
        ),
        Column("play_outs", Unit.COUNT, "The games played from each position."),
        SEED,
    ),
)

WIN_CALIBRATION = Table(
    "board_win_calibration",
    title="The calibration of the model of winning",
    row="The players to whom the model gave a chance in one band, a tenth wide.",
    method=_MEASURED,
    key=(BOARD, Column("band", Unit.CHANCE, "Where the band starts.")),
    values=(
        Column("cases", Unit.COUNT, "How many there were."),
        Column("p_model", Unit.CHANCE, "Their mean chance by the model."),
        *with_error("p_played", Unit.CHANCE, "The share of their play-outs that they won."),
    ),
)
