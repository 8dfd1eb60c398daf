"""Adding a subject, and leaving any out."""

import json
import re

import openpyxl
import polars as pl
import pytest
from playwright.sync_api import expect

from browser import phone, served
from helpers import check_links, table
from on_page import search

#: For each subject: its rules, a page, a word of its menu, one of its tables, and a question.
SIGNS = {
    "dice": ("dice.yaml", "dice/", "Ten-again", "dice_summary", "2d6 = 7"),
    "blackjack": ("blackjack.yaml", "blackjack/", "Hand lookup", "blackjack_edges", "16 vs 10"),
    "counting": ("counting.yaml", "blackjack/counting/", "Bankroll", "counting_edges", None),
    "boards": ("boards", "boards/", "Board games", "board_landings", "oak"),
    "ludo": ("ludo.yaml", "ludo/", "Ludo", "ludo_games", "how long is ludo"),
    "yahtzee": (
        "yahtzee.yaml",
        "dice/matching/",
        "Matching dice",
        "dice_goals",
        "2 of a kind, 2d4",
    ),
    "risk": ("risk.yaml", "risk/", "Risk", "risk_battles", "risk 3 defenders"),
    "war": ("war.yaml", "war/", "War", "war_games", "war"),
    "oczko": ("oczko.yaml", "oczko/", "Oczko", "oczko_games", "oczko when to stop"),
}


def menu(file):
    return " ".join(re.findall(r'class="md-ellipsis">\s*([^<]*)', file.read_text()))


def test_a_new_subject_gets_a_table_a_download_a_page_and_a_place_in_the_menu(toy_build):
    html = toy_build / "build/html"
    runs = table(toy_build.folder, "coin_runs")
    assert runs["coin", "name_pl", "p"].rows() == [("penny", "Penny", 0.25)]
    assert table(toy_build.folder, "verification")["table"].to_list() == ["coin_runs"]
    assert pl.read_csv(html / "downloads/coin_runs.csv").equals(runs)
    assert "coin_runs" in openpyxl.load_workbook(html / "downloads/oddsbook.xlsx")
    assert (html / "downloads/rules/coins.yaml").is_file()
    assert "Penny: 25%" in (html / "en/coins/index.html").read_text()
    assert "Jedna moneta." in (html / "pl/data/coin_runs/index.html").read_text()
    assert "Monety" in menu(html / "pl/glossary/index.html")
    assert check_links(html) > 100


def test_a_new_subjects_rule_file_is_checked_and_has_a_schema(toy_build, tmp_path):
    toy_build.run("oddsbook", "init", str(tmp_path))
    assert "tosses" in json.loads((tmp_path / "data/schemas/coins.json").read_text())["properties"]
    (tmp_path / "data/rules/coins.yaml").write_text("coins: {}\ntoses: 1")
    output = toy_build.run("oddsbook", "check", str(tmp_path), status=2)
    assert "coins.yaml:2: toses: unknown key; did you mean 'tosses'?" in output


@pytest.mark.parametrize(
    "kept", ["dice", "blackjack risk", "blackjack counting war", "boards ludo yahtzee oczko"]
)
def test_a_book_has_nothing_of_a_subject_that_is_left_out(tiny, browser, kept):
    for subject in SIGNS.keys() - kept.split():
        rules = tiny / "data/rules" / SIGNS[subject][0]
        for file in rules.iterdir() if rules.is_dir() else [rules]:
            file.unlink()
    tiny.build()
    html = tiny / "build/html"
    jobs = tiny.run("oddsbook", "build", "--", "--list-rules")
    assert check_links(html) > 100
    assert (html / "en/verification").exists() == (kept != "dice")
    with served(html) as address, phone(browser, address) as (page, _):
        for subject, (_, path, word, name, question) in SIGNS.items():
            there = subject in kept.split()
            assert (f"{subject}_tables" in jobs) == there
            assert (html / "pl" / path / "index.html").exists() == there
            assert (word in menu(html / "en/glossary/index.html")) == there
            assert (tiny / f"data/tables/{name}.parquet").exists() == there
            assert (html / f"downloads/{name}.csv").exists() == there
            if question:
                expect(search(page, "en", question)).to_have_count(int(there))
    if "blackjack" not in kept:
        texts = (file.read_text().lower() for file in html.glob("en/**/index.html"))
        assert not any("blackjack" in text for text in texts)
