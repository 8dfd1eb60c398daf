"""The examples in the lesson on risk: a coin that favours the player, and red at roulette."""

from math import exp

from oddsbook.core.jobs import Files, Frames, framed
from oddsbook.core.table import Row
from oddsbook.subjects.counting.engine.wagers import FixedShare, Martingale

_COIN_WINS, _TOSSES = 60, 100
_RED, _POCKETS, _MOST_BETS = 18, 37, 10


def _share_row(percent: int) -> Row:
    plan = FixedShare(_COIN_WINS / _TOSSES, percent / 100)
    return {
        "share": plan.share,
        "p_win": plan.p_win,
        "bets": _TOSSES,
        "growth": exp(plan.growth) - 1,
        "median": plan.bankroll(_COIN_WINS, _TOSSES - _COIN_WINS),
        "p_behind": plan.p_behind(_TOSSES),
    }


def _martingale_row(bets: int) -> Row:
    run = Martingale(_RED / _POCKETS, bets)
    figures = "bets", "p_win", "p_fail", "loss", "mean_result", "mean_staked"
    return {name: getattr(run, name) for name in figures}


def work_out_lesson(work: None, files: Files) -> Frames:
    return framed(
        {
            "counting_lesson_kelly": [_share_row(percent) for percent in range(101)],
            "counting_lesson_martingale": [_martingale_row(n) for n in range(1, _MOST_BETS + 1)],
        }
    )
