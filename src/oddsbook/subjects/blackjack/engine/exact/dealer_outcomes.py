"""The dealer's final total, for many sets of removed cards at once.

The dealer has no choices, so a final hand's chance is its number of drawing orders times the
chance of any one order: a ratio of falling factorials, one multiplication away from that of the
hand with one card fewer. The many hands above 22 are left out: they have what chance remains.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.hands import BUST
from oddsbook.core.kernels import at, inline, lean_kernel
from oddsbook.subjects.blackjack.engine.dealer import (
    DEALER_BUST,
    DEALER_NATURAL,
    OUTCOMES,
    dealer_draws,
    dealer_ends,
)
from oddsbook.subjects.blackjack.engine.hands import EMPTY, HANDS, POINTS, RANKS, SINGLES
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.rules.house import Dealer

_BLOCK = 64  # Removal sets side by side: enough to vectorise, few enough for the cache.
_HARD_TOTALS = HANDS.cards @ POINTS


class _Tree(NamedTuple):
    """The hands that the dealer can draw to, each after a hand that has one card fewer."""

    parent: Ints  # [node]: that hand's slot, where its chance is kept; the first holds the start
    slot: Ints  # [node]: its own if the dealer draws on, and otherwise its outcome
    rank: Ints  # [node]: the card that it adds
    held: Ints  # [node]: how many of that rank the parent holds
    size: Ints  # [node]: how many cards the parent holds
    orders: Floats  # [node]: none, if the dealer draws on


@cache
def _tree(dealer: Dealer, start: int) -> _Tree:
    draws, ends = dealer_draws(dealer), dealer_ends(dealer)
    steps: dict[tuple[int, ...], tuple[int, int]] = {}
    orders = Counter({tuple(HANDS.cards[start].tolist()): 1})
    slots: dict[int, int] = {}
    for hand in np.flatnonzero(draws[: start + 1])[::-1].tolist():
        if (cards := tuple(HANDS.cards[hand].tolist())) not in orders:
            continue
        slots[hand] = len(slots)
        for rank in range(min(RANKS, 22 - _HARD_TOTALS[hand])):
            child = (*cards[:rank], cards[rank] + 1, *cards[rank + 1 :])
            steps.setdefault(child, (hand, rank))
            orders[child] += orders[cards]

    parent, ranks = np.array(list(steps.values())).T.copy()
    hands = dict(zip(steps, HANDS.next[parent, ranks].tolist(), strict=True))
    return _Tree(
        parent=np.array([slots[hand] for hand in parent]),
        slot=np.array([slots.get(hand) or ends[hand] for hand in hands.values()]),
        rank=ranks,
        held=HANDS.cards[parent, ranks],
        size=HANDS.size[parent],
        orders=np.array(
            [0.0 if hands[cards] in slots else orders[cards] for cards in steps], float
        ),
    )


class _Block(NamedTuple):
    """Room for the work on some removal sets."""

    counts: Floats  # [rank, cards of it held, set]
    in_all: Floats  # [set]
    per_card: Floats  # [cards held, set]
    chance: Floats  # [slot, set]
    ends: Floats  # [outcome, set]


def _block_for(tree: _Tree) -> _Block:
    return _Block(
        counts=np.zeros((RANKS, tree.held.max() + 1, _BLOCK)),
        in_all=np.zeros(_BLOCK),
        per_card=np.zeros((tree.size.max() + 1, _BLOCK)),
        chance=np.ones((tree.slot.max() + 1, _BLOCK)),
        ends=np.zeros((OUTCOMES, _BLOCK)),
    )


@inline
def _walk(tree: _Tree, room: _Block) -> None:
    """Add each final hand to the `ends`."""
    counts, _, per_card, chance, ends = room
    sets = at(ends.shape[1])
    for node in range(len(tree.slot)):
        mine, parent, orders = at(tree.slot[node]), at(tree.parent[node]), tree.orders[node]
        rank, held, size = at(tree.rank[node]), at(tree.held[node]), at(tree.size[node])
        if orders:
            for i in range(sets):
                ends[mine, i] += (
                    orders * chance[parent, i] * counts[rank, held, i] * per_card[size, i]
                )
        else:
            for i in range(sets):
                chance[mine, i] = chance[parent, i] * counts[rank, held, i] * per_card[size, i]


@lean_kernel
def _fill(
    tree: _Tree, room: _Block, left: Floats, depletion: int, sets: Ints, outcomes: Floats
) -> None:
    counts, in_all, per_card, _, ends = room
    for first in range(0, len(sets), _BLOCK):
        block = sets[first : first + _BLOCK]
        for rank in range(RANKS):
            for i, removed in enumerate(block):
                counts[rank, 0, i] = left[removed, rank]
                in_all[i] += left[removed, rank]
            for held in range(1, counts.shape[1]):
                for i in range(len(block)):
                    counts[rank, held, i] = counts[rank, 0, i] - held * depletion
        for size in range(len(per_card)):
            for i in range(len(block)):
                cards = in_all[i] - size * depletion
                per_card[size, i] = 1 / cards if cards else 0.0
        _walk(tree, room)
        for i, removed in enumerate(block):
            rest, in_all[i] = 1.0, 0.0
            for outcome in range(OUTCOMES):
                outcomes[removed, outcome] = ends[outcome, i]
                rest, ends[outcome, i] = rest - ends[outcome, i], 0.0
            outcomes[removed, DEALER_BUST] += rest


def fill_outcomes(
    outcomes: Floats, sets: Ints, left: Floats, depletion: int, dealer: Dealer, shown: int
) -> None:
    """Fill in `outcomes` [set, outcome] for these `sets`, where the dealer shows this hand.

    `left` [set, rank] still holds the dealer's cards. These are the chances before any peek: a
    natural is one of the outcomes.
    """
    if dealer_draws(dealer)[shown]:
        tree = _tree(dealer, shown)
        _fill(tree, _block_for(tree), left, depletion, sets, outcomes)
    else:
        outcomes[sets, dealer_ends(dealer)[shown]] = 1


def reciprocal(values: Floats) -> Floats:
    """One over each value, and 0 for 0, which stands for what cannot happen."""
    result: Floats = np.divide(1.0, values, out=np.zeros(np.shape(values)), where=values != 0)
    return result


def after_peek(outcomes: Floats) -> Floats:
    """The chances [outcome, upcard], given that the dealer has no natural."""
    given: Floats = outcomes / (1 - outcomes[DEALER_NATURAL])
    given[DEALER_NATURAL] = 0
    return given


def outcomes_by_total(shoe: Shoe, dealer: Dealer) -> dict[tuple[bool, int], Floats]:
    """For each (soft, total) of two cards that the dealer draws on, the chance of each outcome.

    Every bust counts as `bust`, 22 too.
    """
    left = shoe.left(HANDS.cards)
    draw = left * reciprocal(left.sum(axis=1))[:, None]
    draws = dealer_draws(dealer)
    ends = np.zeros((len(draws) + 1, OUTCOMES))  # [hand, outcome], and last for BUST
    ends[BUST, DEALER_BUST] = 1
    ends[np.flatnonzero(~draws), HANDS.total[~draws] - 17] = 1
    for hand in np.flatnonzero(draws).tolist():
        ends[hand] = draw[hand] @ ends[HANDS.next[hand]]

    dealt = np.zeros(len(draws))
    np.add.at(dealt, HANDS.next[SINGLES], draw[EMPTY][:, None] * draw[SINGLES])
    alike: dict[tuple[bool, int], list[int]] = {}
    for hand in np.flatnonzero(draws & (dealt > 0)).tolist():
        alike.setdefault((bool(HANDS.soft[hand]), int(HANDS.total[hand])), []).append(hand)
    return {key: dealt[hands] @ ends[hands] / dealt[hands].sum() for key, hands in alike.items()}
