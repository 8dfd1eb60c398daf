"""Six decks on one core. PEER_SIMULATOR may print another simulator's rounds a second."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from measure import peer_figure, report, seconds

from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.simulated.flat_bets import FlatBets, add_flat_bets
from oddsbook.subjects.blackjack.engine.simulated.runs import Run
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.counting.engine.exact.average_shoes import AverageShoes
from oddsbook.subjects.counting.engine.exact.cards import indexed_strategy
from oddsbook.subjects.counting.engine.exact.indices import best_indices
from oddsbook.subjects.counting.engine.simulated.tally import CountTally
from oddsbook.subjects.counting.rules import CountingFile
from oddsbook.workflow.registry import read_project

#: So many batches give the variance to 4%.
BATCHES, SHOES = 1200, 400

rules, systems = Rules(), read_project(Path(__file__).parents[1]).one(CountingFile).systems
player, counts = BasicPlayer.at(rules), [Count.of(each.tags, 6) for each in systems.values()]
basic = Run.basic(rules, 0.75, player.strategy(rules))
shoes = AverageShoes(counts[0], player)
plays = best_indices(shoes.choices(rules), shoes.counts)
indices = replace(basic, indexed=indexed_strategy(player.strategy(rules), counts[0], plays))


def measured(run, counted):
    """Million rounds a second, and the flat bets of those rounds."""
    tallies = [CountTally(count, [run.cut], run.results) for count in counted]
    sums = np.zeros((BATCHES, len(run.results), 2))

    def deal(batches=BATCHES):
        sums[:] = 0
        for batch in range(batches):
            for dealt in run.batch(1, batch, SHOES):
                add_flat_bets(sums[batch], dealt, run.cut)
                for tally in tallies:
                    tally.add(dealt)

    deal(1)
    time = seconds(deal, repeats=3)
    bets = FlatBets(run.results, sums[:, :, 0], sums[:, :, 1].sum(axis=1))
    return bets.rounds / time / 1e6, bets


rate, bets = measured(basic, [])
factor = (bets.sd.value / bets.edge.error) ** 2 / bets.rounds
report("flat betting", rate, "million rounds a second")
report("the variance is divided by", factor, "")
if theirs := peer_figure("PEER_SIMULATOR"):
    report("the peer", theirs / 1e6, "million")
    report("ratio, for the same error", rate * 1e6 * factor / theirs, "times")
report("counting with one system", measured(basic, counts[:1])[0], "million")
report(f"counting with {len(counts)} systems", measured(basic, counts)[0], "million")
report("with index plays", measured(indices, counts[:1])[0], "million")
