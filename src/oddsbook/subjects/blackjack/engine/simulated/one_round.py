"""One round at the table. The simulator's inner loop.

The hole card is turned over when the players have finished, and the dealer draws only while some
hand still needs it.
"""

from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats
from oddsbook.core.kernels import at, inline
from oddsbook.core.lanes import Lanes, dot
from oddsbook.core.records import record
from oddsbook.core.streams import random_below
from oddsbook.subjects.blackjack.engine.count import Count, count_at
from oddsbook.subjects.blackjack.engine.dealer import OUTCOMES
from oddsbook.subjects.blackjack.engine.hands import ACE, NATURAL, RANKS, SINGLES
from oddsbook.subjects.blackjack.engine.settlement import RESCUED, SUITINGS
from oddsbook.subjects.blackjack.engine.simulated.dealing import (
    Dealing,
    chance_of_a_natural,
    hidden_luck,
    hole_luck,
    luck_of,
    making_a_natural,
    next_card,
    take,
)
from oddsbook.subjects.blackjack.engine.simulated.table import (
    AFTER,
    BLACKJACK,
    BOTH_SEEN,
    INSURED,
    SPLIT_ACE,
    SPLIT_HAND,
    SURRENDERED,
    TWO_CARDS,
    UNSPLIT,
    Small,
    Table,
)
from oddsbook.subjects.blackjack.engine.simulated.worth import KIND, WAY, WHOLE_BET, Worth
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import DOUBLE, RESCUE, SPLIT, SURRENDER, Strategy
from oddsbook.subjects.blackjack.rules.house import MOST_SPLIT_HANDS
from oddsbook.subjects.blackjack.rules.simulation import MOST_SEATS

_MOST_BETS = MOST_SEATS * (MOST_SPLIT_HANDS + 1) + 1
_FINEST = 2**30  # A chance is drawn to one part in so many.


class Seats(NamedTuple):
    """The other players follow the chart, and play first. Every card but the hole card shows."""

    others: int = 0
    hands: int = 1


ALONE = Seats()


class Indexed(NamedTuple):
    """A strategy by the count. Counts beyond its ends are played as those ends."""

    system: Count
    by_count: Strategy  # [count - lowest, stake, upcard, hand]
    #: [stake, upcard, hand]: whether any count departs from the chart. Only there is one needed.
    varies: Bools
    lowest: int
    insure_from: int


#: In its place, for a player who follows the chart.
NO_INDICES = Indexed(
    Count.of([0] * RANKS, 1), np.zeros((0, 0, 0, 0), np.uint8), np.zeros((0, 0, 0), np.bool_), 0, 0
)


class Switching(NamedTuple):
    """When a player with two hands exchanges their second cards. Its luck is for a fresh shoe.

    Each array is [first card, second card, the other hand's first, its second, upcard].
    """

    switches: Bools
    #: What that gains in bets, less its mean over the rounds that a peek does not end.
    luck: Floats
    makes_naturals: bool


#: In its place, at any other table.
NO_SWITCHING = Switching(np.zeros((0,) * 5, np.bool_), np.zeros((0,) * 5), False)


@record
class Felt:
    """The round so far."""

    # Each seat's two cards, and the hand that they make.
    first: Small
    second: Small
    opening: Small
    # The player's finished bets: how each ended, its stake, and how many there are.
    ending: Small
    stake: Small
    #: What the player sees of the dealer.
    seen: int = 0
    bets: int = 0
    dealer_needed: bool = False
    #: Whether an ace and a ten are only 21, because they come from a switch.
    no_naturals: bool = False
    #: Whether a hole card lies face down, and its tag, which the count must do without.
    hidden: bool = False
    hidden_tag: int = 0
    #: Of the cards seen, in the units of `Worth`.
    luck: float = 0.0


def empty_felt() -> Felt:
    return Felt(*np.zeros((3, MOST_SEATS), np.uint16), *np.zeros((2, _MOST_BETS), np.uint16))


class Game(NamedTuple):
    table: Table
    worth: Worth
    seats: Seats
    indexed: Indexed
    switching: Switching
    shoe: Dealing
    felt: Felt


@inline
def _draw(game: Game, values: Lanes, bets: int) -> int:
    """Deal a card face up, on which the player has so many bets. It may be none."""
    card = next_card(game.shoe)
    if bets:
        game.felt.luck += bets * luck_of(game.shoe, card, values)
    take(game.shoe, card)
    return card


