"""The browser's engine plays the very same games as Python's, event by event."""

from collections import Counter
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from any_board import HOUSE_RULES, POLICIES, boards
from game_tables import shipped
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from oddsbook.core.rulefiles.folder import RuleFolder
from oddsbook.core.store import schema
from oddsbook.publish.book import Book
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.exact.prospects import Prospects
from oddsbook.subjects.boards.engine.position import ANYWHERE, LOCKED_UP, opening
from oddsbook.subjects.boards.engine.simulated.game.journal import Event, Why
from oddsbook.subjects.boards.engine.simulated.game.table import GameTable, Setting
from oddsbook.subjects.boards.jobs.land_rows import deed_rows, holding_rows
from oddsbook.subjects.boards.labels import labels
from oddsbook.subjects.boards.pages.game_data import game_data
from oddsbook.subjects.boards.tables.circuits import RULESETS
from oddsbook.subjects.boards.tables.land import DEEDS, HOLDINGS

LAST_ROUND = 120

#: One text is far quicker to hand over.
PLAY = """async ([data, asked, start, seed, numbers]) => {
  const { unpacked } = await from("boards/scripts/board");
  const { setUp } = await from("boards/scripts/engine/table");
  const { layOut, playOn, leaderOf } = await from("boards/scripts/engine/rounds");
  const tables = unpacked(data);
  const game = setUp(tables, {
    ...asked,
    house: tables.houses.find((row) => row.house_rules === asked.house),
    policies: asked.policies.map((key) => tables.policies.find((row) => row.policy === key)),
  });
  game.journal = [];
  const leaders = numbers.map((number) => {
    layOut(game, start, seed, number);
    playOn(game, number % game.players.length);
    return leaderOf(game);
  });
  return [leaders, game.journal.flat().join(" ")];
}"""


def for_browser(position):
    holdings = zip(*(part.tolist() for part in position[:3]), strict=True)
    return {
        "land": {
            str(square): dict(zip(("owner", "houses", "mortgaged"), holding, strict=True))
            for square, holding in enumerate(holdings, start=1)
        },
        "cash": position.cash.tolist(),
        "tokens": position.token.tolist(),
    }


def played_alike(node, data, table, ruleset, house, policies, start, seed, quiet_rounds=0):
    """Gives how often each event, and each kind of payment, came up."""
    board, numbers = table.board, np.array([0, 1, 9998])
    chosen = tuple(board.all_policies[key] for key in policies)
    setting = Setting(board.all_house_rules[house], chosen, LAST_ROUND, quiet_rounds=quiet_rounds)
    endings, _, ours = table.play(setting, start, seed, numbers, opener=None, events=100_000)
    asked = {"ruleset": ruleset, "house": house, "policies": policies}
    asked |= {"lastRound": LAST_ROUND, "quietRounds": quiet_rounds}
    leaders, text = node(PLAY, [data, asked, for_browser(start), seed, numbers.tolist()])
    theirs = np.array(text.split(), np.int64).reshape(-1, ours.shape[1])
    shared = min(len(ours), len(theirs))
    for step in np.flatnonzero((ours[:shared] != theirs[:shared]).any(axis=1))[:1]:
        raise AssertionError(
            f"step {step}: {Event(ours[step, 0]).name} {ours[step]} {theirs[step]}"
        )
    assert (len(theirs), leaders) == (len(ours), endings.leader.tolist())
    payments = ours[ours[:, 0] == Event.PAID, -1]
    return Counter(Event(n).name for n in ours[:, 0]) + Counter(
        f"pays {Why(n).name}" for n in payments
    )


def taken_up(table, players, seed):
    """A game as it stood after some rounds, with tokens of every sort."""
    board = table.board
    start, [house, *_] = opening(board, players, board.starting_cash), board.house_rules.values()
    setting = Setting(house, (board.policies["mortgage-to-build"],) * players, 15)
    last = table.play(setting, start, seed, np.arange(1)).last
    for deed in last.deeds:
        start.owner[deed.square], start.houses[deed.square] = deed.owner, deed.houses
        start.mortgaged[deed.square] = deed.mortgaged
    start.cash[:] = [player.cash for player in last.players]
    start.token[:] = list(islice(cycle([ANYWHERE, LOCKED_UP, 39]), players))
    return start


@pytest.mark.parametrize("key", ["eurobiznes", "monopoly"])
def test_on_the_shipped_boards_under_every_rule(node, key):
    board, seen = shipped(key).board, Counter()
    data = data_of(board)
    policies, sizes = cycle(board.policies), cycle(range(2, 7))
    for ruleset, rules in board.rulesets.items():
        table = GameTable(Prospects(Chain(board, rules)))
        for seed, (name, house) in enumerate(board.house_rules.items()):
            for quiet, start in (
                (0, opening(board, next(sizes), board.cash_under(house))),
                (20, taken_up(table, next(sizes), seed)),
            ):
                seats = list(islice(policies, len(start.cash)))
                seen += played_alike(node, data, table, ruleset, name, seats, start, seed, quiet)
    everything = {each.name for each in Event} | {f"pays {each.name}" for each in Why}
    assert everything - set(seen) == ({"pays BUILDING_BID"} if key == "eurobiznes" else set())


def data_of(board):
    """What a build would give the browser for this board."""
    rows = labels(RuleFolder([], {Path("b.yaml"): board}, {}, [])) | {HOLDINGS: []}
    for at, (key, rules) in enumerate(board.rulesets.items()):
        prospects = Prospects(Chain(board, rules))
        rows.setdefault(DEEDS, [{"board": "b"} | row for row in deed_rows(prospects)])
        rows[HOLDINGS] += [{"board": "b", "ruleset": key} | row for row in holding_rows(prospects)]
        rows[RULESETS][at] |= {"position": at + 1} | rules.model_dump(mode="json")
    book = Book([])
    book.frames = {table: pl.DataFrame(own, schema(table)) for table, own in rows.items()}
    data = game_data(book, "b")
    return {name: each if name == "rules" else [*map(list, each)] for name, each in data.items()}


@settings(
    max_examples=100,
    phases=[Phase.generate],
)
@given(boards(), HOUSE_RULES, st.lists(POLICIES, min_size=2, max_size=6), st.integers(0, 2**32 - 1))
def test_on_any_board(node, board, house, policies, seed):
    keyed = {f"p{seat}": policy for seat, policy in enumerate(policies)}
    board = board.but(house_rules={"h": house}, policies=keyed)
    prospects = Prospects(Chain(board, board.rulesets["a"]))
    start = opening(board, len(policies), board.cash_under(house))
    seen = played_alike(
        node, data_of(board), GameTable(prospects), "a", "h", list(keyed), start, seed
    )
    assert seen["MOVED"] > 0
