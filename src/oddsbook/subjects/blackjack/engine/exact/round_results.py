"""The distribution of a round's result.

Unsplit rounds are exact. Split hands are treated as independent once the dealer's outcome and the
deal of their second cards are known. Each hand's own distribution stays exact, and so does the
mean; what is lost is the small effect of one hand's cards on another's.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from math import sqrt
from typing import NamedTuple

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.kernels import at, lean_kernel
from oddsbook.subjects.blackjack.engine import settlement
from oddsbook.subjects.blackjack.engine.dealer import DEALER_NATURAL
from oddsbook.subjects.blackjack.engine.exact.hand_outcomes import Play, Playout
from oddsbook.subjects.blackjack.engine.exact.house_edge import Player
from oddsbook.subjects.blackjack.engine.exact.sharing import Sharing, shared
from oddsbook.subjects.blackjack.engine.exact.split_values import Split, leaves
from oddsbook.subjects.blackjack.engine.hands import ACE, NATURAL, OPENINGS, RANKS
from oddsbook.subjects.blackjack.engine.settlement import Unplayed
from oddsbook.subjects.blackjack.engine.sight import peeked
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import (
    DOUBLE,
    RESCUE,
    SPLIT,
    SURRENDER,
    limits,
    most_hands,
)
from oddsbook.subjects.blackjack.rules.house import (
    DRAW_RULES,
    NATURAL_RULES,
    SPLIT_ACE_RULES,
    SPLIT_HAND_RULES,
    STRATEGY_RULES,
    Rules,
)

#: The chance of each result, in initial bets.
Chances = dict[float, float]
_NOISE = 1e-15  # Sums with alternating signs leave this much where the truth is nothing.


@dataclass(frozen=True)
class RoundResults:
    """The chance of each result in initial bets, and its parts by the round's first decision."""

    chances: Chances
    doubled: Chances
    split: Chances

    @property
    def mean(self) -> float:
        return sum(result * p for result, p in self.chances.items())

    @property
    def sd(self) -> float:
        return sqrt(self.spread(self.chances))

    def spread(self, part: Chances) -> float:
        """What a part adds to the variance."""
        mean = self.mean
        return sum((result - mean) ** 2 * p for result, p in part.items())

    def swings(self) -> dict[str, float]:
        """How often rounds end each way, and how much of the variance doubles and splits make."""
        chances, sd = self.chances.items(), self.sd
        return {
            "sd": sd,
            "p_win": sum(p for result, p in chances if result > 0),
            "p_push": self.chances.get(0, 0.0),
            "p_loss": sum(p for result, p in chances if result < 0),
            "p_double": sum(self.doubled.values(), 0.0),
            "p_split": sum(self.split.values(), 0.0),
            "variance_doubles": self.spread(self.doubled) / sd**2,
            "variance_splits": self.spread(self.split) / sd**2,
        }


class _Spread(NamedTuple):
    results: Floats
    chances: Floats  # [result, ...]

    def over(self, dealt: Floats) -> list[tuple[float, float]]:
        """Each result and its chance, where the rest of the axes are `dealt` with these chances."""
        chances = self.chances.reshape(len(self.results), -1) @ dealt.ravel()
        return list(zip(self.results.tolist(), chances.tolist(), strict=True))


@cache
def _sums(results: tuple[float, ...], hands: int) -> tuple[Floats, Ints]:
    """What so many hands can add up to, and [sum of one fewer, result]: its place among those."""
    fewer = _sums(results, hands - 1)[0] if hands > 1 else np.zeros(1)
    return np.unique(np.add.outer(fewer, results).round(9), return_inverse=True)


@lean_kernel
def _add_hand(total: Floats, before: Floats, hand: Floats, places: Ints) -> None:
    """Each is [result, dealer's outcome, seen]."""
    for result in range(len(hand)):
        for so_far in range(len(before)):
            place = at(places[so_far, result])
            for outcome in range(total.shape[1]):
                for seen in range(total.shape[2]):
                    both = before[so_far, outcome, seen] * hand[result, outcome, seen]
                    total[place, outcome, seen] += both