@inline
def _draw_for_dealer(game: Game, values: Lanes, held: int) -> int:
    """`values` is [stake, ending, what the dealer has `held`, rank]."""
    card, felt = next_card(game.shoe), game.felt
    for bet in range(felt.bets):
        felt.luck += luck_of(game.shoe, card, values[felt.stake[bet], felt.ending[bet], held])
    take(game.shoe, card)
    return card


@inline
def _count(game: Game) -> int:
    """By the cards seen while the players decide. Once the discards are shuffled it is lost."""
    count, shoe = game.indexed.system, game.shoe
    tags = dot(shoe.left, count.tags) + game.felt.hidden_tag
    unseen = max(shoe.undealt + game.felt.hidden, 1)
    return 0 if shoe.ran_out else count_at(count, tags, unseen)


@inline
def _wishes(game: Game, stake: int, hand: int, is_mine: bool) -> int:
    by_count, seen = game.indexed.by_count, at(game.felt.seen)
    if len(by_count) and is_mine and game.indexed.varies[at(stake), seen, hand]:
        row = min(max(_count(game) - game.indexed.lowest, 0), len(by_count) - 1)
        return int(by_count[at(row), at(stake), seen, hand])
    return int(game.table.chart[at(stake), seen, hand])


@inline
def _finish(game: Game, stake: int, ending: int, is_mine: bool) -> None:
    felt = game.felt
    felt.ending[at(felt.bets)], felt.stake[at(felt.bets)] = ending, stake
    felt.bets += is_mine
    felt.dealer_needed |= game.table.needs_dealer[at(ending)] > 0


@inline
def _draw_to(game: Game, origin: int, stake: int, hand: int, is_mine: bool) -> int:
    """Gives the hand with one more card."""
    values = game.worth.drawn[WAY[at(origin), at(stake)], at(game.felt.seen), KIND[hand]]
    drawn: int = AFTER[hand, _draw(game, values, is_mine)]
    return drawn


@inline
def _play_hand(game: Game, origin: int, stake: int, hand: int, wish: int, is_mine: bool) -> None:
    """Hit, double, rescue or stand, starting with this `wish`."""
    table = game.table
    granted = wish & table.allowed[origin, at(stake), hand]
    while granted and not granted & RESCUE:
        stake = int(table.doubled[at(stake), hand]) if granted & DOUBLE else stake
        hand = _draw_to(game, origin, stake, hand, is_mine)
        granted = table.allowed[origin, at(stake), hand]
        granted &= _wishes(game, stake, hand, is_mine)
    _finish(game, stake, RESCUED if granted else int(table.ending[hand]), is_mine)


@inline
def _play_split(game: Game, rank: int, is_mine: bool) -> None:
    origin, hands, finished = SPLIT_ACE if rank == ACE else SPLIT_HAND, 2, 0
    while finished < hands:
        stake = int(game.table.added_stake[rank]) if finished else BET
        hand = _draw_to(game, origin, stake, SINGLES[rank], is_mine)
        wish = _wishes(game, stake, hand, is_mine)
        if wish & SPLIT and hands < game.table.most_hands[rank]:
            hands += 1
        else:
            _play_hand(game, origin, stake, hand, wish, is_mine)
            finished += 1


@inline
def _deal_seats(game: Game) -> int:
    """Deal two cards to each. Gives what it would change for the player to find a natural."""
    (others, hands), worth, seen, at_risk = game.seats, game.worth, at(game.felt.seen), 0
    for seat in range(others + hands):
        is_mine = seat >= others
        first = _draw(game, worth.first_card[seen], is_mine)
        second = _draw(game, worth.second_card[seen, first], is_mine)
        game.felt.first[seat], game.felt.second[seat] = first, second
        game.felt.opening[seat] = TWO_CARDS[first, second]
        at_risk += is_mine * worth.peek[seen, first, second]
    return at_risk


@inline
def _offer_a_switch(game: Game, upcard: int) -> None:
    felt, (switches, luck, makes_naturals) = game.felt, game.switching
    cards = felt.first[0], felt.second[0], felt.first[1], felt.second[1], upcard
    felt.luck += WHOLE_BET * luck[cards]
    if switches[cards]:
        felt.no_naturals = not makes_naturals
        for seat in range(2):
            felt.opening[seat] = TWO_CARDS[felt.first[seat], felt.second[1 - seat]]


@inline
def _offer_insurance(game: Game, upcard: int) -> int:
    """Gives the bets that the player insures."""
    indexed = game.indexed
    if len(indexed.by_count) and upcard == ACE and _count(game) >= indexed.insure_from:
        for _ in range(game.seats.hands):
            _finish(game, BET, INSURED, True)
        return game.seats.hands
    return 0


