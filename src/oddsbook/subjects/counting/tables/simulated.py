"""What a player who counts, and plays every round, wins and risks."""

from dataclasses import replace

from oddsbook.core.columns import SEED, errors_of, with_error
from oddsbook.core.table import Column, Table, Unit
from oddsbook.subjects.blackjack.tables.exact import GAME, RESULT, VARIANT
from oddsbook.subjects.blackjack.tables.simulated import BATCH, LUCK, ROUNDS, SIMULATED
from oddsbook.subjects.counting.tables.columns import (
    BANKROLL,
    CASE,
    COUNT,
    EV,
    FREQUENCY,
    HANDS,
    OTHERS,
    SCORE,
    SD,
    SPREAD,
    START_COUNT,
    STRATEGY,
    STUDY,
    SYSTEM,
    WIN,
)

_ROUNDS_PER_SHOE = with_error(
    "rounds_per_shoe", Unit.NUMBER, "The mean number of rounds in a shoe."
)
_FROM_COUNTS = (
    "Worked out from the simulated results at each count, for a player who plays every round."
)
_ROUND_SD = Column("sd", Unit.BETS, "The simulated standard deviation of a round.")
_KELLY_BETS = (
    Column("kelly_approximate", Unit.NUMBER, "The EV over the variance, or 0 without an edge."),
    Column("kelly_exact", Unit.NUMBER, "The share that maximises the mean log of the bankroll."),
)
_GROWTH = (
    Column("growth_per_100", Unit.NUMBER, "The mean growth of the bankroll's log in 100 rounds."),
    Column("p_halved", Unit.CHANCE, "The chance that the bankroll ever falls to half."),
)
_MEAN_BET = Column("mean_bet", Unit.UNITS, "The mean initial bet.")
_N0 = Column("n0", Unit.NUMBER, "N0: the rounds after which the expected win is one SD.")
_SCORE_GAIN = with_error("score_gain", Unit.NUMBER, "How much higher its SCORE is.")

EDGES = Table(
    "counting_edges",
    title="The edge at each count",
    row="The rounds that are dealt at one count.",
    method=SIMULATED,
    key=(
        GAME,
        *CASE,
        Column(
            "true_count",
            Unit.COUNT,
            "The running count over the exact decks left, floored.",
            nullable=True,
        ),
        Column(
            "running_count",
            Unit.COUNT,
            "An unbalanced system's count, in its place.",
            nullable=True,
        ),
    ),
    values=(
        VARIANT,
        ROUNDS,
        FREQUENCY,
        *EV,
        _ROUND_SD,
        *errors_of(FREQUENCY, _ROUND_SD),
    ),
)

LINES = Table(
    "counting_lines",
    title="What a point of count is worth",
    row="The line EV = ev0 + slope x count, for one game, system, strategy and penetration.",
    method="Least squares on counting_edges, weighted by frequency, without the rarest counts.",
    key=(GAME, *CASE),
    values=(
        ROUNDS,
        SEED,
        *with_error("ev", Unit.BETS, "The player's expected gain at a flat bet."),
        *with_error("ev0", Unit.BETS, "The line's value at a count of 0."),
        *with_error("slope", Unit.BETS, "What a point of count adds."),
        *with_error("break_even", Unit.NUMBER, "The count at which the line is 0.", nullable=True),
        *LUCK,
        START_COUNT,
        *_ROUNDS_PER_SHOE,
    ),
)

KELLY = Table(
    "counting_kelly",
    title="Kelly bets",
    row="The Kelly bet at one count, as a share of the bankroll.",
    method=_FROM_COUNTS,
    key=(GAME, *CASE, COUNT),
    values=(FREQUENCY, *EV, *_KELLY_BETS, *errors_of(FREQUENCY, *_KELLY_BETS)),
)

