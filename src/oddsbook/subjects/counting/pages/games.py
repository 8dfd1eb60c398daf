"""The counted games, and the systems and strategies that each is studied with."""

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.subjects.blackjack.pages.choices import named_games
from oddsbook.subjects.counting.rules.index_sets import ALL_PLAYS, BASIC, BEST_PLAYS
from oddsbook.subjects.counting.tables.exact import SYSTEMS
from oddsbook.subjects.counting.tables.simulated import LINES


def leading_system(book: Book) -> Row:
    return book.row(SYSTEMS, indexed=True)


def _place(strategy: str) -> tuple[int, str]:
    """The book's own sets of index plays come first, and the chart last."""
    return {ALL_PLAYS: 0, BEST_PLAYS: 1, BASIC: 3}.get(strategy, 2), strategy


def counted_games(book: Book) -> list[Row]:
    """Each with its `penetrations`, the `usual` one, and its `ways`: systems with a strategy."""
    systems = sorted(book.rows(SYSTEMS), key=lambda system: not system["indexed"])
    games = []
    for game in named_games(book):
        lines = book[LINES].filter(game=game["game"])
        if lines.is_empty():
            continue
        penetrations = sorted(set(lines["penetration"]))
        _, usual = min((abs(each - game["penetration"]), each) for each in penetrations)
        ways = [
            system | {"strategy": strategy}
            for system in systems
            for strategy in sorted(
                set(lines.filter(system=system["system"])["strategy"]), key=_place
            )
        ]
        games.append(game | {"penetrations": penetrations, "usual": usual, "ways": ways})
    return games
