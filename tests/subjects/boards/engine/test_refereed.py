"""Whole games, replayed step by step by a referee that shares no code with the engine."""

from collections import Counter
from itertools import cycle, islice

import numpy as np
import pytest
import referee
from any_board import HOUSE_RULES, POLICIES, boards
from game_tables import shipped
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from oddsbook.subjects.boards.engine.position import opening
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable, Setting

LAST_ROUND = 120


def recorded(table, house, policies, seed):
    start = opening(table.board, len(policies), table.board.cash_under(house))
    setting = Setting(house, tuple(policies), LAST_ROUND)
    return table.play(setting, start, seed, np.arange(1), events=100_000)


def refereed(table, house, policies, seed):
    """Gives how often each rule came into play."""
    [ending], last, journal = recorded(table, house, policies, seed)
    judge = referee.Referee(table.board, house, len(policies), journal)
    assert ending.leader in judge.replay(LAST_ROUND)
    assert (ending.finished, ending.rounds) == (len(judge.playing) == 1, judge.rounds)
    cash = {seat: each.cash for seat, each in enumerate(last.players) if each.playing}
    assert cash == {seat: judge.cash[seat] for seat in judge.playing}
    assert {deed.square: (deed.owner, deed.houses, deed.mortgaged) for deed in last.deeds} == {
        at: (owner, judge.houses[at], at in judge.mortgaged) for at, owner in judge.owner.items()
    }
    return judge.seen


@pytest.mark.parametrize(
    ("key", "own"),
    [
        ("monopoly", {"no houses for a hotel", referee.BUILDING_BID}),
        ("eurobiznes", {"bail", "rent-free jail"}),
    ],
)
def test_the_shipped_games_keep_the_rules(key, own):
    table, seen = shipped(key), Counter()
    policies = cycle(table.board.policies.values())
    for house in table.board.house_rules.values():
        for seed in range(15):
            seen += refereed(table, house, list(islice(policies, 2 + seed % 5)), seed)
    payments = set(range(referee.SALARY, referee.ESTATE + 1))
    rules = {"bankrupt to the bank", "bankrupt to a player", "rent-free mortgage", "release card"}
    assert payments | rules | own | {"redeemed", "lifted at once", "inherited card"} <= set(+seen)


def test_the_referee_sees_any_payment_deed_or_building_that_is_wrong():
    table = shipped("monopoly")
    house, policies = table.board.house_rules["standard"], [table.board.policies["usual"]] * 3
    journal = recorded(table, house, policies, 1).journal
    for event, column in ((referee.PAID, 3), (referee.DEEDED, 2), (referee.BUILT, 2)):
        for row in np.flatnonzero(journal[:, 0] == event)[:-20:7]:
            wrong = journal.copy()
            wrong[row, column] += 1
            with pytest.raises(AssertionError):
                referee.Referee(table.board, house, 3, wrong).replay(LAST_ROUND)


def test_a_policy_builds_as_high_as_it_says():
    table = shipped("monopoly")
    policies = [table.board.policies[key] for key in ("three-houses", "usual")]
    house = table.board.house_rules["double-cash"]
    seen = sum((refereed(table, house, policies, seed) for seed in range(10)), Counter())
    heights = {key[1:] for key in seen if isinstance(key, tuple)}
    assert [max(height for who, height in heights if who == seat) for seat in (0, 1)] == [3, 5]


@settings(max_examples=150, phases=[Phase.generate])  # Shrinking a whole board takes minutes.
@given(boards(), HOUSE_RULES, st.lists(POLICIES, min_size=2, max_size=6))
def test_games_on_any_board_keep_the_rules(board, house, policies):
    table = GameTable.of(board)
    for seed in range(2):
        refereed(table, house, policies, seed)
