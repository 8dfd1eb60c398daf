"""`blackjack.yaml`: a grid of rule sets, and the named games."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from oddsbook.blackjack.rules import (
    RULE_NAMES,
    Charlie,
    Decks,
    DoubleOn,
    HoleCard,
    Payout,
    Rules,
    Soft17,
    SplitHands,
    Surrender,
)
from oddsbook.model import Model, Named, OneOrMore, RuleError, RuleFile, Seed, Slug, Whole

MOST_RULE_SETS = 2_000_000
MOST_COUNTED_DECKS = 12
QUICK_ROUNDS, QUICK_GAMES = 1_000_000, 3
#: Rounds from one shoe are correlated, so standard errors come from this many independent batches.
BATCHES = 200

Penetration = Annotated[float, Field(ge=0.05, le=0.95)]
_DEFAULT = Rules()


def _no_decimal_comma(payouts: Any) -> Any:
    """YAML reads [1,2] as a 1 and a 2, where its writer may have meant 1.2."""
    if isinstance(payouts, list) and sum(str(each).isdigit() for each in payouts) > 1:
        raise ValueError("is this a decimal comma? Write payouts as 6:5 or 1.2, and 1 as 1:1")
    return payouts


class Grid(Model):
    """Every combination of these values. A rule that is left out has its default."""

    decks: OneOrMore[Decks] = (_DEFAULT.decks,)
    soft_17: OneOrMore[Soft17] = (_DEFAULT.soft_17,)
    double_on: OneOrMore[DoubleOn] = (_DEFAULT.double_on,)
    double_after_split: OneOrMore[bool] = (_DEFAULT.double_after_split,)
    split_hands: OneOrMore[SplitHands] = (_DEFAULT.split_hands,)
    resplit_aces: OneOrMore[bool] = (_DEFAULT.resplit_aces,)
    hit_split_aces: OneOrMore[bool] = (_DEFAULT.hit_split_aces,)
    hole_card: OneOrMore[HoleCard] = (_DEFAULT.hole_card,)
    surrender: OneOrMore[Surrender] = (_DEFAULT.surrender,)
    payout: Annotated[OneOrMore[Payout], BeforeValidator(_no_decimal_comma)] = (_DEFAULT.payout,)
    charlie: OneOrMore[Charlie] = (_DEFAULT.charlie,)
    double_any_cards: OneOrMore[bool] = (_DEFAULT.double_any_cards,)

    @property
    def size(self) -> int:
        return prod(len(values) for _, values in self)

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        if self.size > MOST_RULE_SETS:
            raise RuleError(f"has {self.size:,} combinations, and the limit is {MOST_RULE_SETS:,}")
        return self

    def rule_sets(self) -> Iterator[Rules]:
        """Each game once: with two hands at most, aces cannot be resplit."""
        for values in product(*(getattr(self, name) for name in RULE_NAMES)):
            rules = dict(zip(RULE_NAMES, values, strict=True))
            if rules["split_hands"] == 2 and rules["resplit_aces"]:
                if False in self.resplit_aces:
                    continue
                rules["resplit_aces"] = False
            yield Rules(**rules)


class Game(Named):
    """A table with a page of its own. Its rules need not be in the grid."""

    rules: Rules
    #: The share of the shoe that is dealt before the cut card.
    penetration: Penetration = 0.75
    #: The penetrations at which counting is studied.
    counting: OneOrMore[Penetration] | None = None

    @model_validator(mode="after")
    def _can_be_counted(self) -> Self:
        if self.counting and self.rules.decks > MOST_COUNTED_DECKS:
            raise RuleError(f"the limit for counting is {MOST_COUNTED_DECKS} decks", "counting")
        return self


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


class Extras(Model):
    """Rare rules. Each value is tried on each named game, one at a time."""

    charlie: OneOrMore[Charlie] | None = None
    double_any_cards: OneOrMore[bool] | None = None

    def changes(self) -> list[tuple[str, Any]]:
        return [(rule, value) for rule, values in self for value in values or () if value]


class ShoeSlice(Model):
    """The rule sets of one shoe and one dealer: the unit of work."""

    decks: Decks
    soft_17: Soft17
    grid: Grid | None
    games: tuple[Rules, ...]
    extras: Extras | None

    def rule_sets(self) -> list[Rules]:
        return list(dict.fromkeys([*(self.grid.rule_sets() if self.grid else ()), *self.games]))


class BlackjackFile(RuleFile):
    grid: Grid
    extras: Extras = Extras()
    simulation: Simulation = Simulation()
    games: dict[Slug, Game] = {}  # noqa: RUF012 (pydantic copies defaults)

    def shoes(self) -> Iterator[ShoeSlice]:
        in_grid = list(product(self.grid.decks, self.grid.soft_17))
        named = sorted({game.rules for game in self.games.values()}, key=lambda r: r.variant)
        for shoe in dict.fromkeys([*in_grid, *((r.decks, r.soft_17) for r in named)]):
            decks, soft_17 = shoe
            grid = self.grid.but(decks=(decks,), soft_17=(soft_17,))
            games = tuple(rules for rules in named if (rules.decks, rules.soft_17) == shoe)
            yield ShoeSlice(
                decks=decks,
                soft_17=soft_17,
                grid=grid if shoe in in_grid else None,
                games=games,
                extras=self.extras if games else None,
            )

    def quick(self) -> Self:
        """The one deck count that most named games use, with its first few games."""
        used = Counter(game.rules.decks for game in self.games.values())
        decks = max(self.grid.decks, key=lambda count: used[count])
        games = [(key, game) for key, game in self.games.items() if game.rules.decks == decks]
        checks = tuple(rules for rules in self.simulation.checks or () if rules.decks == decks)
        rounds = min(self.simulation.rounds, QUICK_ROUNDS)
        return self.but(
            grid=self.grid.but(decks=(decks,)),
            games=dict(games[:QUICK_GAMES]),
            simulation=self.simulation.but(rounds=rounds, checks=checks or None),
        )
