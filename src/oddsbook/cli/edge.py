"""`oddsbook edge`."""

import json

from oddsbook import api
from oddsbook.cli.table import read_table


def print_edge(text: str, as_json: bool) -> None:
    rules, assumed, _ = read_table(text)
    basic, composition = api.house_edge(rules), api.house_edge(rules, strategy="composition")
    if as_json:
        edges = {"edge_basic": basic, "edge_composition": composition}
        print(json.dumps({"variant": rules.variant, **rules.model_dump(mode="json"), **edges}))
        return
    print(f"House edge with basic strategy: {basic:.3%}")
    print(f"With the composition strategy:  {composition:.3%}")
    print(f"Rule set: {rules.variant}")
    if assumed:
        print(f"Assumed: {', '.join(assumed)}")
    if rules.free_doubles and rules.double_any_cards and not rules.free_any_cards:
        print("Assumed: only a double on two cards is free. The player pays for one on more cards.")
        print("If those are free too, write: free doubles on any number of cards.")
