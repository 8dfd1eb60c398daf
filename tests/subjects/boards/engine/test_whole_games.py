"""Whole games against the exact chain, against formulas, and against published figures."""

from collections import Counter

import numpy as np
import pytest
from game_tables import shipped

from oddsbook import api
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.exact.prospects import Prospects
from oddsbook.subjects.boards.engine.position import opening
from oddsbook.subjects.boards.engine.simulated.game.journal import Event, Why
from oddsbook.subjects.boards.engine.simulated.game.pieces import (
    BANK,
    NONE,
)
from oddsbook.subjects.boards.engine.simulated.game.table import BATCH, GameTable, Setting
from oddsbook.subjects.boards.engine.simulated.whole_games import Match, Measure, tally
from oddsbook.subjects.boards.rules import BoardFile
from oddsbook.subjects.boards.rules.games import HouseRules, Policy

ALONE = HouseRules(name="Alone", trading=False, auctions=False)


def play(table, setting, cash, games, events=0):
    start = opening(table.board, len(setting.policies), cash)
    return table.play(setting, start, 1, np.arange(games), events=events)


@pytest.mark.parametrize("key", ["eurobiznes", "monopoly"])
def test_with_money_switched_off_landings_agree_with_the_chain(key):
    board, idle = shipped(key).board, Policy(name="Idle", buys="nothing")
    setting = Setting(ALONE, (idle,) * 4, 100_000, real_decks=False)
    for rules in board.rulesets.values():
        chain = Chain(board, rules)
        journal = play(GameTable(Prospects(chain)), setting, 10**15, 1, 1_500_000).journal
        squares = journal[journal[:, 0] == Event.MOVED, 2]
        shares = np.bincount(squares, minlength=40) / len(squares)
        assert len(squares) > 300_000
        assert np.all(abs(shares - chain.landings) <= 5 * np.sqrt(chain.landings / len(squares)))


def test_friedmans_two_players_never_finish_one_game_in_eight():
    policy = Policy(name="Simple", reserve=200, fears_rent=True, bid=0, jail="stay")
    endings = play(shipped("monopoly"), Setting(ALONE, (policy,) * 2, 1000), 1500, 20_000).endings
    assert 1 - endings.finished.mean() == pytest.approx(0.12, abs=0.015)


def test_the_first_group_falls_to_the_seats_as_monopoly_nerd_found():
    setting = Setting(ALONE, (Policy(name="Buyer"),) * 4, 500, stops_at_first_group=True)
    endings = play(shipped("monopoly"), setting, 10**9, 100_000).endings
    firsts = (endings.first_groups[:, :4] != NONE).sum(axis=0)
    assert firsts / firsts.sum() == pytest.approx([0.290, 0.262, 0.234, 0.213], abs=0.01)


def test_shards_share_out_the_same_games():
    board = shipped("monopoly").board
    table = GameTable.of(board.but(whole_games={"games": 2 * BATCH + 100, "round_limit": 30}))
    match = Match("standard", 3, "usual")
    whole = tally(table, match, slice(None), "x")
    assert sum((tally(table, match, slice(n, None, 2), "x") for n in (0, 1)), Counter()) == whole
    assert sum(whole[Measure.LEADER, seat] for seat in range(3)) == 2 * BATCH + 100


def test_the_order_of_real_decks_cannot_send_a_token_round_for_ever():
    """Once each deck's way out lies second and first, the draws never come to either of them."""
    squares = [{"kind": "railway", "price": 1}] + [{"kind": "card", "deck": d} for d in "aab"]
    steps = [{"effect": "move-by", "steps": n} for n in (1, -1)]
    board = BoardFile(
        name="B",
        rulesets={"a": {"name": "A", "dice": 1, "doubles": "nothing", "card_chaining": True}},
        money={"railway_rents": [0]},
        squares=[{"name": "S", **square} for square in squares],
        decks={"a": steps, "b": steps},
    )
    setting = Setting(ALONE, (Policy(name="P"),) * 2, 50)
    assert set(play(GameTable.of(board), setting, 10, 200).endings.rounds) == {50}


