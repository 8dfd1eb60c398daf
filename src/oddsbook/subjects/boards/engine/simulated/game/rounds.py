"""Many games, each from a position to its end."""

from collections.abc import Sequence

import numpy as np

from oddsbook.core.arrays import Ints
from oddsbook.core.kernels import inline, lean_kernel, subroutine
from oddsbook.core.records import record
from oddsbook.core.streams import Stream, random_below
from oddsbook.subjects.boards.engine.position import ANYWHERE, LOCKED_UP, Position
from oddsbook.subjects.boards.engine.simulated.game.banker import (
    convey,
    set_houses,
    set_mortgaged,
    wealth,
)
from oddsbook.subjects.boards.engine.simulated.game.dice import start_streams
from oddsbook.subjects.boards.engine.simulated.game.jail import pass_on_cards
from oddsbook.subjects.boards.engine.simulated.game.journal import Event, note
from oddsbook.subjects.boards.engine.simulated.game.pieces import (
    BANK,
    NOBODY,
    NONE,
    Furniture,
    Game,
)
from oddsbook.subjects.boards.engine.simulated.game.turns import take_turn
from oddsbook.subjects.boards.engine.simulated.token import FREE, Track, shuffle


@record
class Ending:
    first_groups: Ints  # [player]
    #: Whether one player is left.
    finished: bool = False
    #: That player, or else the richest.
    leader: int = NOBODY
    rounds: int = 0
    turns: int = 0
    swaps: int = 0
    #: Each is 0 if it never came.
    first_group_round: int = 0
    first_out_round: int = 0


@subroutine
def _clear(game: Game) -> None:
    bank = game.bank
    bank.houses, bank.hotels, bank.unsold = bank.all_houses, bank.all_hotels, len(game.deeds)
    bank.pot = bank.round = bank.turn = bank.swaps = bank.first_out_round = 0
    for deed in game.deeds:
        deed.owner, deed.houses, deed.mortgaged = BANK, 0, False
        deed.built_in = deed.taken_over_in = 0
    for its_set in game.sets:
        its_set.owner, its_set.houses, its_set.mortgages = NOBODY, 0, 0
        for me in range(len(its_set.held)):
            its_set.held[me] = 0
    for player in game.players:
        player.houses = player.hotels = player.hotels_this_lap = player.built_in = 0
        player.tries, player.wait, player.release_cards = FREE, 0, 0
        player.has_plans = player.restless = False


@subroutine
def _lay_out(game: Game, jail: int, stream: Stream, start: Position) -> None:
    bank = game.bank
    _clear(game)
    for deed in game.deeds:
        if start.owner[deed.square] != BANK:
            convey(game, deed, start.owner[deed.square])
            set_houses(game, deed, start.houses[deed.square])
            set_mortgaged(game, deed, start.mortgaged[deed.square])
    bank.over, bank.playing = False, len(game.players)
    bank.first_group_turn = bank.first_group_round = 0
    for me, player in enumerate(game.players):
        player.playing, player.first_group = True, NONE
        player.cash, player.square = start.cash[me], start.token[me]
        if player.square == ANYWHERE:
            player.square = random_below(stream, len(start.owner))
        elif player.square == LOCKED_UP:
            player.square, player.tries, player.wait = jail, 0, bank.turns_missed


@inline
def _shuffle(game: Game, track: Track, table: Furniture, stream: Stream) -> None:
    shuffle(track, stream, table.piles)
    for deck, size in enumerate(track.deck_sizes):
        for place in range(size):
            table.holder[deck, place] = NOBODY
            note(game, Event.SHUFFLED, deck, place, table.piles[deck, place], 0)


@inline
def _all_split(game: Game) -> bool:
    """Whether every group has two owners."""
    for group in game.sets:
        owners = 0
        for held in group.held:
            owners += held > 0
        if group.streets and owners < 2:
            return False
    return True


@subroutine
def _sum_up(game: Game, stream: Stream, ending: Ending) -> None:
    """Lots are drawn among the equally rich."""
    bank, most, level = game.bank, -1, 0
    for me, player in enumerate(game.players):
        ending.first_groups[me] = player.first_group
        worth = wealth(game, me) if player.playing else -2
        level = 1 if worth > most else level + (worth == most)
        if worth >= most and random_below(stream, level) == 0:
            ending.leader = me
        most = max(most, worth)
    ending.finished, ending.swaps = bank.playing == 1, bank.swaps
    ending.rounds, ending.turns = bank.round, bank.turn
    ending.first_group_round, ending.first_out_round = bank.first_group_round, bank.first_out_round


@lean_kernel
def play_games(
    game: Game,
    track: Track,
    table: Furniture,
    start: Position,
    seed: np.uint64,
    numbers: Ints,
    openers: Ints,
    endings: Sequence[Ending],
) -> None:
    """The games with these `numbers`, in each of which one of the `openers` moves first."""
    bank, seats, banks_stream = game.bank, len(game.players), table.streams[0]
    for row, opener in enumerate(openers):
        start_streams(table.streams, seed, numbers[row])
        _lay_out(game, track.jail, banks_stream, start)
        if bank.real_decks:  # Piles that are left empty give random cards.
            _shuffle(game, track, table, banks_stream)
        while not bank.over and bank.round < bank.last_round:
            bank.round += 1
            for seat in range(opener, opener + seats):
                me, playing = seat - seats * (seat >= seats), bank.playing
                if game.players[me].playing and not bank.over:
                    take_turn(game, track, table, table.streams[1 + me], me)
                if bank.playing < playing:
                    pass_on_cards(game, track, table)
            bank.over |= bank.stops_at_first_group and _all_split(game)
        _sum_up(game, banks_stream, endings[row])