def _all_split_hands(split: Split, limit: int) -> _Spread:
    """The joint chances [result, dealer's outcome, seen] of the sum of a split's hands."""
    results = tuple(split.results.tolist())
    sums, _ = _sums(results, limit)
    joint = np.zeros((len(sums), *split.first.shape[3:]))
    for leaf in leaves(limit):
        first, added = leaf.weights[:1], leaf.weights[1:]
        hands = np.concatenate([np.tensordot(first, split.first), np.tensordot(added, split.added)])
        outcome = hands[0].sum(axis=0)
        total = leaf.orders * outcome[None]
        given = np.divide(1, outcome, out=np.zeros_like(outcome), where=outcome > _NOISE)
        for count, hand in enumerate(hands * given, start=1):
            so_far, places = _sums(results, count)
            before, total = total, np.zeros((len(so_far), *outcome.shape))
            _add_hand(total, before, hand, places)
        joint[np.searchsorted(sums, so_far)] += total
    return _Spread(sums, joint)


def _played(joint: Floats, rules: Rules) -> Floats:
    """From [..., outcome, seen] to [..., seen], for the rounds that are played: not past a peek."""
    drawn: Floats = joint[..., :DEALER_NATURAL, :].sum(axis=-2)
    return drawn + joint[..., DEALER_NATURAL, :] * ~peeked(rules)


def _unplayed(bet: Unplayed, dealt: Floats, natural: Floats) -> list[tuple[float, float]]:
    against = float((dealt * natural).sum())
    return [
        (result, chance * share)
        for results, chance in (
            (bet.usually, dealt.sum() - against),
            (bet.against_a_natural, against),
        )
        for result, share in zip(results, bet.suits, strict=True)
    ]


def _added_up(*parts: Iterable[tuple[float, float]]) -> Chances:
    chances: Chances = defaultdict(float)
    for result, p in chain(*parts):
        chances[result + 0.0] += float(p)  # No result is -0.0.
    return {result: p for result, p in sorted(chances.items()) if p > _NOISE}


class Tally(Sharing):
    """The results of one player's rounds, whatever the strategy."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player

    @shared(*DRAW_RULES)
    def _unsplit(self, rules: Rules) -> _Spread:
        """As [result, opening, seen]."""
        drawing = self.player.drawing(rules)
        strategy = drawing.strategy.copy()
        strategy[BET, OPENINGS] = self.player.unsplit(rules).strategy
        playout = Playout(self.player.deal, Play(strategy, limits(rules)), drawing.table)
        joint = np.stack([playout.outcomes(BET, hand)[0] for hand in OPENINGS], axis=1)
        return _Spread(playout.results, _played(joint, rules))

    def _split(self, rules: Rules, rank: int, limit: int) -> _Spread:
        results, joint = _all_split_hands(self.player.split(rules, rank), limit)
        return _Spread(results, _played(joint, rules))

    _split_aces = shared(*SPLIT_ACE_RULES)(_split)
    _split_others = shared(*SPLIT_HAND_RULES)(_split)

    @shared(*STRATEGY_RULES)
    def _without_naturals(self, rules: Rules) -> RoundResults:
        deal, wishes = self.player.deal, self.player.opening(rules).strategy
        dealt, natural = deal.chances[OPENINGS], deal.natural[OPENINGS]
        dealt[-1] = 0
        surrenders = wishes & SURRENDER > 0
        splits = (wishes & SPLIT > 0) & ~surrenders
        doubles = np.isfinite(self.player.drawing(rules).values.double[BET, OPENINGS])
        doubles &= (wishes & (DOUBLE | RESCUE) == DOUBLE) & ~splits & ~surrenders
        plain = self._unsplit(rules).over(dealt * ~(surrenders | splits | doubles))
        doubled = self._unsplit(rules).over(dealt * doubles)
        split = []
        for rank in np.flatnonzero(splits[:RANKS].any(axis=1)).tolist():
            hands = self._split_aces if rank == ACE else self._split_others
            split += hands(rules, rank, most_hands(rules, rank)).over(dealt[rank] * splits[rank])
        beaten = [(-1.0, (dealt * natural * ~surrenders * peeked(rules)).sum())]
        surrendered = _unplayed(settlement.surrender(rules), dealt * surrenders, natural)
        chances = _added_up(plain, doubled, split, beaten, surrendered)
        return RoundResults(chances, _added_up(doubled), _added_up(split))

    @shared(*NATURAL_RULES)
    def _naturals(self, rules: Rules) -> list[tuple[float, float]]:
        deal = self.player.deal
        bet = settlement.natural(rules, deal.shoe)
        return _unplayed(bet, deal.chances[NATURAL], deal.natural[NATURAL])

    def results(self, rules: Rules) -> RoundResults:
        rest = self._without_naturals(rules)
        return replace(rest, chances=_added_up(rest.chances.items(), self._naturals(rules)))