COIN = """
name: Coin
rulesets: {a: {name: A, dice: 1, sides: 4, doubles: nothing}}
groups: {a: {name: A}, b: {name: B}}
money: {mortgage: 0}
squares:
  - {name: P, kind: plain}
  - {name: A, kind: street, group: a, price: 9, house_cost: 9, rents: [9, 9, 9, 9, 9, 9]}
  - {name: P, kind: plain}
  - {name: B, kind: street, group: b, price: 9, house_cost: 9, rents: [9, 9, 9, 9, 9, 9]}
"""


@pytest.mark.parametrize(("first", "chance"), [(1, 3 / 7), (2, 4 / 7), (None, 1 / 2)])
def test_a_play_out_has_the_odds_that_a_formula_gives(tmp_path, first, chance):
    """One throw in four is ruin, so whoever waits for the other to throw wins 4 : 3."""
    (tmp_path / "coin.yaml").write_text(COIN)
    seats = [api.Seat(cash=0, land=[square]) for square in (2, 4)]
    found = api.play_out(tmp_path / "coin.yaml", seats, first=first)
    assert found.p_win == pytest.approx((chance, 1 - chance), abs=4 * found.p_win_se[0])
    assert (found.p_win_se[0], found.p_unfinished) == pytest.approx((0.005, 0), abs=1e-4)


ENGLAND = {"land": [17, 19, 20]}


@pytest.mark.parametrize(
    ("seat", "options", "cause"),
    [
        (ENGLAND | {"houses": {20: 2}}, {}, "england is built unevenly"),
        (ENGLAND | {"houses": {20: 1}, "mortgaged": [17]}, {}, "both buildings and a mortgage"),
        ({"land": [17], "houses": {17: 1}}, {}, "not a complete group"),
        ({"land": [6], "houses": {6: 1}}, {}, "nothing can be built on a railway"),
        ({"land": [40]}, {}, "square 40 is listed twice"),
        ({"land": ["austria"]}, {}, "square 40 is listed twice"),
        ({"land": "englnd"}, {}, "did you mean 'england'"),
        ({}, {"ruleset": "clasic"}, "did you mean 'classic'"),
        ({"land": [1]}, {}, "square 1 cannot be owned"),
        ({"mortgaged": [17]}, {}, "not in that player's land"),
        ({"square": 41}, {}, "square 41 is off the board"),
        ({"lands": [17]}, {}, "did you mean 'land'"),
        ({"policy": "beginer"}, {}, "did you mean 'beginner'"),
        ({}, {"house_rules": "no-trade"}, "did you mean 'no-trading'"),
        ({}, {"first": 3}, "no seat 3 among 2"),
        ({}, {"games": 0}, "^games: "),
    ],
)
def test_a_play_out_refuses_what_the_rules_do(seat, options, cause):
    with pytest.raises(ValueError, match=cause):
        api.play_out(
            "eurobiznes", [api.Seat(cash=9, **seat), api.Seat(cash=9, land=[40])], **options
        )


@pytest.mark.parametrize("name", ["england", "England", "Anglia"])
def test_a_groups_name_stands_for_its_squares(name):
    named = api.Seat(
        cash=900, land=[name, "railways"], houses={20: 2, name: 1}, mortgaged="railways"
    )
    railways = [6, 16, 26, 36]
    built = {17: 1, 19: 1, 20: 2}
    numbered = api.Seat(cash=900, land=[*built, *railways], houses=built, mortgaged=railways)
    them = api.Seat(cash=900, land=[38, 40])
    one, other = (api.play_out("eurobiznes", [me, them], games=300) for me in (named, numbered))
    assert one == other


