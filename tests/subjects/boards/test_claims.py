"""A sentence claims a difference only where the tables show one."""

import re
from gettext import NullTranslations

import polars as pl
import pytest
from markupsafe import Markup

from helpers import table
from oddsbook.core.estimates import Estimate
from oddsbook.publish.book import Book
from oddsbook.publish.claims import compared_cautiously, extremes, placed
from oddsbook.publish.page import Renderer
from oddsbook.subjects.boards.pages.boards import board_pages
from oddsbook.subjects.boards.tables import CATALOGUE, circuits, games

TABLES = CATALOGUE.groups["boards"]
#: What each page says of a difference, and what it says where there is none.
WORDS = {
    "whole-games/": (
        r"Going first (helps|hurts)|The best groups? to|The worst is",
        ["Going first makes no clear difference", "No group is clearly the best"],
    ),
    "house-rules/": (
        r"\? (A little|Yes|Only partly|No, a)|But more games|(more|less) luck"
        r"|(more|fewer) never end|(longer|shorter)(,| \d)",
        ["A typical game is not clearly longer", "no clear difference"],
    ),
    "strategies/": (r"It (helps|hurts)", ["No clear difference"]),
    "games/": (r"won the most", ["no group clearly won more"]),
    "": (
        r"Put your hotels|The slowest|Why\?|\? (Yes|No|Only partly)\.|give other odds",
        ["It makes no difference where", "Too close to call.", "make no clear difference"],
    ),
}


@pytest.fixture
def book(project):
    return Book((project / "data/tables").glob("*.parquet"))


def words_of(book, path):
    [page] = [page for page in board_pages(book) if page.path == f"boards/{path}"]
    renderer = Renderer("en", NullTranslations(), "")
    renderer.env.globals["table_titles"] = {each.name: each.title for each in TABLES}
    renderer.env.filters["svg"] = lambda _: ""
    rendered = renderer.render(page)
    return Markup(rendered.with_fragments(rendered.markdown).replace("<td>", " ")).striptags()


def level(book, which, name, truth, error, sides):
    """Every row gets the one true value, missed by two standard errors either way or not at all."""
    miss = pl.Series([sides[row % len(sides)] for row in range(book[which].height)])
    figures = {name: truth + 2 * error * miss, f"{name}_se": error}
    book.frames[which] = book[which].with_columns(**figures)


@pytest.mark.parametrize("sides", [(0,), (1, -1), (1, 1, -1), (-1, 1, 1, -1, 0, 1, -1)])
def test_tables_without_a_difference_get_no_claim(book, sides):
    fair = 1 / pl.col("players")
    level(book, games.WHOLE_GAMES, "median_rounds", 60, 0.25, sides)
    level(book, games.WHOLE_GAMES, "p_unfinished", 0.002, 0.0008, sides)
    level(book, games.SEATS, "p_win", fair, 0.003, sides)
    level(book, games.FIRST_GROUPS, "p_win", fair, 0.01, sides)
    level(book, games.CONTESTS, "p_ahead", fair, 0.04, sides)
    level(book, games.DUELS, "p_win", 0.45, 0.01, [side / 3 for side in sides])  # A mean of seven.
    level(book, circuits.LANDINGS, "p_shuffled", pl.col("p_exact"), 0.0001, sides)
    level(book, circuits.GROUP_RENTS, "payback", 30, 1e-14, sides)
    book.frames[circuits.GROUP_RENTS] = book[circuits.GROUP_RENTS].drop("payback_se")
    for path, (claims, denials) in WORDS.items():
        text = words_of(book, f"eurobiznes/{path}")
        assert re.search(claims, text) is None, path
        assert [words for words in denials if words not in text] == [], path
    assert "It shares that place with" in words_of(book, "eurobiznes/rents/")


@pytest.mark.parametrize("path", WORDS)
def test_the_real_tables_do_get_claims(book, path):
    assert re.search(WORDS[path][0], words_of(book, f"eurobiznes/{path}"))


@pytest.mark.parametrize("board", ["eurobiznes", "monopoly"])
def test_the_answer_on_the_parking_pot_agrees_with_its_row(book, board):
    text = words_of(book, f"{board}/house-rules/")
    answers = re.findall(r"make games longer\? (.*?) With this rule", text)
    rows = re.findall(r"Money on the parking square([a-z, ]+) (\d+) ± (\d+)", text)
    usual = re.findall(r"Standard rules (\d+) ± (\d+)", text)
    assert len(answers) == 5
    for answer, (label, *own), base in zip(answers, rows, usual, strict=True):
        (rounds, margin), (usual_rounds, usual_margin) = map(int, own), map(int, base)
        longer, shorter = answer.startswith(("Yes", "A little")), "shorter" in answer
        assert (longer, shorter) == ("longer" in label, "shorter" in label)
        assert ("never end" in answer) == ("more never end" in label and not longer)
        assert not longer or rounds - margin >= usual_rounds + usual_margin
        assert not shorter or rounds + margin <= usual_rounds - usual_margin


def test_two_seats_of_one_game_are_not_taken_for_independent():
    """The gap between the two seats of a game of two has twice the error of either."""
    assert compared_cautiously(Estimate(0.5075, 0.003), Estimate(0.4925, 0.003)) == "unclear"
    assert compared_cautiously(Estimate(0.51, 0.003), Estimate(0.49, 0.003)) == "more"


def test_a_figure_with_a_wide_error_may_have_any_place():
    figures = {"a": (0.6, 0.01), "b": (0.59, 0.01), "c": (0.7, 0.3), "d": (0.3, 0.01)}
    rows = placed([{"name": k, "p": p, "p_se": se} for k, (p, se) in figures.items()], "p")
    places = {row["name"]: (row["place"], row["worst_place"]) for row in rows}
    assert places == {"a": (1, 3), "b": (1, 3), "c": (1, 4), "d": (3, 4)}
    assert [row["name"] for row in extremes(rows)["worst"]] == ["d", "c"]


def test_a_seats_chance_is_good_to_three_tenths_of_a_point(project):
    assert table(project, "board_whole_game_seats")["p_win_se"].max() <= 0.003


def test_the_chart_of_lengths_ends_when_the_games_do(book):
    [page] = [page for page in board_pages(book) if page.path == "boards/monopoly/house-rules/"]
    for size in page.context["sizes"]:
        points = size["chart"](list("abcd"), "", "").chart.data["values"]
        assert size["base"]["median_rounds"] < max(point["x"] for point in points) < 150
