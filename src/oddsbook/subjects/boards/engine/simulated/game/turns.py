"""A turn: jail, a swap, building, and then the throws and all that they lead to."""

from oddsbook.core.kernels import at, inline, subroutine
from oddsbook.core.streams import Stream
from oddsbook.subjects.boards.engine.simulated import token
from oddsbook.subjects.boards.engine.simulated.game.banker import rent_of, transfer
from oddsbook.subjects.boards.engine.simulated.game.building import develop
from oddsbook.subjects.boards.engine.simulated.game.buying import offer
from oddsbook.subjects.boards.engine.simulated.game.debts import charge
from oddsbook.subjects.boards.engine.simulated.game.jail import fines_go_to, serve
from oddsbook.subjects.boards.engine.simulated.game.journal import Event, Why, note
from oddsbook.subjects.boards.engine.simulated.game.pieces import (
    BANK,
    NONE,
    POT,
    Furniture,
    Game,
)
from oddsbook.subjects.boards.engine.simulated.game.trading import may_trade, trade
from oddsbook.subjects.boards.engine.simulated.token import FREE, Track, move, throw


@subroutine
def _settle_cards(game: Game, table: Furniture, me: int) -> None:
    player, ledger = game.players[me], table.ledger
    repairs = player.houses * ledger[token.PER_HOUSE] + player.hotels * ledger[token.PER_HOTEL]
    gain, from_each = ledger[token.FROM_BANK] - repairs, ledger[token.FROM_EACH]
    if gain > 0:
        transfer(game, BANK, me, gain, Why.CARD)
    else:
        charge(game, me, fines_go_to(game), -gain, Why.CARD)
    for later in range(1, len(game.players) if from_each else 0):
        other = (me + later) % len(game.players)
        payer, payee = (other, me) if from_each > 0 else (me, other)
        if game.players[payee].playing:
            charge(game, payer, payee, abs(from_each), Why.CARD)


@inline
def _visit(game: Game, track: Track, table: Furniture, stream: Stream, me: int) -> None:
    bank, square, ledger = game.bank, game.players[me].square, table.ledger
    if table.deed_at[at(square)] == NONE:
        charge(game, me, fines_go_to(game), table.tax[at(square)], Why.TAX)
        if square == bank.pot_square:
            transfer(game, POT, me, bank.pot, Why.POT)
        return
    deed = game.deeds[table.deed_at[at(square)]]
    if deed.owner == BANK:
        offer(game, me, deed)
    elif deed.owner != me and not deed.mortgaged:
        if ledger[token.FRESH_THROW]:
            rent = ledger[token.FRESH_THROW] * throw(track, stream)[0]
        else:
            rent = rent_of(game, deed, ledger[token.DICE_TOTAL]) * max(ledger[token.RENT_TIMES], 1)
        collects = bank.rent_in_jail or game.players[deed.owner].tries == FREE
        charge(game, me, deed.owner, rent * collects, Why.RENT)


@inline
def _goes_on(game: Game, me: int) -> bool:
    return game.players[me].playing and not game.bank.over


@inline
def _throw(
    game: Game, track: Track, table: Furniture, stream: Stream, me: int, doubles: int
) -> int:
    """Gives the doubles so far, which are 0 once the turn is over."""
    bank, player, ledger = game.bank, game.players[me], table.ledger
    for entry in range(token.ENTRIES):
        ledger[entry] = 0
    player.square, doubles, player.tries = move(
        track, stream, player.square, doubles, player.tries, table.piles, ledger
    )
    player.wait = bank.turns_missed * (player.tries == 0)
    note(game, Event.MOVED, me, player.square, ledger[token.DICE_TOTAL], player.tries)
    if ledger[token.KEPT]:
        deck, card = divmod(ledger[token.KEPT] - 1, table.holder.shape[1])
        table.holder[deck, card] = me
        player.release_cards += 1
    if ledger[token.FINES]:
        charge(game, me, fines_go_to(game), bank.fine, Why.FINE)
    if ledger[token.SALARIES] and _goes_on(game, me):
        salaries = ledger[token.SALARIES] + (bank.double_salary and player.square == 0)
        transfer(game, BANK, me, salaries * bank.salary, Why.SALARY)
        player.hotels_this_lap, player.restless = 0, True
    cards = ledger[token.FROM_BANK] | ledger[token.FROM_EACH] | ledger[token.PER_HOUSE]
    if (cards | ledger[token.PER_HOTEL]) and _goes_on(game, me):
        _settle_cards(game, table, me)
    if _goes_on(game, me):
        _visit(game, track, table, stream, me)
    return doubles


@inline
def take_turn(game: Game, track: Track, table: Furniture, stream: Stream, me: int) -> None:
    bank, player = game.bank, game.players[me]
    bank.turn += 1
    note(game, Event.TURN, me, player.cash, bank.houses, bank.hotels)
    if player.tries != FREE and serve(game, track, table, stream, me):
        return
    if player.restless and bank.round > bank.quiet_rounds and may_trade(game, me):
        trade(game, me)
    if player.has_plans and _goes_on(game, me):
        develop(game, me)
    doubles = 0
    while _goes_on(game, me):
        doubles = _throw(game, track, table, stream, me, doubles)
        if doubles == 0:
            return
