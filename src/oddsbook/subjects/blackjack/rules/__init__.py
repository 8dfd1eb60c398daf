"""`blackjack.yaml`: a grid of rule sets, and the named games."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, model_validator

from oddsbook.core.model import Choice, Named, OneOrMore, RuleError, RuleFile, Slug
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.blackjack.rules.grid import Extras, Grid
from oddsbook.subjects.blackjack.rules.house import Rules
from oddsbook.subjects.blackjack.rules.simulation import Simulation

MOST_COUNTED_DECKS = 12
QUICK_ROUNDS, QUICK_GAMES = 1_000_000, 3

Penetration = Annotated[float, Field(ge=0.05, le=0.95)]


class Depth(Choice):
    """How far a game is studied for counting.

    `brief` has the leading system alone. `usual` adds the others, under the chart. `deep` gives
    them their own index plays, and tries other players at the table and several hands.
    """

    BRIEF = "brief"
    USUAL = "usual"
    DEEP = "deep"


class Game(Named):
    """A table with a page of its own. Its rules need not be in the grid."""

    rules: Rules
    #: The share of the shoe that is dealt before the cut card.
    penetration: Penetration = 0.75
    #: The penetrations at which counting is studied.
    counting: OneOrMore[Penetration] | None = None
    study: Depth = Depth.USUAL
    #: Its runs are so many times as long as `simulation.rounds`.
    rounds_factor: Annotated[float, Field(ge=1, le=10)] = 1

    @model_validator(mode="after")
    def _can_be_counted(self) -> Self:
        if self.counting and self.rules.decks > MOST_COUNTED_DECKS:
            raise RuleError(f"the limit for counting is {MOST_COUNTED_DECKS} decks", "counting")
        if self.study is not Depth.USUAL and not self.counting:
            raise RuleError("this needs 'counting': the penetrations to study", "study")
        return self


class BlackjackFile(RuleFile):
    grid: Grid
    extras: Extras = Extras()
    simulation: Simulation = Simulation()
    games: dict[Slug, Game] = {}  # noqa: RUF012 (pydantic copies defaults)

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


RULES = RuleFiles(BlackjackFile)
