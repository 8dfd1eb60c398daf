"""The dealer's final total, for many sets of removed cards at once.

The dealer has no choices, so a final hand's chance is its number of drawing orders times the
chance of any one order: a ratio of falling factorials, one multiplication away from that of the
hand with one card fewer.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from oddsbook.core.kernels import Floats, Ints, kernel
from oddsbook.subjects.blackjack.engine.hands import BUST, EMPTY, HANDS, NATURAL, RANKS, SINGLES
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.strategy import dealer_draws
from oddsbook.subjects.blackjack.rules.house import Soft17

OUTCOME_NAMES = ("17", "18", "19", "20", "21", "bust", "natural")
OUTCOMES = len(OUTCOME_NAMES)
DEALER_BUST, DEALER_NATURAL = 5, 6
_DRAWS_ON = -1
_BLOCK = 256  # Removal sets side by side: enough to vectorise, few enough for the cache.


class _Tree(NamedTuple):
    """The dealer's hands, upcard included, each after a hand that has one card fewer."""

    parent: Ints  # [node]: that hand's slot
    slot: Ints  # [node]: where its chance is kept; all final hands share the last slot
    rank: Ints  # [node]: the card that it adds
    held: Ints  # [node]: how many of that rank the parent holds
    size: Ints  # [node]: how many cards the parent holds
    outcome: Ints  # [node]
    orders: Floats  # [node, upcard]


@cache
def _tree(soft_17: Soft17) -> _Tree:
    draws = dealer_draws(soft_17)
    first_step: dict[tuple[int, ...], tuple[int, int]] = {}
    orders: dict[tuple[int, ...], Floats] = {}
    slots: dict[int, int] = {}
    one_card = np.eye(RANKS, dtype=np.int64)
    for hand in range(EMPTY, -1, -1):
        cards = tuple(HANDS.cards[hand].tolist())
        if not draws[hand] or (hand != EMPTY and cards not in orders):
            continue
        slots[hand] = len(slots)
        for rank, child in enumerate(map(tuple, (HANDS.cards[hand] + one_card).tolist())):
            first_step.setdefault(child, (hand, rank))
            ways = one_card[rank] if hand == EMPTY else orders[cards]
            orders[child] = orders.get(child, np.zeros(RANKS)) + ways

    parent, ranks = np.array(list(first_step.values())).T.copy()
    hands = HANDS.next[parent, ranks]
    outcome = np.select(
        [hands == BUST, hands == NATURAL, draws[hands]],
        [DEALER_BUST, DEALER_NATURAL, _DRAWS_ON],
        HANDS.total[hands] - 17,
    )
    return _Tree(
        parent=np.array([slots[hand] for hand in parent]),
        slot=np.array([slots.get(hand, len(slots)) for hand in hands]),
        rank=ranks,
        held=HANDS.cards[parent, ranks],
        size=HANDS.size[parent],
        outcome=outcome,
        orders=np.array(list(orders.values())),
    )


@kernel
def _add_block(tree: _Tree, left: Floats, per_card: Floats, depletion: int, joint: Floats) -> None:
    """Add P(upcard and outcome) to `joint` [outcome, upcard, set].

    `left` is [rank, set], and `per_card` [cards drawn, set] is one over the cards then left.
    """
    sets = left.shape[1]
    chance = np.ones((tree.slot.max() + 1, sets))
    for node in range(len(tree.slot)):
        mine, parent = chance[tree.slot[node]], chance[tree.parent[node]]
        count, share = left[tree.rank[node]], per_card[tree.size[node]]
        gone = float(tree.held[node] * depletion)
        for i in range(sets):
            mine[i] = parent[i] * (count[i] - gone) * share[i]
        if tree.outcome[node] == _DRAWS_ON:
            continue
        for upcard in range(RANKS):
            orders = tree.orders[node, upcard]
            if orders:
                total = joint[tree.outcome[node], upcard]
                for i in range(sets):
                    total[i] += orders * mine[i]


def reciprocal(values: Floats) -> Floats:
    """One over each value, and 0 for 0, which stands for what cannot happen."""
    result: Floats = np.divide(1.0, values, out=np.zeros(np.shape(values)), where=values != 0)
    return result


def dealer_outcomes(shoe: Shoe, soft_17: Soft17, removed: Ints) -> Floats:
    """P(outcome | upcard) as [set, outcome, upcard], with each set of `removed` [set, rank] out.

    These are the chances before any peek: a natural is one of the outcomes.
    """
    tree = _tree(soft_17)
    drawn = shoe.depletion * np.arange(tree.size.max() + 1)[:, None]
    result = np.empty((len(removed), OUTCOMES, RANKS))
    for start in range(0, len(removed), _BLOCK):
        left = shoe.left(removed[start : start + _BLOCK]).T.copy()
        per_card = reciprocal(left.sum(axis=0) - drawn)
        joint = np.zeros((OUTCOMES, *left.shape))
        _add_block(tree, left, per_card, shoe.depletion, joint)
        result[start : start + _BLOCK] = (joint * reciprocal(left * per_card[0])).transpose(2, 0, 1)
    return result


def after_peek(outcomes: Floats) -> Floats:
    """The chances [outcome, upcard], given that the dealer has no natural."""
    given: Floats = outcomes / (1 - outcomes[DEALER_NATURAL])
    given[DEALER_NATURAL] = 0
    return given


def outcomes_by_total(shoe: Shoe, soft_17: Soft17) -> dict[tuple[bool, int], Floats]:
    """For each (soft, total) of two cards that the dealer draws on, the chance of each outcome."""
    left = shoe.left(HANDS.cards)
    draw = left * reciprocal(left.sum(axis=1))[:, None]
    draws = dealer_draws(soft_17)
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
