"""Games from the first throw, counted by how they went."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice, product
from typing import Any, NamedTuple

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.subjects.boards.engine.position import opening
from oddsbook.subjects.boards.engine.simulated.game.dice import seed_for
from oddsbook.subjects.boards.engine.simulated.game.pieces import NONE
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable, Setting, batches
from oddsbook.subjects.boards.rules.board import Board


class Match(NamedTuple):
    """Everybody plays the first policy, except that one player may try this `policy`."""

    house_rules: str
    players: int
    policy: str


class Measure(StrEnum):
    """What is counted. A game that it does not apply to is left out."""

    #: Seats: the winner's; and that or, in a game that does not end, the richest player's.
    WINNER = "winner"
    LEADER = "leader"
    #: The length of a game that ends.
    ROUNDS = "rounds"
    TURNS = "turns"
    FIRST_OUT_ROUND = "first_out_round"
    SWAPS = "swaps"
    #: Of the game's first complete group, or both that one swap completes: the seat that has it,
    #: its place among the board's groups, and that again if its owner wins.
    FIRST_SEAT = "first_seat"
    FIRST_GROUP = "first_group"
    FIRST_GROUP_WON = "first_group_won"


def matches(board: Board) -> Iterator[Match]:
    for each in product(board.all_house_rules, board.whole_games.players, board.all_policies):
        yield Match(*each)


def is_contest(board: Board, match: Match) -> bool:
    return match.policy != next(iter(board.all_policies))


def games_in(board: Board, match: Match) -> int:
    plan = board.whole_games
    if not is_contest(board, match):
        return plan.games
    main = match.house_rules == next(iter(board.all_house_rules))
    return (plan.main_contests or plan.games) if main else plan.contests


def _measured(
    table: GameTable, setting: Setting, endings: Any, contest: bool
) -> dict[Measure, Ints]:
    ended = setting.ended(endings)
    found = {Measure.WINNER: endings.leader[ended], Measure.LEADER: endings.leader}
    if contest:
        return found
    places = {key: place for place, key in enumerate(table.board.groups)}
    game, seat = np.nonzero(endings.first_groups != NONE)
    group = np.array([places.get(s.key, 0) for s in table.sets])[endings.first_groups[game, seat]]
    return found | {
        Measure.ROUNDS: endings.rounds[ended],
        Measure.TURNS: endings.turns[ended],
        Measure.FIRST_OUT_ROUND: endings.first_out_round[endings.first_out_round > 0],
        Measure.SWAPS: endings.swaps,
        Measure.FIRST_SEAT: seat,
        Measure.FIRST_GROUP: group,
        Measure.FIRST_GROUP_WON: group[ended[game] & (endings.leader[game] == seat)],
    }


def tally(
    table: GameTable, match: Match, part: slice, identity: str
) -> Counter[tuple[Measure, int]]:
    """How many games had each value of each measure, in this `part` of the match's batches.

    In a contest the policy on trial has seat 0, and the seats take turns to go first. All the
    matches between so many players have the same dice.
    """
    board, counts = table.board, Counter[tuple[Measure, int]]()
    house, [usual, *_] = board.all_house_rules[match.house_rules], board.all_policies.values()
    policies = (board.all_policies[match.policy], *[usual] * (match.players - 1))
    setting = Setting(house, policies, board.whole_games.round_limit)
    start = opening(board, match.players, board.cash_under(house))
    games, contest = games_in(board, match), is_contest(board, match)
    seed = seed_for(board.simulation.seed, identity, match.players)
    for batch in islice(batches(games), part.start, part.stop, part.step):
        endings = table.play(setting, start, seed, batch, opener=None if contest else 0).endings
        for measure, values in _measured(table, setting, endings, contest).items():
            for value, count in zip(*np.unique(values, return_counts=True), strict=True):
                counts[measure, int(value)] += int(count)
    return counts