def throws_by_seat(house, seed=1):
    table = shipped("monopoly")
    setting = Setting(table.board.house_rules[house], (table.board.policies["usual"],) * 3, 10)
    start = opening(table.board, 3, table.board.cash_under(setting.house))
    journal = table.play(setting, start, seed, np.arange(1), events=10_000).journal
    moves = journal[journal[:, 0] == Event.MOVED]
    return [moves[moves[:, 1] == seat, 3].tolist() for seat in range(3)]


def test_other_house_rules_have_the_same_dice_and_other_seats_and_seeds_do_not():
    usual = throws_by_seat("standard")
    assert all(throws_by_seat(house) == usual for house in shipped("monopoly").board.house_rules)
    assert len({tuple(throws[:10]) for throws in usual + throws_by_seat("standard", seed=2)}) == 6


def test_a_game_is_the_same_whichever_games_were_played_before_it():
    table = shipped("eurobiznes")
    setting = Setting(table.board.house_rules["standard"], (Policy(name="P"),) * 4, 200)
    start, numbers = opening(table.board, 4, 3000), np.arange(200)
    forward, backward = (table.play(setting, start, 1, n).endings for n in (numbers, 199 - numbers))
    assert np.array_equal(forward, backward[::-1])


#: Monopoly's squares, from 0.
BROWN, LIGHT_BLUE, DARK_BLUE = [1, 3], [6, 8, 9], [37, 39]
ORANGE, RED = [16, 18, 19], [21, 23, 24]


def first_turn(start, auctions=True):
    """What happens in the first seat's turn up to its throw: the details of each kind of event."""
    policies = (Policy(name="Plain", reserve=0, build_to=4),) * 2
    setting = Setting(HouseRules(name="A", auctions=auctions), policies, 1)
    journal = shipped("monopoly").play(setting, start, 1, np.arange(1), events=1000).journal
    turn = journal[(journal[:, 0] == Event.TURN).argmax() : (journal[:, 0] == Event.MOVED).argmax()]
    return {event: turn[turn[:, 0] == event, 1:].tolist() for event in Event}


@pytest.mark.parametrize(
    ("auctions", "their_cash", "payment", "street"),
    [
        (True, 150, [0, BANK, 150, Why.BUILDING], RED),  # They cannot afford a house.
        (True, 1000, [1, BANK, 301, Why.BUILDING_BID], DARK_BLUE),
        (True, 250, [0, BANK, 251, Why.BUILDING_BID], RED),
        (False, 1000, [0, BANK, 150, Why.BUILDING], RED),
    ],
)
def test_the_last_house_goes_to_the_highest_bidder(auctions, their_cash, payment, street):
    start = opening(shipped("monopoly").board, 2, 1000)
    start.owner[BROWN + LIGHT_BLUE + RED], start.owner[DARK_BLUE] = 0, 1
    start.houses[BROWN + LIGHT_BLUE + RED] = 4
    start.houses[RED[-1]], start.cash[1] = 3, their_cash
    turn = first_turn(start, auctions)
    assert turn[Event.PAID] == [payment]
    assert [square in street for square, *_ in turn[Event.BUILT]] == [True]


def test_a_mortgage_that_is_lifted_as_it_is_taken_over_costs_its_interest_once():
    start = opening(shipped("monopoly").board, 2, 1000)
    start.owner[ORANGE], start.owner[RED] = [0, 0, 1], [1, 1, 0]
    start.mortgaged[[ORANGE[-1], RED[-1]]] = True
    turn = first_turn(start)
    payments = turn[Event.PAID]
    for seat, loan in enumerate([100, 120]):
        to_lift = (Why.INTEREST, Why.MORTGAGE)
        paid = [amount for payer, _, amount, why in payments if payer == seat and why in to_lift]
        assert paid == [loan // 10, loan]
    assert turn[Event.MORTGAGED] == [[ORANGE[-1], 0, 0, 0], [RED[-1], 0, 0, 0]]
