"""Many rule sets at once: a list of values for each rule."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any, Self, get_type_hints

from pydantic import create_model, field_validator, model_validator

from oddsbook.core.model import Model, OneOrMore, RuleError, Unspaced
from oddsbook.subjects.blackjack.rules.house import RULE_NAMES, Charlie, Rules, without_clashes

MOST_RULE_SETS = 2_000_000

_ONE_OR_MORE: Any = OneOrMore
_TYPES = get_type_hints(Rules, include_extras=True)
_LISTS: dict[str, Any] = {
    name: (_ONE_OR_MORE[_TYPES[name]], (default,)) for name, default in Rules()
}

if TYPE_CHECKING:

    class _EachRuleListed(Model):
        def __getattr__(self, rule: str) -> tuple[Any, ...]: ...

else:
    _EachRuleListed = create_model("_EachRuleListed", __base__=Model, **_LISTS)


class Grid(_EachRuleListed):
    """Every combination of these values. A rule that is left out has its default."""

    @field_validator("payout", mode="before")
    @classmethod
    def _no_decimal_comma(cls, payouts: Any) -> Any:
        """YAML reads [1,2] as a 1 and a 2, where its writer may have meant 1.2."""
        if isinstance(payouts, Unspaced) and sum(str(each).isdigit() for each in payouts) > 1:
            raise ValueError("a comma here could be a decimal one")
        return payouts

    @property
    def size(self) -> int:
        return prod(len(values) for _, values in self)

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        if self.size > MOST_RULE_SETS:
            raise RuleError(f"has {self.size:,} combinations, and the limit is {MOST_RULE_SETS:,}")
        return self

    def _combinations(self) -> Iterator[Rules]:
        for values in product(*(getattr(self, name) for name in RULE_NAMES)):
            yield Rules(**without_clashes(dict(zip(RULE_NAMES, values, strict=True))))

    def lists(self, rules: Rules) -> bool:
        return all(getattr(rules, name) in values for name, values in self)

    def rule_sets(self) -> list[Rules]:
        """Each game once. A rule is turned off where it would clash with another."""
        return list(dict.fromkeys(self._combinations()))


class Extras(Model):
    """Rare rules. Each value is tried on each named game, one at a time."""

    charlie: OneOrMore[Charlie] | None = None
    double_any_cards: OneOrMore[bool] | None = None

    def changes(self) -> list[tuple[str, Any]]:
        return [(rule, value) for rule, values in self for value in values or () if value]
