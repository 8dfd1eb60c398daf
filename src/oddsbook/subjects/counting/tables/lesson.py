"""The examples in the lesson on risk."""

from oddsbook.core.table import Column, Table, Unit

_P_WIN = Column("p_win", Unit.CHANCE, "The chance that one bet wins. It pays even money.")

LESSON_KELLY = Table(
    "counting_lesson_kelly",
    title="The lesson's coin: growth by the size of the bet",
    row="A player who always bets one share of the bankroll on a coin that favours the player.",
    method="Exact, from the binomial distribution.",
    key=(Column("share", Unit.CHANCE, "The share of the bankroll that is bet on each toss."),),
    values=(
        _P_WIN,
        Column("bets", Unit.COUNT, "How many tosses there are."),
        Column("growth", Unit.NUMBER, "The bankroll's growth a toss in the long run, as a share."),
        Column("median", Unit.NUMBER, "The median bankroll at the end, if it started at one."),
        Column("p_behind", Unit.CHANCE, "The chance of ending with less than at the start."),
    ),
)

LESSON_MARTINGALE = Table(
    "counting_lesson_martingale",
    title="The lesson's roulette: doubling after a loss",
    row="A player who bets one unit on red, doubles after each loss, and stops at the first win.",
    method="Exact, for a wheel with one zero.",
    key=(Column("bets", Unit.COUNT, "The most bets that the player can afford."),),
    values=(
        _P_WIN,
        Column("p_fail", Unit.CHANCE, "The chance that all of them lose."),
        Column("loss", Unit.UNITS, "What that costs. Any other run wins one unit."),
        Column("mean_result", Unit.UNITS, "The mean result of a run."),
        Column("mean_staked", Unit.UNITS, "The mean sum of a run's bets."),
    ),
)
