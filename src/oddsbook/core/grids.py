"""A rule file's `grid` around its `usual` rules. A rule that the grid leaves out is as usual."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from oddsbook.core.model import Model, RuleError


def choices(grid: Model, usual: Model) -> dict[str, Sequence[Any]]:
    return {rule: getattr(grid, rule) or [value] for rule, value in usual}


def combinations(grid: Model, usual: Model) -> Iterator[dict[str, Any]]:
    listed = choices(grid, usual)
    return (dict(zip(listed, values, strict=True)) for values in product(*listed.values()))


def unlisted_usuals(grid: Model, usual: Model) -> Iterator[RuleError]:
    """Other rules are compared with the usual ones, so the grid must have those."""
    listed = choices(grid, usual)
    for rule, value in usual:
        if value not in listed[rule]:
            said = f"{value:g}" if isinstance(value, float) else value
            yield RuleError(
                f"lacks {said}, which 'usual' has: add it, or change that", "grid", rule
            )
