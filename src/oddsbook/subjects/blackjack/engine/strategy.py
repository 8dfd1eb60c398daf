"""A strategy is an array [stake, hand, seen] of wishes, and the rules say which are granted.

The player takes the first wish that is allowed, in the order surrender, split, rescue, double, hit,
and otherwise stands. So one array also holds the fallbacks: "double, else stand". A surrender is
the round's first decision, and a rescue gives up half of the stake at any other time. On a doubled
stake a double is a redouble. Only the stakes that leave a choice are there. Where the rules forbid
standing, a strategy always wishes to hit.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS, NATURAL, SINGLES, TEN
from oddsbook.subjects.blackjack.engine.settlement import paid_at_once
from oddsbook.subjects.blackjack.engine.sight import sight
from oddsbook.subjects.blackjack.engine.stakes import BET, FREE, Stake, charlie_on, deciding, stakes
from oddsbook.subjects.blackjack.rules.house import DoubleOn, Rules, Surrender

Strategy = NDArray[np.uint8]

STAND, HIT, DOUBLE, SPLIT, SURRENDER, RESCUE = 0, 1, 2, 4, 8, 16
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


def free_doubles(rules: Rules) -> Bools:
    """The hands whose double the house stakes."""
    sizes = HANDS.size >= 2 if rules.free_any_cards else HANDS.size == 2
    free: Bools = rules.free_doubles & _hard("9-11") & sizes
    return free


def _may_double(rules: Rules, split_rank: int | None) -> Bools:
    may = (HANDS.size >= 2) if rules.double_any_cards else (HANDS.size == 2) | free_doubles(rules)
    if rules.double_on is DoubleOn.NINE_TO_ELEVEN_AND_SOFT:
        may &= _hard("9-11") | HANDS.soft & np.isin(HANDS.total, (19, 20))
    elif rules.double_on is not DoubleOn.ANY:
        may &= rules.double_on is not DoubleOn.NONE and _hard(rules.double_on)
    if split_rank is not None:
        may &= rules.double_split_aces if split_rank == ACE else rules.double_after_split
    return may


def _is_over(rules: Rules, stake: Stake) -> Bools:
    """The hands that take no further action, since none could make them better."""
    over: Bools = (HANDS.size >= charlie_on(stake, rules)) | (
        rules.any_21_wins & (HANDS.total == 21)
    )
    over[NATURAL] |= rules.split_natural_pays > 0
    return over if stake.is_doubled else over | paid_at_once(rules)


def limits(rules: Rules, split_rank: int | None = None) -> Limits:
    """The limits of an unsplit hand, or of one that comes from splitting `split_rank`."""
    one_card_only = split_rank == ACE and not rules.hit_split_aces
    undoubled = wishes(HIT, ~(one_card_only & (HANDS.size >= 2)))
    undoubled |= wishes(DOUBLE, _may_double(rules, split_rank))
    undoubled |= wishes(RESCUE, rules.surrender_any_time & (HANDS.size >= 2))
    later = wishes(HIT, rules.draw_after_double | (HANDS.total < rules.stand_from))
    later |= np.uint8(RESCUE * rules.rescue)
    is_free = free_doubles(rules)

    place = {stake: number for number, stake in enumerate(stakes(rules))}
    allowed, doubled = [], []
    for stake in deciding(rules):
        again = later | np.uint8(DOUBLE * stake.may_redouble(rules.redoubles))
        allowed.append((again if stake.is_doubled else undoubled) * ~_is_over(rules, stake))
        free = stake.doubled(not stake.is_doubled)
        doubled.append(np.where(is_free, place.get(free, 0), place.get(stake.doubled(), 0)))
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
    an_ace = sight(rules.shows).hands == SINGLES[ACE]
    barred = an_ace & (rules.surrender is Surrender.EARLY_VS_TEN)
    offered: Bools = (rules.surrender is not Surrender.NONE) & ~barred
    return offered


def first_limits(rules: Rules) -> Limits:
    """Those of an unsplit hand, for a strategy that has already ruled on splits and surrender."""
    unsplit = limits(rules)
    unsplit.allowed[BET] |= SPLIT | SURRENDER
    return unsplit
