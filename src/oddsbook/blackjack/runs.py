"""A run of the simulator: a game, a strategy, and independent batches of rounds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from oddsbook.blackjack.counting.count import TRUE_SCALE, Count, counts_before
from oddsbook.blackjack.counting.indices import COUNTS, IndexPlay, indexed_strategy
from oddsbook.blackjack.play import CODES, Cards, Table, table_for
from oddsbook.blackjack.rules import Rules
from oddsbook.blackjack.shoe import Shoe
from oddsbook.blackjack.simulate import Dealer, Dealt, deal_rounds, dealer_for
from oddsbook.blackjack.strategy import Strategy
from oddsbook.kernels import Ints, at, kernel
from oddsbook.streams import new_stream


def cards_before_cut(rules: Rules, penetration: float) -> int:
    """At a penetration of 0 every round has a fresh shoe. An infinite one comes deck by deck."""
    return 52 if rules.infinite else max(1, round(penetration * 52 * rules.decks))


@dataclass(frozen=True)
class Run:
    table: Table
    dealer: Dealer
    identity: tuple[str, ...]

    @classmethod
    def basic(cls, rules: Rules, penetration: float, chart: Strategy) -> "Run":
        cut = cards_before_cut(rules, penetration)
        dealer = dealer_for(Shoe.of_decks(rules.decks), cut)
        return cls(table_for(rules, chart[None]), dealer, (rules.variant, f"cut {cut}", "basic"))

    @classmethod
    def indices(
        cls,
        rules: Rules,
        penetration: float,
        chart: Strategy,
        count: Count,
        plays: Sequence[IndexPlay],
    ) -> "Run":
        cut = cards_before_cut(rules, penetration)
        by_count, insure_from = indexed_strategy(chart, plays)
        return cls(
            table_for(rules, by_count, int(COUNTS[0]), insure_from),
            dealer_for(Shoe.of_decks(rules.decks), cut, count.tags, TRUE_SCALE),
            (rules.variant, f"cut {cut}", "indices"),
        )

    def batch(self, seed: int, name: int | str, rounds: int) -> Iterator[Dealt]:
        """A batch has a stream of its own, so it is the same whichever job deals it."""
        return deal_rounds(self.table, self.dealer, new_stream(seed, *self.identity, name), rounds)


@kernel
def count_codes(codes: Cards) -> Ints:
    """How many rounds had each code."""
    rounds = np.zeros(CODES, np.int64)
    for code in codes:
        rounds[code] += 1
    return rounds


@kernel
def _add(rounds: Ints, zones: Ints, dealt: Dealt, counts: Ints, lowest: int) -> None:
    for played, count in enumerate(counts):
        rounds[at(zones[dealt.start[played]]), at(count - lowest), dealt.code[played]] += 1


class CountTally:
    """Rounds by count and code. One deal serves every cut card up to its own."""

    def __init__(self, count: Count, cuts: Sequence[int]) -> None:
        self.count = count
        self._zones = np.searchsorted(cuts, np.arange(max(cuts)), side="right")
        most = int(np.abs(count.tags).max())
        reach = (
            round(most * TRUE_SCALE)
            if count.balanced
            else (most * count.size + abs(count.start)) // 2
        )
        self.lowest = -reach - 1
        self._rounds = np.zeros((len(cuts), 2 * reach + 3, CODES), np.int64)

    def add(self, dealt: Dealt) -> None:
        _add(self._rounds, self._zones, dealt, counts_before(self.count, dealt), self.lowest)

    def take(self) -> Ints:
        """The rounds so far as [cut, count - lowest, code]. The tally starts again."""
        rounds, self._rounds = np.cumsum(self._rounds, axis=0), np.zeros_like(self._rounds)
        return rounds
