"""A chart with its index plays: as the simulator follows it, and as an index card prints it."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np

from oddsbook.core.arrays import Bools, Ints
from oddsbook.subjects.blackjack.engine.count import Count
from oddsbook.subjects.blackjack.engine.exact.chart import ROW_HANDS, ROWS, hit_from, printed_rows
from oddsbook.subjects.blackjack.engine.hands import ACE, HANDS
from oddsbook.subjects.blackjack.engine.simulated.one_round import Indexed
from oddsbook.subjects.blackjack.engine.simulated.table import STAKES, by_upcard, padded
from oddsbook.subjects.blackjack.engine.stakes import BET
from oddsbook.subjects.blackjack.engine.strategy import SPLIT, Strategy
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.counting.engine.exact.choices import (
    BITS,
    DECISIONS,
    GOVERNS,
    long_hands,
    taken_by,
)
from oddsbook.subjects.counting.engine.exact.indices import Indices

_ACTIONS = np.array([[action] for _, action in DECISIONS])
#: For each action's bit, [hand]: the decision that speaks for it, or -1.
_DECIDED_BY = {
    bit: np.where(governs.any(axis=0), governs.argmax(axis=0), -1)
    for action, bit in BITS.items()
    for governs in [GOVERNS & (action == _ACTIONS)]
}


def insure_from(indices: Indices) -> int | None:
    return int(indices.from_count[0, ACE]) if indices.used[0, ACE] else None


def _span(indices: Indices) -> Ints:
    """The counts from just below the lowest index up to the highest."""
    used = indices.from_count[indices.used].tolist() or [0]
    return np.arange(min(used) - 1, max(used) + 1)


def _by_count(chart: Strategy, indices: Indices, counts: Ints, hands: Ints) -> Strategy:
    """[count, hand, upcard]: the wishes on these `hands`, from those of a chart [hand, upcard]."""
    departs, taken = np.moveaxis(indices.departs(counts), -1, 0), taken_by(chart)
    wishes = np.repeat(chart[None, hands], len(counts), axis=0)
    for bit, decided_by in _DECIDED_BY.items():
        decisions = decided_by[hands]
        flips = departs[:, decisions] & (decisions >= 0)[:, None]
        flipped = np.where(taken[decisions], wishes & ~np.uint8(bit), wishes | np.uint8(bit))
        wishes = np.where(flips, flipped, wishes)
    return wishes


def indexed_strategy(strategy: Strategy, count: Count, indices: Indices) -> Indexed:
    """On a free bet, a pair is split again at the counts at which it is split at all."""
    chart, counts = strategy[BET], _span(indices)
    own = _by_count(chart, indices, counts, np.arange(len(HANDS.size)))
    by_count = (strategy & ~np.uint8(SPLIT)) | (own & np.uint8(SPLIT))[:, None]
    by_count[:, BET] = np.where(long_hands(chart), chart, own)
    varies = padded(by_upcard((by_count ^ strategy).max(axis=0)), STAKES) > 0
    insured = insure_from(indices)
    never = np.iinfo(np.int32).max
    return Indexed(
        count, by_upcard(by_count), varies, int(counts[0]), never if insured is None else insured
    )


class Change(NamedTuple):
    """A play in a cell, and the count that it starts at. The cell's first play has none."""

    hand: str
    upcard: int
    from_count: int | None
    play: str
    #: The place in `DECISIONS` of the one whose index that count is.
    decision: int | None


class Card(NamedTuple):
    counts: Ints
    wishes: Strategy  # [count, row, upcard]
    hit_from: Ints  # [row, upcard]: the number of cards in the chart's cell

    @classmethod
    def of(cls, strategy: Strategy, indices: Indices, counts: Ints | None = None) -> Self:
        counts, chart = _span(indices) if counts is None else counts, strategy[BET]
        return cls(counts, _by_count(chart, indices, counts, ROW_HANDS), hit_from(chart, ROW_HANDS))

    @property
    def varies(self) -> Bools:
        """[row, upcard]"""
        return np.asarray((self.wishes != self.wishes[0]).any(axis=0))

    def changes(self, rules: Rules, rows: slice = slice(None)) -> Iterator[Change]:
        """For each cell of these `rows` whose play goes by the count."""
        plays, names = printed_rows(self.wishes, self.hit_from, rules), list(ROWS)
        starts = plays[1:] != plays[:-1]
        for row in range(len(names))[rows]:
            for upcard in np.flatnonzero(starts[:, row].any(axis=0)).tolist():
                cell, wishes = plays[:, row, upcard].tolist(), self.wishes[:, row, upcard].tolist()
                yield Change(names[row], upcard, None, cell[0], None)
                for at in (np.flatnonzero(starts[:, row, upcard]) + 1).tolist():
                    bit = 1 << (wishes[at] ^ wishes[at - 1]).bit_length() - 1
                    decision = int(_DECIDED_BY[bit][ROW_HANDS[row]])
                    yield Change(names[row], upcard, int(self.counts[at]), cell[at], decision)
