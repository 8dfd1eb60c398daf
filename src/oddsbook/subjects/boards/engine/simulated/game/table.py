"""A board set up for games: what the rest of the code plays with."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.core.records import table_of
from oddsbook.subjects.boards.engine.exact.chain import Chain
from oddsbook.subjects.boards.engine.exact.prospects import Prospects
from oddsbook.subjects.boards.engine.position import Position
from oddsbook.subjects.boards.engine.simulated import token
from oddsbook.subjects.boards.engine.simulated.game.journal import DETAILS
from oddsbook.subjects.boards.engine.simulated.game.pieces import (
    NO_LIMIT,
    NONE,
    Bank,
    Deed,
    Furniture,
    Game,
    Player,
    Set,
    Tier,
)
from oddsbook.subjects.boards.engine.simulated.game.rounds import Ending, play_games
from oddsbook.subjects.boards.rules.board import Board, Doubles, JailPolicy
from oddsbook.subjects.boards.rules.games import MOST_PLAYERS, Buys, HouseRules, InJail, Policy
from oddsbook.subjects.boards.rules.parts import HOTEL, Kind

BATCH = 3000


@dataclass(frozen=True)
class Setting:
    house: HouseRules
    #: One for each seat.
    policies: tuple[Policy, ...]
    #: It holds unless the house rules end the game sooner.
    last_round: int
    stops_at_first_group: bool = False
    quiet_rounds: int = 0
    mortgages: bool = True
    real_decks: bool = True

    def ended(self, endings: Any) -> Bools:
        """Whether each game has a winner: by bankruptcies, or by a timed end."""
        found: Bools = endings.finished | (self.house.rounds is not None)
        return found


class Played(NamedTuple):
    #: A record array of `Ending`s.
    endings: Any
    #: The last game, as it ended.
    last: Game
    journal: Ints


def batches(games: int) -> Iterator[Ints]:
    """The games' numbers, a few at a time, so that memory stays flat."""
    for first in range(0, games, BATCH):
        yield np.arange(first, min(first + BATCH, games))


class GameTable:
    def __init__(self, prospects: Prospects) -> None:
        self.board, self._rules = board, rules = prospects.board, prospects.rules
        self.sets = prospects.sets
        # Where turns are sat out, a prisoner throws for a double only if the rule set says so.
        throws = rules.doubles is not Doubles.NOTHING and not rules.turns_missed
        self._track = token.track_of(
            board, rules.but(jail_policy=JailPolicy.THROW) if throws else rules
        )
        deeds: list[Deed] = []
        sets, tiers = [], []
        for number, each in enumerate(self.sets):
            held, first = np.zeros(MOST_PLAYERS, np.int64), len(deeds)
            sets.append(Set(first, first + len(each.squares), each.kind is Kind.STREET, held))
            tiers += [Tier(*holding) for holding in prospects.holdings(each)]
            deeds += [self._deed(at, number) for at in each.squares]
        self._land = table_of(deeds), table_of(sets), table_of(tiers)
        deed_at = np.full(len(board.squares), NONE)
        deed_at[[deed.square for deed in deeds]] = range(len(deeds))
        self._squares = deed_at, np.array([square.tax or 0 for square in board.squares])

    @classmethod
    def of(cls, board: Board) -> "GameTable":
        """Under the board's first rule set."""
        return cls(Prospects(Chain(board, next(iter(board.rulesets.values())))))

    def _deed(self, at: int, number: int) -> Deed:
        square = self.board.squares[at]
        rents = np.array(square.rents or (0,) * (HOTEL + 1))
        loan, interest = self.board.loan_on(square)
        return Deed(at, number, square.price or 0, loan, interest, square.house_cost or 0, rents)

    def _player(self, policy: Policy) -> Player:
        leaves = policy.jail is InJail.LEAVE
        return Player(
            buys_streets=policy.buys is not Buys.NOTHING,
            buys_others=policy.buys is Buys.EVERYTHING,
            reserve=self.board.reserve_of(policy),
            fears_rent=policy.fears_rent,
            mortgages_to_buy=policy.mortgages_to_buy,
            mortgages_to_build=policy.mortgages_to_build,
            build_to=policy.build_to,
            bid=policy.bid,
            pays_bail=leaves,
            throws_in_jail=self._rules.jail_policy is JailPolicy.THROW and not leaves,
            stays_early=policy.jail is InJail.STAY,
            stays_late=policy.jail in (InJail.STAY, InJail.STAY_LATE),
            trades=policy.trades,
            haggling=policy.haggling,
        )

    def _bank(self, setting: Setting) -> Bank:
        money, house = self.board.money, setting.house
        limits = {name: NO_LIMIT if most is None else most for name, most in self.board.buildings}
        return Bank(
            salary=money.salary,
            double_salary=house.double_salary,
            fine=money.jail_fine,
            turns_missed=self._rules.turns_missed,
            bail_with_double=money.bail.double if money.bail else NONE,
            bail_otherwise=money.bail.otherwise if money.bail else NONE,
            rent_in_jail=money.rent_in_jail,
            trade_in_jail=money.trade_in_jail,
            group_multiplier=money.group_multiplier,
            all_houses=limits["houses"],
            all_hotels=limits["hotels"],
            houses_a_turn=limits["houses_a_turn"],
            hotels_a_lap=limits["hotels_a_lap"],
            one_at_a_time=self.board.buildings.one_at_a_time,
            auctions=house.auctions,
            auctions_buildings=house.auctions and self.board.buildings.auctioned,
            opening_bid=money.opening_bid,
            pot_square=house.pot - 1 if house.pot else NONE,
            mortgages=setting.mortgages,
            real_decks=setting.real_decks,
            quiet_rounds=setting.quiet_rounds if house.trading else NO_LIMIT,
            last_round=min(house.rounds or NO_LIMIT, setting.last_round),
            stops_at_first_group=setting.stops_at_first_group,
        )

    def play(
        self,
        setting: Setting,
        start: Position,
        seed: int,
        numbers: Ints,
        opener: int | None = 0,
        events: int = 0,
    ) -> Played:
        """The games with these numbers. Without an `opener`, the seats take turns to move first.

        The first so many `events` are written in the journal.
        """
        players = table_of(map(self._player, setting.policies))
        journal = np.zeros((events, 1 + DETAILS), np.int64)
        game = Game(self._bank(setting), players, *self._land, journal)
        table = Furniture(
            *self._squares,
            piles=token.empty_piles(self._track),
            holder=np.zeros(self._track.cards.shape[:2], np.int64),
            ledger=np.zeros(token.ENTRIES, np.int64),
            streams=np.zeros((1 + len(players), 4), np.uint64),
        )
        openers = numbers % len(players) if opener is None else np.full_like(numbers, opener)
        blank: Any = table_of([Ending(np.full(MOST_PLAYERS, NONE))])
        endings, word = blank.repeat(len(numbers)), np.uint64(seed % 2**64)
        play_games(game, self._track, table, start, word, numbers, openers, endings)
        return Played(endings, game, journal[: game.bank.noted])
