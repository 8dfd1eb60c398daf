"""The only code that moves money, deeds and buildings. It makes no choices."""

from oddsbook.core.kernels import inline, subroutine
from oddsbook.subjects.boards.engine.simulated.game.journal import Event, Why, note
from oddsbook.subjects.boards.engine.simulated.game.pieces import (
    BANK,
    NOBODY,
    NONE,
    POT,
    Deed,
    Game,
)
from oddsbook.subjects.boards.rules.parts import HOTEL


@inline
def transfer(game: Game, payer: int, payee: int, amount: int, why: Why) -> None:
    for holder, change in ((payer, -amount), (payee, amount)):
        if holder >= 0:
            game.players[holder].cash += change
        elif holder == POT:
            game.bank.pot += change
    note(game, Event.PAID, payer, payee, amount, why.value)


@subroutine
def convey(game: Game, deed: Deed, owner: int) -> None:
    """Hand over a deed whose group has no buildings."""
    bank, its_set = game.bank, game.sets[deed.set]
    bank.unsold += int(owner == BANK) - int(deed.owner == BANK)
    if deed.owner != BANK:
        its_set.held[deed.owner] -= 1
    deed.owner, its_set.owner = owner, NOBODY
    note(game, Event.DEEDED, deed.square, owner, 0, 0)
    if owner == BANK:
        return
    player = game.players[owner]
    its_set.held[owner] += 1
    player.has_plans = player.restless = True
    if its_set.held[owner] == its_set.end - its_set.first:
        its_set.owner = owner
        if its_set.streets and bank.first_group_turn in (0, bank.turn):
            bank.first_group_turn, bank.first_group_round = bank.turn, bank.round
            player.first_group = deed.set if player.first_group == NONE else player.first_group
            bank.over |= bank.stops_at_first_group


@subroutine
def set_houses(game: Game, deed: Deed, houses: int) -> None:
    """A hotel stands in place of its houses, which go back to the bank."""
    player, bank = game.players[deed.owner], game.bank
    hotels = houses // HOTEL - deed.houses // HOTEL
    more = houses % HOTEL - deed.houses % HOTEL
    player.houses, player.hotels = player.houses + more, player.hotels + hotels
    bank.houses, bank.hotels = bank.houses - more, bank.hotels - hotels
    game.sets[deed.set].houses += houses - deed.houses
    deed.houses, player.has_plans = houses, True
    note(game, Event.BUILT, deed.square, houses, 0, 0)


@subroutine
def build(game: Game, deed: Deed, price: int, why: Why) -> None:
    """Sell the deed's owner its next building."""
    player, turn = game.players[deed.owner], game.bank.turn
    transfer(game, deed.owner, BANK, price, why)
    set_houses(game, deed, deed.houses + 1)
    player.houses_built = player.houses_built * (player.built_in == turn) + (deed.houses < HOTEL)
    player.hotels_this_lap += deed.houses == HOTEL
    deed.built_in = player.built_in = turn


@subroutine
def set_mortgaged(game: Game, deed: Deed, mortgaged: bool) -> None:
    game.sets[deed.set].mortgages += int(mortgaged) - int(deed.mortgaged)
    deed.mortgaged = mortgaged
    note(game, Event.MORTGAGED, deed.square, int(mortgaged), 0, 0)


@subroutine
def mortgage(game: Game, deed: Deed) -> None:
    set_mortgaged(game, deed, True)
    game.players[deed.owner].has_plans = True
    transfer(game, BANK, deed.owner, deed.loan, Why.MORTGAGE)


@subroutine
def sell_building(game: Game, number: int) -> None:
    """Sell a group's highest building at half price, and more while the bank lacks the houses
    that a hotel breaks into."""
    group = game.sets[number]
    while True:
        highest = game.deeds[group.first]
        for at in range(group.first, group.end):
            if game.deeds[at].houses >= highest.houses:
                highest = game.deeds[at]
        set_houses(game, highest, highest.houses - 1)
        transfer(game, BANK, group.owner, highest.house_cost // 2, Why.BUILDING)
        if game.bank.houses >= 0:
            return


@inline
def rent_of(game: Game, deed: Deed, pips: int) -> int:
    its_set = game.sets[deed.set]
    if not its_set.streets:
        tier = game.tiers[its_set.first + its_set.held[deed.owner] - 1]
        return int(tier.rent + tier.per_pip * pips)
    doubled = deed.houses == 0 and its_set.owner != NOBODY
    return int(deed.rents[deed.houses] * (game.bank.group_multiplier if doubled else 1))


@subroutine
def wealth(game: Game, me: int) -> int:
    """Cash, land at its price less any mortgage, and buildings at their cost."""
    total = game.players[me].cash
    for deed in game.deeds:
        if deed.owner == me:
            total += deed.price - deed.mortgaged * deed.loan + deed.houses * deed.house_cost
    return total
