"""How long the simulator runs, and how a run is divided."""

from typing import Annotated

from pydantic import Field

from oddsbook.core.model import Model, OneOrMore, Seed, Whole
from oddsbook.subjects.blackjack.rules.house import Rules

#: Rounds from one shoe are correlated, so standard errors come from this many independent batches.
BATCHES = 100
MOST_SEATS = 7


class Simulation(Model):
    rounds: Annotated[Whole, Field(ge=20_000, le=10**13)] = 100_000_000
    seed: Seed = 1
    rounds_per_job: Annotated[Whole, Field(ge=1)] = 1_000_000_000
    #: Rule sets that are dealt from a fresh shoe every round, to compare with the exact figures.
    checks: OneOrMore[Rules] | None = None

    def shards(self) -> list[list[int]]:
        """The batches of each job."""
        jobs = min(BATCHES, -(-self.rounds // self.rounds_per_job))
        return [list(range(job, BATCHES, jobs)) for job in range(jobs)]
