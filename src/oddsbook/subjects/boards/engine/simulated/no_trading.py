"""Players who can afford, and buy, every street that they land on, and never trade."""

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.subjects.boards.engine.position import opening
from oddsbook.subjects.boards.engine.simulated.game.dice import seed_for
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable, Setting, batches
from oddsbook.subjects.boards.rules.games import Buys, HouseRules, Policy

#: A street that cannot be reached would keep a game open for ever.
MOST_ROUNDS = 2000
#: More than any board can charge in those rounds.
_FORTUNE = 10**18


def first_groups(table: GameTable, players: int, identity: str) -> Ints:
    """How many games saw their first complete group in each round; at 0, those that saw none."""
    board, policy = table.board, Policy(name="Buyer", buys=Buys.STREETS)
    house = HouseRules(name="No trading", trading=False, auctions=False)
    setting = Setting(
        house, (policy,) * players, MOST_ROUNDS, stops_at_first_group=True, real_decks=False
    )
    start, rounds = opening(board, players, _FORTUNE), np.zeros(MOST_ROUNDS + 1, np.int64)
    seed = seed_for(board.simulation.seed, identity, "no trading", players)
    for games in batches(board.simulation.games):
        played = table.play(setting, start, seed, games).endings
        rounds += np.bincount(played.first_group_round, minlength=len(rounds))
    return rounds
