"""One round at the table. The simulator's inner loop.

The hole card is turned over when the players have finished, and the dealer draws only while some
hand still needs it.
"""

from typing import NamedTuple

import numpy as np

from oddsbook.core.kernels import Bools, at, inline
from oddsbook.core.records import Lanes, dot, record
from oddsbook.subjects.blackjack.engine.count import Count, count_at
from oddsbook.subjects.blackjack.engine.hands import ACE, NATURAL, RANKS, SINGLES
from oddsbook.subjects.blackjack.engine.simulated.dealing import (
    Dealing,
    hole_luck,
    luck_of,
    making_a_natural,
    next_card,
    take,
)
from oddsbook.subjects.blackjack.engine.simulated.table import (
    AFTER,
    BLACKJACK,
    BUSTED,
    DEALER_AFTER,
    DEALER_NATURAL,
    DEALER_START,
    INSURED,
    SPLIT_ACE,
    SPLIT_HAND,
    SURRENDERED,
    TWO_CARDS,
    UNSPLIT,
    Small,
    Table,
)
from oddsbook.subjects.blackjack.engine.simulated.worth import DOUBLED, Worth
from oddsbook.subjects.blackjack.engine.strategy import DOUBLE, SPLIT, SURRENDER, Strategy
from oddsbook.subjects.blackjack.rules.house import MOST_SPLIT_HANDS
from oddsbook.subjects.blackjack.rules.simulation import MOST_SEATS

_MOST_BETS = MOST_SEATS * MOST_SPLIT_HANDS + 1


class Seats(NamedTuple):
    """The other players follow the chart, and play first. Every card but the hole card shows."""

    others: int = 0
    hands: int = 1


ALONE = Seats()


class Indexed(NamedTuple):
    """A strategy that goes by the count. Counts beyond its ends are played as those ends."""

    system: Count
    by_count: Strategy  # [count - lowest, upcard, hand]
    #: [upcard, hand]: whether any count departs from the chart. Elsewhere none is worked out.
    varies: Bools
    lowest: int
    insure_from: int


#: In its place, for a player who follows the chart.
NO_INDICES = Indexed(
    Count.of([0] * RANKS, 1), np.zeros((0, 0, 0), np.uint8), np.zeros((0, 0), np.bool_), 0, 0
)


@record
class Felt:
    """The round so far."""

    # Each seat's first card, and its hand of two.
    first: Small
    opening: Small
    # The player's finished bets: how each ended, its stake, and how many there are.
    ending: Small
    stake: Small
    bets: int = 0
    dealer_needed: bool = False
    #: The tag of a hole card, which the count must do without.
    hidden_tag: int = 0
    #: Of the cards seen, in the units of `Worth`.
    luck: float = 0.0


def empty_felt() -> Felt:
    return Felt(*np.zeros((2, MOST_SEATS), np.uint16), *np.zeros((2, _MOST_BETS), np.uint16))


class Game(NamedTuple):
    table: Table
    worth: Worth
    seats: Seats
    indexed: Indexed
    shoe: Dealing
    felt: Felt


@inline
def _draw(game: Game, values: Lanes, stake: int) -> int:
    """Deal a card face up to a hand on which the player has so many bets. It may be none."""
    card = next_card(game.shoe)
    game.felt.luck += stake * luck_of(game.shoe, card, values)
    take(game.shoe, card)
    return card


@inline
def _draw_for_dealer(game: Game, values: Lanes, held: int) -> int:
    """`values` is [ending, what the dealer has `held`, rank]."""
    card, felt = next_card(game.shoe), game.felt
    for bet in range(felt.bets):
        felt.luck += felt.stake[bet] * luck_of(game.shoe, card, values[felt.ending[bet], held])
    take(game.shoe, card)
    return card


@inline
def _count(game: Game) -> int:
    """By the cards seen while the players decide. Once the discards are shuffled it is lost."""
    count, shoe = game.indexed.system, game.shoe
    tags = dot(shoe.left, count.tags) + game.felt.hidden_tag
    unseen = max(shoe.undealt + game.table.peek, 1)
    return 0 if shoe.ran_out else count_at(count, tags, unseen)


@inline
def _wishes(game: Game, upcard: int, hand: int, stake: int) -> int:
    """A hand without a stake is another player's."""
    by_count = game.indexed.by_count
    if len(by_count) and stake and game.indexed.varies[upcard, hand]:
        row = min(max(_count(game) - game.indexed.lowest, 0), len(by_count) - 1)
        return int(by_count[at(row), upcard, hand])
    return int(game.table.chart[upcard, hand])


@inline
def _finish(felt: Felt, ending: int, stake: int) -> None:
    felt.ending[at(felt.bets)], felt.stake[at(felt.bets)] = ending, stake
    felt.bets += stake > 0
    felt.dealer_needed |= ending < BUSTED


