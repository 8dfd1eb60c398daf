"""What a player does with spare cash before the throw: redeem mortgages, and build evenly."""

from oddsbook.core.kernels import inline, subroutine
from oddsbook.subjects.boards.engine.simulated.game.banker import (
    set_houses,
    set_mortgaged,
    transfer,
)
from oddsbook.subjects.boards.engine.simulated.game.journal import Why
from oddsbook.subjects.boards.engine.simulated.game.pieces import BANK, Deed, Game, Set
from oddsbook.subjects.boards.engine.simulated.game.spending import (
    mortgage_spare_land,
    spare_cash,
    spare_credit,
)
from oddsbook.subjects.boards.rules.parts import HOTEL

#: Every group is built this high before any goes higher, since the third house pays best.
_FIRST_STOREY = 3


@subroutine
def _find(game: Game, me: int, amount: int) -> bool:
    """Whether the player has this much to spend on a group, by mortgaging if that is allowed."""
    short = amount - spare_cash(game, me)
    if short > 0 and game.players[me].mortgages_to_build and spare_credit(game, me) >= short:
        mortgage_spare_land(game, me, short)
        return True
    return short <= 0


@subroutine
def _redeem(game: Game, deed: Deed) -> None:
    transfer(game, deed.owner, BANK, deed.loan + deed.interest, Why.MORTGAGE)
    set_mortgaged(game, deed, False)


@inline
def _may_build(game: Game, deed: Deed, houses_this_turn: int) -> bool:
    bank = game.bank
    if bank.one_at_a_time and deed.built_in == bank.turn:
        return False
    if deed.houses < HOTEL - 1:
        return bank.houses > 0 and houses_this_turn < bank.houses_a_turn
    return bank.hotels > 0 and game.players[deed.owner].hotels_this_lap < bank.hotels_a_lap


@subroutine
def _build_up(game: Game, group: Set, height: int, houses_this_turn: int) -> tuple[int, bool]:
    """Gives the houses built in this turn so far, and whether cash ran out."""
    me, size = group.owner, group.end - group.first
    for at in range(group.first, group.end if group.mortgages else group.first):
        deed = game.deeds[at]
        if deed.mortgaged:
            if not _find(game, me, deed.loan + deed.interest):
                return houses_this_turn, True
            _redeem(game, deed)
    while group.houses < height * size:
        at = group.first
        while game.deeds[at].houses * size > group.houses:
            at += 1
        deed = game.deeds[at]
        if not _may_build(game, deed, houses_this_turn):
            break
        if not _find(game, me, deed.house_cost):
            return houses_this_turn, True
        transfer(game, me, BANK, deed.house_cost, Why.BUILDING)
        set_houses(game, deed, deed.houses + 1)
        deed.built_in = game.bank.turn
        game.players[me].hotels_this_lap += deed.houses == HOTEL
        houses_this_turn += deed.houses < HOTEL
    return houses_this_turn, False


@subroutine
def develop(game: Game, me: int) -> None:
    """The most promising group comes first. Spare land is redeemed only in a turn in which
    nothing is built, nor waits for money."""
    player, houses, unbuilt = game.players[me], 0, False
    standing = player.houses + HOTEL * player.hotels
    for height in (min(_FIRST_STOREY, player.build_to), player.build_to):
        unbuilt = False
        for group in game.sets:
            wanted = height * (group.end - group.first)
            if group.owner == me and group.streets and (group.houses < wanted or group.mortgages):
                houses, broke = _build_up(game, group, height, houses)
                if broke:
                    return
                unbuilt |= group.houses < wanted
    still_buying = player.mortgages_to_buy and game.bank.unsold > 0
    saving = still_buying or player.houses + HOTEL * player.hotels > standing
    player.has_plans = unbuilt
    for its_set in game.sets:
        for at in range(its_set.first, its_set.end if its_set.mortgages else its_set.first):
            deed = game.deeds[at]
            if deed.owner == me and deed.mortgaged:
                if saving or spare_cash(game, me) < deed.loan + deed.interest:
                    player.has_plans = True
                    return
                _redeem(game, deed)
