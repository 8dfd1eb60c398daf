"""A blackjack table from the words of a command."""

import sys
from collections.abc import Collection
from typing import Any, NamedTuple

from oddsbook import api
from oddsbook.core.calls import rules_in
from oddsbook.core.vocabulary import Entry
from oddsbook.subjects.blackjack import rules as blackjack
from oddsbook.subjects.blackjack.rules.house import (
    CLASHES,
    CLASSIC_RULES,
    RULE_NAMES,
    is_classic,
    spelled,
)
from oddsbook.subjects.blackjack.rules.typed import read_rules


class Table(NamedTuple):
    rules: api.Rules
    #: Each rule that was not typed, as name=value.
    assumed: list[str]
    #: What was typed of the command's own concepts.
    more: dict[str, str]


def _shipped_variants() -> dict[str, dict[str, str]]:
    """The rules of each named game that comes with Oddsbook and is not classic."""
    file = rules_in(None, "blackjack", blackjack.BlackjackFile)
    return {
        key: {rule: spelled(value) for rule, value in game.rules}
        for key, game in file.games.items()
        if file.family_of(key)
    }


def read_table(text: str, more: Collection[Entry] = ()) -> Table:
    """Words that were passed over are named on standard error."""
    variants = _shipped_variants()
    typed = read_rules(text, variants, more)
    if typed.unused:
        print(f"Not used: {' '.join(typed.unused)}", file=sys.stderr)
    usual = variants.get(typed.rules.pop("game", ""), {})
    given = {name: value for name, value in typed.rules.items() if name in RULE_NAMES}
    # A rule that was only assumed gives way to one that was asked for.
    wanted: dict[str, Any] = usual | given
    for clash in CLASHES:
        if clash.rule not in given and clash.is_spelled_in(wanted):
            wanted[clash.rule] = clash.off
    rules = api.Rules(**wanted)
    assumed = [
        f"{name}={spelled(value)}"
        for name, value in rules
        if name not in given and (name in CLASSIC_RULES or not is_classic(name, value))
    ]
    return Table(rules, assumed, {k: v for k, v in typed.rules.items() if k not in given})
