"""What the jobs of side bets need of `side_bets.yaml`."""

from oddsbook.subjects.side_bets.jobs.odds import SideBets
from oddsbook.subjects.side_bets.rules import SideBetsFile


def bets_and_pays(file: SideBetsFile) -> SideBets:
    bets = {key: each.bet for key, each in file.bets.items()}
    pay_tables = {
        key: {name: each.pays(name) for name in each.pay_tables} for key, each in file.bets.items()
    }
    return SideBets(file.decks, bets, pay_tables)