GROWTH = Table(
    "counting_growth",
    title="The growth of a bankroll",
    row="A player who bets a fixed part of the Kelly bet, and nothing without an edge.",
    method=_FROM_COUNTS,
    key=(GAME, *CASE, Column("kelly", Unit.NUMBER, "That part: 1, 0.5 or 0.25.")),
    values=(*_GROWTH, *errors_of(*_GROWTH)),
)

RAMPS = Table(
    "counting_ramps",
    title="Bet ramps",
    row="One step of the whole-unit ramp with the best SCORE.",
    method=_FROM_COUNTS,
    key=(GAME, *CASE, SPREAD, Column("bet", Unit.COUNT, "The bet, in units.")),
    values=(
        Column(
            "from_count",
            Unit.COUNT,
            "The count that it starts at; none for the least.",
            nullable=True,
        ),
    ),
)

BETTING = Table(
    "counting_betting",
    title="What a counter wins",
    row="What one spread's ramp wins. Without a positive win, SCORE is 0 and N0 is infinite.",
    method=_FROM_COUNTS,
    key=(GAME, *CASE, SPREAD),
    values=(_MEAN_BET, *WIN, SD, *SCORE, _N0, *errors_of(_MEAN_BET, SD, _N0)),
)

BANKROLLS = Table(
    "counting_bankrolls",
    title="Bankrolls for each risk",
    row="The bankroll for one risk of ruin. It is infinite without a positive win.",
    method="Approximate: the diffusion formula, risk = exp(-2 x win x bankroll / variance).",
    key=(GAME, *CASE, SPREAD, Column("risk", Unit.CHANCE, "The chance of ever losing it all.")),
    values=(BANKROLL, *errors_of(BANKROLL)),
)

DIFFERENCES = Table(
    "counting_differences",
    title="Differences between systems",
    row=(
        "One system and strategy, less another that shares one of the two. Each has its own best "
        "ramp."
    ),
    method="Both are dealt the same shoes, and the errors are of the difference, batch by batch.",
    key=(
        GAME,
        *CASE,
        SPREAD,
        replace(SYSTEM, name="other_system", meaning="The system that it is set against."),
        replace(STRATEGY, name="other_strategy", meaning="The strategy that it is set against."),
    ),
    values=(
        *with_error("ev_gain", Unit.BETS, "How much more it wins a round at a flat bet."),
        *with_error("win_gain", Unit.UNITS, "How much more it wins in 100 rounds."),
        *_SCORE_GAIN,
    ),
    large=True,
)

SEATS = Table(
    "counting_seats",
    title="Other players, and several hands",
    row="One way to fill the table, set against playing one hand alone.",
    method=(
        "Simulated with every card but the hole card face up, and the other players first to play. "
        "The covariance is what the variance of a round has beyond that of its hands."
    ),
    key=(GAME, *CASE, SPREAD, OTHERS, HANDS),
    values=(
        ROUNDS,
        *_ROUNDS_PER_SHOE,
        *with_error("ev", Unit.BETS, "What a hand wins at a flat bet."),
        *with_error("variance", Unit.NUMBER, "The variance of a round, at one unit on each hand."),
        *with_error("covariance", Unit.NUMBER, "The covariance of two hands.", nullable=True),
        *WIN,
        SD,
        *errors_of(SD),
        *SCORE,
        *_SCORE_GAIN,
    ),
)

_NUMBER = Column("case", Unit.COUNT, "Stands for a study, its seats and one of its cases.")
#: Passed between jobs, and not published.
COUNT_BATCHES = Table(
    "count_batches",
    "One count in one batch.",
    SIMULATED,
    (_NUMBER, COUNT, BATCH),
    (
        ROUNDS,
        Column("won", Unit.BETS, "The sum of their results, less their luck."),
        Column("squares", Unit.NUMBER, "The sum of the squares of their results."),
    ),
)
COUNT_RESULTS = Table(
    "count_results",
    "One result at one count, in the job that starts with a batch.",
    SIMULATED,
    (_NUMBER, COUNT, RESULT, BATCH),
    (ROUNDS, STUDY, OTHERS, HANDS, *CASE),
)
