"""`oddsbook edge`."""

import json
import sys
from typing import Any

from oddsbook import api
from oddsbook.core.calls import rules_in
from oddsbook.subjects.blackjack import rules as blackjack
from oddsbook.subjects.blackjack.rules.house import CLASHES, CLASSIC_RULES, is_classic, spelled
from oddsbook.subjects.blackjack.rules.typed import read_rules


def _shipped_variants() -> dict[str, dict[str, str]]:
    """The rules of each named game that comes with Oddsbook and is not classic."""
    file = rules_in(None, "blackjack", blackjack.BlackjackFile)
    return {
        key: {rule: spelled(value) for rule, value in game.rules}
        for key, game in file.games.items()
        if file.family_of(key)
    }


def print_edge(text: str, as_json: bool) -> None:
    variants = _shipped_variants()
    typed = read_rules(text, variants)
    given = typed.rules
    if typed.unused:
        print(f"Not used: {' '.join(typed.unused)}", file=sys.stderr)
    usual = variants.get(given.pop("game", ""), {})
    # A rule that was only assumed gives way to one that was asked for.
    wanted: dict[str, Any] = usual | given
    for clash in CLASHES:
        if clash.rule not in given and clash.is_spelled_in(wanted):
            wanted[clash.rule] = clash.off
    rules = api.Rules(**wanted)
    basic, composition = api.house_edge(rules), api.house_edge(rules, strategy="composition")
    values = {
        name: spelled(value)
        for name, value in rules
        if name in CLASSIC_RULES or not is_classic(name, value)
    }
    if as_json:
        edges = {"edge_basic": basic, "edge_composition": composition}
        print(json.dumps({"variant": rules.variant, **rules.model_dump(mode="json"), **edges}))
        return
    print(f"House edge with basic strategy: {basic:.3%}")
    print(f"With the composition strategy:  {composition:.3%}")
    print(f"Rule set: {rules.variant}")
    if assumed := [f"{name}={value}" for name, value in values.items() if name not in given]:
        print(f"Assumed: {', '.join(assumed)}")
    if rules.free_doubles and rules.double_any_cards:
        print("Assumed: only a double on two cards is free. The player pays for one on more cards.")
