"""The page of Chińczyk."""

from collections.abc import Iterator
from functools import partial

from oddsbook.core.table import Row
from oddsbook.publish.book import Book
from oddsbook.publish.charts import games_over
from oddsbook.publish.claims import clear_among, compared, compared_cautiously, figure, placed
from oddsbook.publish.page import Page
from oddsbook.publish.section import Section
from oddsbook.publish.vocabulary import Name, names_of
from oddsbook.subjects.ludo.tables import (
    ALONE,
    CONTESTS,
    LENGTHS,
    LUDO_GAMES,
    POLICIES,
    RULES,
    SEATS,
)


def _games(book: Book, rules: Row, policy: Row) -> Row:
    """The `sizes` of a game, from two players, each with its seats; and one player `alone`."""
    where = {"rules": rules["rules"], "policy": policy["policy"]}
    sizes = book.rows(LUDO_GAMES, **where)
    for game in sizes:
        game["seats"] = seats = book.rows(SEATS, **where, players=game["players"])
        game["first"] = compared_cautiously(figure(seats[0], "p_win"), figure(seats[-1], "p_win"))
    return {"sizes": sizes, "alone": book.row(ALONE, **where)}


def _shortest(house_rules: list[Row], at: int) -> list[Row]:
    """Those that clearly shorten a game of this size, the best first."""
    games = [each["sizes"][at] | {"named": each} for each in house_rules]
    return placed([game for game in games if game["change"] == "less"], "mean_rounds", "less")


def _pages(book: Book) -> Iterator[Page]:
    (usual, *house_rules), policies = book.rows(RULES), book.rows(POLICIES)
    for policy in policies:
        policy |= _games(book, usual, policy)
        policy["contests"] = book.rows(CONTESTS, policy=policy["policy"])
    base, *others = policies
    for rules in house_rules:
        rules |= _games(book, rules, base)
        for game, before in zip(rules["sizes"], base["sizes"], strict=True):
            mine, theirs = figure(game, "mean_rounds"), figure(before, "mean_rounds")
            game["change"] = compared(mine, theirs, bar=clear_among(len(house_rules)))
    where = {"rules": usual["rules"], "policy": base["policy"]}
    runs = [book.rows(LENGTHS, **where, players=game["players"]) for game in base["sizes"]]
    same_tokens = [rules for rules in house_rules if rules["tokens"] == usual["tokens"]]
    for at, game in enumerate(base["sizes"]):
        game["shortest"] = _shortest(house_rules, at)
        game["shortest_whole"] = _shortest(same_tokens, at)
        contests = [policy["contests"][at] | {"named": policy} for policy in others]
        game["contests"] = placed(contests, "p_win")
        game["even"] = 1 / game["players"]
    context = {"usual": usual, "house_rules": house_rules, "base": base, "policies": policies}
    chart = partial(games_over, "rounds", runs)
    yield Page("ludo/", "ludo/pages/index.md", context | {"chart": chart})


def _names(book: Book) -> Iterator[Name]:
    for row in book.rows(RULES)[1:]:
        yield from names_of(f"house_rule={row['rules']}", row)
    for row in book.rows(POLICIES):
        yield from names_of(f"policy={row['policy']}", row)


SECTION = Section(_pages, names=_names)
