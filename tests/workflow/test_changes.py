"""A build says what it would change, and what it has changed."""

import json
import os
import re
import subprocess
from urllib.request import urlopen

import pytest

from books import AWKWARD, Book
from helpers import edit, tool, write_rules

RULES = "data/rules/coins.yaml"


def test_a_dry_run_names_the_edit_and_the_very_jobs_that_then_run(toy):
    assert "would run no job" in toy.run("oddsbook", "build", "--dry-run")
    edit(toy / RULES, "0.5", "0.1")
    before = toy.files()
    said = toy.run("oddsbook", "build", "--dry-run")
    assert toy.files() == before
    assert re.search(r"coins.yaml, line \d:\n    was \| .*0.5.*\n    now \| .*0.1", said)
    assert "Because the rules changed (heads: 0.5 → 0.1):\n  Tossing: penny\n" in said
    assert sorted(re.findall(r"(?m)^  ([A-Z].*)", said)) == toy.build()


def test_a_dry_run_names_other_causes(toy):
    edit(toy.home / "site/coins/pages/index.md", "^", "{# Changed #}")
    os.truncate(toy / "data/tables/verification.parquet", 10)
    said = toy.run("oddsbook", "build", "--dry-run")
    assert "the code changed (site/coins/pages/index.md)" in said
    assert "missing or altered (data/tables/verification.parquet)" in said
    assert "coin_tables" in toy.run("oddsbook", "build", "--dry-run", "--", "coin_tables", status=2)


def test_a_build_ends_with_the_rules_and_the_figures_that_changed(toy):
    edit(toy / RULES, "0.5", "0.1")
    edit(toy / RULES, "^", f"# {AWKWARD[0]}\n")
    toy.build()
    assert "What moved most:\n  Penny, two heads in a row: 25% → 1%\n" in toy.output
    assert re.search(r"was \| .*heads: 0.5.*\n(.*\n)*    now \| .*heads: 0.1", toy.output)
    page = (toy / "build/changes.html").read_text()
    assert re.search(r"Penny, p_tossed: 2\S+% ± \S+% → \S+% ± ", page)
    assert ("<script" in page, "&lt;script" in page) == (False, True)
    assert not list((toy / "build/html").rglob("changes*"))
    toy.build("--", "--forcerun", "site")
    assert "No table changed." in (toy / "build/changes.html").read_text()


def test_a_build_that_stops_short_of_the_tables_says_that_they_are_missing(toy):
    edit(toy / RULES, "0.5", "0.1")
    toy.build("--", "--until", "toss")
    assert "until the next build: coin_runs, verification." in toy.output
    assert "No table changed" not in toy.output


def test_watching_rebuilds_on_a_save_and_keeps_the_site_up_through_a_fault(toy):
    def until(words):
        said = ""
        for line in live.stdout:
            said += line
            if words in line:
                return said
        raise AssertionError(said)

    def page():
        return urlopen(f"{address}en/coins/").read().decode()

    with subprocess.Popen(
        [tool("oddsbook"), "serve", "--watch", "--port", "0"],
        cwd=toy.folder,
        env=os.environ | toy.settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as live:
        try:
            address = re.search(r"http://\S+", until("Watching"))[0]
            edit(toy / RULES, "heads", "haeds")
            assert "haeds: unknown key; did you mean 'heads'?" in until("Watching")
            assert "Penny: 25%" in page()
            edit(toy / RULES, "haeds: 0.5", "heads: 0.1")
            assert "25% → 1%" in until("Watching")
            assert "Penny: 1%" in page()
        finally:
            live.kill()


@pytest.mark.built
def test_a_third_double_to_jail_in_eurobiznes(tmp_path):
    """The default board, with only its simulations cut short."""
    short = {
        "simulation": {"moves": 500_000, "games": 100},
        "duels": {"cash": 500, "games": 100, "turn_limit": 10},
        "whole_games": {
            "players": 2,
            "round_limit": 100,
            "games": 100,
            "main_contests": 100,
            "contests": 100,
        },
    }
    own = "extends: eurobiznes\nname: Eurobiznes\n" + "".join(
        f"{key}: {json.dumps(value)}\n" for key, value in short.items()
    )
    book = Book(write_rules(tmp_path, {"boards/mine.yaml": own}))
    book.build("--", "boards_tables")
    write_rules(tmp_path, {"boards/mine.yaml": own + "rules: {doubles_to_jail: 3}\n"})
    book.build("--", "boards_tables")
    assert "What moved most:\n  Eurobiznes, Jail: 8.41% → 6.33%\n" in book.output
