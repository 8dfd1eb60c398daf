"""Swaps. Each side hands over all that it has of one set in which the other has land too.

Traders value land at its price and a premium, which grows faster than their holding in its set
does. So both sides can gain. A top-up shares out the joint gain by how hard each haggles, as far
as the payer's spare cash goes, and nobody settles for less than half of that share.
"""

from oddsbook.core.kernels import inline, subroutine
from oddsbook.subjects.boards.engine.simulated.game.banker import convey, transfer
from oddsbook.subjects.boards.engine.simulated.game.journal import Why
from oddsbook.subjects.boards.engine.simulated.game.mortgages import lift_at_once
from oddsbook.subjects.boards.engine.simulated.game.pieces import BANK, Game, Set
from oddsbook.subjects.boards.engine.simulated.game.spending import spare_cash
from oddsbook.subjects.boards.engine.simulated.token import FREE


@inline
def may_trade(game: Game, me: int) -> bool:
    player = game.players[me]
    return player.playing and player.trades and (game.bank.trade_in_jail or player.tries == FREE)


@inline
def _is_shared(its_set: Set, me: int, other: int) -> bool:
    return bool(its_set.held[me] * its_set.held[other])


@inline
def _handing_over(game: Game, its_set: Set, giver: int, taker: int) -> tuple[int, int, int]:
    """What the giver loses, what the taker gains, and the interest that the taker pays at once.

    Mortgaged land is worth its price less the loan and the interest, to either of them.
    """
    land, interest = 0, 0
    for at in range(its_set.first, its_set.end):
        deed = game.deeds[at]
        land += (deed.owner == giver) * (deed.price - deed.mortgaged * (deed.loan + deed.interest))
        interest += (deed.owner == giver) * deed.mortgaged * deed.interest
    given, held, none = its_set.held[giver], its_set.held[taker], its_set.first - 1
    more = game.tiers[none + held + given].premium - game.tiers[none + held].premium
    return land + game.tiers[none + given].premium, land + more, interest


@inline
def _best_swap(game: Game, me: int, other: int) -> tuple[int, int, int, int]:
    """Of the swaps that both accept, the largest joint gain or else 0; the sets that `me` takes
    and gives in it; and the top-up that `me` pays."""
    player, partner, best = game.players[me], game.players[other], (0, 0, 0, 0)
    my_part = player.haggling / (player.haggling + partner.haggling)
    my_spare, their_spare = spare_cash(game, me), spare_cash(game, other)
    for take, wanted in enumerate(game.sets):
        if not _is_shared(wanted, me, other):
            continue
        they_lose, i_gain, my_interest = _handing_over(game, wanted, other, me)
        for give, offered in enumerate(game.sets):
            if give == take or not _is_shared(offered, me, other):
                continue
            i_lose, they_gain, their_interest = _handing_over(game, offered, me, other)
            mine, joint = i_gain - i_lose, i_gain - i_lose + they_gain - they_lose
            due = int(my_part * joint)
            most, least = max(my_spare - my_interest, 0), -max(their_spare - their_interest, 0)
            top_up = min(max(mine - due, least), most)
            fair = due // 2 < mine - top_up < joint - (joint - due) // 2
            paid = player.cash >= my_interest + top_up and partner.cash >= their_interest - top_up
            if joint > best[0] and fair and paid:
                best = joint, take, give, top_up
    return best


@subroutine
def _hand_over(game: Game, its_set: Set, giver: int, taker: int) -> None:
    for at in range(its_set.first, its_set.end):
        deed = game.deeds[at]
        if deed.owner == giver:
            convey(game, deed, taker)
            if deed.mortgaged:
                transfer(game, taker, BANK, deed.interest, Why.INTEREST)
                deed.taken_over_in = game.bank.turn


@subroutine
def trade(game: Game, me: int) -> None:
    """Make the swap with the largest joint gain, if there is one."""
    best, partner = (0, 0, 0, 0), me
    for other in range(len(game.players)):
        shared = 0
        for its_set in game.sets:
            shared += _is_shared(its_set, me, other)
        if shared > 1 and other != me and may_trade(game, other):
            swap = _best_swap(game, me, other)
            if swap[0] > best[0]:
                best, partner = swap, other
    game.players[me].restless = False
    if partner == me:
        return
    _, take, give, top_up = best
    payer, payee = (me, partner) if top_up > 0 else (partner, me)
    transfer(game, payer, payee, abs(top_up), Why.TOP_UP)
    _hand_over(game, game.sets[take], partner, me)
    _hand_over(game, game.sets[give], me, partner)
    lift_at_once(game, me)
    lift_at_once(game, partner)
    game.bank.swaps += 1
