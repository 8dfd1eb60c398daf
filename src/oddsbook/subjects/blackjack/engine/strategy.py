"""A strategy is an array [stake, hand, seen] of wishes, and the rules say which are granted.

The player takes the first wish that is allowed, in the order surrender, split, double, hit, and
otherwise stands. So one array also holds the fallbacks: "double, else stand". On a doubled stake a
double is a redouble, and a surrender is a rescue. Only the stakes that leave a choice are there.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, SINGLES, TEN
from oddsbook.subjects.blackjack.engine.sight import sight
from oddsbook.subjects.blackjack.engine.stakes import BET, FREE, deciding, stakes
from oddsbook.subjects.blackjack.rules.house import DoubleOn, Rules, Soft17, Surrender

Strategy = NDArray[np.uint8]

STAND, HIT, DOUBLE, SPLIT, SURRENDER = 0, 1, 2, 4, 8
RESCUE = SURRENDER
ACTIONS = ("stand", "hit", "double", "split", "surrender")


class Limits(NamedTuple):
    """What the rules let a hand do."""

    allowed: Strategy  # [stake, hand]: HIT, DOUBLE and RESCUE, where they are legal
    doubled: Ints  # [stake, hand]: the stake that a double makes


def _hard(totals: str) -> Bools:
    """The hands whose hard total is in a range such as 9-11."""
    ends = [int(total) for total in totals.split("-")]
    within: Bools = ~HANDS.soft & (HANDS.total >= ends[0]) & (HANDS.total <= ends[-1])
    return within


#: The hands whose double the house stakes, where doubles are free.
FREE_DOUBLES = (HANDS.size == 2) & _hard("9-11")


def _may_double(rules: Rules, split_rank: int | None) -> Bools:
    may = (HANDS.size >= 2) if rules.double_any_cards else (HANDS.size == 2)
    if rules.double_on is not DoubleOn.ANY:
        may &= rules.double_on is not DoubleOn.NONE and _hard(rules.double_on)
    if split_rank is not None:
        may &= rules.double_split_aces if split_rank == ACE else rules.double_after_split
    return may


def limits(rules: Rules, split_rank: int | None = None) -> Limits:
    """The limits of an unsplit hand, or of one that comes from splitting `split_rank`."""
    has_won = (HANDS.size >= (rules.charlie or np.inf)) | (rules.any_21_wins & (HANDS.total == 21))
    one_card_only = split_rank == ACE and not rules.hit_split_aces
    undoubled = wishes(HIT, ~(one_card_only & (HANDS.size >= 2)))
    undoubled |= wishes(DOUBLE, _may_double(rules, split_rank))

    place = {stake: number for number, stake in enumerate(stakes(rules))}
    allowed, doubled = [], []
    for stake in deciding(rules):
        again = np.uint8(RESCUE * rules.rescue | DOUBLE * stake.may_redouble(rules.redoubles))
        allowed.append((again if stake.is_doubled else undoubled) * ~has_won)
        free = stake.doubled(rules.free_doubles and not stake.is_doubled)
        doubled.append(np.where(FREE_DOUBLES, place.get(free, 0), place.get(stake.doubled(), 0)))
    return Limits(np.array(allowed), np.array(doubled))


def wishes(action: int, where: Bools) -> Strategy:
    return (where * np.uint8(action)).astype(np.uint8)


def most_hands(rules: Rules, rank: int) -> int:
    """How many hands a pair of this rank may be split into."""
    return rules.split_hands if rank != ACE or rules.resplit_aces else min(rules.split_hands, 2)


def added_stake(rules: Rules, rank: int) -> int:
    """The stake on each hand that a split adds to the first."""
    return FREE if rules.free_splits and rank != TEN else BET


def may_surrender(rules: Rules) -> Bools:
    """[seen]: whether surrender is offered."""
    an_ace = sight(rules.exposed).hands == SINGLES[ACE]
    barred = an_ace & (rules.surrender is Surrender.EARLY_VS_TEN)
    offered: Bools = (rules.surrender is not Surrender.NONE) & ~barred
    return offered


def first_limits(rules: Rules) -> Limits:
    """Those of an unsplit hand, for a strategy that has already ruled on splits and surrender."""
    unsplit = limits(rules)
    unsplit.allowed[BET] |= SPLIT | SURRENDER
    return unsplit


@cache
def dealer_draws(soft_17: Soft17) -> Bools:
    """Whether the dealer takes a card on each hand."""
    draws: Bools = (HANDS.total < 17) | ((HANDS.total == 17) & HANDS.soft & (soft_17 == "hit"))
    return draws
