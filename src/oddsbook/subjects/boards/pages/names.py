"""What the boards' rule files name, for the question box."""

from collections.abc import Iterator

from oddsbook.publish.book import Book
from oddsbook.publish.vocabulary import Name, names_of
from oddsbook.subjects.boards.tables import circuits, games, races
from oddsbook.subjects.boards.tables.editions import EDITION_SQUARES


def board_names(book: Book) -> Iterator[Name]:
    for board in book.rows(circuits.BOARDS):
        yield from names_of(f"board={board['board']}", board, "anchors")
    for row in book.rows(EDITION_SQUARES):
        yield from names_of("square={board}/{square}/{edition}".format_map(row), row)
    for row in book[circuits.SQUARES].drop_nulls("also").to_dicts():
        yield Name("square={board}/{square}/".format_map(row), row["also"])
    for row in book.rows(circuits.GROUPS):
        yield from names_of("group={board}/{group}".format_map(row), row)
    for row in book[races.RACE_SQUARES].drop_nulls("name").to_dicts():
        yield from names_of("race_square={board}/{square}".format_map(row), row)
    # The first of each is the usual one, which needs no naming.
    for concept, table, key in (
        ("ruleset", circuits.RULESETS, "ruleset"),
        ("race_rules", races.RACES, "ruleset"),
        ("house_rule", games.HOUSE_RULES, "house_rules"),
        ("policy", games.POLICIES, "policy"),
    ):
        for row in (row for row in book.rows(table) if row["position"] > 1):
            yield from names_of(f"{concept}={row[key]}", row)
