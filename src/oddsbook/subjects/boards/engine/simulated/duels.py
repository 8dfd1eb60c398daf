"""Two players, each with one complete group and the same cash, until one is bankrupt.

Nothing else is bought. Each builds while a reserve is left, and sells buildings when short. There
are no mortgages, and cards are drawn at random, so none that frees a prisoner is kept.
"""

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.subjects.boards.engine.position import opening
from oddsbook.subjects.boards.engine.simulated.game.dice import seed_for
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable, Setting, batches
from oddsbook.subjects.boards.rules.games import Buys, HouseRules, Policy


def duels(table: GameTable, groups: tuple[str, str], identity: str) -> Ints:
    """For each level of cash: the games that each group won, and those left unfinished.

    The players take turns to go first.
    """
    board, plan = table.board, table.board.duels
    policy = Policy(name="Duellist", buys=Buys.NOTHING, reserve=plan.reserve)
    house = HouseRules(name="Duel", trading=False, auctions=False)
    setting = Setting(house, (policy, policy), plan.turn_limit, mortgages=False, real_decks=False)
    ends = np.zeros((len(plan.cash), 3), np.int64)
    for level, cash in enumerate(plan.cash):
        start = opening(board, 2, cash)
        for player, group in enumerate(groups):
            start.owner[board.streets()[group]] = player
        seed = seed_for(board.simulation.seed, identity, *groups, cash)
        for games in batches(plan.games):
            played = table.play(setting, start, seed, games, opener=None).endings
            ends[level] += np.bincount(np.where(played.finished, played.leader, 2), minlength=3)
    return ends
