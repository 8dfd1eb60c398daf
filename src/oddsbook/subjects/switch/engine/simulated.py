"""Rounds of Switch on blackjack's simulator."""

from dataclasses import replace
from math import ceil

import numpy as np

from oddsbook.core.estimates import Estimate
from oddsbook.subjects.blackjack.engine.simulated.flat_bets import FlatBets, deal_flat_bets
from oddsbook.subjects.blackjack.engine.simulated.one_round import Seats, Switching
from oddsbook.subjects.blackjack.engine.simulated.runs import Run
from oddsbook.subjects.blackjack.engine.strategy import Strategy
from oddsbook.subjects.blackjack.rules.simulation import BATCHES
from oddsbook.subjects.switch.engine.deals import Deals
from oddsbook.subjects.switch.rules import Rules

_HANDS = 2
#: About how many cards a round takes, for two hands and the dealer.
_ROUND_CARDS = 8.3


def run_of(rules: Rules, chart: Strategy, deals: Deals, penetration: float = 0) -> Run:
    """The player makes the best switch of these `deals`, and then follows the chart.

    The luck of a switch is taken out only where every round has a fresh shoe, as only there is its
    mean known.
    """
    gain = (deals.switch - deals.keep) * deals.best * (penetration == 0)
    switching = Switching(
        np.ascontiguousarray(deals.best),
        np.ascontiguousarray(gain - np.average(gain, weights=deals.chance)),
        rules.switch_makes_naturals,
    )
    return replace(
        Run.basic(rules.each_hand, penetration, chart),
        seats=Seats(hands=_HANDS),
        switching=switching,
    )


def simulate(run: Run, rounds: int, seed: int) -> tuple[int, dict[str, Estimate]]:
    """Deal about so many rounds. Gives their number, and their figures on each hand's bet."""
    shoes = ceil(rounds / BATCHES / max(run.cut / _ROUND_CARDS, 1))
    sums = deal_flat_bets(run, seed, shoes, range(BATCHES))
    bets = FlatBets(run.results / _HANDS, sums[:, :, 0], sums[:, :, 1].sum(axis=1) / _HANDS)
    return int(bets.rounds), {"edge": bets.edge, "edge_plain": bets.plain_edge, "luck": bets.luck}
