"""Six decks on one core. PEER_SIMULATOR may print another simulator's rounds a second."""

from pathlib import Path

from measure import peer_figure, report, seconds

from oddsbook.blackjack.basic import BasicPlayer
from oddsbook.blackjack.counting.count import Count
from oddsbook.blackjack.counting.indices import index_plays
from oddsbook.blackjack.rules import Rules
from oddsbook.blackjack.runs import CountTally, Run, cards_before_cut, count_codes
from oddsbook.rulefiles.folder import read_folder

ROUNDS = 30_000_000

rules, systems = Rules(), read_folder(Path(__file__).parents[1]).counting.systems
player, counts = BasicPlayer.at(rules), [Count.of(each, 6) for each in systems.values()]
basic = Run.basic(rules, 0.75, player.strategy(rules))
plays = list(index_plays(player, rules, counts[0]))
indices = Run.indices(rules, 0.75, player.strategy(rules), counts[0], plays)


def rate(run, counted):
    tallies = [CountTally(count, [cards_before_cut(rules, 0.75)]) for count in counted]

    def deal(rounds=ROUNDS):
        for dealt in run.batch(1, 0, rounds):
            count_codes(dealt.code)
            for tally in tallies:
                tally.add(dealt)

    deal(100)
    return ROUNDS / seconds(deal, repeats=3) / 1e6


flat = rate(basic, [])
report("flat betting", flat, "million rounds a second")
report("counting with one system", rate(basic, counts[:1]), "million")
report(f"counting with {len(counts)} systems", rate(basic, counts), "million")
report("with index plays", rate(indices, counts[:1]), "million")
if theirs := peer_figure("PEER_SIMULATOR"):
    report("the peer", theirs / 1e6, "million")
    report("ratio", flat * 1e6 / theirs, "times")
