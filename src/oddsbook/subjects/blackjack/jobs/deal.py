"""Some batches of some flat-bet runs: one shard of the simulation."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import polars as pl

from oddsbook.core.jobs import Files, Frames
from oddsbook.subjects.blackjack.engine.exact.basic_strategy import BasicPlayer
from oddsbook.subjects.blackjack.engine.exact.card_chances import Deal
from oddsbook.subjects.blackjack.engine.shoe import Shoe
from oddsbook.subjects.blackjack.engine.simulated.flat_bets import deal_flat_bets
from oddsbook.subjects.blackjack.engine.simulated.runs import (
    Run,
    shoes_in_a_batch,
)
from oddsbook.subjects.blackjack.rules.house import Dealer, Rules


@dataclass(frozen=True)
class FlatRun:
    """Rounds at a flat bet. A penetration of 0 is a fresh shoe for each."""

    rules: Rules
    penetration: float
    rounds: int
    seed: int

    @property
    def shoes(self) -> int:
        """In each batch."""
        return shoes_in_a_batch(self.rules, self.penetration, self.rounds)


@dataclass(frozen=True)
class Shard:
    runs: list[FlatRun]
    batches: list[int]


@lru_cache(maxsize=1)
def _player(shoe: Shoe, dealer: Dealer) -> BasicPlayer:
    return BasicPlayer(Deal(shoe, dealer))


def player_at(game: Rules) -> BasicPlayer:
    """A job takes its games shoe by shoe, and those of one shoe share their analysis."""
    return _player(Shoe.fresh(game), game.dealer)


def _deal(flat: FlatRun, batches: list[int]) -> pl.DataFrame:
    run = Run.basic(flat.rules, flat.penetration, player_at(flat.rules).strategy(flat.rules))
    sums = deal_flat_bets(run, flat.seed, flat.shoes, batches)
    batch, result = np.nonzero(sums[:, :, 0])
    rounds, luck = sums[batch, result].T
    key = {"variant": flat.rules.variant, "penetration": float(flat.penetration)}
    return pl.DataFrame(
        key | {"batch": batch, "result": run.results[result], "rounds": rounds, "luck": luck}
    )


def deal_shoes(work: Shard, files: Files) -> Frames:
    return {"batch_results": pl.concat(_deal(flat, work.batches) for flat in work.runs)}
