"""Rounds of Switch on blackjack's simulator, each from a freshly shuffled shoe."""

from dataclasses import replace

import numpy as np

from oddsbook.core.estimates import Estimate
from oddsbook.subjects.blackjack.engine.simulated.flat_bets import FlatBets, add_flat_bets
from oddsbook.subjects.blackjack.engine.simulated.one_round import Seats, Switching
from oddsbook.subjects.blackjack.engine.simulated.runs import Run, shoes_in_a_batch
from oddsbook.subjects.blackjack.engine.strategy import Strategy
from oddsbook.subjects.blackjack.rules.simulation import BATCHES
from oddsbook.subjects.switch.engine.deals import Deals
from oddsbook.subjects.switch.rules import Rules, SwitchedBlackjack

_HANDS = 2


def run_of(rules: Rules, chart: Strategy, deals: Deals) -> Run:
    """The player makes the best switch of these `deals`, and then follows the chart."""
    gain = (deals.switch - deals.keep) * deals.best
    switching = Switching(
        np.ascontiguousarray(deals.best),
        np.ascontiguousarray(gain - np.average(gain, weights=deals.chance)),
        rules.switched_blackjack is SwitchedBlackjack.NATURAL,
    )
    return replace(
        Run.basic(rules.each_hand, 0, chart), seats=Seats(hands=_HANDS), switching=switching
    )


def simulate(rules: Rules, run: Run, rounds: int, seed: int) -> tuple[int, dict[str, Estimate]]:
    """The rounds that were dealt, and their figures on each hand's initial bet."""
    sums, shoes = (
        np.zeros((BATCHES, len(run.results), 2)),
        shoes_in_a_batch(rules.each_hand, 0, rounds),
    )
    for batch in range(BATCHES):
        for dealt in run.batch(seed, batch, shoes):
            add_flat_bets(sums[batch], dealt, run.cut)
    bets = FlatBets(run.results / _HANDS, sums[:, :, 0], sums[:, :, 1].sum(axis=1) / _HANDS)
    return int(bets.rounds), {"edge": bets.edge, "edge_plain": bets.plain_edge, "luck": bets.luck}
