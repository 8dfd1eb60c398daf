"""Rules of thumb: give each hand some points, and switch if the two hands then have more.

A hand starts with a point for each tenth of a bet that it is better than the worst. Then any one
figure moves by a point for as long as that makes the rule better.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Bools, Floats, Ints
from oddsbook.subjects.blackjack.engine.exact.action_values import TIE
from oddsbook.subjects.blackjack.engine.hands import HANDS, OPENINGS, RANK_NAMES, hand_names
from oddsbook.subjects.switch.engine.deals import ONE, OTHER, UPCARD, Deals

_POINTS_TO_A_BET = 10
#: The hands that get the same points. A 21 is an ace and a ten that are no natural.
GROUPS = (
    *("natural", "21", "20", "19", "18", "hard 17", "hard 12-16", "11", "10", "9", "hard 4-8"),
    *("soft 13-17", "pair A", "pair 8"),
)
#: A rule has a list of points for each of these sets of upcards.
Lists = tuple[tuple[str, tuple[str, ...]], ...]
ONE_LIST: Lists = (("any", RANK_NAMES),)
BY_UPCARD: Lists = (("2-6", tuple("23456")), ("7-8", ("7", "8")), ("9-A", ("9", "10", "A")))


def _group(hand: int) -> str:
    total = int(HANDS.total[hand])
    if hand_names()[hand] in ("A,A", "8,8"):
        return f"pair {hand_names()[hand][0]}"
    if total >= 18 or 9 <= total <= 11:
        return str(total)
    if HANDS.soft[hand]:
        return "soft 13-17"
    return "hard 17" if total == 17 else "hard 12-16" if total >= 12 else "hard 4-8"


#: [opening]: its group after a switch that makes no natural, and otherwise.
_AS_21 = np.array([GROUPS.index(_group(hand)) for hand in OPENINGS])
_AS_DEALT = np.append(_AS_21[:-1], GROUPS.index("natural"))


class _Cases(NamedTuple):
    """The deals that a rule cannot tell apart are one case."""

    #: [kept or switched, case, place among the points]: how many of the two hands count those.
    holds: Floats
    of_deal: Ints


@cache
def _cases(lists: Lists, makes_naturals: bool) -> _Cases:
    which = [next(n for n, (_, ups) in enumerate(lists) if up in ups) for up in RANK_NAMES]
    after = _AS_DEALT if makes_naturals else _AS_21
    hands = [_AS_DEALT[ONE], _AS_DEALT[OTHER], *(after[h.swapaxes(1, 3)] for h in (ONE, OTHER))]
    places = np.reshape(hands + len(GROUPS) * np.array(which)[UPCARD], (4, -1))
    size = len(lists) * len(GROUPS)
    digits = np.ravel_multi_index(tuple(places), (size,) * 4)
    _, examples, of_deal = np.unique(digits, return_index=True, return_inverse=True)
    each_hand = np.eye(size)[places[:, examples]]
    return _Cases(each_hand.reshape(2, 2, -1, size).sum(axis=1), of_deal)


def _by_case(amounts: Floats, cases: _Cases) -> Floats:
    return np.bincount(cases.of_deal, amounts.ravel()).astype(np.float64)


def _switches(points: Ints, cases: _Cases) -> Bools:
    """[..., case], from `points` [..., place]."""
    kept, switched = cases.holds
    more: Bools = points @ (switched - kept).T > 0
    return more


def _first_points(deals: Deals, cases: _Cases) -> Ints:
    """The values of single hands whose sums best fit those of the deals, by least squares."""
    chance = _by_case(deals.chance, cases)
    sums = [_by_case(deals.chance * v, cases) for v in (deals.keep, deals.switch)]
    holds = np.concatenate(cases.holds)
    fitted, *_ = np.linalg.lstsq(
        (holds.T * np.tile(chance, 2)) @ holds, holds.T @ np.concatenate(sums)
    )
    values = fitted.reshape(-1, len(GROUPS))
    points: Ints = np.rint(_POINTS_TO_A_BET * (values - values.min(axis=1, keepdims=True)))
    return points.astype(np.int64).ravel()


def _improved(points: Ints, cases: _Cases, gains: Floats) -> Ints:
    steps = np.vstack([np.eye(len(points), dtype=np.int64), -np.eye(len(points), dtype=np.int64)])
    while True:
        tried = np.vstack([points, np.maximum(points + steps, 0)])
        worth = _switches(tried, cases) @ gains
        if worth.max() <= worth[0] + TIE:
            return points
        points = tried[int(np.argmax(worth > worth.max() - TIE))]


class Thumb(NamedTuple):
    #: By the name of the list and the group. A group that cannot arise is left out.
    points: Mapping[tuple[str, str], int]
    #: For each deal, whether the rule says to switch.
    switches: Bools


def rule_of_thumb(deals: Deals, lists: Lists, makes_naturals: bool) -> Thumb:
    cases, names = _cases(lists, makes_naturals), [(name, g) for name, _ in lists for g in GROUPS]
    gains = _by_case(deals.chance * (deals.switch - deals.keep), cases)
    points = _improved(_first_points(deals, cases), cases, gains)
    return Thumb(
        {
            names[place]: int(points[place])
            for place in np.flatnonzero(cases.holds.any(axis=(0, 1)))
        },
        _switches(points, cases)[cases.of_deal].reshape(deals.chance.shape),
    )
