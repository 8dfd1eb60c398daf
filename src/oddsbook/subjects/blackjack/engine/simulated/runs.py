"""A run of the simulator: a game, a strategy, and independent batches of whole shoes.

No round starts once the cut card is reached. If a shoe runs out in mid-round, the discards are
shuffled to finish that round, and then the whole shoe is.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from math import ceil
from typing import NamedTuple, Self

import numpy as np

from oddsbook.core.arrays import Floats, Ints
from oddsbook.core.kernels import at, lean_kernel
from oddsbook.core.lanes import LANES, Lanes, copy, vectorised
from oddsbook.core.streams import Stream, new_streams
from oddsbook.subjects.blackjack.engine.shoe import DECKS, Shoe
from oddsbook.subjects.blackjack.engine.simulated.dealing import (
    mean_of_undealt,
    start_shoe,
    unshuffled,
)
from oddsbook.subjects.blackjack.engine.simulated.one_round import (
    ALONE,
    NO_INDICES,
    NO_SWITCHING,
    Game,
    Indexed,
    Seats,
    Switching,
    empty_felt,
    play_round,
)
from oddsbook.subjects.blackjack.engine.simulated.table import (
    BLACKJACK,
    INSURED,
    Small,
    Table,
    table_for,
)
from oddsbook.subjects.blackjack.engine.simulated.worth import WHOLE_BET, Worth, worth_at
from oddsbook.subjects.blackjack.engine.strategy import Strategy
from oddsbook.subjects.blackjack.rules.house import MOST_SPLIT_HANDS, Rules
from oddsbook.subjects.blackjack.rules.simulation import BATCHES

#: About how many cards a round takes, for one player and the dealer. No round takes under four.
ROUND_CARDS, _FEWEST_CARDS = 5.5, 4
#: About so many rounds are dealt at a time, so memory does not grow with a run.
_CHUNK = 20_000


class Dealt(NamedTuple):
    """The rounds of some whole shoes."""

    start: Small  # How many cards its shoe had dealt before it.
    left: Lanes  # [round, rank]: the undealt cards at that moment.
    result: Small  # Its place among the run's `results`.
    luck: Floats  # In bets. Its mean is zero, whatever came before the round.
    drift: Floats  # How much richer it left the shoe, in bets a round. Its mean is zero too.


def cards_before_cut(rules: Rules, penetration: float) -> int:
    """At a penetration of 0 every round has a fresh shoe, as it has if that is infinite."""
    return (
        1 if rules.infinite else max(1, round(penetration * sum(DECKS[rules.deck]) * rules.decks))
    )


def shoes_in_a_batch(rules: Rules, penetration: float, rounds: int) -> int:
    """For a run of about so many rounds."""
    return ceil(rounds / BATCHES / max(cards_before_cut(rules, penetration) / ROUND_CARDS, 1))


@vectorised
@lean_kernel
def _deal(game: Game, cut: int, streams: Stream, places: Small, out: Dealt) -> int:
    """Deal a shoe from each stream, and give the number of rounds. `places` goes by chips won."""
    shoe, rounds, even = game.shoe, 0, len(places) // 2
    for stream in streams:
        start_shoe(shoe, stream, cut)
        before = mean_of_undealt(shoe, game.worth.richness)
        while shoe.next < cut and not shoe.ran_out:
            played = at(rounds)
            out.start[played] = shoe.next
            copy(out.left[played], shoe.left)
            out.result[played] = places[at(even + play_round(game))]
            after = mean_of_undealt(shoe, game.worth.richness)
            out.luck[played], out.drift[played] = (
                game.felt.luck / WHOLE_BET,
                (after - before) / WHOLE_BET,
            )
            rounds, before = rounds + 1, after
    return rounds


def _sums(terms: list[Ints]) -> Ints:
    """Every total of one value from each."""
    return reduce(lambda sums, more: np.unique(np.add.outer(sums, more)), map(np.unique, terms))


@dataclass(frozen=True)
class Run:
    """Runs of one rule set are dealt the same shoes, whatever the strategy, seats and cut card.
    That takes much of the noise out of the differences between them."""

    shoe: Shoe
    table: Table
    worth: Worth
    cut: int
    name: str
    seats: Seats = ALONE
    indexed: Indexed = NO_INDICES
    switching: Switching = NO_SWITCHING

    @classmethod
    def basic(cls, rules: Rules, penetration: float, chart: Strategy) -> Self:
        table, cut = table_for(rules, chart), cards_before_cut(rules, penetration)
        shoe = Shoe.fresh(rules)
        return cls(shoe, table, worth_at(table, shoe), cut, rules.variant)

    @cached_property
    def _chips(self) -> Ints:
        """All that a round can win: each hand is played or not, and may be insured."""
        pays = self.table.pays
        played = _sums([pays[:, :BLACKJACK]] * MOST_SPLIT_HANDS)
        hand = np.union1d(played, pays[:, BLACKJACK:INSURED])
        return _sums([hand, np.append(pays[:, INSURED], 0)] * self.seats.hands)

    @cached_property
    def results(self) -> Floats:
        """The same in initial bets."""
        return self._chips / self.table.chips

    def batch(self, seed: int, name: int | str, shoes: int) -> Iterator[Dealt]:
        """A batch has streams of its own, so it is the same whichever job deals it.

        Each piece is overwritten by the next.
        """
        most = np.abs(self._chips).max()
        places = np.searchsorted(self._chips, np.arange(-most, most + 1)).astype(np.uint16)
        shoe, felt = unshuffled(self.shoe), empty_felt()
        game = Game(self.table, self.worth, self.seats, self.indexed, self.switching, shoe, felt)
        longest = ceil(self.cut / _FEWEST_CARDS)
        together = min(shoes, ceil(_CHUNK / longest))
        start, result = np.empty((2, together * longest), np.uint16)
        left, (luck, drift) = np.empty((len(start), LANES), np.int16), np.empty((2, len(start)))
        out = Dealt(start, left, result, luck, drift)
        for streams in new_streams(shoes, together, seed, self.name, name):
            rounds = _deal(game, self.cut, streams, places, out)
            yield Dealt(
                start[:rounds], left[:rounds], result[:rounds], luck[:rounds], drift[:rounds]
            )
