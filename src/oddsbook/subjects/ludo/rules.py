"""`ludo.yaml`."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from oddsbook.core.model import (
    Aliased,
    Model,
    RuleError,
    RuleFile,
    Seed,
    Slug,
    Whole,
)
from oddsbook.core.rulefiles.folder import RuleFiles
from oddsbook.subjects.ludo.engine.game import STARTS, Policy, Rules

QUICK_GAMES = 2000
#: The key of the rules that the house rules change.
USUAL = "usual"

Games = Annotated[Whole, Field(ge=100, le=10**9)]


class HouseRule(Aliased):
    #: Only the keys that are given differ from the usual rules.
    changes: Rules


class NamedPolicy(Aliased, Policy):
    pass


class Simulation(Model):
    #: For the usual rules and the first policy, whose seats differ only a little.
    usual_games: Games = 200_000
    #: For each other house rule, policy or contest.
    games: Games = 20_000
    seed: Seed = 1


class LudoFile(RuleFile):
    usual: Rules = Rules()
    house_rules: Annotated[dict[Slug, HouseRule], Field(max_length=50)] = {}  # noqa: RUF012 (pydantic copies defaults)
    #: The house rules are played with the first, and each other one plays against it.
    policies: Annotated[dict[Slug, NamedPolicy], Field(min_length=1, max_length=20)]
    #: What a turn takes at the table, with all its throws.
    turn_seconds: Annotated[Whole, Field(ge=1, le=600)] = 8
    simulation: Simulation = Simulation()

    @model_validator(mode="after")
    def _house_rules_fit(self) -> Self:
        if USUAL in self.house_rules:
            raise RuleError("this key stands for the usual rules", "house_rules", USUAL)
        for key, rules in self.rule_sets().items():
            if max(rules.safe or [0]) >= (apart := rules.track // STARTS):
                place = (USUAL,) if key == USUAL else ("house_rules", key, "changes")
                raise RuleError(f"the next start is only {apart} steps on", *place, "safe")
        return self

    def rule_sets(self) -> dict[str, Rules]:
        return {USUAL: self.usual} | {
            key: self.usual.but(**rule.changes.model_dump(exclude_unset=True))
            for key, rule in self.house_rules.items()
        }

    def plain_policies(self) -> dict[str, Policy]:
        return {
            key: Policy(first=each.first, then=each.then) for key, each in self.policies.items()
        }

    def quick(self) -> Self:
        games = min(self.simulation.games, QUICK_GAMES)
        return self.but(simulation=self.simulation.but(games=games, usual_games=games))


RULES = RuleFiles(LudoFile)
