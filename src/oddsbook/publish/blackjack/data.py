"""What the explorer loads: small shards of the grid."""

from collections.abc import Iterator
from typing import Any

from oddsbook.publish.blackjack.rules import rules_of, spelled
from oddsbook.publish.book import Book
from oddsbook.tables.declarations.blackjack import EDGES

#: The rules that name a shard.
SHARD_RULES = ("decks", "soft_17", "double_on", "hole_card")


def blackjack_data(book: Book) -> Iterator[tuple[str, Any]]:
    for values, rows in book[EDGES].group_by(SHARD_RULES, maintain_order=True):
        games = {
            "_".join(rules_of(row).values()): {
                "variant": row["variant"],
                "edge_composition": row["edge_composition"],
            }
            for row in rows.iter_rows(named=True)
        }
        yield f"blackjack/{'_'.join(map(spelled, values))}", games
