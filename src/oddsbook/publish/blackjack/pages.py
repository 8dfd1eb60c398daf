"""The blackjack pages."""

from collections.abc import Iterator

from oddsbook.publish.blackjack.data import SHARD_RULES
from oddsbook.publish.blackjack.rules import RULES, rules_of, spelled
from oddsbook.publish.book import Book
from oddsbook.publish.page import Page
from oddsbook.tables.declarations.blackjack import EDGES, GAMES


def blackjack_pages(book: Book) -> Iterator[Page]:
    edges = book[EDGES]
    games = [game | book.row(EDGES, variant=game["variant"]) for game in book.rows(GAMES)]
    for game in games:
        game["rules"] = rules_of(game)
    context = {
        "games": games,
        "rule_sets": edges.height,
        "choices": {name: [spelled(v) for v in edges[name].unique().sort()] for name in RULES},
        "start": rules_of(games[0] if games else edges.row(0, named=True)),
        "shard_rules": SHARD_RULES,
    }
    yield Page("blackjack/", "blackjack/index.md", context)