@inline
def _play_seats(game: Game, beaten: bool) -> None:
    """Hands that are `beaten` by a known natural stand as they are, unless they surrender."""
    (others, hands), felt = game.seats, game.felt
    for seat in range(others + hands):
        hand, is_mine = felt.opening[seat], seat >= others
        wish, is_natural = (
            _wishes(game, BET, hand, is_mine),
            (hand == NATURAL) & (not felt.no_naturals),
        )
        if not (beaten | is_natural | (wish & (SURRENDER | SPLIT) != 0)):
            _play_hand(game, UNSPLIT, BET, hand, wish, is_mine)
        elif is_natural:
            _finish(game, BET, BLACKJACK, is_mine)
        elif wish & SURRENDER:
            _finish(game, BET, SURRENDERED, is_mine)
        elif beaten:
            _finish(game, BET, game.table.ending[hand], is_mine)
        else:
            _play_split(game, felt.first[seat], is_mine)


@inline
def _turn_over(game: Game, upcard: int, hole: int) -> None:
    """Show what a peek has found to make no natural: the hole card, or both if both are hidden."""
    felt = game.felt
    for bet in range(felt.bets):
        values = game.worth.hole_card[felt.stake[bet], felt.ending[bet]]
        if game.table.shows:
            felt.luck += hole_luck(game.shoe, upcard, hole, values[upcard])
        else:
            felt.luck += hidden_luck(game.shoe, upcard, hole, values)


@inline
def _suiting(game: Game, ending: int) -> int:
    """No play turns on suits, so a hand's are drawn only now, and only if they change its pay."""
    chances, suiting = game.table.suits[ending], 0
    if chances[0] < 1:
        drawn = random_below(game.shoe.stream, _FINEST) / _FINEST
        while suiting < SUITINGS - 1 and drawn >= chances[suiting]:
            drawn, suiting = drawn - chances[suiting], suiting + 1
    return suiting


@inline
def play_round(game: Game) -> int:
    """Gives the chips that the player wins, and leaves the round's luck on the felt."""
    table, worth, shoe, felt = game.table, game.worth, game.shoe, game.felt
    shoe.round_start, felt.bets, felt.dealer_needed, felt.luck = shoe.next, 0, False, 0.0
    upcard, hole, natural, chance = 0, 0, False, 0.0
    if table.shows:
        upcard = _draw(game, worth.upcard, game.seats.hands)
    felt.seen, felt.no_naturals = upcard, False
    if table.shows == 2:
        hole = _draw(game, worth.second_up[upcard], game.seats.hands)
        felt.seen, natural = BOTH_SEEN[upcard, hole], TWO_CARDS[upcard, hole] == NATURAL
        chance = 1.0 * natural
    at_risk = _deal_seats(game)

    felt.hidden = peeks = table.peeks[upcard] > 0
    # Unless the shoe is about to run out, the luck of two hidden cards is measured together.
    is_blind = table.shows == 0 and shoe.undealt >= 2
    if table.shows == 0:
        chance = chance_of_a_natural(shoe) if is_blind else 0.0
        upcard = _draw(game, worth.upcard, 0)
    if peeks:
        hole = next_card(shoe)
        natural = TWO_CARDS[upcard, hole] == NATURAL
        chance = chance if is_blind else making_a_natural(shoe, upcard) / shoe.undealt
        take(shoe, hole)
    felt.hidden_tag = peeks * game.indexed.system.tags[hole]
    at_risk += _offer_insurance(game, upcard) * worth.insurance
    felt.luck += (natural - chance) * at_risk
    if len(game.switching.switches) and not natural:
        _offer_a_switch(game, upcard)
    _play_seats(game, natural)

    if not (peeks | (table.shows == 2)):
        hole = _draw_for_dealer(game, worth.hole_card, upcard)
    elif peeks and not (natural | shoe.ran_out):  # Among the discards, it could be no other card.
        _turn_over(game, upcard, hole)
    held = table.dealer_start[upcard, hole]
    while (held >= OUTCOMES) & felt.dealer_needed:
        held = table.dealer_after[held, _draw_for_dealer(game, worth.dealer_card, held)]

    # A dealer who stops short does so because no bet turns on the total.
    won, outcome = 0, at(held if held < OUTCOMES else 0)
    for bet in range(felt.bets):
        ending = felt.ending[bet]
        won += table.pays[felt.stake[bet], ending, at(_suiting(game, ending)), outcome]
    return won
