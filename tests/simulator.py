"""The simulator in tests: short runs, and rounds from cards in a given order."""

from typing import NamedTuple

import numba

from oddsbook.subjects.blackjack.engine.simulated.dealing import unshuffled
from oddsbook.subjects.blackjack.engine.simulated.flat_bets import FlatBets, deal_flat_bets
from oddsbook.subjects.blackjack.engine.simulated.one_round import Game, empty_felt, play_round
from oddsbook.subjects.blackjack.engine.simulated.runs import Run
from oddsbook.subjects.blackjack.engine.simulated.worth import WHOLE_BET
from oddsbook.subjects.counting.engine.simulated.by_count import case_of
from oddsbook.subjects.counting.engine.simulated.sitting_out import BATCHES
from oddsbook.subjects.counting.engine.simulated.tally import CountTally
from players import chart, ranks


def basic_run(rules, penetration=0):
    return Run.basic(rules, penetration, chart(rules))


def flat_bets(run, shoes, seed=1, batches=100):
    sums = deal_flat_bets(run, seed, shoes, range(batches))[:batches]
    return FlatBets(run.results, sums[:, :, 0], sums[:, :, 1].sum(axis=1))


def cases(run, counts, seed, shoes):
    """What each of these systems makes of the same shoes."""
    tallies = [CountTally(count, [run.cut], run.results) for count in counts]
    for batch in range(BATCHES):
        for dealt in run.batch(seed, batch, shoes):
            for tally in tallies:
                tally.add(dealt)
        for tally in tallies:
            tally.end_batch(batch)
    return map(case_of, tallies)


def game_of(run):
    shoe, felt = unshuffled(run.shoe), empty_felt()
    return Game(run.table, run.worth, run.seats, run.indexed, run.switching, shoe, felt)


class Played(NamedTuple):
    result: float
    luck: float
    cards_dealt: int
    ran_out: bool


@numba.njit
def play_order(game, order, seen):
    """A round from these cards, of which so many went before it.

    Called from Python, `play_round` would run uncompiled, and its whole numbers differ.
    """
    shoe = game.shoe
    for rank, fresh in enumerate(shoe.fresh):
        shoe.left[rank] = fresh
    for place, card in enumerate(order):
        shoe.cards[place] = card
        shoe.left[card] -= place < seen
    shoe.next, shoe.undealt, shoe.shuffled = seen, shoe.in_all - seen, shoe.in_all
    result = play_round(game) / game.table.chips
    return Played(result, game.felt.luck / WHOLE_BET, shoe.next, shoe.ran_out)


def stacked(run, text, before=""):
    """The cards are the upcard, two for each seat, any hole card, and then those that are drawn."""
    game, order = game_of(run), ranks(f"{before} {text}")
    played = play_order(game, order, len(before.split()))
    assert played.cards_dealt == len(order)
    return played.result
