"""No page is over 2 MB, however large its rules."""

import json
from gettext import NullTranslations

import pytest

from books import Book
from helpers import case, write_rules
from oddsbook.publish.page import Page, Renderer


def long_board():
    street = {"kind": "street", "price": 60, "house_cost": 50, "rents": [2, 10, 30, 60, 80, 99]}
    streets = [{"name": f"Street {n}", "group": f"g{n // 40}", **street} for n in range(1999)]
    return {
        "name": "Long",
        "rulesets": {"plain": {"name": "Plain"}},
        "simulation": {"moves": 500_000, "games": 100},
        "duels": {"cash": 500, "games": 100, "turn_limit": 10},
        "whole_games": {"players": 2, "round_limit": 10, "games": 100},
        "groups": {f"g{n}": {"name": f"Group {n}"} for n in range(50)},
        "squares": [{"name": "Jail", "kind": "jail"}, *streets],
    }


@pytest.mark.built
def test_the_largest_roll_and_the_longest_board_are_summarised(tmp_path):
    files = {"dice.yaml": case("dice-200d100-page"), "boards/long.yaml": json.dumps(long_board())}
    book = Book(write_rules(tmp_path, files))
    book.build()
    pages = {file: file.read_text() for file in (book / "build/html").rglob("index.html")}
    assert max(file.stat().st_size for file in pages) < 2_000_000
    assert [file for file, text in pages.items() if "too large for a page" in text] == []
    for path, words in {
        "dice/200d100": "of 19,801. The rest are in the",
        "boards/long": "Shown here: 100 of 2,000.",
        "boards/long/turns": "Shown here: 100 of 2,000.",
        "boards/long/rents": "Shown here: 20 of 40.",
    }.items():
        assert words in pages[book / f"build/html/en/{path}/index.html"]


def test_whatever_else_outgrows_a_page_gives_way_to_a_link(tmp_path):
    renderer = Renderer("en", NullTranslations(), "")
    renderer.env.loader.searchpath.append(str(tmp_path))
    (tmp_path / "big.md").write_text(
        '{% set title, description = "Big", "Big." %}'
        '{% for size in sizes %}{{ ("ż" * size) | insert }}{% endfor %}'
    )
    small, large = renderer.render(Page("big/", "big.md", {"sizes": [400_000, 700_000]})).fragments
    assert len(small) == 400_000
    assert 'Its figures are in the <a href="../data/">downloads</a>' in large
