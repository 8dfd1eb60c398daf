"""`blackjack.yaml`: the classic grid, the families of variants, and the named games."""

from collections import Counter
from contextlib import suppress
from itertools import product
from math import isinf
from typing import Annotated, Any, Self

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    field_validator,
    model_validator,
)

from oddsbook.core.model import Choice, Named, OneOrMore, RuleError, RuleFile, Slug, refuse
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.blackjack.rules.bonuses import BONUS_LIST, Bonus, BonusList, also_known
from oddsbook.subjects.blackjack.rules.grid import Extras, Grid
from oddsbook.subjects.blackjack.rules.house import Rules, is_classic, spelled
from oddsbook.subjects.blackjack.rules.simulation import Simulation

MOST_COUNTED_DECKS = 12
QUICK_ROUNDS, QUICK_GAMES, QUICK_FAMILIES = 200_000, 3, 1
#: What the pages call the rule sets of `grid`, beside the families.
CLASSIC = "classic"

LEAST_DEALT, MOST_DEALT = 0.05, 0.95
Penetration = Annotated[float, Field(ge=LEAST_DEALT, le=MOST_DEALT)]


class Depth(Choice):
    """How far a game is studied for counting.

    `brief` has the leading system alone. `usual` adds the others, under the chart. `deep` gives
    them their own index plays, and tries other players at the table and several hands.
    """

    BRIEF = "brief"
    USUAL = "usual"
    DEEP = "deep"


def why_uncounted(rules: Rules) -> str | None:
    """Nothing, if the cards can be counted at this table."""
    if isinf(rules.decks):
        return "an infinite shoe never changes, so it cannot be counted"
    if rules.decks > MOST_COUNTED_DECKS:
        return f"the limit for counting is {MOST_COUNTED_DECKS} decks"
    if rules.shows != 1:
        return (
            f"a game with both dealer cards face {'up' if rules.shows else 'down'} is not counted"
        )
    unindexed = (rule for rule in ("stand_from", "surrender_any_time") if getattr(rules, rule))
    return next((f"a game with the rule {rule} is not counted" for rule in unindexed), None)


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
    #: The house edge that others commonly give for this game, in per cent. Its page compares them.
    quoted_percent: Annotated[float, Field(ge=-100, le=100)] | None = None

    @model_validator(mode="after")
    def _can_be_counted(self) -> Self:
        if self.counting and (fault := why_uncounted(self.rules)):
            raise RuleError(fault, "counting")
        if self.study is not Depth.USUAL and not self.counting:
            raise RuleError("this needs 'counting': the penetrations to study", "study")
        return self


class Family(Named):
    """A variant of the game, over the house rules that it is dealt with."""

    grid: Grid


class BlackjackFile(RuleFile):
    grid: Grid
    extras: Extras = Extras()
    simulation: Simulation = Simulation()
    games: dict[Slug, Game] = {}  # noqa: RUF012 (pydantic copies defaults)
    families: dict[Slug, Family] = {}  # noqa: RUF012
    bonuses: dict[Slug, BonusList] = {}  # noqa: RUF012

    @model_validator(mode="wrap")
    @classmethod
    def _knowing_its_bonuses(cls, data: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        """A list with a fault is still known by its name, so that the fault is reported once."""
        sections = (
            {str(key).lower(): v for key, v in data.items()} if isinstance(data, dict) else {}
        )
        given = sections.get("bonuses")
        lists: dict[str, tuple[Bonus, ...]] = {}
        for name, listed in given.items() if isinstance(given, dict) else ():
            lists[str(name).lower()] = ()
            with suppress(ValidationError):
                lists[str(name).lower()] = BONUS_LIST.validate_python(listed)
        with also_known(lists):
            return read(data)

    @field_validator("grid")
    @classmethod
    def _is_classic(cls, grid: Grid) -> Grid:
        refuse(
            RuleError(
                f"{spelled(value)} is not classic: list it in the grid of one of the 'families'",
                rule,
            )
            for rule, values in grid
            for value in values
            if not is_classic(rule, value)
        )
        return grid

    @model_validator(mode="after")
    def _keeps_off_reserved_names(self) -> Self:
        taken = {"bonuses": "none", "families": CLASSIC}
        refuse(
            RuleError("this name is taken: choose another", section, name)
            for section, name in taken.items()
            if name in getattr(self, section)
        )
        return self

    def family_of(self, key: str) -> str | None:
        """Of a named game, unless it is a classic one. Outside every grid it is its own family."""
        game = self.games[key]
        if (game.counting and not game.rules.beyond_classic) or self.grid.lists(game.rules):
            return None
        listing = (name for name, each in self.families.items() if each.grid.lists(game.rules))
        return next(listing, key if game.rules.beyond_classic else None)

    def classic_games(self) -> list[Game]:
        return [game for key, game in self.games.items() if not self.family_of(key)]

    def quick(self) -> Self:
        """The shoe and dealer that most named games have, with their first few games and families.

        The grid keeps its first payout, and no game is studied deeply.
        """
        shoes = {key: (game.rules.decks, game.rules.soft_17) for key, game in self.games.items()}
        used = Counter(shoes.values())
        decks, soft_17 = max(product(self.grid.decks, self.grid.soft_17), key=lambda s: used[s])
        games = [
            (key, game.but(study=Depth.USUAL) if game.study is Depth.DEEP else game)
            for key, game in self.games.items()
            if shoes[key] == (decks, soft_17)
        ]
        families = [
            (key, family.but(grid=family.grid.but(decks=decks, soft_17=soft_17)))
            for key, family in self.families.items()
            if decks in family.grid.decks and soft_17 in family.grid.soft_17
        ]
        checks = [rules for rules in self.simulation.checks or () if rules.decks == decks]
        rounds = min(self.simulation.rounds, QUICK_ROUNDS)
        return self.but(
            grid=self.grid.but(decks=decks, soft_17=soft_17, payout=self.grid.payout[0]),
            games=dict(games[:QUICK_GAMES]),
            families=dict(families[:QUICK_FAMILIES]),
            simulation=self.simulation.but(rounds=rounds, checks=checks[:QUICK_GAMES] or None),
        )


RULES = RuleFiles(BlackjackFile)
