"""A real shuffled shoe, and the luck of each card that leaves it.

If `values` [rank] says what the round is worth after each possible card, then a card's luck is its
own value less the mean over the cards that it could have been. That has an expectation of zero,
whatever the values are.
"""

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.kernels import at, inline, subroutine
from oddsbook.core.lanes import Lanes, dot, lanes, subtract
from oddsbook.core.records import record
from oddsbook.core.streams import Stream, two_below
from oddsbook.subjects.blackjack.engine.hands import ACE, RANKS, TEN
from oddsbook.subjects.blackjack.engine.shoe import DECK_SIZE, Shoe
from oddsbook.subjects.blackjack.rules.house import MOST_DECKS

#: Cards are shuffled only as they are needed: up to the cut card, and then so many at a time.
_SHUFFLE_AHEAD = 6


@record
class Dealing:
    """A shoe as it is being dealt."""

    fresh: Lanes  # [rank]: its cards
    in_all: int
    depletion: int  # What a card that is dealt takes from `undealt`: nothing, if it is infinite.
    takes: Lanes  # [card, rank]: and what it takes from `left`
    left: Lanes  # [rank]: the undealt cards
    undealt: int
    stream: Stream
    cards: NDArray[np.uint8]
    # Places in `cards`: the next to deal, the round's first, and the end of the shuffled ones.
    next: int = 0
    round_start: int = 0
    shuffled: int = 0
    ran_out: bool = False


def unshuffled(shoe: Shoe) -> Dealing:
    counts, size = lanes(shoe.counts), round(sum(shoe.counts))
    takes, stream = lanes(shoe.depletion * np.eye(RANKS)), np.zeros(4, np.uint64)
    cards = np.zeros(MOST_DECKS * DECK_SIZE, np.uint8)
    return Dealing(counts, size, shoe.depletion, takes, counts, size, stream, cards)


@subroutine
def start_shoe(shoe: Dealing, stream: Stream, cut: int) -> None:
    """The order of its cards depends on the `stream` alone, and not on how they are played."""
    place = 0
    for rank in range(RANKS):
        for card in range(shoe.fresh[rank]):
            shoe.cards[at(place + card)] = rank
        shoe.left[rank] = shoe.fresh[rank]
        place += shoe.fresh[rank]
    for word in range(len(stream)):
        shoe.stream[word] = stream[word]
    shoe.undealt, shoe.next, shoe.ran_out = shoe.in_all, 0, False
    _shuffle(shoe, cut + cut % 2 + _SHUFFLE_AHEAD)


@inline
def _take_discards(shoe: Dealing) -> None:
    """Finish the round with the discards. If the table holds every card, a new pack comes in."""
    shoe.undealt = shoe.round_start or shoe.in_all
    for place in range(shoe.undealt):
        shoe.left[shoe.cards[place]] += 1
    shoe.next = shoe.round_start = 0
    shoe.ran_out = True


@subroutine
def _shuffle(shoe: Dealing, more: int) -> None:
    """Fisher and Yates, two places at a time. An infinite shoe is a deck that is cut anew for each
    card."""
    if shoe.undealt == 0:
        _take_discards(shoe)
    if shoe.depletion == 0:
        shoe.next, more = 0, 1
    cards, end = shoe.cards, shoe.next + shoe.undealt
    shoe.shuffled = min(shoe.next + more, end)
    for place in range(shoe.next, min(shoe.shuffled, end - 1), 2):
        one, two = two_below(shoe.stream, end - place, end - place - 1)
        for here, there in ((at(place), at(place + one)), (at(place + 1), at(place + 1 + two))):
            cards[here], cards[there] = cards[there], cards[here]


@inline
def next_card(shoe: Dealing) -> int:
    """The card that comes next. It is still undealt."""
    if shoe.next == shoe.shuffled:
        _shuffle(shoe, _SHUFFLE_AHEAD)
    return int(shoe.cards[at(shoe.next)])


@inline
def take(shoe: Dealing, card: int) -> None:
    """Deal the next card, which is this one."""
    shoe.next += 1
    shoe.undealt -= shoe.depletion
    subtract(shoe.left, shoe.takes[card])


@inline
def luck_of(shoe: Dealing, card: int, values: Lanes) -> float:
    """Of the next card, which is this one."""
    return float(values[card] - dot(shoe.left, values) / shoe.undealt)


@inline
def making_a_natural(shoe: Dealing, upcard: int) -> int:
    """How many of the undealt cards make a natural with the upcard."""
    return int((upcard == ACE) * shoe.left[TEN] + (upcard == TEN) * shoe.left[ACE])


@inline
def hole_luck(shoe: Dealing, upcard: int, hole: int, values: Lanes) -> float:
    """Of a hole card that is turned over, after a peek that found no natural.

    To the player it was any of the unseen cards that make none. `values` is 0 for those that do.
    """
    could_be = shoe.undealt + shoe.depletion - making_a_natural(shoe, upcard)
    return float(values[hole] - (dot(shoe.left, values) + shoe.depletion * values[hole]) / could_be)


@inline
def chance_of_a_natural(shoe: Dealing) -> float:
    """That the next two cards make one."""
    ways = 2.0 * shoe.left[ACE] * shoe.left[TEN]
    return float(ways / shoe.undealt / (shoe.undealt - shoe.depletion))


@subroutine
def hidden_luck(shoe: Dealing, first: int, second: int, values: Lanes) -> float:
    """The same as `hole_luck` for two cards that were face down. `values` is [rank, rank]."""
    total = ways = 0.0
    for one in range(RANKS):
        ones = shoe.left[one] + shoe.depletion * ((one == first) + (one == second))
        for other in range(RANKS):
            put_back = (other == first) + (other == second) - (other == one)
            if not (min(one, other) == ACE and max(one, other) == TEN):
                both = 1.0 * ones * (shoe.left[other] + shoe.depletion * put_back)
                total, ways = total + both * values[one, other], ways + both
    return float(values[first, second] - total / ways)


@inline
def mean_of_undealt(shoe: Dealing, values: Lanes) -> float:
    """No card changes its expectation. It stays as the shoe's last card leaves it."""
    if shoe.ran_out or shoe.undealt == 0:
        return float(values[shoe.cards[shoe.in_all - 1]])
    return dot(shoe.left, values) / shoe.undealt
