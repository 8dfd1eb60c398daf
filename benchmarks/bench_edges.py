"""The exact engine on one core. PEER_ANALYSER may print another's seconds for a rule set."""

from pathlib import Path

from measure import peer_figure, report, seconds

from oddsbook import api
from oddsbook.subjects.blackjack import slices
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.rules import BlackjackFile
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.workflow.registry import read_project

shoes = list(slices.shoes(read_project(Path(__file__).parents[1]).one(BlackjackFile)))


def edges(work):
    player = Player.at(Rules(decks=work.decks, soft_17=work.soft_17))
    return [player.edge(rules) for rules in work.rule_sets()]


def alone(card):
    """On a shoe that no earlier call has met."""
    return seconds(lambda: api.house_edge(api.Rules(), api.Shoe.of_decks(6).without(card)))


edges(shoes[0])
api.house_edge(api.Rules())
count = sum(len(work.rule_sets()) for work in shoes)
total = seconds(lambda: [edges(work) for work in shoes])
report(f"edge_composition of {count:,} rule sets", total, "s")
report("a rule set", 1000 * total / count, "ms")
one = min(map(alone, range(2, 9)))
report("house_edge on a new shoe, best of seven", 1000 * one, "ms")
if theirs := peer_figure("PEER_ANALYSER"):
    report("the peer, a rule set", 1000 * theirs, "ms")
    report("ratio over the grid", theirs * count / total, "times")
    report("ratio on a new shoe", theirs / one, "times")