@inline
def _play_hand(game: Game, upcard: int, hand: int, wish: int, origin: int, stake: int) -> None:
    """Hit, double or stand, starting with this `wish`."""
    table, worth, doubled = game.table, game.worth, False
    granted = wish & table.allowed[origin, hand]
    while granted:
        doubled = granted & DOUBLE != 0
        values = worth.drawn[DOUBLED if doubled else origin, upcard, hand]
        hand = AFTER[hand, _draw(game, values, stake)]
        if doubled:
            break
        granted = _wishes(game, upcard, hand, stake) & table.allowed[origin, hand]
    _finish(game.felt, table.ending[hand], stake * (1 + doubled))


@inline
def _play_split(game: Game, upcard: int, rank: int, stake: int) -> None:
    origin, hands, finished = SPLIT_ACE if rank == ACE else SPLIT_HAND, 2, 0
    while finished < hands:
        hand = TWO_CARDS[rank, _draw(game, game.worth.drawn[origin, upcard, SINGLES[rank]], stake)]
        wish = _wishes(game, upcard, hand, stake)
        if wish & SPLIT and hands < game.table.most_hands[rank]:
            hands += 1
        else:
            _play_hand(game, upcard, hand, wish, origin, stake)
            finished += 1


@inline
def _deal_seats(game: Game, upcard: int) -> int:
    """Deal two cards to each. Gives what it would change for the player to find a natural."""
    (others, hands), worth, at_risk = game.seats, game.worth, 0
    for seat in range(others + hands):
        stake = int(seat >= others)
        first = _draw(game, worth.first_card[upcard], stake)
        second = _draw(game, worth.second_card[upcard, first], stake)
        game.felt.first[seat], game.felt.opening[seat] = first, TWO_CARDS[first, second]
        at_risk += stake * worth.peek[upcard, first, second]
    return at_risk


@inline
def _offer_insurance(game: Game, upcard: int) -> int:
    """Gives the bets that the player insures."""
    indexed = game.indexed
    if len(indexed.by_count) and upcard == ACE and _count(game) >= indexed.insure_from:
        _finish(game.felt, INSURED, game.seats.hands)
        return game.seats.hands
    return 0


@inline
def _play_seats(game: Game, upcard: int, beaten: bool) -> None:
    """Hands that are `beaten` by a peek stand as they are, unless they have surrendered."""
    (others, hands), felt = game.seats, game.felt
    for seat in range(others + hands):
        hand, stake = felt.opening[seat], int(seat >= others)
        wish = _wishes(game, upcard, hand, stake)
        if not (beaten | (hand == NATURAL) | (wish & (SURRENDER | SPLIT) != 0)):
            _play_hand(game, upcard, hand, wish, UNSPLIT, stake)
        elif hand == NATURAL:
            _finish(felt, BLACKJACK, stake)
        elif wish & SURRENDER:
            _finish(felt, SURRENDERED, stake)
        elif beaten:
            _finish(felt, game.table.ending[hand], stake)
        else:
            _play_split(game, upcard, felt.first[seat], stake)


@inline
def _turn_over(game: Game, upcard: int, hole: int) -> None:
    """Show a hole card that a peek has found to make no natural."""
    felt = game.felt
    for bet in range(felt.bets):
        values = game.worth.hole_card[felt.ending[bet], upcard]
        felt.luck += felt.stake[bet] * hole_luck(game.shoe, upcard, hole, values)


@inline
def play_round(game: Game) -> int:
    """Gives the chips that the player wins, and leaves the round's luck on the felt."""
    table, worth, shoe, felt = game.table, game.worth, game.shoe, game.felt
    shoe.round_start, felt.bets, felt.dealer_needed, felt.luck = shoe.next, 0, False, 0.0
    upcard = _draw(game, worth.upcard, game.seats.hands)
    at_risk = _deal_seats(game, upcard)

    hole, natural, chance = 0, False, 0.0
    if table.peek:
        hole = next_card(shoe)
        natural = DEALER_START[upcard, hole] == DEALER_NATURAL
        chance = making_a_natural(shoe, upcard) / shoe.undealt
        take(shoe, hole)
    felt.hidden_tag = table.peek * game.indexed.system.tags[hole]
    at_risk += _offer_insurance(game, upcard) * worth.insurance
    felt.luck += (natural - chance) * at_risk
    _play_seats(game, upcard, natural)

    if not table.peek:
        hole = _draw_for_dealer(game, worth.hole_card, upcard)
    elif not (natural | shoe.ran_out):  # Among the discards, it could have been no other card.
        _turn_over(game, upcard, hole)
    held = DEALER_START[upcard, hole]
    while table.dealer_draws[held] & felt.dealer_needed:
        held = DEALER_AFTER[held, _draw_for_dealer(game, worth.dealer_card, held)]

    won = 0
    for bet in range(felt.bets):
        won += felt.stake[bet] * table.pays[felt.ending[bet], held]
    return won
